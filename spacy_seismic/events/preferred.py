"""An event's preferred values, derived from its claims."""

from collections import defaultdict
from collections.abc import Callable

from spacy_seismic.document import Event, Fill
from spacy_seismic.events.claims import Claim
from spacy_seismic.events.instants import day_number
from spacy_seismic.events.sighting import whereabouts
from spacy_seismic.events.tolls import latest_credible
from spacy_seismic.folding import name_key
from spacy_seismic.places import distance_km
from spacy_seismic.scenario import Scenario

STATES = ("tsunami_alert",)  # slots whose value changes with time: the last word holds
AGREEING_KM = 150
MOST_POINTS = 30
MOST_LISTED = 50


def preferred_values(claims: dict[str, list[Claim]], scenario: Scenario) -> Event:
    """A fill per slot, as in a record, each naming the text that it comes from."""
    values: Event = {}
    for name, rivals in claims.items():
        slot = scenario.slots[name]
        if slot.many:
            values[name] = [claim.to_fill() for claim in _by_support(rivals)[:MOST_LISTED]]
        elif best := _choose(name, rivals, values, scenario):
            values[name] = best.to_fill()
    return values


def _choose(name: str, claims: list[Claim], chosen: Event, scenario: Scenario) -> Claim | None:
    date_slot = scenario.slot_of_type("date") or ""
    match scenario.slots[name].type:
        case "count":
            return latest_credible(claims)
        case "point":
            return _central(claims, scenario)
        case "date":
            claims = _narrowed(claims, lambda c: day_number(c.value) is not None)
            claims = _narrowed(claims, lambda c: _is_local(c, scenario))
        case "time":
            # The hour must belong to the chosen day, and a local day to a local hour.
            day = chosen.get(date_slot, {}).get("value")
            claims = [c for c in claims if _day_stated(c, date_slot) in (day, None)]
            claims = _narrowed(claims, lambda c: _is_local(c, scenario))
        case "place":
            claims = _narrowed(claims, lambda c: c.fill.get("kind") not in ("country", "continent"))
        case "flag":
            # "No damage reported" is what is said before the damage is known.
            claims = _narrowed(claims, lambda c: c.value is True and c.confidence >= 0.5)
        case _ if name in STATES:
            return next(claim for claim in reversed(claims) if not claim.repeated)
    return next(iter(_by_support(claims)), None)


def _narrowed(claims: list[Claim], wanted: Callable[[Claim], bool]) -> list[Claim]:
    return [claim for claim in claims if wanted(claim)] or claims


def _day_stated(claim: Claim, date_slot: str) -> str | None:
    return claim.report.slots.get(date_slot, {}).get("value")


def _is_local(claim: Claim, scenario: Scenario) -> bool:
    time: Fill = claim.report.slots.get(scenario.slot_of_type("time") or "", {})
    return time.get("zone") != "UTC"


def _by_support(claims: list[Claim]) -> list[Claim]:
    """The surest claim of each value, the value with most voices first; in a tie, the latest."""
    rivals = defaultdict(list)
    for position, claim in enumerate(claims):
        value = claim.value
        rivals[name_key(value) if isinstance(value, str) else str(value)].append((position, claim))

    def support(backing: list[tuple[int, Claim]]) -> tuple[float, int]:
        voices = {claim.report.voice: claim.confidence for _, claim in backing}
        fresh = [position for position, claim in backing if not claim.repeated]
        return round(sum(voices.values()), 1), max(fresh, default=0)

    ranked = sorted(rivals.values(), key=support, reverse=True)
    return [max((claim for _, claim in each), key=lambda c: c.confidence) for each in ranked]


def _central(claims: list[Claim], scenario: Scenario) -> Claim | None:
    """The most precise of the points that most others agree with."""
    found = ((claim, whereabouts(claim.report.slots, scenario)) for claim in claims)
    spots = [(claim, spot) for claim, spot in found if spot and not claim.repeated]
    distinct = {spot: claim for claim, spot in spots}
    finest = sorted(distinct, key=lambda spot: (spot[2], -distinct[spot].confidence))[:MOST_POINTS]
    voters = [spot for _, spot in spots[:: 1 + len(spots) // 100]]
    agreeing = {
        spot: sum(distance_km(spot[:2], voter[:2]) <= AGREEING_KM + voter[2] for voter in voters)
        for spot in finest
    }
    enough = 0.7 * max(agreeing.values(), default=0)
    return next((distinct[spot] for spot in finest if agreeing[spot] >= enough), None)
