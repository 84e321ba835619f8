"""An event's row, from its reports, the analyst's corrections and the catalogue."""

from collections.abc import Callable
from typing import Literal, TypedDict, cast

from spacy_seismic.document import Event, Fill, fill_of, number, size_of
from spacy_seismic.events.instants import DAY_SECONDS, day_number, day_text, iso, seconds
from spacy_seismic.events.quakes import laws
from spacy_seismic.events.quakes.catalogue import Quake
from spacy_seismic.events.quakes.entries import local_day, named_place, solar_offset
from spacy_seismic.events.resolve.shock import ENTRY_KM, Shock
from spacy_seismic.events.slots import is_toll
from spacy_seismic.events.values.claims import Report, SourcedFill, claims_by_slot
from spacy_seismic.events.values.corrections import Corrections, apply_corrections
from spacy_seismic.events.values.headline import headline
from spacy_seismic.events.values.preferred import preferred_values
from spacy_seismic.places import country_name, distance_km
from spacy_seismic.scenario import Scenario, whereabouts

WELL_ABOVE = 1.25
GREAT = 7.0  # a quake that no single source could be alone in reporting


class Link(TypedDict):
    """A catalogue's entry, and how far the press is from it: its value less the catalogue's."""

    id: str
    time: str
    lat: float
    lon: float
    depth_km: float | None
    magnitude: float | None
    scale: str | None
    place: str | None
    catalog: str
    distance_km: int | None
    minutes_off: int | None
    magnitude_off: float | None


class SourceText(TypedDict):
    """What a fill's `text_id` points to, in an export."""

    text_id: int
    document_id: str
    url: str | None


class Row(TypedDict, total=False):
    """docs/events.md describes the fields."""

    id: str
    title: str
    day: str | None
    utc: str | None
    lat: float | None
    lon: float | None
    radius_km: float | None
    magnitude: float | None
    country: str | None
    texts: int
    sources: int
    languages: list[str]
    first_published: str | None
    last_published: str | None
    slots: Event
    catalog_status: Literal["linked", "missing"] | None
    catalog: Link | None
    doubtful: bool
    doubts: list[str]
    main_shock: str | None
    corrected: list[str]
    dismissed: bool
    revived: bool
    link_decided: bool
    created: str
    changed: str
    alerted: str
    documents: list[SourceText]  # in an export


def derive(
    reports: list[Report],
    shock: Shock,
    corrections: Corrections,
    scenario: Scenario,
    should_be_listed: Callable[[Row], bool],
) -> Row:
    """The fields that follow from what is said of the event. `reports` are `in_order`."""
    stated = preferred_values(claims_by_slot(reports, scenario), scenario, shock)
    known_day = day_text(local_day(shock.entry)) if shock.entry and corrections else None
    slots = apply_corrections(stated, corrections, scenario, known_day)
    _flag_later_tolls(slots, stated, scenario)
    row = _of_press(slots, shock, corrections, reports, scenario)
    row["slots"] = slots
    row["catalog"], row["catalog_status"] = None, None
    if shock.entry:
        row["catalog"], row["catalog_status"] = _beside_press(shock.entry, row), "linked"
        row.update(_of_entry(shock.entry, row, corrections, scenario))
    elif scenario.earthquakes and should_be_listed(row):
        row["catalog_status"] = "missing"
    title = headline(reports, slots, scenario) or plain_name(row, scenario)
    row["title"] = title or reports[-1].title
    row["doubts"] = _doubts(row, reports, corrections, scenario)
    row["doubtful"] = bool(row["doubts"])
    return row


def plain_name(row: Row, scenario: Scenario) -> str:
    """Such as "M6.8 Padang, Indonesia"; empty if it has no place."""
    site = fill_of(row["slots"], scenario.site)
    places = [] if site.get("kind") == "country" else [site.get("value")]
    if row["country"]:
        places.append(country_name(row["country"], "en"))
    place = ", ".join(dict.fromkeys(filter(None, places)))
    if not place and row["catalog"]:
        place = row["catalog"]["place"] or ""
    size = f"M{row['magnitude']:.1f} " if scenario.earthquakes and row["magnitude"] else ""
    return size + place if place else ""


def _of_press(
    slots: Event, shock: Shock, corrections: Corrections, reports: list[Report], scenario: Scenario
) -> Row:
    date, time = scenario.slot_of_type("date"), scenario.slot_of_type("time")
    lat, lon, radius_km = whereabouts(slots, scenario) or (None, None, None)
    day = day_number(fill_of(slots, date).get("value"))
    first = next((report for report in reports if report.opens and report.instant), None)
    if day is None and first and first.instant:
        is_timed = len(first.published or "") > 10 and lon is not None
        day = int((first.instant + is_timed * solar_offset(lon or 0)) // DAY_SECONDS)
    instant = seconds(fill_of(slots, time).get("utc"))
    if instant is None and shock.press.utc and corrections.keys().isdisjoint((date, time)):
        instant = shock.press.utc * 60  # the preferred local time may come without one
    country = fill_of(slots, scenario.slot_of_type("country")).get("value")
    return {
        "day": None if day is None else day_text(day),
        "utc": None if instant is None else iso(instant),
        "lat": lat,
        "lon": lon,
        "radius_km": radius_km,
        "magnitude": number(fill_of(slots, scenario.size).get("value")),
        "country": country or fill_of(slots, scenario.site).get("country"),
    }


def _of_entry(entry: Quake, press: Row, corrections: Corrections, scenario: Scenario) -> Row:
    """The instruments' values, but for those that the analyst has corrected."""

    def untouched(*types: str) -> bool:
        return all(scenario.slot_of_type(kind) not in corrections for kind in types)

    values: Row = {}
    if untouched("date"):
        values["day"] = day_text(local_day(entry))
    is_same_day = untouched("date") or press["day"] == day_text(local_day(entry))
    if is_same_day and untouched("time"):
        values["utc"] = iso(entry.time)
    if untouched("place", "point"):
        values.update({"lat": entry.lat, "lon": entry.lon, "radius_km": ENTRY_KM})
    if untouched("place", "country") and (place := named_place(entry)):
        values["country"] = place.country
    if scenario.size not in corrections and entry.magnitude is not None:
        values["magnitude"] = entry.magnitude
    return values


def _beside_press(entry: Quake, press: Row) -> Link:
    lat, lon, size, instant = press["lat"], press["lon"], press["magnitude"], seconds(press["utc"])
    link = described(entry)
    if lat is not None and lon is not None:
        link["distance_km"] = round(distance_km((lat, lon), (entry.lat, entry.lon)))
    if instant is not None:
        link["minutes_off"] = int(instant // 60 - entry.time // 60)
    if size is not None and entry.magnitude is not None:
        link["magnitude_off"] = round(size - entry.magnitude, 1)
    return link


def described(entry: Quake) -> Link:
    fields = {name: getattr(entry, name, None) for name in Link.__annotations__}
    return cast(Link, fields | {"time": iso(entry.time)})


def _flag_later_tolls(slots: Event, stated: Event, scenario: Scenario) -> None:
    """A correction must not hide a toll that has since grown well past it."""
    for name in slots:
        corrected = cast(SourcedFill, fill_of(slots, name))
        if is_toll(name, scenario) and corrected.get("corrected"):
            later = fill_of(stated, name)
            known = max(size_of(corrected) or 0, corrected.get("replaced", 0))
            if (size_of(later) or 0) > WELL_ABOVE * known:
                slots[name] = cast(Fill, {**corrected, "later": later})


def _doubts(
    row: Row, reports: list[Report], corrections: Corrections, scenario: Scenario
) -> list[str]:
    """Why an analyst should look before publishing it."""
    doubts = []
    toll = cast(SourcedFill, fill_of(row["slots"], scenario.toll))
    is_lone = len({report.voice for report in reports if report.opens}) < 2
    if toll.get("doubtful"):
        doubts.append("no other source backs its toll")
    is_emptied = scenario.toll in corrections
    if not (toll or is_emptied) and any(
        size_of(fill_of(r.slots, scenario.toll)) for r in reports if r.opens
    ):
        doubts.append("a text gives a toll that is beyond belief, and was left out")
    if toll.get("later"):
        doubts.append("a later toll is well above the corrected one")
    if not scenario.earthquakes or row["catalog"]:
        return doubts
    if row["catalog_status"] == "missing":
        doubts.append("a catalogue that should list it does not")
    if row["day"] is None:
        doubts.append("no text gives its day")
    if row["lat"] is None:
        doubts.append("no text places it")
    if is_lone and (row["magnitude"] or laws.UNKNOWN_MAGNITUDE) >= GREAT:
        doubts.append("only one source reports so great a quake")
    elif is_lone and (row["magnitude"] is None or all(r.is_follow_up for r in reports)):
        doubts.append("its one source gives no magnitude, or only follows it up")
    return doubts
