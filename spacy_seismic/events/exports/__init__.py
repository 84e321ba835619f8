"""Events, or the values that their texts state, as files."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from spacy_seismic.events.exports import writers
from spacy_seismic.events.exports.claims import CLAIM_COLUMNS, claims_of
from spacy_seismic.events.exports.columns import event_columns
from spacy_seismic.events.exports.quakeml import write_quakeml
from spacy_seismic.events.store.filters import Filter
from spacy_seismic.events.store.reading import documents
from spacy_seismic.events.store.store import SHOWN, Store
from spacy_seismic.scenario import Scenario


class Format(NamedTuple):
    media_type: str
    suffix: str
    write: writers.Writer


FORMATS = {
    "csv": Format("text/csv; charset=utf-8", ".csv", writers.write_csv),
    "jsonl": Format("application/jsonl", ".jsonl", writers.write_jsonl),
    "geojson": Format("application/geo+json", ".geojson", writers.write_geojson),
    "quakeml": Format("application/xml", ".xml", lambda rows, _: write_quakeml(rows)),
    "parquet": Format("application/vnd.apache.parquet", ".parquet", writers.write_parquet),
}


def export(
    store: Store,
    format: str,
    where: Filter = SHOWN,
    *,
    claims: bool = False,
    sort: str = "day",
    descending: bool | None = None,
) -> Iterator[bytes]:
    """Every event that passes the filter, located or not, a piece at a time.

    Unless `descending` is given, numbers are sorted from the greatest and the rest from the least.
    """
    scenario = store.scenario
    if format not in formats_for(scenario):
        raise ValueError(f"the formats for this store are {', '.join(formats_for(scenario))}")
    if claims and format in ("geojson", "quakeml"):
        raise ValueError("claims are written as csv, jsonl or parquet")
    if descending is None:
        slot = scenario.slots.get(sort)
        descending = slot.type in ("count", "number") if slot else sort in ("texts", "sources")
    rows = store.all_events(where, sort=sort, descending=descending)
    entries: Iterator[Any]
    if claims:
        entries = (claim for row in rows for claim in claims_of(store, row))
        return FORMATS[format].write(entries, CLAIM_COLUMNS)
    entries = ({**row, "documents": documents(store.db, row["id"])} for row in rows)
    return FORMATS[format].write(entries, event_columns(scenario))


def formats_for(scenario: Scenario) -> list[str]:
    return [name for name in FORMATS if name != "quakeml" or scenario.earthquakes]
