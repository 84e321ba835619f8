"""What a newcomer's first examples teach: the screen, the filter, and how events stand."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from spacy_seismic.cli import app
from spacy_seismic.collect import read
from spacy_seismic.document import Document
from spacy_seismic.extraction import Extractor
from spacy_seismic.learn.assembly import save
from spacy_seismic.learn.formats import read_examples
from spacy_seismic.learn.slots import infer_equal_events
from spacy_seismic.learn.teaching import QUICK, learn
from spacy_seismic.scenario import Scenario
from tests.learn.invented import articles_of
from tests.web.marking import TUTORIAL, WILDFIRE

EXAMPLES = list(read_examples([TUTORIAL / "examples.txt"], WILDFIRE))
FIRES, OTHERS = EXAMPLES[:30], EXAMPLES[30:]
FIRE = "A wildfire that broke out near Nice on Monday has burnt 2,500 hectares."
TREES = "Volunteers planted 300 trees near Leeds on Monday."
TWO_FIRES = (
    "##\nA fire near [Faro|place] has burnt [60|hectares] hectares, and another near "
    "[Braga|place@2] has burnt [90|hectares@2] hectares.\n"
)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    save(learn(EXAMPLES, WILDFIRE, settings=QUICK), folder := tmp_path_factory.mktemp("fires"))
    return folder


@pytest.fixture(scope="module")
def ruler(saved):
    return spacy.load(saved).get_pipe("seismic_ruler")


def test_the_screen_passes_reports_and_headlines_and_no_other_news(saved):
    extractor = Extractor(saved)
    for text in (FIRE, "Wildfire near Nice", *(fire.text for fire in FIRES)):
        assert extractor.could_be_relevant(Document("a", text, lang="en")), text
    for text in (TREES, "The bank raised its rate on Tuesday, officials in Madrid said.", ""):
        assert not extractor.could_be_relevant(Document("a", text, lang="en")), text


def test_the_pipeline_keeps_nothing_that_the_screen_drops(saved):
    doc = spacy.load(saved)(TREES)
    assert (doc._.relevant, doc._.events, doc.cats["RELEVANT"]) == (False, [], 0)
    assert [sentence.text for sentence in doc.sents] == [TREES]


@settings(max_examples=30)
@given(st.sampled_from([str, str.upper, str.title]), st.text())
def test_neither_case_nor_what_follows_hides_a_report(ruler, case, rest):
    assert ruler.could_name_event(f"{case(FIRE)} {rest}")


def test_the_screen_can_be_edited_or_deleted(saved, tmp_path):
    spacy.load(saved).to_disk(tmp_path)
    file = tmp_path / "seismic_ruler/screen.yml"
    file.write_text(file.read_text() + "  Volunteers: 9\n")
    assert spacy.load(tmp_path).get_pipe("seismic_ruler").could_name_event(TREES)
    file.write_text("words: [fire]")
    with pytest.raises(ValueError, match=r"screen\.yml: it needs a `threshold`"):
        spacy.load(tmp_path)
    file.unlink()
    assert spacy.load(tmp_path).get_pipe("seismic_ruler").could_name_event("Rain.")


def test_added_entity_patterns_are_not_screened(saved):
    ruler = spacy.load(saved).get_pipe("seismic_ruler")
    ruler.add_patterns([{"label": "CAUSE", "pattern": "trees"}])
    assert ruler.could_name_event(TREES)


def test_one_text_with_two_fires_changes_little(saved, tmp_path):
    nlp = learn(EXAMPLES + articles_of(TWO_FIRES, tmp_path), WILDFIRE, settings=QUICK)
    texts = [item.text for item in read(TUTORIAL / "news.jsonl")]
    for each in (nlp, spacy.load(saved)):
        events = [len(doc._.events) * doc._.relevant for doc in each.pipe(texts)]
        # With the quick settings, one of the eight fires lies on the filter's threshold.
        assert max(events) == 1 and sum(events[:8]) >= 7 and events[8:] == [0, 0]


def test_a_brief_report_is_kept_though_only_the_other_texts_were_brief():
    nlp, kept = learn(EXAMPLES, WILDFIRE), []
    for item in read(TUTORIAL / "news.jsonl"):
        doc = nlp.make_doc(item.text)
        doc._.published = item.published
        kept.append(nlp(doc)._.relevant)
    assert kept == [True] * 8 + [False] * 2


def test_a_declared_anchor_is_kept_and_an_event_needs_it(tmp_path):
    inline = "".join(
        f"##\nThe [{kind}|kind] closed [{count}|roads] roads in the valley.\n"
        for count, kind in enumerate(("flood", "landslide", "blizzard") * 4, 2)
    )
    slots = {"kind": {}, "roads": {"type": "count"}}
    scenario = Scenario.from_dict({"name": "x", "anchor": "kind", "slots": slots})
    nlp = learn(articles_of(inline, tmp_path), scenario, lang="en", settings=QUICK)
    assert nlp.get_pipe("seismic_template").scenario.anchor == "kind"
    event = nlp("The flood closed 7 roads in the valley.")._.event
    assert (event["kind"]["value"], event["roads"]["value"]) == ("flood", 7)
    assert not nlp("Closed: 7 roads in the valley.")._.events


@pytest.mark.parametrize("others", [OTHERS[:2], OTHERS[1:2], OTHERS[3:7]])
def test_a_few_other_texts_are_rejected(others):
    nlp = learn(FIRES[:8] + others, WILDFIRE)
    assert not any(nlp(text)._.relevant for text in (TREES, *(other.text for other in others)))
    assert all(nlp(text)._.relevant for text in (FIRE, *(fire.text for fire in FIRES[:8])))


@pytest.mark.parametrize(("texts", "equal"), [(1, False), (4, False), (15, True)])
def test_events_are_equal_only_if_many_texts_have_several(tmp_path, texts, equal):
    articles = FIRES + articles_of(TWO_FIRES * texts, tmp_path)
    assert infer_equal_events(WILDFIRE, articles).equal_events is equal
    declared = replace(WILDFIRE, equal_events=not equal)
    assert infer_equal_events(declared, articles).equal_events is not equal


def seismic(command):
    return CliRunner().invoke(app, command.split(), catch_exceptions=False)


def test_the_command_says_what_it_made_of_several_events(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("fires.txt").write_text((TUTORIAL / "examples.txt").read_text() + TWO_FIRES)
    result = seismic("learn fires.txt --out fires --learner tokens")
    assert "marked in 1 of the 41 examples; a text gives its main event alone" in result.stderr


def test_the_options_that_errors_name_exist(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    row = {"words": "Fire in Faro.", "published": "03/04/2031", "spans": [[8, 12, "place"]]}
    Path("a.jsonl").write_text(json.dumps(row))
    Path("b.txt").write_text("## published=03/04/2031\nFire in [Braga|place].\n")
    command = "learn a.jsonl b.txt --out fires --learner tokens --lang en"
    errors = seismic(command).stderr
    assert "--field text=" in errors and "--day-first" in errors
    assert seismic(f"{command} --field text=words --day-first").exit_code == 0
