"""Answer keys: one JSON object for each text, as docs/scoring.md describes."""

from collections.abc import Collection, Iterable
from typing import Any

from spacy_seismic.evaluate.alignment import Answer, Wanted

Key = dict[str, Any]
KeyEvent = dict[str, Any]
"""Slot names to a list of right answers, or to `UNSCORED`."""

UNSCORED = "*"
POINT = "epicentre"  # scored apart, by distance
HEADLINE_SLOTS = (
    *("date", "time", "location", "country", "magnitude", "depth_km"),
    *("deaths", "injured", "missing", "homeless", "damage"),
)


def events_of(key: Key) -> list[KeyEvent]:
    return key["events"] if "events" in key else [key["slots"]] if "slots" in key else []


def scored_slots(keys: Iterable[Key]) -> list[str]:
    """The slots that the keys name; all the headline slots, if they name no other."""
    named = {slot for key in keys for event in events_of(key) for slot in event} - {POINT}
    others = sorted(named.difference(HEADLINE_SLOTS))
    return [slot for slot in HEADLINE_SLOTS if slot in named or not others] + others


def wanted_of(event: KeyEvent, list_slots: Collection[str]) -> Wanted:
    slots = {
        slot: _answers(written, slot in list_slots)
        for slot, written in event.items()
        if written and written != UNSCORED and slot != POINT
    }
    return Wanted(slots, frozenset(slot for slot in event if event[slot] == UNSCORED))


def _answers(written: list[Any], is_list: bool) -> list[Answer]:
    """In a list slot every item is wanted, and an inner list holds one item's right answers."""
    groups = [written]
    if is_list or any(isinstance(item, list) for item in written):
        groups = [item if isinstance(item, list) else [item] for item in written]
    return [
        Answer(values, optional=None in group or None in written)
        for group in groups
        if (values := tuple(value for value in group if value is not None))
    ]
