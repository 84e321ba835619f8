"""Entries and their columns as CSV, JSON Lines, GeoJSON or Parquet."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime
from itertools import islice
from typing import Any

import orjson

from spacy_seismic.events.exports.columns import Column
from spacy_seismic.events.values.wording import one_line

Writer = Callable[[Iterable[Any], list[Column]], Iterator[bytes]]
ROW_GROUP = 5000
LONGEST_CELL = 32_000  # Excel spills a longer one into the next row
_FORMULA_STARTS = ("=", "+", "-", "@")


def write_csv(entries: Iterable[Any], columns: list[Column]) -> Iterator[bytes]:
    """Excel takes a file for UTF-8 only if it starts with a byte order mark."""
    line = io.StringIO()
    csv.writer(line).writerow(_inert(column.name) for column in columns)
    yield line.getvalue().encode("utf-8-sig")
    writer = csv.writer(line, quoting=csv.QUOTE_NONNUMERIC)
    for entry in entries:
        line.seek(0)
        line.truncate()
        writer.writerow([_inert(column.cell(entry)) for column in columns])
        yield line.getvalue().encode()


def _inert(cell: Any) -> Any:
    """A spreadsheet runs a text that starts like a formula, unless an apostrophe comes first."""
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, float) and cell.is_integer():
        return int(cell)
    if not isinstance(cell, str):
        return cell
    # Where ";" is the separator, a spreadsheet starts a new cell after each.
    parts = one_line(cell[:LONGEST_CELL]).split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(_FORMULA_STARTS) else p for p in parts)


def write_jsonl(entries: Iterable[Any], columns: list[Column]) -> Iterator[bytes]:
    """Whole, not flat."""
    return (orjson.dumps(entry, option=orjson.OPT_APPEND_NEWLINE) for entry in entries)


def write_geojson(rows: Iterable[Any], columns: list[Column]) -> Iterator[bytes]:
    yield b'{"type":"FeatureCollection","features":['
    for position, row in enumerate(rows):
        point = {"type": "Point", "coordinates": [row["lon"], row["lat"]]}
        feature = {
            "type": "Feature",
            "id": row["id"],
            "geometry": None if row["lat"] is None else point,
            "properties": {column.name: column.cell(row) for column in columns},
        }
        yield (b",\n" if position else b"\n") + orjson.dumps(feature)
    yield b"\n]}\n"


def write_parquet(entries: Iterable[Any], columns: list[Column]) -> Iterator[bytes]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    types: dict[str, tuple[Any, Callable[[Any], Any]]] = {
        "text": (pa.string(), str),
        "whole": (pa.int64(), round),
        "number": (pa.float64(), float),
        "flag": (pa.bool_(), bool),
        "day": (pa.date32(), date.fromisoformat),
        "instant": (pa.timestamp("ms", "UTC"), datetime.fromisoformat),
    }
    schema = pa.schema([(column.name, types[column.type][0]) for column in columns])
    remaining, file = iter(entries), io.BytesIO()
    with pq.ParquetWriter(file, schema) as writer:
        while group := list(islice(remaining, ROW_GROUP)):
            arrays = []
            for column in columns:
                kind, convert = types[column.type]
                cells = (None if c is None else convert(c) for c in map(column.cell, group))
                arrays.append(pa.array(list(cells), kind))
            writer.write_table(pa.table(arrays, schema=schema))
    yield file.getvalue()
