"""Reads a catalogue: a table, GeoJSON or QuakeML, as each agency writes it."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from spacy_seismic.collect.dates import orders_shown, parse_published
from spacy_seismic.collect.streams import Openable, opened
from spacy_seismic.document import InputError
from spacy_seismic.events.instants import iso, seconds
from spacy_seismic.events.quakes.catalogue import Quake, Removal
from spacy_seismic.events.quakes.catalogue_formats import BLANK, Entry, entries_of

_RANGES = {"lat": (-90, 90), "lon": (-180, 360), "depth_km": (-20, 1000), "magnitude": (-5, 10.5)}
_UNITS = {"lat": "°", "lon": "°", "depth_km": "km", "magnitude": ""}
# QuakeML's event types, GeoNet's, and the codes of the ISC, EMSC and SCEDC.
_NOT_QUAKES = re.compile(
    r"blast|explosion|quarry|sonic|slide|collapse|crash|avalanche|eruption|burst|thunder|meteor"
    r"|noise|\bice|\bcut\b|not.existing|duplicate|deleted|debris|lahar|nuclear|shot|acoustic"
    r"|atmospheric|other.event|^(?:[ks][rmhxn]|ls|qb|ex|nt|th|sn|bc|av)$",
    re.IGNORECASE,
)
_FORMATTED_NUMBER = re.compile(r"(\d+|\d{1,3}(?:[ ,.]\d{3})+)(?:[.,]0)?")  # an id, by a spreadsheet
_CONTROLS = re.compile(r"[\x00-\x1f\x7f]")
_SCALE = re.compile(r"m[a-z_]{1,4}", re.IGNORECASE)
_SERIAL_INSTANT = re.compile(r"\d{5}[.,]\d+")


@dataclass(slots=True)
class Listing:
    quakes: list[Quake] = field(default_factory=list)
    removals: list[Removal] = field(default_factory=list)
    faults: list[InputError] = field(default_factory=list)


def read_catalogue(target: Openable, day_first: bool | None = None) -> Iterator[Quake | InputError]:
    """Each earthquake, with an `InputError` in the place of each entry that cannot be read."""
    return (entry for entry in _read(target, day_first) if not isinstance(entry, Removal))


def read_listing(target: Openable, day_first: bool | None = None) -> Listing:
    """The same, and the entries that are deleted or are no earthquakes."""
    listing = Listing()
    for entry in _read(target, day_first):
        if isinstance(entry, Quake):
            listing.quakes.append(entry)
        elif isinstance(entry, Removal):
            listing.removals.append(entry)
        else:
            listing.faults.append(entry)
    return listing


def _read(target: Openable, day_first: bool | None) -> Iterator[Quake | Removal | InputError]:
    found: list[Entry | InputError] = []
    try:
        with opened(target) as stream:
            found.extend(entries_of(stream))
    except InputError as error:
        found.append(error)
    rows = [entry.fields for entry in found if isinstance(entry, Entry)]
    if day_first is None:
        day_first = _date_order(rows)
    id_field = next((name for name in ("id", "second_id") if _holds_ids(rows, name)), "")
    instants: Counter[str] = Counter()
    for entry in found:
        if isinstance(entry, InputError):
            yield entry
            continue
        try:
            read = _entry(entry.fields, _id(entry.fields.get(id_field)), day_first)
        except ValueError as error:
            yield InputError(entry.place, str(error))
            continue
        if isinstance(read, Quake) and not read.id:
            instants[name := iso(read.time)] += 1
            read = read._replace(id=name if instants[name] == 1 else f"{name}-{instants[name]}")
        yield read


def _date_order(rows: list[Mapping[str, Any]]) -> bool | None:
    """By the rows' dates, or else by the language of the header."""
    times = (str(row.get("time")) for row in rows)
    shown = orders_shown(time for time in times if not time[:4].isdigit())
    if shown:
        return True in shown if len(shown) == 1 else None
    return True if rows and rows[0].get("day_first") else None


def _holds_ids(rows: list[Mapping[str, Any]], name: str) -> bool:
    """Row numbers are no ids: the next export gives them to other quakes."""
    numbers = []
    for written in filter(None, (_id(row.get(name)) for row in rows)):
        if not written.isdecimal() or len(written) > 9:
            return True
        numbers.append(int(written))
    return bool(numbers) and min(numbers) > 2 and max(numbers) > 2 * len(numbers)


def _id(written: Any) -> str:
    name = _words(written) or ""
    figures = _FORMATTED_NUMBER.fullmatch(name)
    return re.sub(r"\D", "", figures[1]) if figures else name


def _words(written: Any) -> str | None:
    text = " ".join(_CONTROLS.sub(" ", str(written)).split())
    return None if text.lower() in BLANK else text


def _entry(fields: Mapping[str, Any], name: str, day_first: bool | None) -> Quake | Removal:
    listed = re.findall(r"[^\s,;]+", str(fields.get("ids") or ""))
    others = tuple(other for other in dict.fromkeys(listed) if other != name)
    kind, scale = _words(fields.get("type")) or "", _words(fields.get("scale"))
    if _NOT_QUAKES.search(kind) or str(fields.get("status")).lower() == "deleted":
        try:
            time = _instant(fields.get("time"), day_first)
        except ValueError:
            return Removal((name, *others), None)
        return Removal((name or iso(time), *others), time)
    time = _instant(fields.get("time"), day_first)
    lat, lon, depth_km, magnitude = (_measure(key, fields.get(key)) for key in _RANGES)
    if lat is None or lon is None:
        raise ValueError("no latitude or no longitude")
    if not scale and _SCALE.fullmatch(kind):  # some agencies head the scale "Type"
        scale = kind
    lon = lon - 360 if lon > 180 else lon
    place = _words(fields.get("place"))
    return Quake(name, time, lat, lon, depth_km, magnitude, scale, place, other_ids=others)


def _instant(written: Any, day_first: bool | None) -> float:
    if isinstance(written, int | float) and abs(written) < 1e13:
        return written / 1000
    text = str(written or "").strip()
    is_stamp = (text.isdigit() and len(text) > 8) or _SERIAL_INSTANT.fullmatch(text)
    if ":" not in text and not is_stamp:
        raise ValueError(f'"{text[:40]}" is not a date and time; write YYYY-MM-DDTHH:MM:SS')
    exact = seconds(text.replace("/", "-")) if ":" in text else None  # with a second's fraction
    return exact or seconds(parse_published(text, day_first)) or 0.0


def _measure(name: str, written: Any) -> float | None:
    text = str(written).strip().lower()
    if text in BLANK:
        return None
    try:
        value = float(text.replace(",", ".").replace("−", "-").removesuffix(_UNITS[name]))
    except ValueError:
        value = math.nan
    low, high = _RANGES[name]
    if not low <= value <= high:
        raise ValueError(f'{name} "{text[:40]}" is not a number from {low} to {high}')
    return value
