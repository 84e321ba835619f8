"""An event as the resolver knows it: what its texts agree on, and its catalogue entry."""

from collections import defaultdict
from collections.abc import Iterable
from hashlib import blake2b
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple, TypeVar

import orjson

from spacy_seismic.events.instants import DAY_SECONDS, HOUR_SECONDS
from spacy_seismic.events.quakes import laws
from spacy_seismic.events.quakes.catalogue import Quake
from spacy_seismic.events.quakes.entries import named_place, solar_offset
from spacy_seismic.events.resolve.sighting import Sighting, Spot, as_tuple, power_of_two

Member = tuple[Sighting, int]
"""A sighting, and about how many texts have it."""
Value = TypeVar("Value")

ENTRY_KM = 10
MOST_SPOTS_TRIED = 12
MOST_FACTS = 24


class Shock(NamedTuple):
    key: str
    press: Sighting  # what its texts agree on, as if its first report had said it all
    texts: int = 0  # rounded down to a power of two
    entry: Quake | None = None

    @property
    def magnitude(self) -> float | None:
        if self.entry and self.entry.magnitude is not None:
            return self.entry.magnitude
        return self.press.magnitude

    @property
    def spot(self) -> Spot | None:
        if self.entry:
            return Spot(self.entry.lat, self.entry.lon, ENTRY_KM)
        return self.press.spot

    @property
    def instant(self) -> float | None:
        if self.entry:
            return self.entry.time
        return None if self.press.utc is None else self.press.utc * 60

    @property
    def period(self) -> tuple[float, float] | None:
        """The earliest and the latest that it can have struck, in seconds."""
        if (instant := self.instant) is not None:
            return instant, instant
        press = self.press
        if press.day is not None:
            offset = solar_offset(press.spot.lon) if press.spot and not press.day_is_utc else 0
            midnight = press.day * DAY_SECONDS - offset
            return midnight, midnight + DAY_SECONDS
        if press.published is None:
            return None
        end = (press.published + 1) * DAY_SECONDS
        if press.published_by is not None:
            end = press.published_by * HOUR_SECONDS
        days = 7 if press.is_follow_up else 1
        return (press.published - days) * DAY_SECONDS, end

    def to_json(self) -> str:
        return orjson.dumps(self, default=tuple).decode()

    @classmethod
    def from_json(cls, text: str) -> "Shock":
        key, press, texts, entry = orjson.loads(text)
        return cls(key, Sighting.from_fields(press), texts, entry and Quake(*map(as_tuple, entry)))


def key_of(founder: Sighting) -> str:
    return "text " + blake2b(founder.to_json().encode(), digest_size=8).hexdigest()


def of_entry(entry: Quake) -> Shock:
    place = named_place(entry)
    key = f"entry {entry.id} {entry.time // DAY_SECONDS:.0f}"
    return Shock(key, Sighting(country=place.country if place else None), entry=entry)


def grown(shock: Shock, members: list[Member]) -> Shock:
    """The shock once these texts have joined it. What it knew votes with the weight it had."""
    voters = [member for member in members if member[0].opens]
    if shock.texts:
        voters.insert(0, (shock.press, shock.texts))
    if not voters:
        return shock
    texts = power_of_two(sum(count for _, count in voters)) or 1
    press = agreed(voters)
    if shock.texts:
        press = press._replace(toll=_risen(shock, _agreed_toll(voters[1:])))
    return shock._replace(press=press, texts=texts)


def _risen(shock: Shock, toll: int | None) -> int | None:
    """A toll rises, but no faster than a well-reported one can."""
    known = shock.press.toll
    if known is None or toll is None:
        return known if toll is None else toll
    return max(known, min(toll, max(known, 8) * 16) if shock.texts >= 4 else toll)


def agreed(members: list[Member]) -> Sighting:
    """One sighting with the values that most of the members give. In a tie the first wins."""
    first = members[0][0]
    if len(members) == 1:
        return first
    # A shock known only from follow-ups may owe its magnitude to a single text.
    sizes = [(s.magnitude, n if s.is_announcement or s is not first else 0.9) for s, n in members]
    magnitude = _most_stated(sizes)
    spot = _central(members, magnitude)
    there = [(s, n) for s, n in members if not spot or (s.spot and _agree(s.spot, spot, magnitude))]
    dated = [(s, n) for s, n in members if _day_fits(s, first)]
    day = _most_stated(((s.day, s.day_is_utc), n * _trust_in_day(s)) for s, n in dated)
    agreed_day, day_is_utc = day or (None, False)
    that_day = [(s, n) for s, n in dated if abs((s.day or 0) - (agreed_day or 0)) <= s.day_is_utc]
    that_day += [(s, n) for s, n in members if s.day is None and s.is_announcement]
    hours = [
        s.published_by for s, _ in members if s.published_by and s.published == first.published
    ]
    return first._replace(
        published_by=min(hours, default=None),
        announces=max(s.announces for s, _ in members if s.magnitude == magnitude),
        day=agreed_day,
        day_is_utc=day_is_utc,
        partial_day=_most_stated((s.partial_day or None, n) for s, n in members) or (),
        clock=_most_stated((s.clock, n) for s, n in that_day),
        utc=_most_stated((s.utc, n) for s, n in that_day),
        spot=spot,
        country=_most_stated((s.country, n) for s, n in there),
        country_is_named=any(s.country_is_named for s, _ in there),
        names=_most_stated((s.names or None, n) for s, n in there) or (),
        lang=_most_stated((s.lang or None, n) for s, n in there) or "",
        magnitude=magnitude,
        aftershock=bool(_most_stated((s.aftershock, n) for s, n in members)),
        toll=_agreed_toll(members),
        toll_is_share=False,
        harm=0,
        toll_is_of_sequence=False,
        facts=tuple(dict.fromkeys(fact for s, _ in members for fact in s.facts))[:MOST_FACTS],
        telling=tuple(sorted({slot for s, _ in members for slot in s.telling})),
    )


def _trust_in_day(report: Sighting) -> float:
    """A follow-up's "today" is seldom the quake's day, but a day that it looks back to is."""
    looks_back = (report.published or 0) - (report.day or 0) >= 2
    return 1.0 if looks_back else report.announces


def _day_fits(report: Sighting, first: Sighting) -> bool:
    """No quake comes after its first report, nor long before its announcement."""
    if report.day is None or first.published is None:
        return report.day is not None
    is_long_before = (
        first.day is None and first.is_announcement and report.day < first.published - 3
    )
    return report.day <= first.published + 1 and not is_long_before


def _most_stated(votes: Iterable[tuple[Value | None, float]]) -> Value | None:
    totals: dict[Value, float] = {}
    for value, weight in votes:
        if value is not None:
            totals[value] = totals.get(value, 0) + weight
    return max(totals, key=totals.__getitem__, default=None)


def _agree(one: Spot, other: Spot, magnitude: float | None) -> bool:
    return one.gap_km(other) <= laws.struck_km(magnitude)


def _central(members: list[Member], magnitude: float | None) -> Spot | None:
    """The finest of the spots that most others agree with."""
    votes: dict[Spot, float] = defaultdict(float)
    for sighting, count in members:
        if sighting.spot:
            votes[sighting.spot] += count * (0.1 + sighting.announces)
    voters = nlargest(4 * MOST_SPOTS_TRIED, votes.items(), key=itemgetter(1))
    support = {}
    for spot, own in voters[:MOST_SPOTS_TRIED]:
        agreeing = sum(count for other, count in voters if _agree(spot, other, magnitude))
        support[spot] = agreeing * own**0.5 / (spot.radius_km + 100) ** 0.5
    return max(support, key=support.__getitem__, default=None)


def _agreed_toll(members: list[Member]) -> int | None:
    """Near the highest: tolls rise, but the very highest of many is often misread."""
    stated = [(s, n) for s, n in members if not s.toll_is_of_sequence]
    wholes = [(s, n) for s, n in stated if s.toll and not s.toll_is_share]
    tolls = [(s.toll, n) for s, n in wholes or stated if s.toll is not None]
    ignored = sum(count for _, count in tolls) // 5
    for toll, count in sorted(tolls, reverse=True):
        if (ignored := ignored - count) < 0:
            return toll
    return None
