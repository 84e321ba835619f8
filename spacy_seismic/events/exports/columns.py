"""An event's row as the cells of a flat table. Each column holds one type."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from spacy_seismic.document import Fill, fill_of, fills_of, number, size_of
from spacy_seismic.events.values.row import Row
from spacy_seismic.events.values.wording import in_words, place_of_share
from spacy_seismic.scenario import Scenario, Slot

Type = Literal["text", "whole", "number", "flag", "day", "instant"]
LISTED_DOCUMENTS = 20
_LEADING: dict[str, Type] = {"id": "text", "day": "day", "utc": "instant"}
_TRAILING: dict[str, Type] = {
    "title": "text",
    "lat": "number",
    "lon": "number",
    "radius_km": "number",
    "texts": "whole",
    "sources": "whole",
    "first_published": "text",
    "last_published": "text",
    "doubtful": "flag",
    "doubts": "text",
    "corrected": "text",
    "dismissed": "flag",
}
_OF_CATALOGUE: dict[str, Type] = {
    "id": "text",
    "time": "instant",
    "magnitude": "number",
    "scale": "text",
    "lat": "number",
    "lon": "number",
    "depth_km": "number",
    "place": "text",
    "distance_km": "whole",
    "minutes_off": "whole",
    "magnitude_off": "number",
}


class Column(NamedTuple):
    name: str
    type: Type
    cell: Callable[[Any], Any]


def event_columns(scenario: Scenario) -> list[Column]:
    """The figures first, and their rarer details last."""
    leading, trailing = (
        [field(name, kind, name in scenario.slots) for name, kind in fields.items()]
        for fields in (_LEADING, _TRAILING)
    )
    values, details = [], []
    for name, slot in scenario.slots.items():
        if scenario.earthquakes and name in ("magnitude", "country"):
            kind: Type = "number" if name == "magnitude" else "text"
            values.append(field(name, kind))
            details.append(_of_fill(name, "value", kind, f"press_{name}"))
        else:
            values += _values(name, slot, scenario)
            details += _details(name, slot, scenario)
    if scenario.earthquakes:
        trailing += [field("main_shock", "text"), field("catalog_status", "text")]
        trailing += [_of_catalogue(name, kind) for name, kind in _OF_CATALOGUE.items()]
    details.append(Column("documents", "text", _documents))
    others = [column for column in trailing + details if column.name not in scenario.slots]
    return leading + values + others


def field(name: str, kind: Type, is_taken: bool = False) -> Column:
    def cell(entry: dict[str, Any]) -> Any:
        value = entry.get(name)
        return ("; ".join(map(str, value)) or None) if isinstance(value, list) else value

    return Column(f"event_{name}" if is_taken else name, kind, cell)


def _values(name: str, slot: Slot, scenario: Scenario) -> list[Column]:
    if slot.many:
        return [Column(name, "text", lambda row: _listed(fills_of(row["slots"], name)))]
    if _is_amount(slot, scenario):
        kind: Type = "whole" if slot.type == "count" else "number"
        size = Column(name, kind, lambda row: size_of(fill_of(row["slots"], name)))
        return [size, _of_fill(name, "bound", "text")]
    match slot.type:
        case "point":
            return []
        case "time":
            return [_of_fill(name, "value", "text", name), _of_fill(name, "zone", "text")]
        case "number":
            return [_of_fill(name, "value", "number", name)]
        case "flag":
            return [_of_fill(name, "value", "flag", name)]
    return [_of_fill(name, "value", "text", name)]


def _details(name: str, slot: Slot, scenario: Scenario) -> list[Column]:
    if slot.many or not _is_amount(slot, scenario):
        return []
    if slot.type == "number":
        return [_of_fill(name, "high", "number"), _of_fill(name, "currency", "text")]
    shares = Column(f"{name}_shares", "text", lambda row: _shares(fill_of(row["slots"], name)))
    return [_of_fill(name, "high", "whole"), _of_fill(name, "unit", "text"), shares]


def _is_amount(slot: Slot, scenario: Scenario) -> bool:
    """Whether it may have a bound or a range. Another scenario's numbers may all be money."""
    is_money = slot.label == "MONEY" or not scenario.earthquakes
    return slot.type == "count" or (slot.type == "number" and is_money)


def _of_fill(slot: str, key: str, kind: Type, name: str | None = None) -> Column:
    def cell(row: Row) -> Any:
        value = fill_of(row["slots"], slot).get(key)
        return number(value) if value is not None and kind in ("whole", "number") else value

    return Column(name or f"{slot}_{key}", kind, cell)


def _of_catalogue(key: str, kind: Type) -> Column:
    return Column(f"catalog_{key}", kind, lambda row: row["catalog"] and row["catalog"][key])


def _listed(fills: list[Fill]) -> str | None:
    return "; ".join(str(fill.get("value") or in_words(fill)) for fill in fills) or None


def _shares(fill: Fill) -> str | None:
    if parts := fill.get("parts") or ([fill] if fill.get("share") else None):
        return "; ".join(
            f"{place_of_share(part)}: {in_words(part, grouped=False)}" for part in parts
        )
    return None


def _documents(row: Row) -> str:
    texts = row["documents"][:LISTED_DOCUMENTS]
    return " ".join(text["url"] or text["document_id"] for text in texts)
