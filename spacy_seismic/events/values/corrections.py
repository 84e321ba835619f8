"""The analyst's corrections: what may be given, and what follows from it."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta, timezone, tzinfo
from typing import Any

from spacy_seismic.document import Event, Fill, fill_of
from spacy_seismic.events.instants import day_number, day_text, iso, now, seconds
from spacy_seismic.events.values import typed
from spacy_seismic.normalize.time_zones import instant, zone_meant
from spacy_seismic.places import country_place, distance_km, find
from spacy_seismic.places.geodesy import Point
from spacy_seismic.scenario import Scenario

Corrections = dict[str, Fill | list[Fill] | None]
"""By slot. None empties it."""

MAGNITUDES = (-2, 10)
DEPTHS_KM = (-5, 800)
MOST_DAYS_AHEAD = 3653  # for a slot whose dates may be yet to come
SAME_PLACE_KM = 300
_READERS: dict[str, tuple[Callable[[str], Fill], str]] = {
    "count": (typed.read_count, "a whole number, such as 12, ≥ 12, ~ 12 or 10-15"),
    "number": (typed.read_number, "a number, such as 6.1"),
    "date": (typed.read_date, "a day as YYYY-MM-DD"),
    "time": (typed.read_time, "a time as HH:MM, or HH:MM UTC"),
    "country": (typed.read_country, "a country's name or two-letter code"),
    "point": (typed.read_point, "a latitude and a longitude, such as -0.9, 100.4"),
    "flag": (typed.read_flag, "yes or no"),
    "text": (lambda text: {"value": text}, "text"),
}


def corrected(
    name: str,
    value: Any,
    scenario: Scenario,
    near: Point | None = None,
    last_published: str | None = None,
) -> Corrections:
    """The slot's new fill; None empties it. Raises ValueError, saying what was expected.

    `near` is where the event now stands, and `last_published` the date of its latest text.
    """
    if name not in scenario.slots:
        raise ValueError(f'there is no slot "{name}"')
    slot = scenario.slots[name]
    if value is None or value == [] or not str(value).strip():
        return {name: None}
    items = [value]
    if slot.many and isinstance(value, str):
        items = [item for item in re.split("[,;]", value) if item.strip()]
    elif slot.many:
        if not isinstance(value, list):
            raise ValueError(f"{name} must be a list")
        items = value
    fills = []
    for item in items:
        fill = _read(name, item, scenario, near)
        _check_range(name, fill["value"], scenario, last_published)
        fill["corrected"] = True
        fills.append(fill)
    return {name: fills if slot.many else fills[0]}


def apply_corrections(
    values: Event, corrections: Corrections, scenario: Scenario, known_day: str | None = None
) -> Event:
    """The values once corrected, with what had followed from the wrong ones worked out again.

    `known_day` is the catalogue's, which outranks that of the texts.
    """
    day, hour, country, point = (
        scenario.slot_of_type(kind) or "" for kind in ("date", "time", "country", "point")
    )
    given = {name: fills for name, fills in corrections.items() if fills}
    result = {name: fills for name, fills in values.items() if name not in corrections}
    if "lat" in (moved := fill_of(given, scenario.site)):
        result[point] = {"value": [moved["lat"], moved["lon"]], "radius_km": moved["radius_km"]}
        result[country] = {"value": moved["country"]} if moved.get("country") else {}
    result |= given
    is_retimed = day in corrections or hour in corrections
    if hour in result and (is_retimed or "lat" in moved):
        result[hour] = time = fill_of(result, hour).copy()
        time.pop("utc", None)
        stated_day = fill_of(result, day).get("value")
        if day not in corrections and time.get("zone", "local") == "local":
            stated_day = known_day or stated_day
        if day_number(stated_day) is not None and time.get("value"):
            zone = zone_meant(time.get("zone", "local"), _zone(result, scenario), str(stated_day))
            if zone := zone or _offset_of_press(fill_of(values, day), fill_of(values, hour)):
                time["utc"] = iso(instant(str(stated_day), time["value"], zone).timestamp())
    return {name: result[name] for name in scenario.slots if result.get(name)}


def _read(name: str, value: Any, scenario: Scenario, near: Point | None) -> Fill:
    slot = scenario.slots[name]
    if slot.type == "place":
        try:
            if isinstance(value, dict):
                return typed.read_chosen_place(value)
            return typed.read_place(str(value).strip(), near)
        except ValueError:
            if slot.many and isinstance(value, str):  # a list of places moves nothing
                return {"value": value.strip()}
            asked = value["name"] if isinstance(value, dict) else value
            raise ValueError(f'{name}: no place called "{asked}" was found') from None
    reader, expected = _READERS[slot.type]
    try:
        if isinstance(value, dict):
            raise ValueError
        return reader(str(value).strip())
    except (ValueError, KeyError, OSError):  # the last two, from the name of a time zone too
        raise ValueError(f"{name} must be {expected}") from None


def _check_range(name: str, value: Any, scenario: Scenario, last_published: str | None) -> None:
    slot = scenario.slots[name]
    limits = {scenario.size: MAGNITUDES, scenario.depth: DEPTHS_KM}
    if scenario.earthquakes and name in limits:
        low, high = limits[name]
        if not low <= value <= high:
            raise ValueError(f"{name} must be between {low} and {high}")
    if slot.type == "date":
        today = max(day_number(now()) or 0, day_number(last_published) or 0)
        latest = day_text(today + (MOST_DAYS_AHEAD if slot.ahead else 1))
        if value > latest:
            raise ValueError(f"{name} must not be after {latest}")


def _zone(values: Event, scenario: Scenario) -> str | None:
    """The time zone of the event's place, or else of its country."""
    site = fill_of(values, scenario.site)
    if "lat" in site and site.get("value"):
        point = (site["lat"], site["lon"])
        for place in find(str(site["value"]), point):
            if place.timezone and distance_km(point, place.point) <= SAME_PLACE_KM:
                return place.timezone
    code = fill_of(values, scenario.slot_of_type("country")).get("value")
    country = country_place(code) if code else None
    return country.timezone if country else None


def _offset_of_press(day: Fill, time: Fill) -> tzinfo | None:
    """Where the place is not known, the texts may still have given both local time and UTC."""
    if time.get("zone") != "local" or day_number(day.get("value")) is None or "utc" not in time:
        return None
    local = datetime.fromisoformat(f"{day['value']}T{time['value']}Z").timestamp()
    offset = timedelta(seconds=local - (seconds(time["utc"]) or 0))
    return timezone(offset) if abs(offset) < timedelta(days=1) else None
