"""Where the event was: a location, a country and a point on the map that agree."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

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
    lists = [name for name, slot in scenario.slots.items() if slot.many and slot.type == "place"]
    doubtful = _Doubtful(make_fill, weak_links)
    nationality = _nationality(make_fill.analysed) if weak_links else []
    named = _unless_outvoted(choices.get(country, []), nationality)
    located = _most_precise(choices.get(place, []), named)
    if not located and not named:  # even a place where it was only felt is better than none
        guesses = doubtful.best([place, country], nationality) or doubtful.best(lists, nationality)
        for fill in guesses:
            (named if fill.get("kind") == "country" else located).append(fill)
    countries = _countries(located, named) or nationality
    code = None
    if countries:
        # A story told from a town of the country is nearly always about that town.
        located = _agreeing(located, countries) or doubtful.best([place], countries)
        code = countries[0]["value"]
        named = [fill for fill in named if fill.get("country") == code][:1]
    located = located or [fill | {"derived": True} for fill in named]
    choices[place], choices[country] = located, countries
    known = _on_the_map(located, named, code)
    if point:
        stated = [fill | {"radius_km": STATED_POINT_KM} for fill in choices.get(point, [])]
        choices[point] = stated or [doubtful.narrowed(fill, code) for fill in _point(known)]
    if located and known and "lat" not in located[0]:
        _locate_by(located[0], min(known, key=_radius))
    for name in choices.keys() & lists:
        choices[name] = _other_places(choices[name], located, code)


@dataclass(frozen=True, slots=True)
class _Doubtful:
    """The places that are linked to the event too weakly to be believed."""

    make_fill: FillMaker
    links: list[Relation]

    def best(self, slots: list[str], countries: list[Offer]) -> list[Offer]:
        """The likeliest for those slots, which must lie in the first of any countries."""
        for link, place in self._in_order("dateline"):
            at_home = not countries or place.get("country") == countries[0]["value"]
            if link["slot"] in slots and at_home:
                return [self.make_fill(link)]
        return []

    def narrowed(self, point: Offer, code: str | None) -> Offer:
        """In a wide area, a town of the story is a better guess than the centre, if as unsure."""
        centre, radius = point["value"], point["radius_km"]
        for link, place in self._in_order("felt") if radius > WIDE_KM else ():
            small = hints_of(place).get("radius_km", radius) < radius / 3
            if small and place.get("country") == code:
                town = [place["lat"], place["lon"]]
                if places.distance_km(centre, (town[0], town[1])) < radius:
                    moved = on_evidence_of(self.make_fill(link), town)
                    return point | moved | {"confidence": point["confidence"]}
        return point

    def _in_order(self, barring_cue: str) -> Iterator[tuple[Relation, Offer]]:
        analysed = self.make_fill.analysed
        likely = [link for link in self.links if link["score"] >= WEAK_LINK]
        for link in sorted(likely, key=lambda link: -link["score"]):
            if not has_cue(analysed["mentions"][link["tail"]]["traits"], barring_cue):
                yield link, offered(analysed, link)


def _unless_outvoted(named: list[Offer], nationality: list[Offer]) -> list[Offer]:
    """A doubtful country yields to the adjectives: "France sends aid to Moroccan villages"."""
    if not nationality:
        return list(named)
    code = nationality[0]["value"]
    return [fill for fill in named if fill["confidence"] >= LIKELY or fill.get("country") == code]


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


def _nationality(analysed: Analysis) -> list[Offer]:
    """The country of the text's first adjectives, where they agree."""
    adjectives = analysed["notes"].get("nationalities", [])[:2]
    if len({adjective["value"] for adjective in adjectives}) != 1:
        return []
    first = adjectives[0]
    text = analysed["text"][first["start"] : first["end"]]
    return [first | {"text": text, "confidence": 0.6, "derived": True}]


def _agreeing(located: list[Offer], countries: list[Offer]) -> list[Offer]:
    """The places of the leading country first. If it has none, the first place's country leads."""
    code = countries[0]["value"]
    located = sorted(located, key=lambda fill: fill.get("country") not in (None, code))
    if located and located[0].get("country") not in (None, code):
        countries.sort(key=lambda fill: fill["value"] != located[0]["country"])
    return located


def _on_the_map(located: list[Offer], named: list[Offer], code: str | None) -> list[Offer]:
    """Those that may set the point: a town far from the location is a namesake, or another's."""
    known = [fill for fill in located if "lat" in fill and fill.get("country") in (None, code)]
    near = []
    for fill in known:
        away = places.distance_km((fill["lat"], fill["lon"]), (known[0]["lat"], known[0]["lon"]))
        if away < _radius(fill) + _radius(known[0]) + SAME_AREA_KM:
            near.append(fill)
    return near + [fill for fill in named if "lat" in fill]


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
