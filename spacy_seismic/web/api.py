"""The API's questions. docs/dashboard.md lists them."""

import hashlib
import os
from typing import Any, Literal

from flask import Blueprint, abort

from spacy_seismic.events import formats_for
from spacy_seismic.events.store.overview import alerts, changes_since, points
from spacy_seismic.events.store.reading import FullRow
from spacy_seismic.highlight import highlight
from spacy_seismic.web.context import MOST_ROWS, TEXT_ID, Filters, Input, Paging, store

routes = Blueprint("api", __name__, url_prefix="/api")
Answer = dict[str, Any]
EXCERPT = 240
POINTS = 250
ALERTS = 12
REPORTS = 100


class Listing(Filters, Paging):
    sort: str = "day"
    order: Literal["asc", "desc"] = "desc"


class TextSearch(Paging):
    search: str | None = None
    near_misses: bool = False


class Since(Input):
    changed_since: str | None = None


@routes.get("/status")
def status() -> Answer:
    since, held = Since.from_query().changed_since, store()
    with held.transaction(write=False):
        return {
            "store": hashlib.blake2b(os.fsencode(held.name), digest_size=6).hexdigest(),
            "sample": held.is_sample,
            "scenario": held.scenario.to_dict(),
            "quakes": held.scenario.earthquakes,
            "formats": formats_for(held.scenario),
            "texts": held.text_count(),
            "countries": held.countries(),
            "last_change": held.last_change(),
            "changes": changes_since(held, since, MOST_ROWS) if since else {},
            "sources": held.sources(),
        }


@routes.get("/events")
def events() -> Answer:
    asked = Listing.from_query()
    try:
        page = store().events(
            asked.where(),
            sort=asked.sort,
            descending=asked.order == "desc",
            limit=asked.limit,
            offset=asked.offset,
        )
    except ValueError as error:
        abort(400, str(error))
    return {"total": page.total, "items": page.items}


@routes.get("/points")
def located_events() -> Answer:
    return {"items": points(store(), Filters.from_query().where(), POINTS)}


@routes.get("/alerts")
def latest_alerts() -> Answer:
    return {"items": alerts(store(), Filters.from_query().where(), ALERTS)}


@routes.get("/events/<event_id>")
def event(event_id: str) -> FullRow:
    return store().event(event_id, REPORTS)


@routes.get(f"/texts/{TEXT_ID}")
def text(text_id: int) -> Answer:
    record = store().text(text_id)
    found = record.get("events") or list(filter(None, [record.get("mentioned")]))
    return record | {"html": highlight(record | {"events": found}, f"t{text_id}")}


@routes.get("/filtered")
def filtered_texts() -> Answer:
    page = store().filtered_texts(**TextSearch.from_query().model_dump())
    fields = ("text_id", "title", "source", "published", "lang", "relevance", "skipped")
    items = [
        {name: record.get(name) for name in (*fields, "event_ids")}
        | {"excerpt": record["text"][:EXCERPT]}
        for record in page.items
    ]
    return {"total": page.total, "items": items}
