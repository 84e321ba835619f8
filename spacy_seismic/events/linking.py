"""Finds the catalogue's quake that the press is reporting."""

from typing import Any

from spacy_seismic.events.affinity import graded
from spacy_seismic.events.instants import DAY_SECONDS, iso
from spacy_seismic.events.quakes.catalogue import Quake
from spacy_seismic.events.sighting import Sighting
from spacy_seismic.events.store.catalogues import Catalogue
from spacy_seismic.places import distance_km

ALIKE, LINKED, LINKED_UNDATED = 2.0, 3.5, 4.0  # points
RIVAL_MARGIN = 0.3  # two entries closer than this cannot be told apart
SAME_ENTRY_SECONDS = 20  # two catalogues' entries for one quake
LOOK_BACK_DAYS = 14
CUT_MARGIN = 0.5  # agencies differ by this much on a magnitude
HOUR = 3600

Link = dict[str, Any]


def link(press: Sighting, catalogue: Catalogue) -> tuple[str | None, Link | None]:
    """("linked", the entry beside the press), ("missing", None) or (None, None).

    A quake is missing if a catalogue covers its day, place and magnitude and has nothing like it.
    """
    if press.point is None or press.when is None:
        return None, None
    scored = _candidates(press, catalogue)
    if not _reach(scored, LINKED) and press.day is not None and press.magnitude is not None:
        # The day may have been misread: try again from the day of publication alone.
        undated = _candidates(press._replace(day=None, utc=None), catalogue)
        scored = undated if _reach(undated, LINKED_UNDATED) else scored
    if _reach(scored, LINKED):
        points, best = scored[0]
        twins = [quake for _, quake in scored if abs(quake.time - best.time) <= SAME_ENTRY_SECONDS]
        if points - next((p for p, quake in scored if quake not in twins), 0) < RIVAL_MARGIN:
            return None, None
        return "linked", _compare(press, min(twins, key=lambda quake: _seniority(quake, catalogue)))
    cut = None if scored or press.day is None else catalogue.cut(*_period(press), *press.point)
    expected = cut is not None and (press.magnitude or -9) >= cut + CUT_MARGIN
    return ("missing" if expected else None), None


def _reach(scored: list[tuple[float, Quake]], points: float) -> bool:
    return bool(scored) and scored[0][0] >= points


def _candidates(press: Sighting, catalogue: Catalogue) -> list[tuple[float, Quake]]:
    """The entries that are anything like it, with their points, the best first."""
    if (point := press.point) is None or press.when is None:
        return []
    start, end = _period(press)
    back = DAY_SECONDS * (LOOK_BACK_DAYS if press.day is None or press.death_digits else 1)
    scored = (
        (_points(press, quake, start, end, distance_km(point, (quake.lat, quake.lon))), quake)
        for quake in catalogue.between(start - back, end + DAY_SECONDS)
    )
    return sorted((pair for pair in scored if pair[0] >= ALIKE), reverse=True)


def _seniority(quake: Quake, catalogue: Catalogue) -> int:
    """Of two catalogues that list a quake, the one given first names it."""
    first = "SELECT rowid FROM catalogs WHERE name = ?"
    return catalogue.db.execute(first, (quake.catalog,)).fetchone()[0]


def _period(press: Sighting) -> tuple[float, float]:
    """When it struck, in UTC. With no stated day, the day of the first report and its eve."""
    if press.utc is not None:
        return press.utc * 60, press.utc * 60 + 60
    midnight = (press.when or 0) * DAY_SECONDS
    if press.day is None:
        return midnight - DAY_SECONDS, midnight + DAY_SECONDS
    if not press.day_is_utc:
        midnight -= round((press.lon or 0) / 15) * HOUR
    return midnight - 2 * HOUR, midnight + DAY_SECONDS + HOUR


def _points(press: Sighting, quake: Quake, start: float, end: float, km: float) -> float:
    magnitude = quake.magnitude or 0
    spread = graded(magnitude, (5.4, 1), (6.4, 1.5), (7.4, 2.5), beyond=3.5)
    gap = (km - press.radius_km) / spread
    points = graded(gap, (60, 2.0), (120, 1.0), (220, -0.5), beyond=-9) - km / 2000
    return points + _timing(press, quake, start, end) + _sizing(press, quake)


def _timing(press: Sighting, quake: Quake, start: float, end: float) -> float:
    off = max(start - quake.time, quake.time - end, 0)
    minutes = (quake.time / 60 - (press.clock or 0)) % 60
    same_minutes = press.clock is not None and min(minutes, 60 - minutes) <= 2
    if press.utc is not None:
        if same_minutes and 5 * 60 < off <= DAY_SECONDS + HOUR:  # a mistaken zone or day
            return 2.5
        return graded(off, (5 * 60, 4.0), (40 * 60, 2.0), (DAY_SECONDS, 0.0), beyond=-2.0)
    if press.day is None:
        days_of_interest = 0.5 + 3 * (press.death_digits or 0)
        return -9 if quake.time > end else 1.0 - off / DAY_SECONDS / days_of_interest
    return graded(off, (0, 1.5), (DAY_SECONDS, -0.25), beyond=-2.0) + 1.5 * same_minutes


def _sizing(press: Sighting, quake: Quake) -> float:
    if quake.magnitude is None:
        return 0.0
    # Reports are about the greater shocks, and deadly ones about the greatest.
    points = (quake.magnitude - 5.5) * (0.4 + 0.4 * min(press.death_digits or 0, 2))
    if press.magnitude is None:
        return points
    apart = round(abs(press.magnitude - quake.magnitude), 1)
    fit = graded(apart, (0.2, 2.0), (0.4, 1.5), (0.5, 1.0), (0.7, 0.5), (1.0, -1.5), beyond=-6)
    return fit - apart + max(points, 0) / 2


def _compare(press: Sighting, quake: Quake) -> Link:
    """The entry, and how far the press is from it: its value less the catalogue's."""
    point, both = press.point, press.magnitude is not None and quake.magnitude is not None
    entry = quake._asdict()
    del entry["other_ids"]
    return entry | {
        "time": iso(quake.time),
        "distance_km": round(distance_km(point, (quake.lat, quake.lon))) if point else None,
        "minutes_off": None if press.utc is None else press.utc - int(quake.time // 60),
        "magnitude_off": round((press.magnitude or 0) - (quake.magnitude or 0), 1)
        if both
        else None,
    }
