"""Puts an aftershock under its main shock: the greatest earlier quake within reach of it."""

import sqlite3

from spacy_seismic.events.instants import DAY_SECONDS
from spacy_seismic.places import distance_km

SEQUENCE_DAYS = 60
PRESS_ERROR_KM = 80
_NEARBY = """
    SELECT number, moment, magnitude, lat, lon FROM events INDEXED BY events_by_band
    WHERE round(lat / 4) IN (:band - 1, :band, :band + 1) AND moment BETWEEN :start AND :end
    AND abs(lon - :lon) NOT BETWEEN 12 AND 348 AND NOT dismissed
"""


def main_shock(db: sqlite3.Connection, event: sqlite3.Row) -> str | None:
    """The id of the event's main shock, unless it is one itself."""
    greater = [other for other in _nearby(db, event, -SEQUENCE_DAYS, 0) if _sets_off(other, event)]
    if not greater:
        return None
    number = max(greater, key=lambda other: (other["magnitude"], -other["moment"]))["number"]
    return db.execute("SELECT id FROM events WHERE number = ?", (number,)).fetchone()[0]


def aftershocks(db: sqlite3.Connection, event: sqlite3.Row) -> list[sqlite3.Row]:
    """The events whose main shock this is, in order."""
    rows = (
        db.execute("SELECT * FROM events WHERE number = ?", (other["number"],)).fetchone()
        for other in _nearby(db, event, 0, SEQUENCE_DAYS)
        if _sets_off(event, other)
    )
    return [row for row in rows if main_shock(db, row) == event["id"]]


def _nearby(db: sqlite3.Connection, event: sqlite3.Row, start: int, end: int) -> list[sqlite3.Row]:
    if event["moment"] is None or event["lat"] is None:
        return []
    period = {
        "start": event["moment"] + start * DAY_SECONDS,
        "end": event["moment"] + end * DAY_SECONDS,
    }
    return db.execute(
        _NEARBY, period | {"band": round(event["lat"] / 4), "lon": event["lon"]}
    ).fetchall()


def _sets_off(main: sqlite3.Row, other: sqlite3.Row) -> bool:
    if main["magnitude"] is None or main["number"] == other["number"]:
        return False
    # About the length of the rupture: 15 km at magnitude 6, 150 km at 8.
    reach_km = PRESS_ERROR_KM + 15 * 10 ** ((min(main["magnitude"], 9) - 6) / 2)
    km = distance_km((main["lat"], main["lon"]), (other["lat"], other["lon"]))
    return (other["magnitude"] or 0) < main["magnitude"] and km <= reach_km
