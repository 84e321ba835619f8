"""Reads the records that `seismic extract` wrote, and tells their scenario."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, cast

import orjson
from pydantic import BaseModel, ValidationError

from spacy_seismic.collect import expand
from spacy_seismic.collect.readers.jsonlines import json_lines
from spacy_seismic.document import Event, InputError, Record, fill_of, fills_of
from spacy_seismic.events.instants import day_number
from spacy_seismic.events.store.database import quake_scenario
from spacy_seismic.scenario import Scenario, Slot

_EXPECTED = {
    "events": 'a list of events, whose slots hold objects with a "value"',
    "mentioned": 'an event, whose slots hold objects with a "value"',
}
_RESPELT = dict.fromkeys(("magnitude", "deaths"), re.compile(r"\d[\d.,]*"))
_RESPELT["date"] = re.compile(r"\d+[-/. ]\w+[-/. ]\d+")


def read_records(inputs: Iterable[str]) -> Iterator[Record | InputError]:
    for path in expand(inputs):
        for entry in [path] if isinstance(path, InputError) else json_lines(path):
            if isinstance(entry, InputError):
                yield entry
            elif fault := shape_fault(entry[1]) or _value_fault(entry[1]):
                yield InputError(f"{'stdin' if path == '-' else path}:{entry[0]}", fault)
            else:
                yield cast(Record, entry[1])


class _Shape(BaseModel, strict=True):
    """What clustering and scoring rely on. A record may hold anything else."""

    title: str | None = None
    text: str | None = None
    lang: str | None = None
    published: str | None = None
    source: str | None = None
    url: str | None = None
    events: list[dict[str, dict[str, Any] | list[dict[str, Any]] | None]] | None = None
    mentioned: dict[str, dict[str, Any] | list[dict[str, Any]] | None] | None = None


def shape_fault(record: Mapping[str, Any]) -> str | None:
    if "relevant" not in record:
        return "not a record: run `seismic extract` on the documents first"
    try:
        _Shape.model_validate(record)
        orjson.dumps(record)
    except ValidationError as error:
        name = error.errors()[0]["loc"][0]
        return f'"{name}" must be {_EXPECTED.get(str(name), "a string")}'
    except TypeError as error:
        return f"cannot be written as JSON ({error})"
    return None


def _value_fault(record: Mapping[str, Any]) -> str | None:
    """What a spreadsheet or another tool may have respelt, and clustering would take as unknown."""
    if not isinstance(record["relevant"], bool | None):
        return '"relevant" must be true, false or null'
    if (published := record.get("published")) and day_number(published) is None:
        return f'"published" must start as YYYY-MM-DD, not "{published[:40]}"'
    for event in record.get("events") or []:
        for slot, form in _RESPELT.items():
            value = fill_of(event, slot).get("value")
            if isinstance(value, str) and form.fullmatch(value) and day_number(value) is None:
                wanted = "YYYY-MM-DD" if slot == "date" else "a number, without quotation marks"
                return f'"{slot}" must be {wanted}, not "{value[:40]}"'
    return None


def scenario_of(events: list[Event]) -> Scenario:
    """Quakes, if the slots are theirs. Otherwise the slots' types are read off their fills."""
    quakes = quake_scenario()
    names = sorted({name for event in events for name in event})
    if "magnitude" in names or quakes.slots.keys() >= set(names):
        return quakes
    return Scenario("other", {name: _slot(name, events) for name in names})


def _slot(name: str, events: list[Event]) -> Slot:
    fills = [fill for event in events for fill in fills_of(event, name)]
    values = [fill["value"] for fill in fills if fill.get("value") is not None]
    if name in ("country", "time"):
        kind = name
    elif any(isinstance(value, list) for value in values):
        kind = "point"
    elif any("lat" in fill for fill in fills):
        kind = "place"
    elif not all(isinstance(value, str) for value in values):
        kind = "number"
    elif name == "date" or any(day_number(value) for value in values):
        kind = "date"
    else:
        kind = "text"
    return Slot(kind, name.upper(), any(isinstance(event.get(name), list) for event in events))
