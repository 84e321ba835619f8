import json
from pathlib import Path

import pytest
import spacy

from spacy_seismic.document import Document, InputError
from spacy_seismic.extraction import Extractor
from spacy_seismic.learn.examples import read_folder
from spacy_seismic.places import distance_km

ROOT = Path(__file__).parents[2]
DOCS, KEYS = (
    [json.loads(line) for line in (ROOT / "tests/cases" / name).read_bytes().splitlines()]
    for name in ("docs.jsonl", "keys.jsonl")
)
SLOTS = "date time location country magnitude depth_km deaths injured missing homeless damage"


@pytest.fixture(scope="module")
def extractor():
    return Extractor()


@pytest.mark.parametrize(
    ("doc", "key"), [*zip(DOCS, KEYS, strict=True)], ids=[d["id"] for d in DOCS]
)
def test_case(extractor, doc, key):
    [record] = extractor.records([Document(**doc | {"lang": None})])
    assert (record["lang"], record["relevant"]) == (doc["lang"], key["relevant"])
    assert bool(record["events"]) == key["relevant"]
    if not key["relevant"]:
        return
    event, answers = record["events"][0], key["slots"]
    for slot in SLOTS.split():
        fill, right = event.get(slot), answers.get(slot, [None])
        given = fill and (fill["text"] if fill["value"] is None else fill["value"])
        assert right == "*" or given in right, slot
    if "epicentre" in answers:
        assert distance_km(event["epicentre"]["value"], answers["epicentre"]) < 161


def test_another_language_is_reported(extractor):
    text = "Ein starkes Erdbeben hat am Montag die Stadt Tokio erschüttert."
    [record] = extractor.records([Document("de", text)])
    assert record["relevant"] is None and "'de'" in record["skipped"]


def test_an_unknown_scenario_lists_the_known():
    with pytest.raises(InputError, match="seismic"):
        Extractor("volcanoes")


@pytest.mark.parametrize("lang", ["fr", "en", "es"])
def test_screening_never_hides_an_event(extractor, lang):
    ruler = extractor.pipeline(lang).get_pipe("seismic_ruler")
    texts = [a.text for a in read_folder(ROOT / "corpus/seismic" / lang, extractor.scenario)]
    screened = [s for text in texts for s in text.split(". ") if not ruler.could_name_event(s)]
    assert screened and not any(ruler.match(text)["anchors"] for text in screened)


@pytest.mark.parametrize("lang", ["fr", "en", "es"])
def test_the_shipped_patterns_are_those_of_the_assets(shipped, lang):
    fresh = spacy.blank(lang).add_pipe("seismic_ruler").rulebook
    assert shipped(lang).get_pipe("seismic_ruler").rulebook == json.loads(json.dumps(fresh))
