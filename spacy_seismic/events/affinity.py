"""How much two sightings look like one event: points for and against, as in log-odds."""

from collections import defaultdict
from math import hypot
from typing import Any

from spacy_seismic.events.sighting import Sighting
from spacy_seismic.places import distance_km

SAME_EVENT = 3.0
PLAINLY_NAMED = 4.0  # what a passing mention needs
NEVER = -100.0
VAGUE_KM = 300
MISDATED_DAYS = 7  # a follow-up may be given the day of its rescue or funeral
FOLLOW_UP_DAYS = 21
MENTION_DAYS = 60


def strength(sighting: Sighting) -> tuple[Any, ...]:
    """A report may only follow one that ranks higher here, so a vague one bridges no two events."""
    return (
        sighting.opens,
        sighting.when is not None,
        sighting.day is not None,
        sighting.lat is not None,
        sighting.magnitude is not None,
        len(sighting.facts),
        sighting.radius_km < VAGUE_KM,
        -(sighting.when or 0),
        sighting.utc is not None,
        sighting.magnitude or 0,
        -sighting.radius_km,
    )


def affinity(weaker: Sighting, stronger: Sighting) -> float | None:
    """The points for `weaker` telling of the event of `stronger`; None if they are too few."""
    if not stronger.opens:
        return None
    points = _time(weaker, stronger) + _place(weaker, stronger)
    points += _size(weaker, stronger) + _deaths(weaker, stronger)
    if weaker.facts or stronger.facts:
        points += _facts(weaker, stronger)
    return points if points >= (SAME_EVENT if weaker.opens else PLAINLY_NAMED) else None


def graded(value: float, *steps: tuple[float, float], beyond: float) -> float:
    """The points of the first (limit, points) step whose limit the value does not pass."""
    for limit, points in steps:
        if value <= limit:
            return points
    return beyond


def _time(a: Sighting, b: Sighting) -> float:
    if a.when is None or b.when is None:
        return _clock(a, b) - (0.5 if a.when == b.when else 1.0)
    if a.day is None:
        return _follow_up(a.when - b.when, a, b) + _clock(a, b)
    if a.utc is not None and b.utc is not None and abs(a.utc - b.utc) <= 10:
        return 5.0
    apart = abs(a.when - b.when)
    next_day = 1.0 if a.day_is_utc != b.day_is_utc else -0.75
    points = graded(apart, (0, 2.0), (1, next_day), (MISDATED_DAYS, -3.0), beyond=NEVER)
    later = a if a.when > b.when else b
    if later.magnitude is None and (later.death_digits or 0) > 1 and apart <= MISDATED_DAYS:
        # A toll with no magnitude: its day is likelier that of the count than of a new quake.
        points = max(points, _follow_up(apart, a, b) - 1)
    return points + _clock(a, b)


def _follow_up(lag: int, a: Sighting, b: Sighting) -> float:
    """Only a harmful quake stays in the news."""
    days_of_interest = 1 + 3 * max(a.death_digits or 0, b.death_digits or 0)
    return NEVER if lag < -1 else 1.5 - max(lag - 1, 0) / days_of_interest


def _clock(a: Sighting, b: Sighting) -> float:
    if a.clock is None or b.clock is None:
        return 0.0
    # The same minutes past another hour are the same instant in another zone.
    minutes = (a.clock - b.clock) % 60
    if min(minutes, 60 - minutes) <= 2:
        return 1.5 if a.clock % 30 else 0.75  # times are often rounded to the half hour
    if a.utc is not None and b.utc is not None:
        apart = abs(a.utc - b.utc)
    elif a.day_is_utc == b.day_is_utc:
        apart = abs(a.clock - b.clock)
    else:
        return -0.5
    great = min(a.magnitude or 0, b.magnitude or 0) >= 6
    return graded(apart, (30, 0.0), (75, -1.5), beyond=-2.5 if great else -4.0)


def _place(a: Sighting, b: Sighting) -> float:
    named = _share_names(a, b)
    countries = 0.0 if not (a.country and b.country) else 0.5 if a.country == b.country else -0.5
    here, there = a.point, b.point
    if here is None or there is None:
        return (2.0 if named else -0.25) + 3 * countries
    km = distance_km(here, there)
    gap = km - hypot(a.radius_km, b.radius_km)
    vague = max(a.radius_km, b.radius_km) >= VAGUE_KM
    same_figures = a.death_digits and (a.magnitude, a.death_digits) == (b.magnitude, b.death_digits)
    if (a.when is None) != (b.when is None) and (gap > 0 or (vague and not same_figures)):
        return NEVER  # with all the years to choose from, a like quake lies near any place
    # A great quake is placed at cities hundreds of kilometres apart.
    spread = graded(max(a.magnitude or 0, b.magnitude or 0), (5.4, 1), (6.4, 1.5), beyond=2.5)
    points = graded(gap / spread, (40, 2.0), (100, 1.0), (200, -0.5), (350, -2.0), beyond=-4.0)
    deadly_day = a.day is not None and a.day == b.day and a.death_digits and b.death_digits
    if deadly_day and _magnitudes_apart(a, b) in (0, 0.1):
        points = max(
            points, -1.0
        )  # a town is mistaken for its namesake more often than this recurs
    if vague:
        points, countries = min(points, 1.0), countries if countries >= 0 else -2.0
    return points + countries + 0.25 * named - km / 10_000


def _share_names(a: Sighting, b: Sighting) -> bool:
    """A place's name, or most of a lead's names: any two leads may share "Monday" and "Reuters"."""
    if set(a.names).intersection(b.names + b.lead) or set(b.names).intersection(a.lead):
        return True
    return len(set(a.lead).intersection(b.lead)) > max(2, min(len(a.lead), len(b.lead)) / 2)


def _size(a: Sighting, b: Sighting) -> float:
    points = -1.0 if a.aftershock != b.aftershock else 0.0
    if (apart := _magnitudes_apart(a, b)) is not None:
        points += graded(apart, (0.1, 2.0), (0.3, 1.3), (0.5, 0.3), (0.8, -1.0), beyond=-4.5)
        points -= apart / 2
        lesser, greater = (a, b) if (a.magnitude or 0) < (b.magnitude or 0) else (b, a)
        if apart >= 0.3 and lesser.aftershock and not greater.aftershock:
            points -= 2.5
    elif b.magnitude is not None:
        # Of several shocks, "the quake" is the greatest.
        points += (b.magnitude - 6) * (0.5 if a.death_digits else 0.2) * (not a.aftershock)
    return points


def _deaths(a: Sighting, b: Sighting) -> float:
    """Deadly quakes are rare: two in one place and week are seldom two."""
    if not (a.death_digits and b.death_digits) or (_magnitudes_apart(a, b) or 0) > 0.8:
        return 0.0  # the story of an aftershock repeats the toll of its main shock
    days_later = (a.published or 0) - (b.published or 0) if a.published and b.published else 0
    rise = a.death_digits - b.death_digits
    if abs(rise) > 1 and abs(days_later) > 1 and rise * days_later < 0:
        return -1.0  # a toll does not fall from thousands to a few
    return 1.0 if min(a.death_digits, b.death_digits) == 1 else 2.0


def _magnitudes_apart(a: Sighting, b: Sighting) -> float | None:
    if a.magnitude is None or b.magnitude is None:
        return None
    return round(abs(a.magnitude - b.magnitude), 1)


def _facts(a: Sighting, b: Sighting) -> float:
    """Wording in common: "Dupont" agrees with "Marie Dupont", and not with "Marie Martin"."""
    ours, theirs = _words_by_slot(a), _words_by_slot(b)
    if any(ours.get(slot) != theirs.get(slot) for slot in a.telling if slot in b.telling):
        return NEVER
    points = 0.0
    for slot in ours.keys() & theirs.keys():
        agree = any(x <= y or y <= x for x in ours[slot] for y in theirs[slot])
        points += 1.5 if agree else NEVER if slot in a.telling + b.telling else -1.5
    return points


def _words_by_slot(sighting: Sighting) -> dict[str, list[set[str]]]:
    words = defaultdict(list)
    for slot, value in sighting.facts:
        words[slot].append(set(value.split()))
    return words
