"""Many events at a glance, without the cost of their full rows."""

from typing import Any

import orjson

from spacy_seismic.events.store.filters import Filter, ordering
from spacy_seismic.events.store.reading import condition
from spacy_seismic.events.store.store import Store
from spacy_seismic.events.values.row import Row


def points(store: Store, where: Filter, limit: int) -> list[dict[str, Any]]:
    """The latest events that have a position."""
    test, values = condition(store.db, where, by_day=True)
    order = ordering("day", True, store.scenario)
    query = f"""SELECT id, day, lat, lon, country, magnitude, deaths FROM events
        WHERE {test} AND lat NOT NULL ORDER BY {order} LIMIT ?"""
    return [dict(row) for row in store.db.execute(query, (*values, limit))]


def alerts(store: Store, where: Filter, limit: int) -> list[Row]:
    """The latest events to appear or to see their toll rise: rows without their sequence."""
    test, values = condition(store.db, where, by_day=True)
    query = f"""SELECT id, created, changed, alerted, summary FROM events
        WHERE {test} ORDER BY alerted DESC LIMIT ?"""
    rows = [dict(row) for row in store.db.execute(query, (*values, limit))]
    return [orjson.loads(row.pop("summary")) | row for row in rows]


def changes_since(store: Store, stamp: str, limit: int) -> dict[str, str]:
    """When each event on show last changed, for the latest to change after `stamp`."""
    test, values = Filter(changed_since=stamp).to_sql()
    query = f"SELECT id, changed FROM events WHERE {test} ORDER BY changed DESC LIMIT ?"
    return dict(store.db.execute(query, (*values, limit)).fetchall())
