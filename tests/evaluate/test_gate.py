import json
from pathlib import Path

import pytest

from scripts import evaluate
from spacy_seismic.answers import MarkedWords
from spacy_seismic.learn.inline import read_inline
from spacy_seismic.learn.scores import key_of
from spacy_seismic.scenario import Scenario
from spacy_seismic.tally import Tally


def test_the_trained_pipelines_reach_their_floors(tmp_path, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    evaluate.main(check=True, write_floors=False, out=tmp_path / "metrics.json")
    metrics = json.loads((tmp_path / "metrics.json").read_bytes())
    assert metrics.keys() >= {"seismic_fr", "seismic_en", "seismic_es"}


def metrics(wrong, digest="d"):
    deaths = Tally(correct=20 - wrong, incorrect=wrong).figures()
    return {"seismic_fr": {"digest": digest, "by_slot": {"deaths": deaths}}}


@pytest.mark.parametrize(
    ("measured", "failure"),
    [
        (metrics(1), None),
        (metrics(2), "slots.deaths has F 90.0"),
        (metrics(0, "other"), "articles have changed"),
        (metrics(0) | {"rail_fr": {}}, "rail_fr has no floors"),
        ({}, "no trained pipeline"),
    ],
)
def test_what_fails_the_check(measured, failure):
    failures = list(evaluate.failures(measured, evaluate.floors_of(metrics(0))))
    assert [failure in message for message in failures] == ([True] if failure else [])


def test_slots_with_few_answers_share_one_floor():
    by_slot = {name: Tally(correct=4).figures() for name in ("rescued", "affected", "missing")}
    floors = evaluate.floors_of({"seismic_fr": {"digest": "d", "by_slot": by_slot}})
    assert floors["seismic_fr"]["f"] == {"slots.rare": 91.6}


def article(tmp_path, scenario, text):
    (tmp_path / "a.txt").write_text(text, "utf-8")
    return next(read_inline(tmp_path / "a.txt", scenario))


def test_marks_give_the_key_of_the_main_event(tmp_path, extractor):
    text = (
        "## id=a country=PE\nA [quake|type] in [Peru|country] killed [two|deaths=2] and hurt "
        "[dozens|injured]. In [2007|date@2], [500 died|deaths@2=500]."
    )
    slots = key_of(article(tmp_path, extractor.scenario, text), extractor.scenario)["slots"]
    assert {slot: answers for slot, answers in slots.items() if answers} == {
        "type": ["quake"],
        "location": ["Peru"],
        "country": ["PE"],
        "deaths": [2],
        "injured": [MarkedWords("dozens", 0, 0)],
    }


def test_equal_events_are_all_keyed(tmp_path):
    scenario = Scenario.from_dict({"name": "moves", "slots": {"who": None}, "equal_events": True})
    key = key_of(article(tmp_path, scenario, "## id=a\n[Ann|who] and [Bob|who@2] left."), scenario)
    assert key["events"] == [{"who": ["Ann"]}, {"who": ["Bob"]}]
