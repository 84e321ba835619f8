"""Reads USGS CSV and GeoJSON, FDSN text, EMSC CSV and QuakeML."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Any

import orjson
from lxml import etree

from spacy_seismic.collect.dates import parse_published
from spacy_seismic.collect.markup import parse_xml
from spacy_seismic.collect.readers.tables import table_rows
from spacy_seismic.collect.streams import Openable, Stream, decode, opened
from spacy_seismic.document import InputError
from spacy_seismic.events.instants import iso, seconds
from spacy_seismic.events.quakes.catalogue import Quake

# The names that a column may have, as `name_key` writes them; the first found wins.
_NAMES = {
    "lat": ("latitude", "lat"),
    "lon": ("longitude", "lon", "long"),
    "time": ("time", "time utc", "origin time", "date time utc", "datetime"),
    "magnitude": ("mag", "magnitude"),
    "id": ("id", "eventid", "event id", "eqid"),
    "date": ("date", "date utc"),
    "depth_km": ("depth", "depth km"),
    "scale": ("magtype", "mag type", "magnitude type"),
    "place": ("place", "eventlocationname", "event location name", "region name", "region"),
    "type": ("type", "eventtype", "event type"),
}
_COLUMNS = [name for names in _NAMES.values() for name in names]
_RANGES = {"lat": (-90, 90), "lon": (-180, 360), "depth_km": (-20, 1000), "magnitude": (-5, 10.5)}
_LATEST_SECONDS = 1e10
_NOT_QUAKES = re.compile(r"blast|explosion|quarry|sonic|not.existing|slide|collapse|crash", re.I)
_BLANK = ("", "-", "na", "n/a", "#n/a", "nan", "null", "none")
_FORMATTED_NUMBER = re.compile(r"(\d+|\d{1,3}(?:[ ,.]\d{3})+)(?:[.,]0)?")  # an id, by a spreadsheet
_EVENT_ID = re.compile(r"eventid=([^&]+)|([^/=#]+)$", re.IGNORECASE)

Entry = tuple[str, Mapping[str, Any]] | InputError
"""A place in the file, and the fields found there."""


def read_catalogue(target: Openable) -> Iterator[Quake | InputError]:
    """Each earthquake, with an `InputError` in the place of each entry that cannot be read."""
    try:
        with opened(target) as stream:
            start = stream.head[:200].translate(None, b"\0\xef\xbb\xbf\xff\xfe").lstrip()[:1]
            reader = {b"{": _from_geojson, b"<": _from_quakeml}.get(start, _from_table)
            for entry in reader(stream):
                if isinstance(entry, InputError):
                    yield entry
                elif not _NOT_QUAKES.search(str(entry[1].get("type"))):
                    yield _quake(*entry)
    except InputError as error:
        yield error


def _quake(place: str, fields: Mapping[str, Any]) -> Quake | InputError:
    try:
        time = _instant(fields.get("time"))
        lat, lon, depth_km, magnitude = (_measure(name, fields.get(name)) for name in _RANGES)
        if lat is None or lon is None:
            raise ValueError("no latitude or no longitude")
    except ValueError as error:
        return InputError(place, str(error))
    words = (str(fields.get(key) or "").split() for key in ("id", "scale", "place"))
    quake_id, scale, name = (" ".join(each) or None for each in words)
    if quake_id and (figures := _FORMATTED_NUMBER.fullmatch(quake_id)):
        quake_id = re.sub(r"\D", "", figures[1])
    lon = lon - 360 if lon > 180 else lon
    return Quake(quake_id or iso(time), time, lat, lon, depth_km, magnitude, scale, name)


def _instant(written: Any) -> float:
    if isinstance(written, int | float) and abs(written) < 1e13:
        return written / 1000
    text = str(written or "").strip()
    if ":" not in text and not text.isdigit():
        raise ValueError(f'"{text[:40]}" is not a date and time; write YYYY-MM-DDTHH:MM:SS')
    exact = seconds(text) if ":" in text else None  # keeps the fraction of a second
    return exact or seconds(parse_published(text)) or 0.0


def _measure(name: str, written: Any) -> float | None:
    text = str(written).strip().lower()
    if text in _BLANK:
        return None
    try:
        value = float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        value = math.nan
    low, high = _RANGES[name]
    if not low <= value <= high:
        raise ValueError(f'{name} "{text[:40]}" is not a number from {low} to {high}')
    return value


def _from_table(stream: Stream) -> Iterator[Entry]:
    columns: dict[str, str] = {}
    for row in table_rows(stream, _COLUMNS):
        if isinstance(row, InputError):
            yield row
            continue
        number, cells = row
        columns = columns or _columns(stream.name, cells)
        fields = {field: cells[column] for field, column in columns.items()}
        if fields.get("date") and len(fields.get("time", "")) < len("2000-01-01T00:00"):
            fields["time"] = f"{fields['date']} {fields.get('time', '')}"
        yield f"{stream.name}:{number}", fields


def _columns(name: str, cells: dict[str, str]) -> dict[str, str]:
    found = {field: n for field, names in _NAMES.items() for n in reversed(names) if n in cells}
    if not {"lat", "lon"} <= found.keys() or found.keys().isdisjoint(("time", "date")):
        raise InputError(name, "not a catalogue: it needs time, latitude and longitude columns")
    return found


def _from_geojson(stream: Stream) -> Iterator[Entry]:
    try:
        collection = orjson.loads(decode(stream.whole()))
    except orjson.JSONDecodeError as error:
        raise InputError(f"{stream.name}:{error.lineno}", f"not valid JSON ({error.msg})") from None
    features = [collection] if "geometry" in collection else collection.get("features")
    if not isinstance(features, list):
        raise InputError(stream.name, 'not a catalogue: this JSON has no "features"')
    in_seconds = _counts_seconds(features)
    for number, feature in enumerate(features, 1):
        place = f"{stream.name}#{number}"
        try:
            about = feature["properties"]
            lon, lat, depth_km = [*feature["geometry"]["coordinates"], None][:3]
            fields = {key: about.get(key) for key in ("time", "place", "type")}
        except (KeyError, TypeError, ValueError, AttributeError):
            yield InputError(place, "not a feature with properties and a point")
            continue
        if in_seconds and isinstance(fields["time"], int | float):
            fields["time"] *= 1000
        # EMSC's features count depth downwards here, and upwards in their point.
        fields |= {"lat": lat, "lon": lon, "depth_km": about.get("depth", depth_km)}
        sizes = {"magnitude": about.get("mag"), "scale": about.get("magType")}
        yield place, fields | sizes | {"id": feature.get("id")}


def _counts_seconds(features: list[Any]) -> bool:
    """Rather than USGS's milliseconds, which are as small only in the weeks around 1970's start."""
    abouts = (feature.get("properties") for feature in features if isinstance(feature, dict))
    stamps = (a.get(key) for a in abouts if isinstance(a, dict) for key in ("time", "updated"))
    numbers = [abs(stamp) for stamp in stamps if isinstance(stamp, int | float)]
    return max(numbers, default=0) < _LATEST_SECONDS


def _from_quakeml(stream: Stream) -> Iterator[Entry]:
    root = parse_xml(stream)
    if root.find("{*}eventParameters") is None:
        raise InputError(stream.name, "not a catalogue: this markup is not QuakeML")
    for event in root.iterfind("{*}eventParameters/{*}event"):
        origin, magnitude = _preferred(event, "Origin"), _preferred(event, "Magnitude")
        paths = {"time": "time", "lat": "latitude", "lon": "longitude"}
        fields = {key: origin.findtext(f"{{*}}{tag}/{{*}}value") for key, tag in paths.items()}
        named = _EVENT_ID.search(event.get("publicID", ""))
        fields |= {
            "id": named and (named[1] or named[2]),
            "depth_km": _kilometres(origin.findtext("{*}depth/{*}value")),
            "magnitude": magnitude.findtext("{*}mag/{*}value"),
            "scale": magnitude.findtext("{*}type"),
            "place": event.findtext("{*}description/{*}text"),
            "type": event.findtext("{*}type"),
        }
        yield f"{stream.name}:{event.sourceline}", fields


def _preferred(event: Any, kind: str) -> Any:
    wanted = (event.findtext(f"{{*}}preferred{kind}ID") or "").strip()
    options = event.findall(f"{{*}}{kind.lower()}") or [etree.Element("none")]
    return next((option for option in options if option.get("publicID") == wanted), options[0])


def _kilometres(metres: str | None) -> float | str | None:
    """Some services write kilometres. No earthquake is placed between 0 and 100 metres down."""
    try:
        depth = float(metres or "")
    except ValueError:
        return metres
    return depth if 0 < depth < 100 else depth / 1000
