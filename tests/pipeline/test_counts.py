"""The template's choice among counts, from given scores, so that no weight decides a test."""

import pytest
import spacy

from spacy_seismic.pipeline.analysis import analysis


@pytest.fixture(scope="module")
def event():
    """Every entity is believed, but for those whose words `scores` names."""
    nlp = spacy.blank("en")
    nlp.add_pipe("seismic_ruler")
    template = nlp.create_pipe("seismic_template")

    def run(text, scores=(), shares=()):
        analysed = analysis(nlp(text))
        analysed["relations"] = []
        for tail, mention in enumerate(analysed["mentions"]):
            words = text[mention["start"] : mention["end"]]
            score = next((p for part, p in dict(scores).items() if part in words), 0.9)
            mention["qualifiers"] = {"share": float(any(part in words for part in shares))}
            head = analysed["anchors"][0]
            for slot in mention["fills"].keys() - {"felt_in"}:
                link = {"head": head, "tail": tail, "slot": slot, "event": "main", "score": score}
                analysed["relations"].append(link)
        return template.events(analysed)[0]

    return run


def parts(fill):
    return [(part["value"], part["place"]["value"]) for part in fill["parts"]]


def test_the_shares_of_countries_add_up(event):
    deaths = event("The quake has killed at least 410 in Iran and 9 in Iraq.")["deaths"]
    assert (deaths["value"], deaths["bound"], deaths["derived"]) == (419, "at_least", True)
    assert parts(deaths) == [(410, "Iran"), (9, "Iraq")]


def test_a_stated_whole_keeps_its_shares_as_parts(event):
    text = "The quake killed 420 people. There were 410 dead in Iran and 9 dead in Iraq."
    deaths = event(text)["deaths"]
    assert (deaths["value"], "derived" in deaths) == (420, False)
    assert parts(deaths) == [(410, "Iran"), (9, "Iraq")]


def test_the_shares_of_towns_are_only_a_floor(event):
    text = "The quake left 30 dead in Pisco and 12 dead in Ica."
    deaths = event(text, shares=["30", "12"])["deaths"]
    assert (deaths["value"], deaths["share"], deaths["place"]["country"]) == (30, True, "PE")


def test_a_count_followed_by_its_part_is_whole(event):
    text = "The quake left 80 dead, including 50 dead in Pisco."
    deaths = event(text, shares=["80", "50"])["deaths"]
    assert (deaths["value"], "share" in deaths, parts(deaths)) == (80, False, [(50, "Pisco")])


def test_a_victim_outranks_none_yet(event):
    text = "There were no immediate reports of deaths after the quake. Several people were killed."
    assert event(text)["deaths"]["bound"] == "vague"


def test_a_doubted_figure_stands_in_for_a_believed_order(event):
    text = "The quake killed thousands. At least 2,600 people died, and 40 people died in a mall."
    assert event(text, {"2,600": 0.2, "40": 0.2})["deaths"]["value"] == 2600


def test_the_total_comes_before_the_details(event):
    text = "The quake killed 900 people. An avalanche killed 18 people."
    assert event(text, {"900": 0.6})["deaths"]["value"] == 900


@pytest.mark.parametrize("order", [1, -1])
def test_a_live_blog_gives_its_fullest_toll_in_either_order(event, order):
    entries = ["08:15 A quake killed 4 people.", "12:05 It killed 12.", "15:40 It killed 58."]
    assert event("\n".join(entries[::order]), {"58": 0.6})["deaths"]["value"] == 58


def test_a_denial_is_local_where_many_died(event):
    found = event("The quake killed 40 people. In the capital no damage or injuries were reported.")
    assert found.keys().isdisjoint({"damage", "injured"})


@pytest.mark.parametrize(
    "text",
    [
        "A quake in Lima could kill 90,000 people.",
        "After the quake, the UN fears up to 5,000 dead.",
        "Floods killed 80 people in Padang, three days after an earthquake shook the city.",
    ],
)
def test_a_forecast_a_fear_or_another_disaster_gives_no_toll(event, text):
    assert "deaths" not in event(text)
