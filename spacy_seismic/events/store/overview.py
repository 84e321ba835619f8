"""Many events at a glance, without the cost of their full rows."""

from typing import Any, TypedDict, cast

import orjson

from spacy_seismic.events.store.alerts import latest
from spacy_seismic.events.store.filters import Filter, ordering
from spacy_seismic.events.store.reading import condition, stored_event
from spacy_seismic.events.store.store import Store


class MapPoint(TypedDict):
    id: str
    day: str | None
    lat: float
    lon: float
    country: str | None
    magnitude: float | None
    deaths: float | None


def points(store: Store, where: Filter, limit: int) -> list[MapPoint]:
    """The latest events that have a position."""
    test, values = condition(store.db, where, by_day=True)
    order = ordering("day", True, store.scenario)
    query = f"""SELECT id, day, lat, lon, country, magnitude, deaths FROM events
        WHERE {test} AND lat NOT NULL ORDER BY {order} LIMIT ?"""
    return [cast(MapPoint, dict(row)) for row in store.db.execute(query, (*values, limit))]


def alerts(store: Store, where: Filter, limit: int) -> list[dict[str, Any]]:
    """The latest alerts, each with its event's row as it now stands. A source's has no id."""
    items = []
    with store.transaction(write=False):
        for alert in latest(store.db, where, limit):
            row: dict[str, Any] = {"id": None, "title": alert.message["lines"][0], "slots": {}}
            if alert.kind != "source":
                stored = stored_event(store.db, alert.subject)
                row = {name: stored[name] for name in ("id", "created", "changed")}
                row |= orjson.loads(stored["summary"])
            items.append({**row, "alerted": alert.raised, "kind": alert.kind, **alert.message})
    return items


def changes_since(store: Store, stamp: str, limit: int) -> dict[str, str]:
    """When each event on show last changed, for the latest to change after `stamp`."""
    test, values = Filter(changed_since=stamp).to_sql()
    query = f"SELECT id, changed FROM events WHERE {test} ORDER BY changed DESC LIMIT ?"
    return dict(store.db.execute(query, (*values, limit)).fetchall())
