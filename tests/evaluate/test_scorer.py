from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_seismic.evaluate import confidence
from spacy_seismic.evaluate.keys import HEADLINE_SLOTS, scored_slots
from spacy_seismic.evaluate.scorer import judge
from spacy_seismic.pipeline.marks import entity_tallies, segment_tallies
from spacy_seismic.tally import Tally


def judged(key, *events, kept=True):
    record = {"relevant": kept, "events": list(events)}
    return judge([{"id": "a", "relevant": True} | key], {"a": record})[0]


def event(**values):
    return {slot: {"value": value} for slot, value in values.items()}


@pytest.mark.parametrize(
    ("slot", "answers", "fill", "outcome"),
    [
        ("magnitude", [7.8, 7.9], {"value": 7.9}, "correct"),
        ("magnitude", [7.8], {"value": 7.9}, "incorrect"),
        ("magnitude", [7.8], None, "missing"),
        ("magnitude", [], {"value": 7.9}, "spurious"),
        ("depth_km", [16], {"value": 16.1}, "correct"),
        ("deaths", "*", {"value": 3}, None),
        ("deaths", [0, None], None, None),
        ("deaths", [0, None], {"value": 0}, "correct"),
        ("deaths", [0, None], {"value": 3}, "spurious"),
        ("deaths", [30], {"value": None, "text": "dozens dead"}, "missing"),
        ("deaths", [1], {"value": True}, "incorrect"),
        ("damage", [False], {"value": 0}, "incorrect"),
        ("time", ["06:28"], {"value": "18:28", "text": "06:28"}, "incorrect"),
        ("date", ["Tuesday"], {"value": None, "text": "early Tuesday"}, "correct"),
        ("date", ["Tuesday"], {"value": "2031-03-04", "text": "Tuesday"}, "incorrect"),
        ("date", ["2031-03-04"], {"value": "XXXX-03-04"}, "partial"),
        ("location", ["Égée"], {"value": "x", "text": "la mer EGEE"}, "correct"),
        ("location", ["Lima"], {"value": "Limache"}, "incorrect"),
        ("location", ["Lima"], {"value": ""}, "incorrect"),
        ("location", ["San Juan"], {"value": "Juan"}, "partial"),
        ("location", ["San Juan", None], {"value": "Juan"}, "spurious"),
        ("location", ["Lima"], {"value": "the hills far above Lima"}, "partial"),
        ("post", ["president"], {"value": "vice president"}, "partial"),
        ("flight", ["212"], {"value": 212}, "correct"),
    ],
)
def test_one_slot(slot, answers, fill, outcome):
    text = judged({"slots": {slot: answers}}, {slot: fill} if fill else {})
    assert [verdict.outcome for verdict in text.verdicts] == ([outcome] if outcome else [])


def test_the_measures():
    figures = Tally(correct=6, partial=2, incorrect=1, missing=1, spurious=3).figures()
    assert (figures["p"], figures["r"], figures["f"]) == (50.0, 60.0, 54.5)
    assert figures["f_partial"] == 63.6
    assert (figures["undergeneration"], figures["overgeneration"]) == (10.0, 25.0)


def test_a_report_that_is_filtered_out_loses_its_slots():
    text = judged({"slots": {"deaths": [3], "injured": [5]}}, event(deaths=3), kept=False)
    assert (text.relevance, text.slots) == (Tally(missing=1), Tally(missing=2))


def test_an_irrelevant_text_that_is_kept_costs_relevance_only():
    text = judged({"relevant": False}, event(deaths=3))
    assert (text.relevance, text.slots) == (Tally(spurious=1), Tally())


def test_other_slots_count_only_when_the_keys_name_them():
    assert scored_slots([{"slots": {"deaths": [1], "epicentre": [0, 0]}}]) == list(HEADLINE_SLOTS)
    assert scored_slots([{"slots": {"rescued": [1], "deaths": [1]}}]) == ["deaths", "rescued"]
    found = event(deaths=3, rescued=2, injured=4)
    assert judged({"slots": {"deaths": [3]}}, found).slots == Tally(correct=1, spurious=1)


def test_every_item_of_a_list_slot_is_wanted():
    key = {"slots": {"felt_in": ["Pisa", ["Rome", "Roma"], "Siena", ["Lucca", None]]}}
    found = {"felt_in": [{"value": "Roma"}, {"value": "Pisa"}]}
    assert judged(key, found).slots == Tally(correct=2, missing=1)


@pytest.mark.parametrize(("point", "outcome"), [([1.4, 0], "correct"), ([1.5, 0], "incorrect")])
def test_the_epicentre_is_scored_apart_by_distance(point, outcome):
    text = judged({"slots": {"epicentre": [0, 0]}}, event(epicentre=point))
    assert (text.point.outcome, text.slots) == (outcome, Tally())


def test_events_are_paired_for_the_best_total_and_not_greedily():
    first = {"who": ["Ann"], "post": ["chair"], "firm": ["Acme"]}
    second = {"who": ["Bob"], "post": ["chair"], "firm": ["Acme"]}
    found = [event(post="chair", firm="Acme"), event(who="Ann"), event(who="Cy")]
    text = judged({"events": [first, second, {"who": ["Di", None]}]}, *found)
    assert text.slots == Tally(correct=3, missing=3, spurious=1)
    assert text.whole_templates == Tally(partial=2, spurious=1)


templates = st.lists(st.dictionaries(st.sampled_from("xyz"), st.integers(1, 3)), max_size=4)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(templates, templates)
def test_no_pairing_beats_the_one_chosen(wanted, found):
    key = {"events": [{slot: [value] for slot, value in t.items()} for t in wanted]}
    best = max(
        sum(len(a.items() & b.items()) for a, b in zip(wanted, order, strict=False))
        for order in permutations([*found, *[{}] * (len(wanted) - len(found))])
    )
    assert judged(key, *(event(**t) for t in found)).slots.correct == best


def test_a_key_span_is_taken_once():
    tallies = entity_tallies([(0, 10, "A"), (20, 25, "B")], [(0, 4, "A"), (5, 9, "A")])
    assert tallies == {"A": Tally(correct=1, spurious=1), "B": Tally(missing=1)}


def test_a_wrong_sentence_label_costs_both_labels():
    tallies = segment_tallies([("main", "main"), ("secondary", "main")])
    assert tallies == {"main": Tally(correct=1, spurious=1), "secondary": Tally(missing=1)}


def test_calibration_error_weighs_each_bin_by_its_size():
    bets = [(1.0, True)] * 6 + [(0.75, True), (0.75, False)]
    assert confidence.calibration(bets)["error"] == 6.2


def test_a_threshold_trades_recall_for_precision():
    found = {"deaths": {"value": 3, "confidence": 0.8}, "injured": {"value": 9, "confidence": 0.3}}
    points = confidence.slot_curve([judged({"slots": {"deaths": [3]}}, found)])
    curve = {point["threshold"]: (point["p"], point["r"]) for point in points}
    assert [curve[0.3], curve[0.35], curve[0.85]] == [(50, 100), (100, 100), (0, 0)]
