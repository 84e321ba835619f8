"""Clustering: each sighting follows the stronger one most like it, and a tree is an event.

A sighting's parent depends on the set of sightings alone, so the order of arrival cannot matter,
and an arrival can only change the parents of its neighbours in time and space.
"""

import sqlite3
from functools import lru_cache
from math import cos, radians, sin
from typing import Any

import orjson

from spacy_seismic.events import affinity
from spacy_seismic.events.sighting import Sighting
from spacy_seismic.places.geodesy import EARTH_RADIUS_KM

REACH_KM = 600
_EVERYWHERE = (-1e7, 1e7)
_NEIGHBOURS = """
    SELECT id, sighting, parent, points FROM reaches JOIN nodes USING (id)
    WHERE t1 >= ? AND t0 <= ?
    AND x1 >= ? AND x0 <= ? AND y1 >= ? AND y0 <= ? AND z1 >= ? AND z0 <= ?
"""


class Forest:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self.touched: set[int] = set()  # the nodes whose tree may have changed

    def plant(self, sighting: Sighting) -> int:
        """The node of that sighting, added if it is new."""
        key = orjson.dumps(tuple(sighting)).decode()
        if known := self.db.execute("SELECT id FROM nodes WHERE sighting = ?", (key,)).fetchone():
            node = known[0]
        else:
            added = self.db.execute("INSERT INTO nodes (sighting) VALUES (?)", (key,))
            node = added.lastrowid or 0
            if reach := _reach(sighting):
                self._connect(node, key, adopt=True)
                self.db.execute(f"INSERT INTO reaches VALUES (?{', ?' * 8})", (node, *reach))
        self.touched.add(node)
        return node

    def prune(self, node: int) -> None:
        """Remove the node if no report is left on it."""
        if self.db.execute("SELECT 1 FROM reports WHERE node = ?", (node,)).fetchone():
            return
        self.db.execute("DELETE FROM nodes WHERE id = ?", (node,))
        self.db.execute("DELETE FROM reaches WHERE id = ?", (node,))
        self.touched.discard(node)
        orphans = self.db.execute("SELECT id, sighting FROM nodes WHERE parent = ?", (node,))
        for orphan, key in orphans.fetchall():
            self._connect(orphan, key, adopt=False)

    def trees(self, nodes: set[int]) -> dict[int, int | None]:
        """The parent of every node in the trees that hold these nodes."""
        rows = self.db.execute(
            """WITH RECURSIVE
                above(id) AS (SELECT value FROM json_each(?)
                    UNION SELECT parent FROM nodes JOIN above USING (id) WHERE parent NOT NULL),
                below(id, parent) AS (
                    SELECT id, parent FROM above CROSS JOIN nodes USING (id) WHERE +parent IS NULL
                    UNION ALL SELECT n.id, n.parent FROM below JOIN nodes n ON n.parent = below.id)
            SELECT id, parent FROM below""",
            (orjson.dumps(list(nodes)).decode(),),
        )
        return dict(rows.fetchall())

    def _connect(self, node: int, key: str, adopt: bool) -> None:
        """Find the node's parent and, with `adopt`, take the neighbours that now prefer it."""
        sighting, rank = _read(key)
        best: tuple[float, Any, int] | None = None
        neighbours = self.db.execute(_NEIGHBOURS, _reach(sighting) or ()).fetchall()
        for other, other_key, parent, held in neighbours:
            neighbour, other_rank = _read(other_key)
            if other_rank > rank:
                points = affinity.affinity(sighting, neighbour)
                if points and (best is None or (points, other_rank) > best[:2]):
                    best = (points, other_rank, other)
            elif adopt and (points := affinity.affinity(neighbour, sighting)):
                tied = points == held and rank > self._rank(parent)
                if parent is None or points > held or tied:
                    self._attach(other, node, points)
        self._attach(node, best[2] if best else None, best[0] if best else None)

    def _rank(self, node: int) -> Any:
        key = self.db.execute("SELECT sighting FROM nodes WHERE id = ?", (node,)).fetchone()[0]
        return _read(key)[1]

    def _attach(self, node: int, parent: int | None, points: float | None) -> None:
        update = "UPDATE nodes SET parent = ?, points = ? WHERE id = ?"
        self.db.execute(update, (parent, points, node))
        self.touched.add(node)


@lru_cache(maxsize=8192)
def _read(key: str) -> tuple[Sighting, Any]:
    sighting = Sighting(*orjson.loads(key))
    return sighting, (affinity.strength(sighting), key)


def _reach(sighting: Sighting) -> tuple[int, ...] | None:
    """A box in time and space; only sightings whose boxes meet are compared."""
    if sighting.alone:
        return None
    days: tuple[float, float] = _EVERYWHERE
    if sighting.day is not None:
        days = (sighting.day - affinity.MISDATED_DAYS, sighting.day + 1)
    elif sighting.published is not None:
        back = affinity.FOLLOW_UP_DAYS if sighting.opens else affinity.MENTION_DAYS
        days = (sighting.published - back, sighting.published + 1)
    space: tuple[float, ...] = _EVERYWHERE * 3
    if point := sighting.point:
        lat, lon = map(radians, point)
        axes = (cos(lat) * cos(lon), cos(lat) * sin(lon), sin(lat))
        km = REACH_KM + min(sighting.radius_km, 3000)
        space = tuple(EARTH_RADIUS_KM * axis + side for axis in axes for side in (-km, km))
    return tuple(round(edge) for edge in (*days, *space))
