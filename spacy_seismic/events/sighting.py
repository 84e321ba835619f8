"""What a report says that can tell its event from another."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from zlib import crc32

from spacy_seismic.document import Event, Fill, Record, analysed_text
from spacy_seismic.events.instants import day_number, seconds
from spacy_seismic.folding import name_key
from spacy_seismic.scenario import Scenario

DEFAULT_RADIUS_KM = {"city": 25, "country": 600, "continent": 3000, "sea": 600}
REGION_RADIUS_KM = 150
_CAPITALISED = re.compile(r"(?<=[\w,] |\w['’])[A-ZÀ-Þ][\w-]{3,}")
_SITE_WORDS = frozenset(("location", "place", "site", "where", "lieu", "lugar"))
_CLOCK = re.compile(r"(\d\d):(\d\d)")


class Sighting(NamedTuple):
    """Reports with equal sightings are clustered as one, so nothing here is finer than needed."""

    opens: bool = True  # False for a passing mention, which can only join an event
    published: int | None = None  # days since 1970
    day: int | None = None
    day_is_utc: bool = False
    clock: int | None = None  # minutes since midnight
    utc: int | None = None  # minutes since 1970
    lat: float | None = None
    lon: float | None = None
    radius_km: int = 0
    country: str | None = None
    names: tuple[str, ...] = ()  # of its place and region
    lead: tuple[str, ...] = ()  # with no known place, the capitalised words that it opens with
    magnitude: float | None = None
    aftershock: bool = False
    death_digits: int | None = None  # 0 for none, 1 for 1 to 9, 2 for tens...
    facts: tuple[tuple[str, str], ...] = ()  # the text slots of a scenario other than quakes
    telling: tuple[str, ...] = ()  # the slots that tell it from another event of its own text
    alone: str = ""  # sets apart the reports that say too little to be compared

    @property
    def point(self) -> tuple[float, float] | None:
        return None if self.lat is None or self.lon is None else (self.lat, self.lon)

    @property
    def when(self) -> int | None:
        return self.published if self.day is None else self.day


def is_about_quakes(scenario: Scenario) -> bool:
    return scenario.name == "seismic"


def site_slot(scenario: Scenario) -> str | None:
    """The slot that says where it happened, rather than where a flight came from."""
    places = [name for name, slot in scenario.slots.items() if slot.type == "place"]
    named = (name for name in places if _SITE_WORDS.intersection(name_key(name).split()))
    return next(named, None) or scenario.slot_of_type("place") or next(iter(places), None)


def fills_of(event: Event, slot: str | None) -> list[Fill]:
    found = event.get(slot or "") or []
    return found if isinstance(found, list) else [found]


def fill_of(event: Event, slot: str | None) -> Fill:
    return next(iter(fills_of(event, slot)), {})


def number(value: Any) -> float | None:
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None


def size_of(fill: Fill) -> float | None:
    """A count, or for "hundreds" its order."""
    value = number(fill.get("value"))
    return number(fill.get("order")) if value is None else value


def sight_all(
    record: Record, events: list[Event], scenario: Scenario, opens: bool
) -> list[Sighting]:
    """A sighting for each of a text's events."""
    text = analysed_text(record.get("title"), record["text"])
    sightings = [sight(event, scenario, record.get("published"), text, opens) for event in events]
    facts = [set(sighting.facts) for sighting in sightings]
    differing = set().union(*facts) - set.intersection(*facts) if facts else set()
    telling = tuple(sorted({slot for slot, _ in differing}))
    wording = crc32(record["text"][:2000].encode())
    return [
        sighting._replace(telling=telling, alone="" if _comparable(sighting) else f"{wording} {n}")
        for n, sighting in enumerate(sightings)
    ]


def _comparable(sighting: Sighting) -> bool:
    """It takes two of when, where and what."""
    where = sighting.point or sighting.names or sighting.lead or sighting.country
    what = len(sighting.facts) + (sighting.magnitude is not None)
    return (sighting.when is not None) + bool(where) + what >= 2


def sight(
    event: Event, scenario: Scenario, published: str | None, text: str = "", opens: bool = True
) -> Sighting:
    time = fill_of(event, scenario.slot_of_type("time"))
    place = fill_of(event, site_slot(scenario))
    clock, utc = _CLOCK.fullmatch(str(time.get("value"))), seconds(time.get("utc"))
    deaths = size_of(fill_of(event, "deaths"))
    country = fill_of(event, scenario.slot_of_type("country")).get("value") or place.get("country")
    names = [place.get("value"), place.get("region")]
    lat, lon, radius_km = whereabouts(event, scenario) or (None, None, 0)
    lead = _CAPITALISED.findall(text[:400]) if lat is None else []
    quake = is_about_quakes(scenario)
    return Sighting(
        opens=opens,
        published=day_number(published),
        day=day_number(fill_of(event, scenario.slot_of_type("date")).get("value")),
        day_is_utc=time.get("zone") == "UTC",
        clock=int(clock[1]) * 60 + int(clock[2]) if clock else None,
        utc=None if utc is None else int(utc // 60),
        lat=lat and round(lat, 1),
        lon=lon and round(lon, 1),
        radius_km=round(radius_km),
        country=str(country) if country else None,
        names=tuple(sorted({name_key(str(name)) for name in names if name})),
        lead=tuple(sorted(set(map(name_key, lead)))),
        magnitude=number(fill_of(event, "magnitude").get("value")) if quake else None,
        aftershock=quake and fill_of(event, "type").get("value") == "aftershock",
        death_digits=None if deaths is None else len(str(int(deaths)).lstrip("0")),
        facts=() if quake else tuple(sorted(set(_facts(event, scenario)))),
    )


def whereabouts(event: Event, scenario: Scenario) -> tuple[float, float, float] | None:
    """Latitude, longitude and how far off they may be, in km."""
    stated = fill_of(event, scenario.slot_of_type("point"))
    place = fill_of(event, site_slot(scenario))
    point = stated.get("value") or (place.get("lat"), place.get("lon"))
    if not isinstance(point, list | tuple) or len(point) != 2 or None in map(number, point):
        return None
    by_kind = DEFAULT_RADIUS_KM.get(str(place.get("kind")), REGION_RADIUS_KM)
    radius_km = number(stated.get("radius_km")) or number(place.get("radius_km")) or by_kind
    return float(point[0]), float(point[1]), radius_km


def _facts(event: Event, scenario: Scenario) -> Iterator[tuple[str, str]]:
    for name, slot in scenario.slots.items():
        if slot.type == "text" and name != "type" and not slot.label.endswith("TYPE"):
            for fill in fills_of(event, name):
                if key := name_key(str(fill.get("value") or fill.get("text") or "")):
                    yield name, key
