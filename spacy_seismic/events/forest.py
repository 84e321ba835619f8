"""Clustering: each sighting follows the stronger one most like it, and a tree is an event.

A sighting's parent depends on the set of sightings alone, so the order of arrival cannot matter,
and an arrival can only change the parents of its neighbours in time and space.

A great quake gives thousands of sightings that differ in details. In each crowd of such sightings
the strongest few are compared with all their neighbours, and so is any that can follow none of
them; the rest follow one of those few. That keeps the work from growing as a square.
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
CROWD_HEADS = 6
_EVERYWHERE = (-1e7, 1e7)
_NEIGHBOURS = """
    SELECT id, sighting, parent, points FROM reaches JOIN nodes USING (id)
    WHERE t1 >= ? AND t0 <= ?
    AND x1 >= ? AND x0 <= ? AND y1 >= ? AND y0 <= ? AND z1 >= ? AND z0 <= ?
"""
_CROWD = """
    SELECT id, sighting, parent, t0 NOT NULL FROM nodes LEFT JOIN reaches USING (id) WHERE crowd = ?
"""


class Forest:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self.touched: set[int] = set()  # the nodes whose tree may have changed
        self._crowds: set[str | None] = set()  # those with a node more or less

    def plant(self, sighting: Sighting) -> int:
        """The node of that sighting, added if it is new. `settle` finds its parent."""
        key = orjson.dumps(tuple(sighting)).decode()
        if known := self.db.execute("SELECT id FROM nodes WHERE sighting = ?", (key,)).fetchone():
            node = known[0]
        else:
            crowd = _crowd(sighting)
            insert = "INSERT INTO nodes (sighting, crowd) VALUES (?, ?)"
            node = self.db.execute(insert, (key, crowd)).lastrowid or 0
            self._crowds.add(crowd)
        self.touched.add(node)
        return node

    def prune(self, node: int) -> None:
        """Remove the node if no report is left on it."""
        if self.db.execute("SELECT 1 FROM reports WHERE node = ?", (node,)).fetchone():
            return
        deleted = self.db.execute("DELETE FROM nodes WHERE id = ? RETURNING crowd", (node,))
        self._crowds.update(crowd for (crowd,) in deleted)
        self._withdraw(node)
        self.touched.discard(node)

    def settle(self) -> None:
        """Give every node its parent, after some were planted or pruned."""
        while self._crowds:
            if crowd := self._crowds.pop():
                self._arrange(crowd)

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

    def _arrange(self, crowd: str) -> None:
        rows = self.db.execute(_CROWD, (crowd,)).fetchall()
        rows.sort(key=lambda row: _read(row[1])[1], reverse=True)
        heads = [(node, key) for node, key, *_ in rows[:CROWD_HEADS]]
        for place, (node, key, parent, in_reach) in enumerate(rows):
            head, points = _best(key, heads) if place >= CROWD_HEADS else (None, None)
            if head is not None:
                if in_reach:
                    self._withdraw(node)
                if in_reach or head != parent:
                    self._attach(node, head, points)
            elif not in_reach:
                self._connect(node, key, adopt=True)
                reach = _reach(_read(key)[0])
                self.db.execute(f"INSERT INTO reaches VALUES (?{', ?' * 8})", (node, *reach))

    def _withdraw(self, node: int) -> None:
        """Take the node out of its neighbours' reach."""
        self.db.execute("DELETE FROM reaches WHERE id = ?", (node,))
        query = "SELECT id, sighting FROM nodes CROSS JOIN reaches USING (id) WHERE parent = ?"
        for orphan, key in self.db.execute(query, (node,)).fetchall():
            self._connect(orphan, key, adopt=False)

    def _connect(self, node: int, key: str, adopt: bool) -> None:
        """Find the node's parent and, with `adopt`, take the neighbours that now prefer it."""
        sighting, rank = _read(key)
        stronger = []
        neighbours = self.db.execute(_NEIGHBOURS, _reach(sighting)).fetchall()
        for other, other_key, parent, held in neighbours:
            neighbour, other_rank = _read(other_key)
            if other_rank > rank:
                stronger.append((other, other_key))
            elif adopt and (points := affinity.affinity(neighbour, sighting)):
                tied = points == held and rank > self._rank(parent)
                if parent is None or points > held or tied:
                    self._attach(other, node, points)
        self._attach(node, *_best(key, stronger))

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


def _best(key: str, stronger: list[tuple[int, str]]) -> tuple[int | None, float | None]:
    """The node to follow, if any, and its points."""
    sighting = _read(key)[0]
    found = []
    for node, other_key in stronger:
        other, rank = _read(other_key)
        if points := affinity.affinity(sighting, other):
            found.append((points, rank, node))
    if not found:
        return None, None
    points, _, node = max(found)
    return node, points


def _crowd(sighting: Sighting) -> str | None:
    """The same for sightings of one day and hour, and roughly one place and magnitude."""
    if sighting.alone:
        return None
    steps = ((sighting.clock, 60), (sighting.lat, 2), (sighting.lon, 2), (sighting.magnitude, 0.5))
    rough = [None if value is None else round(value / step) for value, step in steps]
    kind = (sighting.opens, sighting.aftershock, sighting.country, sighting.facts)
    return orjson.dumps([sighting.day, sighting.when, *rough, *kind]).decode()


def _reach(sighting: Sighting) -> tuple[int, ...]:
    """A box in time and space; only sightings whose boxes meet are compared."""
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
