"""An event's preferred values, derived from its claims."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import partial
from typing import cast

from spacy_seismic.document import Event, Fill, fill_of, number
from spacy_seismic.events.instants import DAY_SECONDS, day_number, seconds
from spacy_seismic.events.quakes import laws
from spacy_seismic.events.quakes.entries import local_day
from spacy_seismic.events.resolve.shock import Shock
from spacy_seismic.events.resolve.spots import Spot
from spacy_seismic.events.slots import TSUNAMI, is_loss, is_toll
from spacy_seismic.events.values.claims import Claim
from spacy_seismic.events.values.extent import DISASTER, Extent
from spacy_seismic.events.values.tolls import History, toll_history
from spacy_seismic.folding import name_key
from spacy_seismic.places import country_place
from spacy_seismic.scenario import Scenario, whereabouts

MOST_LISTED = 50
OFFSHORE_KM = 500
SAME_SECONDS = 180
SETTLED_SECONDS = 2 * DAY_SECONDS  # by when the agencies have revised a magnitude
HURT_PER_DEATH = 10_000  # at most, counting the homeless and the affected


def preferred_values(claims: dict[str, list[Claim]], scenario: Scenario, shock: Shock) -> Event:
    """A fill per slot, as in a record, each naming the text that it comes from.

    The shock says where and when the event is, so that no slot contradicts another.
    """
    chooser = _Chooser(claims, scenario, shock)
    for name in sorted(claims, key=lambda name: scenario.slots[name].many):
        chooser.fill(name, claims[name])
    return {name: chooser.values[name] for name in scenario.slots if chooser.values.get(name)}


def toll_histories(
    claims: dict[str, list[Claim]], scenario: Scenario, shock: Shock
) -> dict[str, History]:
    """By slot, for those that count harm."""
    return _Chooser(claims, scenario, shock).histories


def without_stray_sizes(claims: list[Claim], shock: Shock) -> list[Claim]:
    """A magnitude that one source alone gives, days later, is that of another quake in its text."""
    known = [size for size in (shock.magnitude, shock.press.magnitude) if size is not None]
    if not known or shock.period is None:
        return claims
    settled = shock.period[1] + SETTLED_SECONDS
    voices = defaultdict(set)
    for claim in claims:
        voices[number(claim.value)].add(claim.report.voice)

    def is_stray(claim: Claim) -> bool:
        size = number(claim.value)
        if size is None or len(voices[size]) > 1 or (claim.report.instant or 0) < settled:
            return False
        return all(abs(size - each) > laws.SIZES_DIFFER for each in known)

    return [claim for claim in claims if not is_stray(claim)] or claims


def _history(name: str, claims: list[Claim], scenario: Scenario, shock: Shock) -> History:
    ceiling = math.inf
    if scenario.earthquakes and shock.magnitude is not None:
        ceiling = laws.most_deaths(shock.magnitude)
        ceiling *= 1 if name == scenario.toll else HURT_PER_DEATH
    reach_km = laws.felt_km(shock.magnitude) if scenario.earthquakes else math.inf
    claims = _narrowed(claims, lambda claim: not _is_stamped_before(claim, shock))
    return toll_history(claims, ceiling, partial(_is_within, reach_km, shock.spot))


def _is_stamped_before(claim: Claim, shock: Shock) -> bool:
    """A page that is updated for days may keep a stamp from before the event."""
    published, struck = claim.report.instant, shock.instant
    is_timed = "T" in (claim.report.published or "")
    return is_timed and published is not None and struck is not None and published < struck - 3600


def _is_within(km: float, here: Spot | None, country_code: object) -> bool:
    """True where either is unknown."""
    country = country_place(str(country_code))
    if here is None or country is None:
        return True
    return here.gap_km(Spot(country.lat, country.lon, 2 * country.radius_km)) <= km


class _Chooser:
    def __init__(self, claims: dict[str, list[Claim]], scenario: Scenario, shock: Shock) -> None:
        self.scenario, self.shock = scenario, shock
        self.values: Event = {}
        self.voices = len({claim.report.voice for stated in claims.values() for claim in stated})
        toll = scenario.toll or ""
        deaths = _history(toll, claims.get(toll, []), scenario, shock)
        self.extent = Extent(deaths, scenario)
        self.histories: dict[str, History] = {}
        for name, stated in claims.items():
            if name == toll:
                self.histories[name] = deaths
            elif is_toll(name, scenario):
                counts = self.extent.of_counts(stated) if scenario.earthquakes else stated
                self.histories[name] = _history(name, counts, scenario, shock)

    def fill(self, name: str, claims: list[Claim]) -> None:
        slot = self.scenario.slots[name]
        if name in self.histories:
            self.values[name] = cast(Fill, self.histories[name].toll or {})
        elif slot.many:
            if slot.type == "place" and name != self.scenario.site and self.scenario.earthquakes:
                claims = self._within_feeling(claims)
            listed = _by_support(claims)[:MOST_LISTED]
            self.values[name] = [cast(Fill, claim.to_fill()) for claim in listed]
        elif ranked := self._ranked(name, claims):
            self.values[name] = cast(Fill, ranked[0].to_fill())

    def _ranked(self, name: str, claims: list[Claim]) -> list[Claim]:
        match self.scenario.slots[name].type:
            case "point":
                return self._points(claims)
            case "date":
                claims = self._days(claims)
            case "time":
                claims = self._times(claims)
            case "place" if name == self.scenario.site:
                claims = self._sites(claims)
            case "country":
                claims = self._countries(claims)
            case "flag":
                claims = self._flags(claims)
            case _ if is_loss(name, self.scenario):
                claims = self.extent.of_losses(claims, self.voices)
            case _ if name == TSUNAMI:
                # The last word holds, but later stories still say that a lifted alert was issued.
                latest = [claim for claim in reversed(claims) if not claim.repeated]
                return _narrowed(latest, lambda c: c.value == "lifted")
            case _ if name == self.scenario.size and (size := self.shock.press.magnitude):
                claims = _narrowed(claims, lambda c: c.value == size)
        return _by_support(claims)

    def _flags(self, claims: list[Claim]) -> list[Claim]:
        """That no damage is reported is what is said before the damage is known."""
        if self.scenario.earthquakes and self.extent.deaths >= DISASTER:
            claims = [claim for claim in claims if claim.value]
        return _narrowed(claims, lambda c: c.value is True and c.confidence >= 0.5)

    def _days(self, claims: list[Claim]) -> list[Claim]:
        dated = [claim for claim in claims if day_number(claim.value) is not None]
        if self.shock.period is None or not dated:
            return dated or claims
        start, end = (instant / DAY_SECONDS for instant in self.shock.period)
        claims = [c for c in dated if start - 1.6 <= (day_number(c.value) or 0) <= end + 0.6]
        if entry := self.shock.entry:
            claims = _narrowed(claims, lambda c: day_number(c.value) == local_day(entry))
        return _narrowed(claims, self._is_local)

    def _times(self, claims: list[Claim]) -> list[Claim]:
        """The hour must belong to the chosen day, and a local day to a local hour."""
        date = self.scenario.slot_of_type("date")
        day = fill_of(self.values, date).get("value")
        stated = [(claim, fill_of(claim.report.slots, date).get("value")) for claim in claims]
        that_day = [claim for claim, its_day in stated if its_day in (day, None)]
        return _narrowed(_narrowed(that_day, self._is_local), self._is_then)

    def _is_then(self, claim: Claim) -> bool:
        stated, entry = seconds(claim.fill.get("utc")), self.shock.entry
        return stated is not None and entry is not None and abs(stated - entry.time) <= SAME_SECONDS

    def _is_local(self, claim: Claim) -> bool:
        return fill_of(claim.report.slots, self.scenario.slot_of_type("time")).get("zone") != "UTC"

    def _sites(self, claims: list[Claim]) -> list[Claim]:
        there = [claim for claim in claims if self._is_there(claim)]
        there = _narrowed(self._without_lone_follow_ups(there), lambda c: "lat" in c.fill)
        there = _narrowed(there, lambda c: c.fill.get("kind") not in ("country", "continent"))
        return _narrowed(there, lambda c: not c.report.is_follow_up)

    def _without_lone_follow_ups(self, claims: list[Claim]) -> list[Claim]:
        """One follow-up may be told from anywhere: a stadium, a ministry, a donor's town."""
        if len({c.report.voice for c in claims if c.report.is_follow_up}) > 2:
            return claims
        return _narrowed(claims, lambda c: not c.report.is_follow_up)

    def _is_there(self, claim: Claim) -> bool:
        here, found = self.shock.spot, whereabouts(claim.report.slots, self.scenario)
        if here is None or found is None:
            return True
        return here.gap_km(Spot(*found)) <= 2 * laws.struck_km(self.shock.magnitude)

    def _countries(self, claims: list[Claim]) -> list[Claim]:
        site = fill_of(self.values, self.scenario.site).get("country")
        if agreeing := [claim for claim in claims if claim.value == site]:
            return agreeing
        here = self.shock.spot
        return (
            []
            if site
            else [claim for claim in claims if _is_within(OFFSHORE_KM, here, claim.value)]
        )

    def _points(self, claims: list[Claim]) -> list[Claim]:
        """The finest of those that agree with the rest, and lie in the site's country."""
        site = fill_of(self.values, self.scenario.site).get("country")
        there = self._without_lone_follow_ups([c for c in claims if self._is_there(c)])
        there = _narrowed(
            there, lambda c: fill_of(c.report.slots, self.scenario.site).get("country") == site
        )
        return sorted(there, key=lambda claim: (self._doubt_km(claim), -claim.confidence))

    def _doubt_km(self, claim: Claim) -> float:
        agreed, found = self.shock.press.spot, whereabouts(claim.report.slots, self.scenario)
        if agreed is None or found is None:
            return math.inf
        return found[2] + agreed.km_from(Spot(*found)) / 2

    def _within_feeling(self, claims: list[Claim]) -> list[Claim]:
        """Known places, near enough to have felt it, other than the site and its country."""
        here, site = self.shock.spot, fill_of(self.values, self.scenario.site)
        kept = []
        for claim in claims:
            place = claim.fill
            if "lat" not in place or "lon" not in place or _identity(place) == _identity(site):
                continue
            if place.get("kind") == "country" and place.get("country") == site.get("country"):
                continue
            there = Spot(place["lat"], place["lon"], 500 if place.get("kind") == "country" else 0)
            if here is None or here.gap_km(there) <= laws.felt_km(self.shock.magnitude):
                kept.append(claim)
        return kept


def _narrowed(claims: list[Claim], wanted: Callable[[Claim], bool]) -> list[Claim]:
    return [claim for claim in claims if wanted(claim)] or claims


def _identity(fill: Fill) -> Hashable:
    """The same for two spellings of one value or place."""
    if fill.get("kind") == "country" and fill.get("country"):
        return fill["country"]  # its point may be that of the part which a text names
    if "lat" in fill and "lon" in fill and "near" not in fill:
        return round(fill["lat"], 2), round(fill["lon"], 2)
    value = fill.get("value")
    return name_key(value) if isinstance(value, str) else str(value)


def _by_support(claims: list[Claim]) -> list[Claim]:
    """The surest claim of each value, the value with most voices first; in a tie, the latest."""
    rivals = defaultdict(list)
    for position, claim in enumerate(claims):
        rivals[_identity(claim.fill)].append((position, claim))

    def support(backing: list[tuple[int, Claim]]) -> tuple[float, int]:
        voices = {claim.report.voice: claim.confidence for _, claim in backing}
        fresh = [position for position, claim in backing if not claim.repeated]
        return round(sum(voices.values()), 1), max(fresh, default=0)

    surest = []
    for backing in sorted(rivals.values(), key=support, reverse=True):
        surest.append(max((claim for _, claim in backing), key=lambda claim: claim.confidence))
    return surest
