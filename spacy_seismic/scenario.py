"""A scenario: one kind of event and the slots of its template."""

from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from spacy_seismic.document import Event, Fill, InputError, fill_of, number
from spacy_seismic.folding import name_key

SLOT_TYPES = ("text", "count", "number", "date", "time", "place", "country", "point", "flag")
# Each role, with the type of slot that can have it.
ROLES = {"site": "place", "toll": "count", "size": "number", "depth": "number"}
# A role that no slot declares goes to the first slot of its type with one of these in its name.
USUAL_NAMES = {
    "site": {"location", "place", "site", "where", "lieu", "lugar"},
    "toll": {"deaths", "dead", "killed", "fatalities", "toll", "morts", "tues", "muertos"},
    "size": {"magnitude", "magnitud"},
    "depth": {"depth", "profondeur", "profundidad"},
}
DEFAULT_RADIUS_KM = {"city": 25, "country": 600, "continent": 3000, "sea": 600}
REGION_RADIUS_KM = 150


@dataclass(frozen=True, slots=True)
class Slot:
    type: str
    label: str  # of the entities that can fill it
    many: bool = False
    ahead: bool = False  # its dates may lie months after publication
    role: str | None = None


@dataclass(frozen=True)
class Scenario:
    name: str
    slots: dict[str, Slot]
    anchor: str | None = None  # the slot whose entities name the event
    equal_events: bool | None = None  # one event for each filler of the anchor, and no main one
    earthquakes: bool = False  # its events have catalogue entries, aftershocks and QuakeML

    def __post_init__(self) -> None:
        object.__setattr__(self, "slots", _with_every_role(self.slots))

    @property
    def labels(self) -> set[str]:
        return {slot.label for slot in self.slots.values()}

    @cached_property
    def site(self) -> str | None:
        """The slot that says where it happened, rather than where a flight came from."""
        return _slot_with_role(self.slots, "site")

    @cached_property
    def toll(self) -> str | None:
        """The slot that counts the dead."""
        return _slot_with_role(self.slots, "toll")

    @cached_property
    def size(self) -> str | None:
        """The slot that measures the event, as a magnitude does."""
        return _slot_with_role(self.slots, "size")

    @cached_property
    def depth(self) -> str | None:
        return _slot_with_role(self.slots, "depth")

    def slot_of_type(self, slot_type: str) -> str | None:
        """The first single-valued slot of that type."""
        return self._by_type.get(slot_type)

    @cached_property
    def _by_type(self) -> dict[str, str]:
        return {slot.type: name for name, slot in reversed(self.slots.items()) if not slot.many}

    def slots_for(self, label: str, fill: Fill) -> list[str]:
        """The slots that an entity could fill. A country takes any country slot."""
        slots = [name for name, slot in self.slots.items() if slot.label == label]
        country = self.slot_of_type("country")
        if country not in slots:
            return slots
        place = self.slot_of_type("place")
        return [n for n in slots if n != (place if fill.get("kind") == "country" else country)]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Scenario":
        slots = {
            name: Slot(**{"type": "text", "label": name.upper()} | (slot or {}))
            for name, slot in data["slots"].items()
        }
        for name, slot in slots.items():
            if slot.type not in SLOT_TYPES:
                raise ValueError(f"slot {name} has type {slot.type}; use {', '.join(SLOT_TYPES)}")
            if slot.role and ROLES.get(slot.role) != slot.type:
                roles = ", ".join(f"{role} for a {kind}" for role, kind in ROLES.items())
                raise ValueError(f"slot {name} cannot have the role {slot.role}; use {roles}")
        if data.get("anchor") not in (None, *slots):
            raise ValueError(f"the anchor {data['anchor']} is not one of the slots")
        # In format 1, the name alone said that a scenario was about earthquakes.
        fields: dict[str, Any] = {"earthquakes": data["name"] == "seismic"} | data
        fields["slots"] = slots
        return cls(**fields)

    @classmethod
    def read(cls, path: Path) -> "Scenario":
        try:
            return cls.from_dict(yaml.safe_load(path.read_bytes()))
        except (OSError, yaml.YAMLError, AttributeError, KeyError, TypeError, ValueError) as error:
            raise InputError(str(path), f"not a scenario file ({error})") from error


def whereabouts(event: Event, scenario: Scenario) -> tuple[float, float, float] | None:
    """Latitude, longitude and how far off they may be, in km."""
    stated = fill_of(event, scenario.slot_of_type("point"))
    place = fill_of(event, scenario.site)
    point: Any = stated.get("value") or (place.get("lat"), place.get("lon"))
    if not isinstance(point, list | tuple) or len(point) != 2 or None in map(number, point):
        return None
    by_kind = DEFAULT_RADIUS_KM.get(str(place.get("kind")), REGION_RADIUS_KM)
    radius_km = number(stated.get("radius_km")) or number(place.get("radius_km")) or by_kind
    return float(point[0]), float(point[1]), radius_km


def _slot_with_role(slots: dict[str, Slot], role: str) -> str | None:
    return next((name for name, slot in slots.items() if slot.role == role), None)


def _with_every_role(declared: dict[str, Slot]) -> dict[str, Slot]:
    slots = dict(declared)
    for role, slot_type in ROLES.items():
        if _slot_with_role(slots, role):
            continue
        fitting = [name for name, slot in slots.items() if slot.type == slot_type and not slot.role]
        likely = [name for name in fitting if USUAL_NAMES[role] & set(name_key(name).split())]
        if role == "site":  # any place is better than none, and a single one than a list
            likely += sorted(fitting, key=lambda name: slots[name].many)
        if likely:
            slots[likely[0]] = replace(slots[likely[0]], role=role)
    return slots
