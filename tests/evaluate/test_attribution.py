import pytest

from spacy_seismic.evaluate.attribution import find_errors
from spacy_seismic.evaluate.scorer import judge


def errors_of(key, record, extractor):
    return find_errors(judge([key], {"a": record}), extractor)


def test_a_right_record_has_no_error(key, record, extractor):
    assert errors_of(key, record, extractor) == []


@pytest.mark.parametrize(
    ("slot", "answers", "stage", "marked"),
    [
        ("location", ["officials"], "ruler", "officials"),
        ("injured", [40], "ruler", None),
        ("injured", [12], "normaliser", "12"),
        ("date", ["2031-02-24"], "normaliser", None),
        ("magnitude", [7.6], "segmenter", "7.6"),
        ("location", ["Indonesia"], "slot filler", "Indonesia"),
        ("deaths", [], "slot filler", None),
    ],
)
def test_each_stage(key, record, extractor, slot, answers, stage, marked):
    key["slots"][slot] = answers
    [error] = errors_of(key, record, extractor)
    assert (error.verdict.slot, error.stage) == (slot, stage)
    spans = [record["text"][start:end] for start, end in error.key_spans]
    assert marked in spans[0] if marked else not spans


def test_the_filter_answers_for_what_it_drops(key, record, extractor):
    errors = errors_of(key, record | {"relevant": False, "events": []}, extractor)
    assert [error.stage for error in errors] == ["filter"] * 6


def test_the_ruler_answers_for_a_text_with_no_word_for_the_event(key, record, extractor):
    dropped = record | {"relevant": False, "events": [], "text": "It killed 12 people."}
    assert {error.stage for error in errors_of(key, dropped, extractor)} == {"ruler"}


@pytest.mark.parametrize("change", [{"text": None}, {"lang": "de"}, {"published": "soon"}])
def test_a_text_that_cannot_be_rerun_gets_no_stage(key, record, extractor, change):
    key["slots"]["deaths"] = [13]
    assert [error.stage for error in errors_of(key, record | change, extractor)] == [None]
