"""The quakes that instruments recorded, and what their catalogues cover."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from spacy_seismic.events.instants import DAY_SECONDS

STRETCH_SECONDS = 30 * DAY_SECONDS
FEWEST_FOR_COVERAGE = 10  # fewer quakes say nothing of what a catalogue leaves out
WORLDWIDE_DEGREES = 180


class Quake(NamedTuple):
    id: str
    time: float  # seconds since 1970, UTC
    lat: float
    lon: float
    depth_km: float | None = None
    magnitude: float | None = None
    scale: str | None = None
    place: str | None = None
    catalog: str = ""


class Catalogue:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def add(self, name: str, quakes: Sequence[Quake]) -> tuple[float, float] | None:
        """A revised entry replaces its earlier values. Returns the period that changed, if any."""
        self.db.execute("INSERT OR IGNORE INTO catalogs VALUES (?)", (name,))
        changed: list[float] = []
        for quake in quakes:
            known = self._earlier(name, quake)
            if known is None or known[:-1] != quake[:-1]:
                if known:
                    self.db.execute("DELETE FROM quakes WHERE id = ? AND time = ?", known[:2])
                self.db.execute(f"REPLACE INTO quakes VALUES (?{', ?' * 8})", (*quake[:-1], name))
                changed += [quake.time, known.time] if known else [quake.time]
        for stretch in _stretches(quakes):
            added = self.db.execute(
                f"""INSERT INTO coverage VALUES (?{", ?" * 7})
                ON CONFLICT DO UPDATE SET end = excluded.end WHERE end < excluded.end""",
                (name, *stretch),
            )
            changed += stretch[:2] if added.rowcount else []
        return (min(changed), max(changed)) if changed else None

    def _earlier(self, name: str, quake: Quake) -> Quake | None:
        """Two agencies may give one number to two quakes."""
        query = "SELECT * FROM quakes WHERE id = ? AND (catalog = ? OR abs(time - ?) < ?)"
        row = self.db.execute(query, (quake.id, name, quake.time, DAY_SECONDS)).fetchone()
        return Quake(*row) if row else None

    def between(self, start: float, end: float) -> list[Quake]:
        rows = self.db.execute("SELECT * FROM quakes WHERE time BETWEEN ? AND ?", (start, end))
        return [Quake(*row) for row in rows]

    def cut(self, start: float, end: float, lat: float, lon: float) -> float | None:
        """The magnitude from which a quake there and then should be listed, if any should."""
        covering = """
            SELECT min(cut) FROM coverage WHERE :at BETWEEN start AND end
            AND :lat BETWEEN south AND north
            AND (:lon - west BETWEEN 0 AND width OR :lon + 360 - west BETWEEN 0 AND width)"""
        cuts = [
            self.db.execute(covering, {"at": at, "lat": lat, "lon": lon}).fetchone()[0]
            for at in (start, end)
        ]
        return None if None in cuts else max(cuts)


def _stretches(quakes: Sequence[Quake]) -> Iterator[tuple[float, ...]]:
    """Start, end, cut and area, month by month: a long catalogue's cut changes over the years."""
    if len(quakes) < FEWEST_FOR_COVERAGE:
        return
    area = _area(quakes)
    first, last = min(quake.time for quake in quakes), max(quake.time for quake in quakes)
    months = defaultdict(list)
    for quake in quakes:
        if quake.magnitude is not None:
            months[quake.time // STRETCH_SECONDS].append(quake.magnitude)
    for month, magnitudes in months.items():
        start, end = month * STRETCH_SECONDS, (month + 1) * STRETCH_SECONDS
        # The lowest few may be revised values, from under the cut.
        cut = sorted(magnitudes)[len(magnitudes) // 20]
        # Small quakes are listed only near a dense network, however low a world list goes.
        cut = max(cut, 4.5) if area[3] == 360 else cut
        yield (max(start, first), min(end, last), cut, *area)


def _area(quakes: Sequence[Quake]) -> tuple[float, float, float, float]:
    """South, north, west and width of the box that holds them, across the date line if need be."""
    longitudes = sorted(quake.lon for quake in quakes)
    gap, west = max((b - a, b) for a, b in pairwise([longitudes[-1] - 360, *longitudes]))
    if 360 - gap >= WORLDWIDE_DEGREES:
        return -90, 90, -180, 360
    latitudes = [quake.lat for quake in quakes]
    return min(latitudes), max(latitudes), west, 360 - gap
