"""The API's questions. docs/dashboard.md lists them."""

import hashlib
import os
from dataclasses import replace
from typing import Any, Literal

from flask import Blueprint, abort

from spacy_seismic.events import formats_for
from spacy_seismic.events.instants import day_number, day_text
from spacy_seismic.events.store.overview import alerts, changes_since, points
from spacy_seismic.events.store.reading import FullRow, Page
from spacy_seismic.events.values.typed import place_fill
from spacy_seismic.highlight import highlight
from spacy_seismic.places import distance_km, find
from spacy_seismic.web.context import REPORTS, TEXT_ID, query, store
from spacy_seismic.web.logins import user
from spacy_seismic.web.parameters import MOST_ROWS, Filters, Input, Paging

routes = Blueprint("api", __name__, url_prefix="/api")
Answer = dict[str, Any]
EXCERPT = 240
POINTS = 250
ALERTS = 12
RECENT_DAYS = 30


class Listing(Filters, Paging):
    sort: str = "day"
    order: Literal["asc", "desc"] = "desc"


class TextSearch(Paging):
    search: str | None = None


class FilteredSearch(TextSearch):
    near_misses: bool = False


class PlaceSearch(Input):
    name: str


class Since(Input):
    changed_since: str | None = None


@routes.get("/status")
def status() -> Answer:
    since, held = query(Since).changed_since, store()
    known = user()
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
            "user": known and {"name": known.name, "read_only": known.read_only},
            "feed": f"/feed.atom?token={known.feed_token}" if known else "/feed.atom",
        }


@routes.get("/events")
def events() -> Answer:
    asked = query(Listing)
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


@routes.get("/most-reported")
def most_reported() -> Answer:
    """In the month up to the latest event, which a great quake's aftershocks would bury."""
    where = query(Filters).where()
    latest = next(store().all_events(where, descending=True), None)
    if latest is None or (day := day_number(latest["day"])) is None:
        return {"items": []}
    month = replace(where, since=max(where.since or "", day_text(day - RECENT_DAYS)))
    return {"items": store().events(month, sort="texts", limit=1).items}


@routes.get("/points")
def located_events() -> Answer:
    return {"items": points(store(), query(Filters).where(), POINTS)}


@routes.get("/alerts")
def latest_alerts() -> Answer:
    return {"items": alerts(store(), query(Filters).where(), ALERTS)}


@routes.get("/events/<event_id>")
def event(event_id: str) -> FullRow:
    return store().event(event_id, REPORTS)


@routes.get("/events/<event_id>/reports")
def reports(event_id: str) -> Answer:
    page = store().reports(event_id, **query(Paging).model_dump())
    return {"total": page.total, "items": page.items}


@routes.get("/events/<event_id>/entries")
def nearby_entries(event_id: str) -> Answer:
    return {"items": store().nearby_entries(event_id)}


@routes.get("/events/<event_id>/places")
def places(event_id: str) -> Answer:
    """What a typed name may mean for this event, the likeliest first."""
    name, row = query(PlaceSearch).name, store().event(event_id, 0)
    near = None if row["lat"] is None or row["lon"] is None else (row["lat"], row["lon"])
    items = []
    for place in find(name, near):
        km = round(distance_km(near, place.point)) if near else None
        items.append({**place_fill(name, place), "distance_km": km})
    return {"items": items}


@routes.get(f"/texts/{TEXT_ID}")
def text(text_id: int) -> Answer:
    record = store().text(text_id)
    found = record.get("events") or list(filter(None, [record.get("mentioned")]))
    html = highlight(record | {"events": found}, f"t{text_id}")
    return record | {"html": html, "versions": store().versions(text_id)}


@routes.get("/filtered")
def filtered_texts() -> Answer:
    return _excerpts(store().filtered_texts(**query(FilteredSearch).model_dump()))


@routes.get("/unplaced")
def unplaced_texts() -> Answer:
    return _excerpts(store().unplaced_texts(**query(TextSearch).model_dump()))


def _excerpts(page: Page) -> Answer:
    fields = ("text_id", "title", "source", "published", "lang", "relevance", "skipped")
    items = [
        {name: record.get(name) for name in (*fields, "withdrawn", "event_ids")}
        | {"excerpt": record["text"][:EXCERPT]}
        for record in page.items
    ]
    return {"total": page.total, "items": items}
