"""Puts an aftershock under its main shock: the greatest earlier quake within reach of it."""

import sqlite3
from functools import cache

from spacy_seismic.events.instants import DAY_SECONDS
from spacy_seismic.events.quakes import laws
from spacy_seismic.places import distance_km

SEQUENCE_SECONDS = laws.SEQUENCE_DAYS * DAY_SECONDS
PRESS_ERROR_KM = 80
BAND_DEGREES = 4
_IN_CELL = """
    SELECT number, id, moment, magnitude, lat, lon FROM events INDEXED BY events_by_band
    WHERE round(lat / 4) IN (:band - 1, :band, :band + 1) AND moment BETWEEN :start AND :end
    AND abs(lon - :lon) NOT BETWEEN 14 AND 346 AND NOT dismissed
    ORDER BY magnitude DESC, moment
"""
HAS_MAIN_SHOCK = f"""EXISTS (
    SELECT 1 FROM events AS main INDEXED BY events_by_band
    WHERE round(main.lat / 4) IN (
        round(events.lat / 4) - 1, round(events.lat / 4), round(events.lat / 4) + 1
    )
    AND main.moment BETWEEN events.moment - {SEQUENCE_SECONDS} AND events.moment
    AND abs(main.lon - events.lon) NOT BETWEEN 14 AND 346
    AND main.magnitude > coalesce(events.magnitude, 0) AND NOT main.dismissed
    AND is_in_reach(main.magnitude, main.lat, main.lon, events.lat, events.lon)
)"""


class Sequences:
    """For one state of the store. A neighbourhood is read once, so a swarm costs no more."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self._around = cache(self._read_around)

    def main_shock(self, event: sqlite3.Row) -> str | None:
        """The id of the event's main shock, unless it is one itself."""
        for other in self._near(event):
            if (other["magnitude"] or 0) <= (event["magnitude"] or 0):
                return None
            if _sets_off(other, event):
                return other["id"]
        return None

    def aftershocks(self, main: sqlite3.Row, limit: int | None = None) -> list[sqlite3.Row]:
        """The events whose main shock this is, in order; with a `limit`, the greatest."""
        found: list[sqlite3.Row] = []
        for other in self._near(main):
            if len(found) == limit:
                break
            if _sets_off(main, other) and self.main_shock(other) == main["id"]:
                query = "SELECT * FROM events WHERE number = ?"
                found.append(self.db.execute(query, (other["number"],)).fetchone())
        return sorted(found, key=lambda row: (row["moment"], row["id"]))

    def _near(self, event: sqlite3.Row) -> list[sqlite3.Row]:
        """The greatest first."""
        if event["moment"] is None or event["lat"] is None:
            return []
        cell = (round(event[name] / BAND_DEGREES) for name in ("lat", "lon"))
        return self._around(*cell, event["moment"] // SEQUENCE_SECONDS)

    def _read_around(self, band: int, column: int, period: float) -> list[sqlite3.Row]:
        start, end = (period - 1) * SEQUENCE_SECONDS, (period + 2) * SEQUENCE_SECONDS
        cell = {"band": band, "lon": column * BAND_DEGREES, "start": start, "end": end}
        return self.db.execute(_IN_CELL, cell).fetchall()


def _sets_off(main: sqlite3.Row, other: sqlite3.Row) -> bool:
    if main["magnitude"] is None or (other["magnitude"] or 0) >= main["magnitude"]:
        return False
    if not 0 <= other["moment"] - main["moment"] <= SEQUENCE_SECONDS:
        return False
    return is_in_reach(main["magnitude"], main["lat"], main["lon"], other["lat"], other["lon"])


def is_in_reach(magnitude: float, lat: float, lon: float, its_lat: float, its_lon: float) -> bool:
    """Whether a main shock can have an aftershock there. Each connection knows it as SQL."""
    km = distance_km((lat, lon), (its_lat, its_lon))
    return km <= PRESS_ERROR_KM + laws.rupture_km(magnitude)
