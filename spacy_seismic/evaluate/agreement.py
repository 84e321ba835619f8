"""Key against key: how far two labellings of the same texts agree."""

from collections.abc import Sequence
from typing import Any

from spacy_seismic.answers import FULL
from spacy_seismic.document import Event, Fill, Record
from spacy_seismic.evaluate.alignment import Wanted
from spacy_seismic.evaluate.answers import credit
from spacy_seismic.evaluate.keys import POINT, UNSCORED, Key, KeyEvent, events_of, wanted_of
from spacy_seismic.evaluate.scorer import Judged, judge
from spacy_seismic.scenario import Scenario
from spacy_seismic.tally import Figures, percent


def judge_keys(
    keys: Sequence[Key], others: Sequence[Key], scenario: Scenario | None = None
) -> tuple[list[Judged], Figures]:
    """The second keys judged as a run, on the texts and slots that both score, and strict measures.

    Two keys agree on a slot if one answer, or none, would satisfy both.
    """
    lists = {name for name, slot in scenario.slots.items() if slot.many} if scenario else set()
    settled = {other["id"]: other for other in others if other["relevant"] is not None}
    pairs = [
        (k, settled[k["id"]]) for k in keys if k["id"] in settled and k["relevant"] is not None
    ]
    records = {key["id"]: _as_record(other, key, lists) for key, other in pairs}
    texts = judge([_masked(key, other) for key, other in pairs], records, scenario)
    return texts, {"relevance_kappa": _kappa(pairs), "identical_slots": _identical(pairs)}


def _masked(key: Key, other: Key) -> Key:
    """The key, without what the other leaves unscored."""
    if other["relevant"] and not {"slots", "events"} & other.keys():
        return {name: value for name, value in key.items() if name not in ("slots", "events")}
    mask = {s: UNSCORED for event in events_of(other) for s in event if event[s] == UNSCORED}
    if "events" in key:
        return key | {"events": [event | mask for event in key["events"]]}
    return key | {"slots": key["slots"] | mask} if "slots" in key else key


def _as_record(other: Key, key: Key, lists: set[str]) -> Record:
    wanted = [wanted_of(event, lists) for event in events_of(key)]
    events = [_as_event(event, wanted, lists) for event in events_of(other)]
    record: Record = {"relevant": other["relevant"], "events": events}
    if other.get("event") is not None:
        record["cluster"] = other["event"]
    return record


def _as_event(written: KeyEvent, wanted: list[Wanted], lists: set[str]) -> Event:
    """Of each slot's right answers, one that the first key takes too, if there is one."""
    event: Event = {}
    for slot, answers in wanted_of(written, lists).slots.items():
        theirs = [answer for template in wanted for answer in template.slots.get(slot, [])]
        fills: list[Fill] = []
        for answer in answers:
            choices: list[Fill] = [{"value": value} for value in answer.values]
            shared = [f for f in choices if any(credit(slot, a, f) == FULL for a in theirs)]
            fills += (shared if shared or answer.optional else choices)[:1]
        if fills:
            event[slot] = fills if len(answers) > 1 else fills[0]
    if isinstance(written.get(POINT), list):
        event[POINT] = {"value": written[POINT]}
    return event


def _kappa(pairs: list[tuple[Key, Key]]) -> float | None:
    """Cohen's kappa, from -100 to 100; undefined unless both labels are used."""
    from sklearn.metrics import cohen_kappa_score

    first, second = ([pair[side]["relevant"] for pair in pairs] for side in (0, 1))
    return round(100 * cohen_kappa_score(first, second), 1) if len({*first, *second}) > 1 else None


def _identical(pairs: list[tuple[Key, Key]]) -> float | None:
    """The share of slots with the very same alternatives and options, in keys of one event."""
    same = [
        _spelled(key["slots"].get(slot)) == _spelled(other["slots"].get(slot))
        for key, other in pairs
        if "slots" in key and "slots" in other
        for slot in (key["slots"].keys() | other["slots"].keys()) - {POINT}
    ]
    return round(percent(sum(same), len(same)), 1) if same else None


def _spelled(written: Any) -> Any:
    return frozenset(map(_spelled, written)) if isinstance(written, list) else written
