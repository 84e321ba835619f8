"""A value as the analyst types it, to the fills that replace the preferred ones."""

import math
import re
from datetime import date, time
from typing import Any, cast

from spacy_seismic.document import Event, Fill, fill_of
from spacy_seismic.folding import name_key
from spacy_seismic.places import country_place, lookup
from spacy_seismic.scenario import Scenario

Corrections = dict[str, Fill | list[Fill] | None]
"""By slot. None empties it."""

_EXPECTED = {
    "count": "a whole number",
    "number": "a number, such as 6.1",
    "date": "a day as YYYY-MM-DD",
    "time": "a time as HH:MM",
    "country": "a two-letter country code",
    "point": "a latitude and a longitude, such as -0.9, 100.4",
    "flag": "yes or no",
}
_FLAGS = dict.fromkeys(("true", "yes", "oui", "si", "1"), True)
_FLAGS |= dict.fromkeys(("false", "no", "non", "0"), False)
_COUNT = re.compile(r"\d{1,9}|\d{1,3}(?:[\s,.]\d{3}){1,2}")


def corrected(name: str, value: Any, scenario: Scenario, country: str | None) -> Corrections:
    """The slot's new fill; None empties it. Raises ValueError, saying what was expected."""
    if name not in scenario.slots:
        raise ValueError(f'there is no slot "{name}"')
    slot = scenario.slots[name]
    if value is None or not str(value).strip():
        return {name: None}
    items = re.split("[,;]", value) if isinstance(value, str) else value
    try:
        fills = [_fill(slot.type, item, country) for item in (items if slot.many else [value])]
    except (ValueError, KeyError, TypeError):
        raise ValueError(f"{name} must be {_EXPECTED.get(slot.type, 'text')}") from None
    return {name: fills if slot.many else fills[0]}


def apply_corrections(values: Event, corrections: Corrections, scenario: Scenario) -> Event:
    """The values once corrected, without what had been worked out from the wrong ones."""
    day, hour, country, point = (
        scenario.slot_of_type(kind) or "" for kind in ("date", "time", "country", "point")
    )
    given = {name: fills for name, fills in corrections.items() if fills}
    values = {name: fills for name, fills in values.items() if name not in corrections}
    if day in corrections and hour in values:
        values[hour] = time = fill_of(values, hour).copy()
        time.pop("utc", None)
    if "lat" in (moved := fill_of(given, scenario.site)):
        values[point] = {"value": [moved["lat"], moved["lon"]], "radius_km": moved["radius_km"]}
        values[country] = {"value": moved["country"]} if moved["country"] else {}
    values |= given
    return {name: values[name] for name in scenario.slots if values.get(name)}


def _fill(slot_type: str, value: Any, country: str | None) -> Fill:
    typed = str(value).strip()
    fill: Fill = {"value": typed, "corrected": True}
    match slot_type:
        case "count":
            _require(_COUNT.fullmatch(typed))
            fill |= {"value": int(re.sub(r"\D", "", typed)), "bound": "exact"}
        case "number":
            fill["value"] = float(typed.replace(",", "."))
            _require(math.isfinite(fill["value"]))
        case "date":
            fill["value"] = date.fromisoformat(typed).isoformat()
            _require("1000" < fill["value"] < "9000")
        case "time":
            clock = time.fromisoformat(typed.lower().replace("h", ":").zfill(5))
            fill |= {"value": clock.strftime("%H:%M"), "zone": "local"}
        case "country":
            fill["value"] = typed.upper()
            _require(country_place(typed.upper()))
        case "point":
            lat, lon = map(float, re.split(r"[,;\s]+", typed.strip("[]()")))
            _require(abs(lat) <= 90 and abs(lon) <= 180)
            fill |= {"value": [lat, lon], "radius_km": 10}
        case "flag":
            fill["value"] = _FLAGS[name_key(typed)]
        case "place":
            fill |= _located(typed, country)
    return fill


def _require(condition: object) -> None:
    if not condition:
        raise ValueError


def _located(name: str, country: str | None) -> Fill:
    """The gazetteer's place of that name: in the event's country if it has one, the largest."""
    places = lookup(name)
    if not places:
        return {}
    best = max(places, key=lambda place: (place.country == country, place.population))
    keys = ("lat", "lon", "radius_km", "kind", "region", "country")
    return cast(Fill, {key: getattr(best, key) for key in keys})
