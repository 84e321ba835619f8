"""A scenario: one kind of event and the slots of its template."""

from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from spacy_seismic.document import Fill, InputError

SLOT_TYPES = ("text", "count", "number", "date", "time", "place", "country", "point", "flag")


@dataclass(frozen=True, slots=True)
class Slot:
    type: str
    label: str  # of the entities that can fill it
    many: bool = False
    ahead: bool = False  # its dates may lie months after publication


@dataclass(frozen=True)
class Scenario:
    name: str
    slots: dict[str, Slot]
    anchor: str | None = None  # the slot whose entities name the event
    equal_events: bool | None = None  # one event for each filler of the anchor, and no main one

    @property
    def labels(self) -> set[str]:
        return {slot.label for slot in self.slots.values()}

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
        if data.get("anchor") not in (None, *slots):
            raise ValueError(f"the anchor {data['anchor']} is not one of the slots")
        fields: dict[str, Any] = data | {"slots": slots}
        return cls(**fields)

    @classmethod
    def read(cls, path: Path) -> "Scenario":
        try:
            return cls.from_dict(yaml.safe_load(path.read_bytes()))
        except (OSError, yaml.YAMLError, AttributeError, KeyError, TypeError, ValueError) as error:
            raise InputError(str(path), f"not a scenario file ({error})") from error
