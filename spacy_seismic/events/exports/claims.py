"""One entry for each value that a text states of an event."""

from collections.abc import Iterator
from typing import Any, cast

from spacy_seismic.document import Fill, Record, fills_of, size_of
from spacy_seismic.events.exports.columns import Type, field
from spacy_seismic.events.store import samples
from spacy_seismic.events.store.store import Store
from spacy_seismic.events.values.claims import Claim, SourcedFill, claims_by_slot
from spacy_seismic.events.values.row import Row
from spacy_seismic.events.values.wording import place_of_share, sentence_of

_TYPES: dict[str, Type] = {
    "event_id": "text",
    "day": "day",
    "catalog_id": "text",
    "slot": "text",
    "value": "text",
    "number": "number",
    "bound": "text",
    "high": "number",
    "unit": "text",
    "currency": "text",
    "share_of": "text",
    "revised": "flag",
    "preferred": "flag",
    "repeated": "flag",
    "confidence": "number",
    "text": "text",
    "sentence": "text",
    "source": "text",
    "published": "text",
    "lang": "text",
    "url": "text",
    "document_id": "text",
    "text_id": "whole",
}
CLAIM_COLUMNS = [field(name, kind) for name, kind in _TYPES.items()]


def claims_of(store: Store, row: Row) -> Iterator[dict[str, Any]]:
    """By slot, then by publication. The shares under a toll follow it."""
    reports = samples.all_reports(store.db, store.scenario, row["id"])
    records = {report.text_id: store.text(report.text_id) for report in reports}
    event = {"event_id": row["id"], "day": row["day"]}
    event["catalog_id"] = row["catalog"]["id"] if row["catalog"] else None
    for slot, claims in claims_by_slot(reports, store.scenario).items():
        chosen = cast(list[SourcedFill], fills_of(row["slots"], slot))
        preferred = [(fill.get("text_id"), fill.get("value")) for fill in chosen]
        for claim in claims:
            record = records[claim.report.text_id]
            is_preferred = (claim.report.text_id, claim.value) in preferred
            stated = event | {"slot": slot} | _of_text(claim, record)
            yield stated | _of_fill(claim.fill, record) | {"preferred": is_preferred}
            for part in claim.fill.get("parts", ()):
                yield stated | _of_fill({**part, "share": True}, record) | {"preferred": False}


def _of_fill(fill: Fill, record: Record) -> dict[str, Any]:
    copied = ("value", "bound", "high", "unit", "currency", "confidence", "text")
    return {name: fill.get(name) for name in copied} | {
        "number": size_of(fill),
        "share_of": place_of_share(fill) if fill.get("share") else None,
        "revised": bool(fill.get("revised")),
        "sentence": "".join(sentence_of(fill, record)),
    }


def _of_text(claim: Claim, record: Record) -> dict[str, Any]:
    return {name: record.get(name) for name in ("source", "published", "lang", "url")} | {
        "document_id": record.get("id"),
        "text_id": claim.report.text_id,
        "repeated": claim.repeated,
    }
