"""A value as the analyst types it, to a fill. What cannot be read raises ValueError."""

import math
import re
from datetime import date, time
from typing import Any, cast

from spacy_seismic.document import Bound, Fill
from spacy_seismic.folding import name_key
from spacy_seismic.normalize.time_zones import zone_named
from spacy_seismic.places import Place, country_place, distance_km, find, lookup
from spacy_seismic.places.geodesy import Point

POINT_KM = 10
MOST_NAMESAKES = 200
_FLAGS = dict.fromkeys(("true", "yes", "oui", "si", "1"), True)
_FLAGS |= dict.fromkeys(("false", "no", "non", "none", "0"), False)
_BOUNDS: dict[str, Bound] = {
    **dict.fromkeys(("≥", ">=", ">", "at least", "over", "more than"), "at_least"),
    **dict.fromkeys(("~", "≈", "about", "around"), "about"),
}
_ORDERS = {"dozens": 10, "hundreds": 100, "thousands": 1000, "millions": 10**6}
_ORDERS |= {"10,000s": 10**4, "100,000s": 10**5}
_MULTIPLES = {None: 1, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_WHOLE = r"\d{1,3}(?:[\s,.]\d{3}){1,2}|\d{1,9}"
_COUNT = re.compile(
    rf"""(?P<bound>{"|".join(map(re.escape, _BOUNDS))})? \s* (?P<low>{_WHOLE}) (?P<plus>\+)?
    (?: \s* (?:-|–|to) \s* (?P<high>{_WHOLE}) )? (?: \s+ (?P<unit>families) )?""",
    re.VERBOSE,
)
_AMOUNT = re.compile(
    r"(?P<digits>-?[\d\s,.]+?)\s*(?P<multiple>million|billion|trillion)?\s*(?P<currency>[A-Z]{3})?"
)
_GROUPED = re.compile(r"-?[1-9]\d{0,2}([\s,]\d{3})+(\.\d+)?")
_CLOCK = re.compile(r"(?P<hour>\d\d?)[:h](?P<minute>\d\d)?(?::\d\d)?\s*(?P<zone>\S+)?")


def read_count(typed: str) -> Fill:
    """Whatever the dashboard shows reads back: "≥ 281", "200–300", "hundreds", "none yet"."""
    typed = typed.lower()
    if typed == "none yet":
        return {"value": 0, "bound": "none_yet"}
    if typed == "some":
        return {"value": None, "bound": "vague", "text": typed}
    if typed in _ORDERS:
        return {"value": None, "bound": "vague", "order": _ORDERS[typed], "text": typed}
    count = _matched(_COUNT, typed)
    low, bound = _whole(count["low"]), _BOUNDS.get(count["bound"], "exact")
    fill: Fill = {"value": low, "bound": "at_least" if count["plus"] else bound}
    if count["high"]:
        _require(_whole(count["high"]) > low)
        fill |= {"low": low, "high": _whole(count["high"])}
    if count["unit"]:
        fill["unit"] = count["unit"]
    return fill


def read_number(typed: str) -> Fill:
    """A comma is a decimal mark, unless it groups thousands."""
    amount = _matched(_AMOUNT, typed)
    digits = amount["digits"]
    digits = re.sub(r"[\s,]", "", digits) if _GROUPED.fullmatch(digits) else digits
    value = round(float(digits.replace(",", ".")) * _MULTIPLES[amount["multiple"]], 6)
    _require(math.isfinite(value))
    if amount["currency"]:
        return {"value": value, "currency": amount["currency"]}
    return {"value": value}


def read_date(typed: str) -> Fill:
    day = date.fromisoformat(typed).isoformat()
    _require(day > "1000")
    return {"value": day}


def read_time(typed: str) -> Fill:
    clock = _matched(_CLOCK, typed)
    zone = clock["zone"] or "local"
    if zone.upper() in ("UTC", "GMT", "Z"):
        zone = "UTC"
    _require(zone == "local" or zone_named(zone))
    return {"value": f"{time(int(clock['hour']), int(clock['minute'] or 0)):%H:%M}", "zone": zone}


def read_country(typed: str) -> Fill:
    named = [place for place in lookup(typed) if place.kind == "country"]
    country = country_place(typed.upper()) or next(iter(named), None)
    if country is None:
        raise ValueError
    return {"value": country.country}


def read_point(typed: str) -> Fill:
    lat, lon = map(float, re.split(r"[,;\s]+", typed.strip("[]()")))
    _require(abs(lat) <= 90 and abs(lon) <= 180)
    return {"value": [lat, lon], "radius_km": POINT_KM}


def read_flag(typed: str) -> Fill:
    return {"value": _FLAGS[name_key(typed)]}


def read_place(typed: str, near: Point | None) -> Fill:
    """The likeliest place of that name, seen from `near`."""
    places = find(typed, near, limit=1)
    _require(places)
    return place_fill(typed, places[0])


def read_chosen_place(choice: dict[str, Any]) -> Fill:
    """The namesake that lies `at` a point or, with no point, the name alone."""
    name, point = choice["name"].strip(), choice.get("at")
    _require(name)
    if point is None:
        return {"value": name}
    places = find(name, tuple(point), MOST_NAMESAKES)
    return place_fill(name, min(places, key=lambda place: distance_km(place.point, tuple(point))))


def place_fill(typed: str, place: Place) -> Fill:
    """The analyst's spelling stands where the gazetteer knows it."""
    name = re.split("[,;(]", typed)[0].strip()
    is_known = place in lookup(name) and not name.islower()
    keys = ("lat", "lon", "radius_km", "kind", "region", "country", "geonames_id")
    details = {key: getattr(place, key) for key in keys if getattr(place, key) is not None}
    return cast(Fill, {"value": name if is_known else place.name} | details)


def _matched(pattern: re.Pattern[str], typed: str) -> re.Match[str]:
    if match := pattern.fullmatch(typed):
        return match
    raise ValueError


def _whole(digits: str) -> int:
    return int(re.sub(r"\D", "", digits))


def _require(condition: object) -> None:
    if not condition:
        raise ValueError
