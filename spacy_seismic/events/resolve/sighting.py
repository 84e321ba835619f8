"""What a report says that can tell its event from another."""

import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from zlib import crc32

import orjson

from spacy_seismic.document import Event, Record, fill_of, fills_of, number, size_of
from spacy_seismic.events.instants import DAY_SECONDS, HOUR_SECONDS, day_number, seconds
from spacy_seismic.events.quakes import laws
from spacy_seismic.events.resolve.spots import Spot
from spacy_seismic.events.slots import is_harm, is_loss, is_toll
from spacy_seismic.folding import name_key
from spacy_seismic.scenario import Scenario, whereabouts

Step = int | str
"""The texts that are settled together: a day of publication or, for the undated, a country."""
Facts = tuple[tuple[str, str], ...]

# The chance that a text announces a shock is rounded to one of these.
ANNOUNCING = NEVER, UNLIKELY, EVEN, LIKELY, SURELY = (0.03, 0.2, 0.5, 0.8, 0.97)
DISASTER_TOLL = 8
MOST_NAMES = 3
HARMED_PER_DEATH, HARM_OF_A_LOSS, HARM_OF_DAMAGE = 100, 8, 2
COMMON_BELOW = 6.5  # greater quakes are too rare to need the hour of their report
# Stamps that give only the day. Google News puts its older items at midnight in California.
MIDNIGHTS = (0, 7 * HOUR_SECONDS, 8 * HOUR_SECONDS)
_CLOCK = re.compile(r"(\d\d):(\d\d)")
_PARTIAL_DAY = re.compile(r"(\d{4}|XXXX)(?:-(\d\d|XX))?(?:-(\d\d|XX))?")


class Sighting(NamedTuple):
    """Reports with equal sightings are settled as one, so nothing here is finer than needed."""

    published: int | None = None  # days since 1970
    published_by: int | None = None  # hours since 1970, where the hour can tell shocks apart
    opens: bool = True  # False for a mention, which can only join an event
    announces: float = EVEN  # the chance that it tells of a new shock, rather than follows one up
    pin: str | None = None  # the event that the analyst put it in
    day: int | None = None
    day_is_utc: bool = False
    partial_day: tuple[int | None, ...] = ()  # year, month, day and weekday, with no whole day
    clock: int | None = None  # minutes since midnight
    utc: int | None = None  # minutes since 1970
    spot: Spot | None = None
    country: str | None = None
    country_is_named: bool = False  # rather than worked out from a town, which may be a namesake
    names: tuple[str, ...] = ()  # of its places
    lang: str = ""
    magnitude: float | None = None
    aftershock: bool = False
    toll: int | None = None  # rounded down to a power of two
    toll_is_share: bool = False
    toll_is_of_sequence: bool = False
    greater_than: float | None = None  # of an earlier quake, quoted beside a new one of this size
    facts: Facts = ()  # the text slots of a scenario other than quakes
    telling: tuple[str, ...] = ()  # the slots that tell it from another event of its own text
    wording: str = ""  # sets apart the reports that say too little to be compared
    harm: int = 0  # where it gives no toll, about that of a quake which does the harm it tells of

    @property
    def step(self) -> Step:
        if self.published is None:
            return self.country or ""
        return self.published

    @property
    def has_place(self) -> bool:
        return bool(self.spot or self.country or self.names)

    @property
    def is_follow_up(self) -> bool:
        return self.announces < EVEN

    @property
    def is_announcement(self) -> bool:
        """A report may be neither."""
        return self.announces > EVEN

    @property
    def is_disaster(self) -> bool:
        return (self.toll or 0) >= DISASTER_TOLL

    def to_json(self) -> str:
        return orjson.dumps(self, default=tuple).decode()

    @classmethod
    def from_json(cls, text: str) -> "Sighting":
        return cls.from_fields(orjson.loads(text))

    @classmethod
    def from_fields(cls, fields: list[Any]) -> "Sighting":
        read = cls(*map(as_tuple, fields))
        return read._replace(spot=read.spot and Spot(*read.spot))


def as_tuple(value: Any) -> Any:
    """JSON gives lists back for tuples."""
    return tuple(map(as_tuple, value)) if isinstance(value, list) else value


def sight_all(
    record: Record, events: list[Event], opening: list[bool], scenario: Scenario
) -> list[Sighting]:
    """A sighting for each of a text's events."""
    sightings = []
    for event, opens in zip(events, opening, strict=True):
        sighting = sight(event, scenario, record.get("published"), record.get("lang"))
        announces = _announces(record, sighting) if opens else NEVER
        sighting = sighting._replace(opens=opens, announces=announces)
        if sighting.is_follow_up:
            sighting = sighting._replace(published_by=None)
        sightings.append(sighting)
    if scenario.earthquakes:
        return sightings
    return _told_apart(sightings, record)


def sight(event: Event, scenario: Scenario, published: str | None, lang: str | None) -> Sighting:
    date = fill_of(event, scenario.slot_of_type("date"))
    time = fill_of(event, scenario.slot_of_type("time"))
    country = fill_of(event, scenario.slot_of_type("country"))
    toll = fill_of(event, scenario.toll)
    clock = _CLOCK.fullmatch(str(time.get("value")))
    utc = seconds(time.get("utc"))
    day = day_number(date.get("value"))
    code = country.get("value") or fill_of(event, scenario.site).get("country")
    names = _place_names(event, scenario)
    sighting = Sighting(
        published=_day_settled(published, day),
        day=day,
        day_is_utc=time.get("zone") == "UTC",
        partial_day=() if day is not None else _partial_day(date.get("value"), date.get("weekday")),
        clock=int(clock[1]) * 60 + int(clock[2]) if clock else None,
        utc=None if utc is None else int(utc // 60),
        spot=_spot(event, scenario),
        country=str(code) if code else None,
        country_is_named=bool(country) and not country.get("derived"),
        names=names,
        lang=(lang or "en") if names else "",
        toll=power_of_two(size_of(toll)),
        toll_is_share=bool(toll.get("share")),
        toll_is_of_sequence=toll.get("scope") == "sequence",
    )
    if not scenario.earthquakes:
        return sighting._replace(facts=tuple(sorted(set(_facts(event, scenario)))))
    magnitude = number(fill_of(event, scenario.size).get("value"))
    is_common = magnitude is not None and magnitude < COMMON_BELOW
    return sighting._replace(
        magnitude=None if magnitude is None else round(magnitude, 1),
        aftershock=fill_of(event, scenario.anchor).get("value") == "aftershock",
        harm=0 if sighting.toll else _harm(event, scenario),
        published_by=_hour(published) if is_common and utc is None else None,
    )


def corrected_fields(values: Event, slots: set[str], scenario: Scenario) -> dict[str, Any]:
    """The fields of a sighting that follow from the analyst's values for these slots."""
    fields_by_slot = {
        scenario.slot_of_type("date"): ("day", "day_is_utc", "utc"),
        scenario.slot_of_type("time"): ("clock", "utc"),
        scenario.slot_of_type("country"): ("country",),
        scenario.slot_of_type("point"): ("spot",),
        scenario.site: ("names", "lang"),
        scenario.size: ("magnitude",),
        scenario.toll: ("toll",),
    }
    sighting = sight(values, scenario, None, None)
    names = [name for slot in slots for name in fields_by_slot.get(slot, ())]
    if sighting.spot:
        names.append("spot")
    return {name: getattr(sighting, name) for name in names}


def power_of_two(count: float | None) -> int | None:
    """The greatest that the count reaches, so that only a doubling makes a difference."""
    if count is None or not math.isfinite(count):
        return None
    return 1 << int(math.log2(min(count, 1e12))) if count >= 1 else 0


def _harm(event: Event, scenario: Scenario) -> int:
    deaths = [0.0]
    for name in event:
        fill = fill_of(event, name)
        if is_toll(name, scenario):
            deaths.append((size_of(fill) or 0) / HARMED_PER_DEATH)
        elif is_harm(name, scenario) and fill.get("value"):
            deaths.append(HARM_OF_A_LOSS if is_loss(name, scenario) else HARM_OF_DAMAGE)
    return power_of_two(max(deaths)) or 0


def _day_settled(published: str | None, stated: int | None) -> int | None:
    """The day of publication. A text with none, or written long after, goes with its quake."""
    instant = seconds(published)
    day = day_number(published) if instant is None else int(instant // DAY_SECONDS)
    if stated is not None and (day is None or day - stated > laws.SEQUENCE_DAYS):
        return stated + 1
    return day


def _hour(published: str | None) -> int | None:
    instant = seconds(published)
    if instant is None or instant % DAY_SECONDS in MIDNIGHTS or len(published or "") <= 10:
        return None
    return math.ceil(instant / HOUR_SECONDS)


def _partial_day(value: object, weekday: int | None) -> tuple[int | None, ...]:
    written = _PARTIAL_DAY.fullmatch(str(value))
    fields = written.groups() if written else (None, None, None)
    parts = [int(field) if field and field.isdigit() else None for field in fields]
    parts.append(weekday)
    return tuple(parts) if any(part is not None for part in parts) else ()


def _spot(event: Event, scenario: Scenario) -> Spot | None:
    found = whereabouts(event, scenario)
    if not found:
        return None
    lat, lon, radius_km = found
    return Spot(round(lat, 1), round(lon, 1), max(10, round(radius_km, -1)))


def _place_names(event: Event, scenario: Scenario) -> tuple[str, ...]:
    """The site and its rivals or, with no site, the other places that the text names."""
    fills = fills_of(event, scenario.site)
    fills = fills + fill_of(event, scenario.site).get("alternatives", [])
    if scenario.earthquakes and all(fill.get("kind") == "country" for fill in fills):
        for name, slot in scenario.slots.items():
            if slot.type == "place" and slot.many:
                fills = fills + fills_of(event, name)
    keys = dict.fromkeys(name_key(str(fill["value"])) for fill in fills if fill.get("value"))
    return tuple(keys)[:MOST_NAMES]


def _announces(record: Record, sighting: Sighting) -> float:
    stated = number(record.get("announces"))
    if stated is not None:
        return min(ANNOUNCING, key=lambda level: abs(level - stated))
    # Records of other scenarios, and of other tools, do not say.
    if sighting.facts or sighting.utc is not None:
        return SURELY
    lag = None if sighting.day is None else (sighting.published or 0) - sighting.day
    if sighting.magnitude is not None:
        return LIKELY if lag is None else SURELY if lag <= 1 else EVEN
    return UNLIKELY if sighting.is_disaster else EVEN


def _facts(event: Event, scenario: Scenario) -> Iterator[tuple[str, str]]:
    for name, slot in scenario.slots.items():
        if slot.type == "text" and name != "type" and not slot.label.endswith("TYPE"):
            for fill in fills_of(event, name):
                if key := name_key(str(fill.get("value") or fill.get("text") or "")):
                    yield name, key


def _told_apart(sightings: list[Sighting], record: Record) -> list[Sighting]:
    """Two events of one text stay two, and one that says too little joins only its copies."""
    facts = [set(sighting.facts) for sighting in sightings]
    differing = set().union(*facts) - set.intersection(*facts) if facts else set()
    telling = tuple(sorted({slot for slot, _ in differing}))
    wording = crc32(record["text"][:2000].encode(errors="replace"))
    told = []
    for position, sighting in enumerate(sightings):
        known = (sighting.published is not None) + sighting.has_place + len(sighting.facts)
        own = (
            "" if known >= 2 and (sighting.has_place or sighting.facts) else f"{wording} {position}"
        )
        told.append(sighting._replace(announces=SURELY, telling=telling, wording=own))
    return told
