"""Events as CSV, JSON Lines, GeoJSON or QuakeML, a piece at a time."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

import orjson

from spacy_seismic.document import Fill, fill_of, fills_of
from spacy_seismic.events.quakeml import write_quakeml
from spacy_seismic.events.store.filters import Filter
from spacy_seismic.events.store.reading import documents
from spacy_seismic.events.store.store import SHOWN, Store
from spacy_seismic.events.values.row import Row
from spacy_seismic.scenario import Scenario

_FIRST_COLUMNS = ("id", "day", "utc")
_LAST_COLUMNS = ("title", "lat", "lon", "texts", "sources", "first_published", "last_published")
_CATALOGUE_COLUMNS = ("id", "time", "magnitude", "distance_km")
_ORDERS = {10: "tens", 100: "hundreds", 1000: "thousands"}
_FORMULA_STARTS = ("=", "+", "-", "@")


class Format(NamedTuple):
    media_type: str
    suffix: str
    write: Callable[[Iterable[Row], Scenario], Iterator[bytes]]


def export(store: Store, format: str, where: Filter = SHOWN) -> Iterator[bytes]:
    """Every event that passes the filter, located or not, oldest first, in UTF-8."""
    if format not in formats_for(store.scenario):
        raise ValueError(f"the formats for this store are {', '.join(formats_for(store.scenario))}")
    return FORMATS[format].write(_with_texts(store, where), store.scenario)


def formats_for(scenario: Scenario) -> list[str]:
    return [name for name in FORMATS if name != "quakeml" or scenario.earthquakes]


def _with_texts(store: Store, where: Filter) -> Iterator[Row]:
    """Each row with the texts that it rests on, which a fill's `text_id` points to."""
    for row in store.all_events(where):
        yield {**row, "documents": documents(store.db, row["id"])}


def _flat(row: Row, scenario: Scenario) -> dict[str, Any]:
    """A cell per column. An empty row gives the header."""
    slots = row.get("slots", {})
    own = {
        name: f"event_{name}" if name in scenario.slots else name
        for name in _FIRST_COLUMNS + _LAST_COLUMNS
    }
    cells = {own[name]: row.get(name) for name in _FIRST_COLUMNS}
    for name, slot in scenario.slots.items():
        if slot.many:
            cells[name] = "; ".join(str(_cell(fill)) for fill in fills_of(slots, name)) or None
        elif slot.type != "point":
            cells[name] = _cell(fill_of(slots, name))
        if slot.type in ("count", "time") and not slot.many:
            detail = "bound" if slot.type == "count" else "zone"
            cells[f"{name}_{detail}"] = fill_of(slots, name).get(detail)
    cells |= {own[name]: row.get(name) for name in _LAST_COLUMNS}
    if scenario.earthquakes:
        cells |= {name: row.get(name) for name in ("main_shock", "catalog_status")}
        entry = dict(row.get("catalog") or {})
        cells |= {f"catalog_{name}": entry.get(name) for name in _CATALOGUE_COLUMNS}
    texts = row.get("documents", [])[:20]
    return cells | {"documents": " ".join(text["url"] or text["document_id"] for text in texts)}


def _cell(fill: Fill) -> Any:
    if fill.get("value") is None and fill.get("order"):
        return _ORDERS.get(fill["order"]) or fill.get("text")
    return fill.get("value")


def _write_csv(rows: Iterable[Row], scenario: Scenario) -> Iterator[bytes]:
    header = [list(_flat({}, scenario))]
    for cells in chain(header, (_flat(row, scenario).values() for row in rows)):
        line = io.StringIO()
        csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_inert, cells))
        yield line.getvalue().encode()


def _inert(cell: Any) -> Any:
    """A spreadsheet runs a text that starts like a formula, unless an apostrophe comes first."""
    if isinstance(cell, bool):
        return str(cell).lower()
    if not isinstance(cell, str):
        return cell
    # Where ";" is the separator, a spreadsheet starts a new cell after each.
    parts = " ".join(cell.split()).split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(_FORMULA_STARTS) else p for p in parts)


def _write_jsonl(rows: Iterable[Row], scenario: Scenario) -> Iterator[bytes]:
    return (orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE) for row in rows)


def _write_geojson(rows: Iterable[Row], scenario: Scenario) -> Iterator[bytes]:
    yield b'{"type":"FeatureCollection","features":['
    for position, row in enumerate(rows):
        point = {"type": "Point", "coordinates": [row["lon"], row["lat"]]}
        feature = {
            "type": "Feature",
            "id": row["id"],
            "geometry": None if row["lat"] is None else point,
            "properties": _flat(row, scenario),
        }
        yield (b",\n" if position else b"\n") + orjson.dumps(feature)
    yield b"\n]}\n"


FORMATS = {
    "csv": Format("text/csv; charset=utf-8", ".csv", _write_csv),
    "jsonl": Format("application/jsonl", ".jsonl", _write_jsonl),
    "geojson": Format("application/geo+json", ".geojson", _write_geojson),
    "quakeml": Format("application/xml", ".xml", write_quakeml),
}
