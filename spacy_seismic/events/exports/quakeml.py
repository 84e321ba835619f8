"""Events as QuakeML 1.2."""

from collections.abc import Iterable, Iterator
from typing import Any

from lxml import etree
from lxml.builder import E

from spacy_seismic.document import fill_of, number
from spacy_seismic.events.instants import DAY_SECONDS, day_number, iso
from spacy_seismic.events.store.database import quake_scenario
from spacy_seismic.events.values.row import Row
from spacy_seismic.events.values.wording import in_words, one_line, place_of_share

_PREFIX = "smi:local/spacy-seismic"
_OPENING = f"""<?xml version="1.0" encoding="UTF-8"?>
<q:quakeml xmlns:q="http://quakeml.org/xmlns/quakeml/1.2" xmlns="http://quakeml.org/xmlns/bed/1.2">
<eventParameters publicID="{_PREFIX}/events">
"""


def write_quakeml(rows: Iterable[Row]) -> Iterator[bytes]:
    yield _OPENING.encode()
    for row in rows:
        yield etree.tostring(_event(row), encoding="utf-8", pretty_print=True)
    yield b"</eventParameters>\n</q:quakeml>\n"


def _event(row: Row) -> Any:
    name, slots = f"{_PREFIX}/{row['id']}", row["slots"]
    event = E.event(E.type("earthquake"), publicID=name)
    event.append(E.description(_text(row["title"]), E.type("earthquake name")))
    if place := fill_of(slots, "location").get("value"):
        event.append(E.description(_text(place), E.type("region name")))
    event.extend(E.comment(_text(remark)) for remark in _remarks(row))
    if (origin := _origin(row, f"{name}/origin")) is not None:
        event.extend([E.preferredOriginID(f"{name}/origin"), origin])
    if row["magnitude"] is not None:
        magnitude = E.magnitude(_quantity("mag", row["magnitude"]), publicID=f"{name}/magnitude")
        scale = fill_of(slots, "magnitude").get("scale")
        if (entry := row["catalog"]) and entry["magnitude"] == row["magnitude"]:
            scale = entry["scale"]
        if scale:
            magnitude.append(E.type(one_line(scale)[:32]))
        magnitude.extend(_unreviewed())
        event.extend([E.preferredMagnitudeID(f"{name}/magnitude"), magnitude])
    return event


def _origin(row: Row, name: str) -> Any:
    """The standard wants a time and a point: an event without them has no origin."""
    day, lat, lon, entry = day_number(row["day"]), row["lat"], row["lon"], row["catalog"]
    if lat is None or lon is None or not (row["utc"] or day is not None):
        return None
    if row["utc"]:
        time = _quantity("time", row["utc"], 1 if entry and entry["time"] == row["utc"] else 60)
    else:
        local_noon = ((day or 0) + 0.5 - lon / 360) * DAY_SECONDS
        time = _quantity("time", iso(local_noon // 3600 * 3600), DAY_SECONDS // 2)
    origin = E.origin(time, _quantity("latitude", lat), _quantity("longitude", lon), publicID=name)
    depth_km = number(fill_of(row["slots"], "depth_km").get("value"))
    if entry and entry["depth_km"] is not None and "depth_km" not in row["corrected"]:
        depth_km = entry["depth_km"]
    if depth_km is not None:
        origin.append(_quantity("depth", round(depth_km * 1000)))
    uncertainty = E.originUncertainty(
        E.horizontalUncertainty(str(round((row["radius_km"] or 0) * 1000))),
        E.preferredDescription("horizontal uncertainty"),
    )
    origin.extend([uncertainty, *_unreviewed()])
    return origin


def _remarks(row: Row) -> Iterator[str]:
    yield f"from the press: {row['texts']} texts, {row['sources']} sources"
    for name, slot in quake_scenario().slots.items():
        is_impact = slot.type in ("count", "flag") or slot.label in ("MONEY", "ALERT")
        if is_impact and (fill := fill_of(row["slots"], name)):
            where = f" in {place_of_share(fill)}" if fill.get("share") else ""
            yield f"{name}: {in_words(fill, grouped=False)}{where}"
    if row["catalog"]:
        yield f"catalog_id: {row['catalog']['id']}"
    if row["main_shock"]:
        yield f"aftershock of {_PREFIX}/{row['main_shock']}"
    yield from (f"doubt: {doubt}" for doubt in row["doubts"])


def _quantity(tag: str, value: object, uncertainty: int | None = None) -> Any:
    spread = [E.uncertainty(str(uncertainty))] if uncertainty else []
    return E(tag, E.value(str(value)), *spread)


def _unreviewed() -> list[Any]:
    return [E.evaluationMode("automatic"), E.evaluationStatus("preliminary")]


def _text(text: object) -> Any:
    return E.text(one_line(text))
