"""What a user of spaCy's own components expects of ours."""

import subprocess
import sys

import pytest
import spacy
from spacy import displacy
from spacy.tokens import Doc

from spacy_seismic.paths import ASSETS
from spacy_seismic.pipeline.component import add_slot
from spacy_seismic.scenario import Scenario

REPORT = "Un séisme de magnitude 5,8 a fait 14 morts lundi à Agadir. En 1960, il y a eu 99 morts."
ODD_WORDS = "A magnitude 5.2 groundwobble struck kesh valley in Nepal on Monday, 7 souls perdues."
PATTERNS = [
    {"label": "EVENT_TYPE", "pattern": "groundwobble"},
    {"label": "LOCATION", "pattern": [{"LOWER": "kesh"}, {"LOWER": "valley"}]},
    {"label": "DAMAGES", "pattern": [{"IS_DIGIT": True}, {"LOWER": "souls"}], "id": "deaths"},
]


def found_in(doc):
    event = doc.user_data["seismic"]["events"][0]
    return [event[slot]["value"] for slot in ("type", "location", "deaths")]


def test_the_entity_rulers_patterns_fill_slots_and_are_saved(tmp_path):
    nlp = spacy.load("seismic_en")
    ruler = nlp.get_pipe("seismic_ruler")
    with pytest.warns(UserWarning, match="no slot with the label DAY") as said:
        ruler.add_patterns([*PATTERNS, {"label": "DAY", "pattern": "on Monday"}])
    assert len(said) == 1
    ruler.add_patterns([{"label": "DEPTH", "match": "shallow"}])
    assert ruler.could_name_event(ODD_WORDS)
    nlp.to_disk(tmp_path)
    for copy in (nlp, spacy.load(tmp_path)):
        doc = copy(ODD_WORDS)
        assert found_in(doc) == ["earthquake", "kesh valley", 7]
        assert [ent.text for ent in doc.ents if ent.label_ == "DAY"] == ["on Monday"]


@pytest.mark.parametrize("pattern", [[{"LOWERED": "a"}], "", 3])
def test_a_bad_pattern_changes_nothing(pattern):
    ruler = spacy.blank("en").add_pipe("seismic_ruler")
    with pytest.raises(ValueError):
        ruler.add_patterns([PATTERNS[0], {"label": "DEPTH", "pattern": pattern}])
    assert ruler.spacy_patterns == []


def test_an_earlier_components_entities_are_candidates():
    nlp = spacy.load("seismic_en")
    nlp.add_pipe("entity_ruler", first=True).add_patterns(
        [*PATTERNS, {"label": "LOCATION", "pattern": "kathmandu"}]
    )
    assert found_in(nlp(ODD_WORDS)) == ["earthquake", "kesh valley", 7]
    place = nlp("A magnitude 6.1 earthquake struck kathmandu on Monday.")._.event["location"]
    assert (place["country"], round(place["lat"])) == ("NP", 28)


def test_an_entity_that_cannot_be_read_fills_no_slot():
    nlp = spacy.load("seismic_en")
    unreadable = [
        {"label": "DATE", "pattern": "annual"},
        {"label": "DAMAGES", "pattern": "7 souls"},
    ]
    nlp.add_pipe("entity_ruler", first=True).add_patterns(unreadable)
    doc = nlp("A magnitude 6.1 earthquake hit the annual fair in Lima, and 7 souls.")
    assert not doc._.event.keys() & {"date", "deaths", "injured"}


def test_merging_entities_keeps_spans_and_values():
    nlp = spacy.load("seismic_fr")
    wanted = [(ent.text, ent._.value) for ent in nlp(REPORT).ents]
    nlp.add_pipe("merge_entities")
    for copy in (Doc(nlp.vocab).from_bytes(nlp(REPORT).to_bytes()), nlp(REPORT)):
        assert [(span.text, span._.value) for span in copy.spans["seismic"]] == wanted
        assert [(ent.text, ent._.value) for ent in copy.ents] == wanted


def test_a_slice_never_shows_another_spans_values(analyse):
    doc = analyse("fr", REPORT)
    part = list(doc.sents)[1].as_doc(copy_user_data=True)
    assert {ent._.value for ent in part.ents} == {None}
    assert part._.events == []
    assert doc[:].as_doc(copy_user_data=True)._.events == doc._.events


def test_a_users_own_extensions_are_kept():
    code = f"""
import pytest, spacy
from spacy.tokens import Doc, Span
Span.set_extension("value", default="mine")
Doc.set_extension("published", default="2019-03-12")
with pytest.warns(UserWarning, match="seismic_value"):
    doc = spacy.load("seismic_fr")({REPORT!r})
assert (doc.ents[1]._.value, doc.ents[1]._.seismic_value) == ("mine", 5.8)
assert doc._.event["date"]["value"] == "2019-03-11"
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_each_label_has_a_meaning_and_a_colour(shipped):
    shipped("fr")
    for file in ASSETS.glob("*/scenario.yml"):
        for label in Scenario.read(file).labels:
            assert spacy.explain(label)
            entity = {"text": "a", "ents": [{"start": 0, "end": 1, "label": label}]}
            assert "#ddd" not in displacy.render(entity, style="ent", manual=True), label


def test_an_id_that_names_no_slot_gets_a_message():
    ruler = spacy.load("seismic_en").get_pipe("seismic_ruler")
    with pytest.warns(UserWarning, match="no slot 'cattle'"):
        ruler.add_patterns([{"label": "DAMAGES", "pattern": "7 cows", "id": "cattle"}])


def test_a_slot_can_be_added_to_a_loaded_pipeline(tmp_path):
    nlp = spacy.load("seismic_en")
    rule = {"label": "SCHOOLS", "match": "<count> schools closed", "normalize": "count"}
    with pytest.warns(UserWarning, match="add_slot"):
        nlp.get_pipe("seismic_ruler").add_patterns([rule])
    add_slot(nlp, "schools_closed", type="count", label="SCHOOLS")
    nlp.to_disk(tmp_path)
    doc = spacy.load(tmp_path)("A magnitude 6.1 earthquake hit Lima, leaving 40 schools closed.")
    assert doc._.event["schools_closed"]["value"] == 40


def test_a_saved_pipeline_refuses_another_scenario():
    with pytest.raises(ValueError, match="add_slot"):
        spacy.load("seismic_en", config={"components.seismic_ruler.scenario": "aviation"})
