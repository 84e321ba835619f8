"""The catalogues' entries in the store."""

import math
import sqlite3
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

from spacy_seismic.collect.redaction import without_secrets
from spacy_seismic.events.instants import DAY_SECONDS
from spacy_seismic.events.quakes.catalogue import (
    TWIN_SECONDS,
    Quake,
    Removal,
    Stretch,
    senior_twins,
    stretches,
    vanished,
)

KM_PER_DEGREE = 111.2
TWIN_MAGNITUDES = 0.6  # between two agencies' magnitudes for one quake
_VALUES = Quake._fields.index("catalog")  # the fields before it describe the quake itself


class Catalogue:
    """All the catalogues as one. Of those that list a quake, the first gives its id."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def register(self, name: str) -> None:
        """Give a catalogue its rank, before any of its entries have come."""
        self.db.execute("INSERT OR IGNORE INTO catalogs VALUES (?)", (without_secrets(name),))

    def add(
        self,
        name: str,
        quakes: Sequence[Quake],
        removals: Iterable[Removal] = (),
        *,
        whole: bool = False,
        covers: bool = True,
    ) -> tuple[float, float] | None:
        """Add, revise and remove entries. Returns the period that changed, if any.

        `whole`: this is the entire list, so an entry that it no longer has was deleted.
        `covers`: it has every quake of its period and area, and not only the updated ones.
        """
        name = without_secrets(name)
        self.register(name)
        ranks = self._ranks()
        gone = []
        if whole and quakes:
            recent = self._period(min(quake.time for quake in quakes), math.inf)
            gone += vanished([quake for quake in recent if quake.catalog == name], quakes)
        for removal in removals:
            gone += self._entries(name, removal.ids, removal.time)
        changed = [quake.time for quake in gone]
        self._delete(gone)
        for quake in quakes:
            changed += self._put(name, quake, ranks)
        for stretch in stretches(quakes) if covers else ():
            changed += self._cover(name, stretch)
        return (min(changed), max(changed)) if changed else None

    def between(self, start: float, end: float, min_magnitude: float | None = None) -> list[Quake]:
        """In time order, each quake once."""
        around = (start - TWIN_SECONDS, end + TWIN_SECONDS)
        quakes = self._distinct("time BETWEEN ? AND ?", around, min_magnitude)
        return [quake for quake in quakes if start <= quake.time <= end]

    def near(
        self, lat: float, lon: float, km: float, min_magnitude: float | None = None
    ) -> list[Quake]:
        """Those of any date in the box that reaches so far from the point, as `between` does."""
        height = km / KM_PER_DEGREE
        width = height / max(math.cos(math.radians(lat)), 0.01)
        box = "lat BETWEEN ? AND ? AND 180 - abs(180 - abs(lon - ?)) <= ?"
        return self._distinct(box, (lat - height, lat + height, lon, width), min_magnitude)

    def find(self, quake_id: str) -> Quake | None:
        """The entry, as `between` gives it, that has or had this id in any catalogue."""
        found = self._select("id = ?", quake_id) or self._renamed(quake_id)
        if not found:
            return None
        ranks = self._ranks()
        quake = min(found, key=lambda each: ranks[each.catalog])
        near = self._period(quake.time - 2 * TWIN_SECONDS, quake.time + 2 * TWIN_SECONDS)
        return senior_twins(near, ranks).get(quake, quake)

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

    def _distinct(
        self, condition: str, values: tuple[float, ...], min_magnitude: float | None
    ) -> list[Quake]:
        if min_magnitude is not None:
            # An entry's twin in an earlier catalogue may have a lower magnitude.
            condition += " AND magnitude >= ?"
            values += (min_magnitude - TWIN_MAGNITUDES,)
        quakes = sorted(self._select(condition, *values), key=attrgetter("time", "id"))
        if len(ranks := self._ranks()) > 1 and (twins := senior_twins(quakes, ranks)):
            quakes = [quake for quake in quakes if quake not in twins]
        if min_magnitude is None:
            return quakes
        return [quake for quake in quakes if (quake.magnitude or 0) >= min_magnitude]

    def _put(self, name: str, quake: Quake, ranks: dict[str, int]) -> list[float]:
        """Write the entry over its earlier versions. Returns the times that changed."""
        earlier = self._entries(name, (quake.id, *quake.other_ids), quake.time)
        earlier = earlier or self._select(
            "time = ? AND lat = ? AND lon = ? AND catalog = ?", *quake[1:4], name
        )
        if not earlier and any(_is_near(each, quake.time) for each in self._renamed(quake.id)):
            return []  # a list from before the id changed
        former = {*quake.other_ids, *(each.id for each in earlier)} - {quake.id}
        for former_id in former:
            follow = "UPDATE OR REPLACE former_ids SET id = ? WHERE id = ?"
            self.db.execute(follow, (quake.id, former_id))
            self.db.execute("INSERT OR IGNORE INTO former_ids VALUES (?, ?)", (former_id, quake.id))
        senior = min([name, *(each.catalog for each in earlier)], key=ranks.__getitem__)
        if earlier == [quake._replace(catalog=senior, other_ids=())]:
            return []
        self._delete(earlier)
        self.db.execute(
            f"REPLACE INTO quakes VALUES (?{', ?' * _VALUES})", (*quake[:_VALUES], senior)
        )
        return [quake.time, *(each.time for each in earlier)]

    def _cover(self, name: str, stretch: Stretch) -> list[float]:
        """A rolling feed lengthens its stretch at each poll. Returns the times newly covered."""
        known = self.db.execute(
            """SELECT start, end FROM coverage WHERE catalog = ? AND ? BETWEEN start AND end
            AND cut = ? AND south = ? AND north = ? AND west = ? AND width = ?""",
            (name, stretch.start, *stretch[2:]),
        ).fetchone()
        start, covered_to = known or (stretch.start, stretch.start)
        if known and stretch.end <= covered_to:
            return []
        self.db.execute(f"REPLACE INTO coverage VALUES (?{', ?' * 7})", (name, start, *stretch[1:]))
        return [covered_to, stretch.end]

    def _entries(self, name: str, ids: Iterable[str], time: float | None) -> list[Quake]:
        """Those stored under these ids. Two agencies may give one number to two quakes."""
        found = [quake for quake_id in ids for quake in self._select("id = ?", quake_id)]
        return [quake for quake in found if quake.catalog == name or _is_near(quake, time)]

    def _renamed(self, former_id: str) -> list[Quake]:
        return self._select("id IN (SELECT id FROM former_ids WHERE former = ?)", former_id)

    def _period(self, start: float, end: float) -> list[Quake]:
        return self._select("time BETWEEN ? AND ? ORDER BY time, id", start, end)

    def _select(self, condition: str, *values: Any) -> list[Quake]:
        rows = self.db.execute(f"SELECT * FROM quakes WHERE {condition}", values)
        return [Quake(*row) for row in rows]

    def _delete(self, quakes: list[Quake]) -> None:
        for quake in quakes:
            self.db.execute("DELETE FROM quakes WHERE id = ? AND time = ?", quake[:2])

    def _ranks(self) -> dict[str, int]:
        return {name: rank for rank, name in self.db.execute("SELECT rowid, name FROM catalogs")}


def _is_near(quake: Quake, time: float | None) -> bool:
    return time is not None and abs(quake.time - time) < DAY_SECONDS
