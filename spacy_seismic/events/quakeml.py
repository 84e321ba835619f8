"""Events as QuakeML 1.2."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from lxml import etree
from lxml.builder import E

from spacy_seismic.document import fill_of, number
from spacy_seismic.events.instants import DAY_SECONDS, day_number, iso
from spacy_seismic.events.values.row import Row
from spacy_seismic.scenario import Scenario

_PREFIX = "smi:local/spacy-seismic"
_OPENING = f"""<?xml version="1.0" encoding="UTF-8"?>
<q:quakeml xmlns:q="http://quakeml.org/xmlns/quakeml/1.2" xmlns="http://quakeml.org/xmlns/bed/1.2">
<eventParameters publicID="{_PREFIX}/events">
"""
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_TOLLS = ("deaths", "injured", "missing", "homeless")


def write_quakeml(rows: Iterable[Row], scenario: Scenario) -> Iterator[bytes]:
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
    stated = fill_of(slots, "magnitude")
    if number(stated.get("value")) is not None:
        magnitude = E.magnitude(_quantity("mag", stated["value"]), publicID=f"{name}/magnitude")
        if stated.get("scale"):
            magnitude.append(E.type(NOT_XML.sub("", stated["scale"])[:32]))
        magnitude.extend(_unreviewed())
        event.extend([E.preferredMagnitudeID(f"{name}/magnitude"), magnitude])
    return event


def _origin(row: Row, name: str) -> Any:
    """The standard wants a time and a point: an event without them has no origin."""
    day = day_number(fill_of(row["slots"], "date").get("value"))
    lat, lon = row["lat"], row["lon"]
    if lat is None or lon is None or not (row["utc"] or day is not None):
        return None
    if row["utc"]:
        time = _quantity("time", row["utc"], 60)
    else:
        local_noon = ((day or 0) + 0.5 - lon / 360) * DAY_SECONDS
        time = _quantity("time", iso(local_noon // 3600 * 3600), DAY_SECONDS // 2)
    origin = E.origin(time, _quantity("latitude", lat), _quantity("longitude", lon), publicID=name)
    if (depth_km := number(fill_of(row["slots"], "depth_km").get("value"))) is not None:
        origin.append(_quantity("depth", round(depth_km * 1000)))
    uncertainty = E.originUncertainty(
        E.horizontalUncertainty(str(round((row["radius_km"] or 0) * 1000))),
        E.preferredDescription("horizontal uncertainty"),
    )
    origin.extend([uncertainty, *_unreviewed()])
    return origin


def _remarks(row: Row) -> Iterator[str]:
    yield f"from the press: {row['texts']} texts, {row['sources']} sources"
    for slot in _TOLLS:
        if fill := fill_of(row["slots"], slot):
            yield f"{slot}: {fill.get('text') if fill.get('value') is None else fill['value']}"
    if row["catalog"]:
        yield f"catalog_id: {row['catalog']['id']}"
    if row["main_shock"]:
        yield f"aftershock of {_PREFIX}/{row['main_shock']}"


def _quantity(tag: str, value: object, uncertainty: int | None = None) -> Any:
    spread = [E.uncertainty(str(uncertainty))] if uncertainty else []
    return E(tag, E.value(str(value)), *spread)


def _unreviewed() -> list[Any]:
    return [E.evaluationMode("automatic"), E.evaluationStatus("preliminary")]


def _text(text: object) -> Any:
    return E.text(NOT_XML.sub("", str(text)))
