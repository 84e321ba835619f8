"""Where the event was: a location, a country and a point on the map that agree."""

from collections import defaultdict
from heapq import nlargest
from operator import itemgetter

from spacy_seismic import places
from spacy_seismic.matching.offers import Offer, add_hints, hints_of
from spacy_seismic.pipeline.analysis import Analysis, Relation, offered
from spacy_seismic.pipeline.template.fills import Choices, FillMaker, on_evidence_of
from spacy_seismic.pipeline.traits import has_cue
from spacy_seismic.scenario import Scenario

STATED_POINT_KM = 10
NEAR_A_TOWN_KM = 30  # the press names the nearest sizeable town, not the spot
STRUCK_PLACE_KM = 100  # from a place that was hit, but is not said to be near the epicentre
WIDE_KM = 250
VAST_KM = 1_500
FARTHEST_FELT_KM = 2_000
SAME_AREA_KM = 100  # between the edges of two places that one event can both strike
WEAK_LINK = 0.18

LIKELY = 0.5


def add_whereabouts(
    choices: Choices, scenario: Scenario, make_fill: FillMaker, weak_links: list[Relation]
) -> None:
    """`weak_links` are the main event's links, believed or not; other events have none."""
    place, country, point = map(scenario.slot_of_type, ("place", "country", "point"))
    if not place or not country:
        return
    found = make_fill.found
    lists = [name for name, slot in scenario.slots.items() if slot.many and slot.type == "place"]
    nationality = _nationality(found) if weak_links else []
    named = _unless_outvoted(choices.get(country, []), nationality)
    located = _most_precise(choices.get(place, []), named)
    if not located and not named:
        likeliest = _likeliest_place(found, weak_links, [place, country], nationality)
        # A place where it was felt is better than none.
        for fill in map(
            make_fill, likeliest or _likeliest_place(found, weak_links, lists, nationality)
        ):
            (named if fill.get("kind") == "country" else located).append(fill)
    countries = _countries(located, named) or nationality
    if countries:
        located = _agreeing(located, countries)
        named = [fill for fill in named if fill.get("country") == countries[0]["value"]][:1]
    if countries and not located:
        # A story told from a town of the country is nearly always about that town.
        located = list(map(make_fill, _likeliest_place(found, weak_links, [place], countries)))
    located = located or [fill | {"derived": True} for fill in named]
    choices[place], choices[country] = located, countries
    code = countries[0]["value"] if countries else None
    known = [fill for fill in located if "lat" in fill and fill.get("country") in (None, code)]
    known = [fill for fill in known if _is_in_the_area(fill, known[0])]
    known += [fill for fill in named if "lat" in fill]
    if point:
        stated = [fill | {"radius_km": STATED_POINT_KM} for fill in choices.get(point, [])]
        choices[point] = stated or _point(known)
        if not stated and known and choices[point][0]["radius_km"] > WIDE_KM:
            choices[point] = [_moved_to_a_town(choices[point][0], code, make_fill, weak_links)]
    if located and known and "lat" not in located[0]:
        _locate_by(located[0], min(known, key=_radius))
    for name in choices.keys() & lists:
        choices[name] = _other_places(choices[name], located, code)


def _unless_outvoted(named: list[Offer], nationality: list[Offer]) -> list[Offer]:
    """A doubtful country yields to the adjectives: "France sends aid to Moroccan villages"."""
    if not nationality:
        return list(named)
    code = nationality[0]["value"]
    return [fill for fill in named if fill["confidence"] >= LIKELY or fill.get("country") == code]


def _likeliest_place(
    found: Analysis, links: list[Relation], slots: list[str], countries: list[Offer]
) -> list[Relation]:
    """The best of the places not believed, if it lies in the first of any countries."""
    likely = []
    for link in links:
        if link["slot"] not in slots or link["score"] < WEAK_LINK:
            continue
        if has_cue(found["mentions"][link["tail"]]["traits"], "dateline"):
            continue
        if not countries or offered(found, link).get("country") == countries[0]["value"]:
            likely.append(link)
    return nlargest(1, likely, key=itemgetter("score"))


def _most_precise(located: list[Offer], named: list[Offer]) -> list[Offer]:
    """Without the oceans and ranges, if anything smaller is named, nor places abroad."""
    countries = {fill.get("country") for fill in named}
    countries.update(f.get("country") for f in located if named and _surer(f, named[0]))
    smaller = [fill for fill in located if not _is_vast(fill)]
    home = [fill for fill in smaller if not named or fill.get("country") in {None, *countries}]
    abroad = [fill for fill in smaller if _is_at_the_epicentre(fill)]
    return home or abroad or ([] if named else located)


def _is_vast(place: Offer) -> bool:
    """A mountain is named for its climbers far more often than for the epicentre."""
    if place.get("kind") == "range" and not _is_at_the_epicentre(place):
        return True
    return hints_of(place).get("radius_km", 0) > VAST_KM


def _is_at_the_epicentre(place: Offer) -> bool:
    return "near_epicentre" in hints_of(place) or "offset" in place


def _surer(fill: Offer, other: Offer) -> bool:
    return fill["confidence"] > other["confidence"] + 0.1


def _countries(located: list[Offer], named: list[Offer]) -> list[Offer]:
    """Those of the believed places, first the one that most of them agree on."""
    votes: dict[str, float] = defaultdict(float)
    evidence: dict[str, Offer] = {}
    for weight, fills in ((1.5, named), (1, located)):
        for rank, fill in enumerate(fills):
            if code := fill.get("country"):
                votes[code] += weight * fill["confidence"] * (1 if rank == 0 else 0.6)
                if code not in evidence:
                    evidence[code] = on_evidence_of(fill, code)
                    if fills is not named:
                        evidence[code]["derived"] = True
    return [evidence[code] for code in sorted(votes, key=lambda code: -votes[code])]


def _nationality(found: Analysis) -> list[Offer]:
    """The country of the text's first adjectives, where they agree."""
    adjectives = found["notes"].get("nationalities", [])[:2]
    if len({adjective["value"] for adjective in adjectives}) != 1:
        return []
    first = adjectives[0]
    text = found["text"][first["start"] : first["end"]]
    return [first | {"text": text, "confidence": 0.6, "derived": True}]


def _agreeing(located: list[Offer], countries: list[Offer]) -> list[Offer]:
    """The places of the leading country first. If it has none, the first place's country leads."""
    code = countries[0]["value"]
    located = sorted(located, key=lambda fill: fill.get("country") not in (None, code))
    if located and located[0].get("country") not in (None, code):
        countries.sort(key=lambda fill: fill["value"] != located[0]["country"])
    return located


def _is_in_the_area(place: Offer, location: Offer) -> bool:
    """A town far from the location is a namesake, or the scene of another shock."""
    away = places.distance_km((place["lat"], place["lon"]), (location["lat"], location["lon"]))
    return away < _radius(place) + _radius(location) + SAME_AREA_KM


def _point(known: list[Offer]) -> list[Offer]:
    """From the most precise place: one with a distance and a bearing, else the smallest."""
    if not known:
        return []
    best = min(known, key=_vagueness)
    point, offset = (best["lat"], best["lon"]), best.get("offset")
    if offset and offset["bearing"] is not None:
        point = places.destination(point, offset["bearing"], offset["km"])
    radius = round(_radius(best))
    # The chance that the true point lies within a hundred miles falls as the area grows.
    confidence = round(best["confidence"] * min(1, 161 / radius), 3)
    fill = on_evidence_of(best, [round(degrees, 3) for degrees in point])
    return [fill | {"confidence": confidence, "radius_km": radius, "derived": True}]


def _moved_to_a_town(
    point: Offer, code: str | None, make_fill: FillMaker, links: list[Relation]
) -> Offer:
    """Within a wide area, a town of the story is a better guess than the centre, if as unsure."""
    centre, radius = point["value"], point["radius_km"]
    for link in sorted(links, key=lambda link: -link["score"]):
        if link["score"] < WEAK_LINK:
            break
        place = offered(make_fill.found, link)
        if place.get("country") != code or hints_of(place).get("radius_km", radius) > radius / 3:
            continue
        only_felt = has_cue(make_fill.found["mentions"][link["tail"]]["traits"], "felt")
        if not only_felt and places.distance_km(centre, (place["lat"], place["lon"])) < radius:
            moved = on_evidence_of(make_fill(link), [place["lat"], place["lon"]])
            return point | moved | {"confidence": point["confidence"]}
    return point


def _vagueness(place: Offer) -> float:
    whole_country = 3 if place["kind"] == "country" else 1  # its centre says little
    # "236 km north-west of Tahuna" says more than the name of the district that holds Tahuna.
    measured = 0.5 if "offset" in place and place["offset"]["bearing"] is not None else 1
    return _radius(place) * whole_country * measured / max(place["confidence"], 0.6) ** 3


def _radius(place: Offer) -> float:
    hints = hints_of(place)
    if not (offset := place.get("offset")):
        margin = NEAR_A_TOWN_KM if "near_epicentre" in hints else STRUCK_PLACE_KM
        return hints["radius_km"] + margin
    # A compass point is good to about 22 degrees either way; with none, any side may be meant.
    spread = offset["km"] * (1 if offset["bearing"] is None else 0.4)
    return max(hints["radius_km"], STATED_POINT_KM) + spread


def _locate_by(village: Offer, around: Offer) -> None:
    """A village that the gazetteer lacks lies where the text's other places put it."""
    for name in ("lat", "lon", "region", "country"):
        if name in around:
            village[name] = around[name]
    village["near"] = around["value"]
    if timezone := hints_of(around).get("timezone"):
        add_hints(village, {"timezone": timezone})


def _other_places(listed: list[Offer], located: list[Offer], code: str | None) -> list[Offer]:
    """Each once, but for the location, its country, and namesakes too far away to be meant."""
    seen = {fill.get("geonames_id", fill["value"]) for fill in located[:1]}
    centre = next(((fill["lat"], fill["lon"]) for fill in located if "lat" in fill), None)
    others = []
    for fill in listed:
        name = fill.get("geonames_id", fill["value"])
        if name in seen or (fill.get("kind") == "country" and fill["country"] == code):
            continue
        seen.add(name)
        if centre and "lat" in fill:
            away = places.distance_km(centre, (fill["lat"], fill["lon"]))
            if away - hints_of(fill).get("radius_km", 0) > FARTHEST_FELT_KM:
                continue
        others.append(fill)
    return others
