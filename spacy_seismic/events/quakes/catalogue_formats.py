"""Finds each entry's fields, as written, in a catalogue's table, GeoJSON or QuakeML."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

import orjson
from lxml import etree

from spacy_seismic.collect.dates import parse_published
from spacy_seismic.collect.markup import Element, parse_xml
from spacy_seismic.collect.problems import NOTICES
from spacy_seismic.collect.readers.tables import tables
from spacy_seismic.collect.rows import column_key
from spacy_seismic.collect.streams import Stream, decode
from spacy_seismic.document import InputError

BLANK = ("", "-", "-.-", "na", "n/a", "#n/a", "nan", "null", "none")
DEEPEST_KM = 800

# The names that a column or property may have, in order of preference, by `column_key`.
_WRITTEN_NAMES = {
    "lat": "latitude lat latitud latitudine enlem lintang latituden latdeg",
    "lon": "longitude lon long longtitude lng longitud longitudine boylam bujur longitudee londeg",
    "time": """time timeutc origintime origintimeutc datetimeutc datetime utctime utcdatetime
        eventtime horautc hora heureutc heure tempoorigineutc fechahora""",
    "date": "date dateutc origindate fechautc fecha tarih tanggal data",
    "magnitude": "mag magnitude magnitud magnitudo buyukluk magnitudevalue m",
    "id": "eventid eqid publicid unid evid evento id",
    "second_id": "id",
    "ids": "ids",
    "depth_km": "depth depthkm profkm prof profundidad profundidadkm profondeur profondeurkm"
    " profondita profonditakm derinlik kedalaman",
    "scale": "magtype magnitudetype tipomag typedemagnitude scale",
    "place": """place eventlocationname regionname region flynnregion locality locationname location
        localizacion localisation lieu lugar zona yer wilayah""",
    "type": "type eventtype evtype et",
    "status": "status quality evaluationstatus",
}
_NAMES = {field: names.split() for field, names in _WRITTEN_NAMES.items()}
_COLUMNS = list(chain.from_iterable(_NAMES.values()))
_SCALES = ("mw", "mww", "ms", "mb", "ml", "mblg", "md")  # as the names of columns of magnitudes
_DAY_FIRST_NAMES = {"fecha", "fechautc", "fechahora", "heure", "heureutc", "tarih", "tanggal"}
_DAY_FIRST_NAMES |= {"latitud", "latitudine", "profondeur", "profondeurkm"}
_LOOKS_LIKE = {
    "magnitude": re.compile(""),  # a catalogue without one is odd, whatever else it has
    "depth_km": re.compile(r"^(?:dep|prof|z$)(?!.*(?:type|err|unc))"),
    "place": re.compile(r"^(?:loc|place|regi|area|zon|epicent|desc)(?!.*(?:source|err|time))"),
    "id": re.compile(r"^(?:ev|quake|earthquake).*(?:id|code|no|number)$"),
}
_HAS_DAY = re.compile(r"\d[-/.]\w+[-/.]\d|\d{4} |\d{9}")
_LATEST_SECONDS = 1e10
_ANSS = "{http://anss.org/xmlns/catalog/0.1}"
_EVENT_ID = re.compile(r"eventid=([^&]+)|([^/=#]+?)(?:\.quakeml)?$", re.IGNORECASE)


class Entry(NamedTuple):
    place: str  # in the file
    fields: Mapping[str, Any]


def entries_of(stream: Stream) -> Iterator[Entry | InputError]:
    start = stream.head[:200].translate(None, b"\0\xef\xbb\xbf\xff\xfe").lstrip()[:1]
    return {b"{": _from_geojson, b"<": _from_quakeml}.get(start, _from_table)(stream)


@lru_cache(maxsize=64)
def _columns(keys: tuple[str, ...]) -> dict[str, str]:
    """Each field's column or property, and each column of magnitudes under its scale's name."""
    written = {column_key(key): key for key in keys}
    found = {scale: written[scale] for scale in _SCALES if scale in written}
    for field, names in _NAMES.items():
        if name := next((name for name in names if name in written), None):
            found[field] = written[name]
    return found


def _fields(values: Mapping[str, Any]) -> dict[str, Any]:
    fields = {field: values[column] for field, column in _columns(tuple(values)).items()}
    if "magnitude" not in fields:
        for scale in reversed(_SCALES):
            if str(fields.get(scale)).lower() not in (*BLANK, "0", "0.0"):
                fields |= {"magnitude": fields[scale], "scale": scale}
    time = str(fields.get("time") or "")
    if fields.get("date") and not _HAS_DAY.search(time):
        day = str(fields["date"])
        if time and re.fullmatch(r"[1-7]\d{4}", day):  # a spreadsheet's count of days
            day = parse_published(day)
        fields["time"] = f"{day} {time}"
    return fields


def _say_what_is_unread(name: str, keys: tuple[str, ...], also_found: tuple[str, ...] = ()) -> None:
    columns = _columns(keys)
    found = {*columns, *also_found}
    if not found.isdisjoint(_SCALES):
        found.add("magnitude")
    unread = [key for key in keys if key and key not in columns.values()]
    for field, pattern in _LOOKS_LIKE.items():
        likely = [key for key in unread if pattern.search(column_key(key))]
        if field not in found and likely:
            word = field.removesuffix("_km")
            listed = ", ".join(likely)[:200]
            NOTICES.warning(
                '%s: no %s is read. If it is in %s, rename that "%s".', name, word, listed, word
            )


def _from_table(stream: Stream) -> Iterator[Entry | InputError]:
    for header, rows in tables(stream, [*_COLUMNS, *_SCALES]):
        found = _columns(header).keys()
        if not {"lat", "lon"} <= found or found.isdisjoint(("time", "date")):
            cause = "not a catalogue: it needs time, latitude and longitude columns"
            raise InputError(stream.name, cause)
        _say_what_is_unread(stream.name, header)
        day_first = not _DAY_FIRST_NAMES.isdisjoint(map(column_key, header))
        for row in rows:
            if isinstance(row, InputError):
                yield row
            else:
                place, cells = row
                yield Entry(place, _fields(cells) | {"day_first": day_first})


def _from_geojson(stream: Stream) -> Iterator[Entry | InputError]:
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
            fields = _feature_fields(feature)
        except (KeyError, TypeError, ValueError, AttributeError):
            yield InputError(place, "not a feature with properties and a point")
            continue
        if number == 1:
            stated = tuple(name for name, value in fields.items() if value is not None)
            _say_what_is_unread(stream.name, tuple(feature["properties"]), stated)
        if in_seconds and isinstance(fields.get("time"), int | float):
            fields["time"] *= 1000
        yield Entry(place, fields)


def _feature_fields(feature: Any) -> dict[str, Any]:
    fields = _fields(feature["properties"])
    if point := feature["geometry"]:  # a deleted entry may have none
        fields["lon"], fields["lat"], depth_km = [*point["coordinates"], None][:3]
        # EMSC counts depth downwards in its properties, and upwards in its point.
        fields.setdefault("depth_km", depth_km)
    if feature.get("id") is not None:
        fields["id"], fields["second_id"] = feature["id"], fields.get("id")
    return fields


def _counts_seconds(features: list[Any]) -> bool:
    """Rather than USGS's milliseconds, which are as small only in the weeks around 1970's start."""
    abouts = (feature.get("properties") for feature in features if isinstance(feature, dict))
    stamps = (a.get(key) for a in abouts if isinstance(a, dict) for key in ("time", "updated"))
    numbers = [abs(stamp) for stamp in stamps if isinstance(stamp, int | float)]
    return max(numbers, default=0) < _LATEST_SECONDS


def _from_quakeml(stream: Stream) -> Iterator[Entry | InputError]:
    root = parse_xml(stream)
    if root.find("{*}eventParameters") is None:
        raise InputError(stream.name, "not a catalogue: this markup is not QuakeML")
    events = root.findall("{*}eventParameters/{*}event")
    found = [_event_fields(event) for event in events]
    depths = [fields["depth_km"] for fields in found if isinstance(fields["depth_km"], float)]
    in_metres = _ANSS[1:-1] in root.nsmap.values() or not _are_kilometres(depths)
    for event, fields in zip(events, found, strict=True):
        if in_metres and isinstance(fields["depth_km"], float):
            fields["depth_km"] /= 1000
        yield Entry(f"{stream.name}:{event.sourceline}", fields)


def _event_fields(event: Element) -> dict[str, Any]:
    origin, magnitude = _preferred(event, "Origin"), _preferred(event, "Magnitude")
    named = _EVENT_ID.search(event.get("publicID", ""))
    anss_id = event.get(f"{_ANSS}eventsource", "") + event.get(f"{_ANSS}eventid", "")
    depth = origin.findtext("{*}depth/{*}value")
    return {
        "id": anss_id or (named and (named[1] or named[2])),
        "time": origin.findtext("{*}time/{*}value"),
        "lat": origin.findtext("{*}latitude/{*}value"),
        "lon": origin.findtext("{*}longitude/{*}value"),
        "depth_km": _number(depth),
        "magnitude": magnitude.findtext("{*}mag/{*}value"),
        "scale": magnitude.findtext("{*}type"),
        "place": event.findtext("{*}description/{*}text"),
        "type": event.findtext("{*}type"),
    }


def _preferred(event: Element, kind: str) -> Element:
    wanted = (event.findtext(f"{{*}}preferred{kind}ID") or "").strip()
    options = event.findall(f"{{*}}{kind.lower()}") or [etree.Element("none")]
    return next((option for option in options if option.get("publicID") == wanted), options[0])


def _number(written: str | None) -> float | str | None:
    try:
        return float(written or "")
    except ValueError:
        return written


def _are_kilometres(depths: list[float]) -> bool:
    """QuakeML says metres, but some services write kilometres. One round figure proves nothing."""
    stated = [abs(depth) for depth in depths if depth]
    if not stated or max(stated) > DEEPEST_KM:
        return False
    return (len(stated) > 1 and min(stated) < 100) or not all(d.is_integer() for d in stated)
