"""Reads keys, records, links and span keys, and names the line of whatever does not fit."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from spacy_seismic.answers import is_number, plain_words
from spacy_seismic.collect.readers.jsonlines import json_lines
from spacy_seismic.document import InputError, Record, fills_of
from spacy_seismic.evaluate.keys import POINT, UNSCORED, Key, events_of
from spacy_seismic.evaluate.scorer import events_in, is_point
from spacy_seismic.evaluate.shapes import (
    FillShape,
    KeyShape,
    LinkShape,
    RecordShape,
    SpansShape,
    misfit,
)
from spacy_seismic.events.record_files import shape_fault
from spacy_seismic.scenario import Scenario

MOST_NAMED = 10  # ids without a partner; a wrong file would otherwise give a line for each
MOST_EVENTS = 200  # in one text, since every key event is tried against every found one
Entry = Any  # a key, a record or a link
Fault = Callable[[Entry], str | None]
Report = Callable[[InputError], None]


def _spelled(pattern: str) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, str) and bool(re.fullmatch(pattern, value))


def _is_date(value: Any) -> bool:
    """ISO, with X for what is unknown, or words that do not hold both a day and a year."""
    if not isinstance(value, str):
        return False
    numbers = re.findall(r"\d+", value)
    whole_day = len(numbers) > 2 or (len(numbers) == 2 and 4 in map(len, numbers))
    return not whole_day or bool(re.fullmatch(r"[\dX]{4}-[\dX]{2}-[\dX]{2}", value))


_TYPES: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "count": ("a number", is_number),
    "number": ("a number", is_number),
    "flag": ("true or false", lambda value: isinstance(value, bool)),
    "time": ("a time such as 06:28", _spelled(r"\d\d:\d\d")),
    "country": ("a country code such as MA", _spelled(r"[A-Z]{2}")),
    "date": ("a day such as 2008-05-12 (in words only if no day can be worked out)", _is_date),
}


class Entries:
    """The good lines of a JSON Lines file, by id. Of two with one id, the later stands."""

    def __init__(self, path: str, fault: Fault, report: Report) -> None:
        self.name = "stdin" if path == "-" else path
        self.report = report
        self.by_id: dict[str, Entry] = {}
        self.lines: dict[str, int] = {}
        self.refused: set[str] = set()
        for item in json_lines(path):
            if isinstance(item, InputError):
                report(item)
            else:
                self._add(*item, fault)
        if not self.by_id:
            raise InputError(self.name, "no usable line, so there is nothing to score")

    def _add(self, line: int, entry: Entry, fault: Fault) -> None:
        place = f"{self.name}:{line}"
        if type(entry.get("id")) not in (str, int):
            self.report(InputError(place, 'needs an "id", which is a string'))
            return
        name = entry["id"] = str(entry["id"])
        if cause := fault(entry):
            self.refused.add(name)
            self.report(InputError(place, f"{cause}; the line is left out"))
            return
        if name in self.lines:
            self.report(InputError(place, f'replaces line {self.lines[name]}, also "{name}"'))
        self.by_id[name], self.lines[name] = entry, line

    def place(self, name: str) -> str:
        return f"{self.name}:{self.lines[name]}"

    def check(self, fault: Fault) -> None:
        """Report the entries with this fault, and keep them."""
        for name, entry in self.by_id.items():
            if cause := fault(entry):
                self.report(InputError(self.place(name), cause))

    def expect_in(self, other: "Entries", effect: str, ids: Iterable[str] | None = None) -> None:
        """Report the ids that the other file lacks."""
        known = other.by_id.keys() | other.refused
        absent = [name for name in (self.by_id if ids is None else ids) if name not in known]
        for name in absent[:MOST_NAMED]:
            cause = f'id "{name}" is not in {other.name}, so {effect}'
            self.report(InputError(self.place(name), cause))
        if more := len(absent[MOST_NAMED:]):
            self.report(InputError(self.name, f"{more:,} more ids are not in {other.name}"))


def key_fault(key: Key) -> str | None:
    if "text" in key and "slots" not in key:
        return "this is a document or a record, not a key: the keys come first"
    if cause := misfit(KeyShape, key):
        return cause
    for name in ("slots", "events"):
        if name in key and key[name] is None:
            del key[name]
    events = events_of(key)
    faults = (_answers_fault(slot, written) for event in events for slot, written in event.items())
    return _too_many(events) or next(filter(None, faults), None)


def _too_many(events: list[Any]) -> str | None:
    return f"past the limit of {MOST_EVENTS} events" if len(events) > MOST_EVENTS else None


def _answers_fault(slot: str, written: Any) -> str | None:
    if written is None or written == UNSCORED:
        return None
    if slot == POINT:
        on_earth = is_point(written) and abs(written[0]) <= 90 and abs(written[1]) <= 360
        return None if on_earth else f'"{POINT}" must be [latitude, longitude]'
    if not isinstance(written, list):
        return f'"{slot}" must be a list of right answers, or "*"'
    for value in _values(written):
        if not (plain_words(value) if isinstance(value, str) else isinstance(value, int | float)):
            return f'"{slot}" has {value!r}, but an answer is words, a number, true or false'
    return None


def _values(written: list[Any]) -> Iterator[Any]:
    groups = (item if isinstance(item, list) else [item] for item in written)
    return (value for group in groups for value in group if value is not None)


def record_fault(record: Record) -> str | None:
    if "slots" in record:
        return "this is a key, not a record: compare two key files with --agreement"
    if cause := shape_fault(record) or _too_many(record.get("events") or []):
        return cause
    for _, fill in _fills(record):
        # Tools that hold all numbers as floats write 82.0.
        fill |= {name: int(fill[name]) for name in ("start", "end") if is_number(fill.get(name))}
        if cause := misfit(FillShape, fill):
            return cause
    return misfit(RecordShape, record)


def _fills(record: Record) -> Iterator[tuple[str, Entry]]:
    for event in events_in([record]):
        yield from ((slot, fill) for slot in event for fill in fills_of(event, slot))


def key_type_fault(key: Key, scenario: Scenario) -> str | None:
    answers = [(s, written) for e in events_of(key) for s, written in e.items() if s != POINT]
    if unknown := [slot for slot, _ in answers if slot not in scenario.slots]:
        return f'{scenario.name} has no slot "{unknown[0]}": mend it, or give --scenario'
    lists = ((slot, written) for slot, written in answers if isinstance(written, list))
    return _type_fault(((s, value) for s, written in lists for value in _values(written)), scenario)


def record_type_fault(record: Record, scenario: Scenario) -> str | None:
    return _type_fault(((slot, fill.get("value")) for slot, fill in _fills(record)), scenario)


def _type_fault(values: Iterable[tuple[str, Any]], scenario: Scenario) -> str | None:
    for slot, value in values:
        if value is not None and slot in scenario.slots and scenario.slots[slot].type in _TYPES:
            description, fits = _TYPES[scenario.slots[slot].type]
            if not fits(value):
                return f'"{slot}" must be {description}, not {value!r}, which cannot match'
    return None


def link_fault(link: Entry) -> str | None:
    return misfit(LinkShape, link)


def spans_fault(key: Entry) -> str | None:
    if not {"entities", "sentences"} & key.keys():
        return 'needs "entities" or "sentences"'
    return misfit(SpansShape, key)
