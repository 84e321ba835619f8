"""What follows from the chosen fills: the country, the point on the map, the instant in UTC."""

from collections import defaultdict
from collections.abc import Callable
from heapq import nlargest
from itertools import takewhile
from operator import itemgetter

from spacy_seismic import places
from spacy_seismic.matching.offers import (
    Offer,
    add_hints,
    hints_of,
)
from spacy_seismic.normalize.time_zones import first_timezone, settle_instant
from spacy_seismic.pipeline.analysis import Analysis, Relation, offered
from spacy_seismic.scenario import Scenario

Choices = dict[str, list[Offer]]  # each slot's believed fills, the best first
STATED_POINT_KM = 10
NEAR_A_TOWN_KM = 30  # the press names the nearest sizeable town, not the spot
STRUCK_PLACE_KM = 100  # from a place that was hit, but is not said to be near the epicentre
VAST_KM = 1_500
WEAK_LINK = 0.1
FAINT_LINK = 0.04


def add_derived(
    choices: Choices,
    found: Analysis,
    scenario: Scenario,
    fill_of: Callable[[Relation], Offer],
    weak_links: list[Relation],
) -> None:
    """`weak_links` are the main event's links, believed or not; other events have none."""
    place, country, point, day, time = map(
        scenario.slot_of_type, ("place", "country", "point", "date", "time")
    )
    if place and country:
        if not choices.get(place) and not choices.get(country):
            links = [
                x for x in weak_links if x["slot"] in (place, country) and x["score"] > WEAK_LINK
            ]
            if best := max(links, key=lambda link: link["score"], default=None):
                choices[best["slot"]] = [fill_of(best)]
        named = choices.get(country, [])
        choices[place] = _telling(choices.get(place, []), named)
        hints = found["notes"].get("nationalities", []) if weak_links else []
        choices[country] = _country(choices[place], named, hints, found["text"])
        if not choices[place] and choices[country]:
            inside = _inside(choices[country][0]["value"], found, weak_links, place)
            choices[place] = [fill_of(link) for link in inside]
        if not choices[place]:
            choices[place] = [fill | {"derived": True} for fill in named[:1]]
        located = choices[place] + named[:1]
        if point:
            stated = [fill | {"radius_km": STATED_POINT_KM} for fill in choices.get(point, [])]
            choices[point] = stated or _point(located)
        _place_unknown(choices[place], located)
        _drop_repeats(choices, scenario, place, country)
    if day and choices.get(day):
        _settle_day(choices[day][0], choices.get(time or "", []), choices.get(place or "", []))


def _on_evidence_of(fill: Offer, value: object) -> Offer:
    return {
        "value": value,
        "text": fill["text"],
        "start": fill["start"],
        "end": fill["end"],
        "confidence": fill["confidence"],
    }


def _inside(code: str, found: Analysis, links: list[Relation], slot: str) -> list[Relation]:
    """The likeliest place in the country: a story told from a town is nearly always about it."""
    likely = [link for link in links if link["slot"] == slot and link["score"] > FAINT_LINK]
    inside = (x for x in likely if offered(found, x).get("country") == code)
    return nlargest(1, inside, key=itemgetter("score"))


def _telling(located: list[Offer], named: list[Offer]) -> list[Offer]:
    """Without the oceans and continents, if anything smaller is named, nor places abroad."""
    countries = {fill.get("country") for fill in named}
    countries.update(f.get("country") for f in located if named and _surer(f, named[0]))
    smaller = [fill for fill in located if hints_of(fill).get("radius_km", 0) < VAST_KM]
    home = [fill for fill in smaller if not named or fill.get("country") in {None, *countries}]
    abroad = [fill for fill in smaller if "near_epicentre" in hints_of(fill) or "offset" in fill]
    return home or abroad or ([] if named else located)


def _surer(fill: Offer, other: Offer) -> bool:
    return fill["confidence"] > other["confidence"] + 0.1


def _country(
    located: list[Offer], named: list[Offer], hints: list[Offer], text: str
) -> list[Offer]:
    """The country that most of the believed places agree on, else that of the adjectives."""
    votes: dict[str, float] = defaultdict(float)
    evidence: dict[str, Offer] = {}
    for weight, fills in ((1.5, named), (1, located)):
        for rank, fill in enumerate(fills):
            if code := fill.get("country"):
                votes[code] += weight * fill["confidence"] * (1 if rank == 0 else 0.6)
                if code not in evidence:
                    evidence[code] = _on_evidence_of(fill, code)
                    if fills is not named:
                        evidence[code]["derived"] = True
    if not votes and len({hint["value"] for hint in hints[:2]}) == 1:
        hint = hints[0]
        return [
            hint | {"text": text[hint["start"] : hint["end"]], "confidence": 0.6, "derived": True}
        ]
    return [evidence[code] for code in sorted(votes, key=lambda code: -votes[code])]


def _point(located: list[Offer]) -> list[Offer]:
    """From the most telling place: one with a distance and a bearing, else the smallest."""
    known = [fill for fill in located if "lat" in fill]
    if not known:
        return []
    best = min(known, key=_vagueness)
    point, offset = (best["lat"], best["lon"]), best.get("offset")
    if offset and offset["bearing"] is not None:
        point = places.destination(point, offset["bearing"], offset["km"])
    radius = round(_radius(best))
    # The chance that the true point lies within a hundred miles falls as the area grows.
    confidence = round(best["confidence"] * min(1, 161 / radius), 3)
    fill = _on_evidence_of(best, [round(degrees, 3) for degrees in point])
    return [fill | {"confidence": confidence, "radius_km": radius, "derived": True}]


def _vagueness(place: Offer) -> float:
    whole_country = 3 if place["kind"] == "country" else 1  # its centre says little
    return _radius(place) * whole_country / max(place["confidence"], 0.6) ** 3


def _radius(place: Offer) -> float:
    hints = hints_of(place)
    if not (offset := place.get("offset")):
        margin = NEAR_A_TOWN_KM if "near_epicentre" in hints else STRUCK_PLACE_KM
        return hints["radius_km"] + margin
    # A compass point is good to about 22 degrees either way; with none, any side may be meant.
    spread = offset["km"] * (1 if offset["bearing"] is None else 0.4)
    return max(hints["radius_km"], STATED_POINT_KM) + spread


def _place_unknown(chosen: list[Offer], located: list[Offer]) -> None:
    """A village that the gazetteer lacks lies where the text's other places put it."""
    known = [fill for fill in located if "lat" in fill]
    if chosen and known and "lat" not in chosen[0]:
        around = min(known, key=_radius)
        village = chosen[0]
        for name in ("lat", "lon", "region", "country"):
            if name in around:
                village[name] = around[name]
        village["near"] = around["value"]
        if timezone := hints_of(around).get("timezone"):
            add_hints(village, {"timezone": timezone})


def _drop_repeats(choices: Choices, scenario: Scenario, place: str, country: str) -> None:
    """A list of other places leaves out the location itself, and its country."""
    chosen = {fill["value"] for fill in choices[place][:1]}
    chosen.update(fill["text"] for fill in choices[country][:1])
    for name, slot in scenario.slots.items():
        if slot.many and slot.type == "place" and name in choices:
            choices[name] = [fill for fill in choices[name] if fill["value"] not in chosen]


def _settle_day(day: Offer, times: list[Offer], located: list[Offer]) -> None:
    """Prefer the local time, read it in its part of the day, and work out the instant."""
    likely = list(takewhile(lambda fill: fill["confidence"] > times[0]["confidence"] / 2, times))
    times[: len(likely)] = sorted(likely, key=lambda fill: fill["zone"] != "local")
    if times:
        settle_instant(day, times[0], first_timezone(located))
