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
SCENARIO_KEYS = {
    "name": str,
    "slots": dict,
    "anchor": str,
    "equal_events": bool,
    "earthquakes": bool,
}
SLOT_KEYS = {"type": str, "label": str, "many": bool, "ahead": bool, "role": str}
IN_WORDS = {str: "a word", bool: "true or false", dict: "lines such as `maker: {type: text}`"}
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

    @cached_property
    def _by_label(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name, slot in self.slots.items():
            names.setdefault(slot.label, []).append(name)
        return names

    def slots_for(self, label: str, fill: Fill) -> list[str]:
        """The slots that an entity could fill. A country takes any country slot."""
        slots = list(self._by_label.get(label, ()))
        country = self.slot_of_type("country")
        if country not in slots:
            return slots
        place = self.slot_of_type("place")
        return [n for n in slots if n != (place if fill.get("kind") == "country" else country)]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, data: Any) -> "Scenario":
        """Raises a `ValueError` that names the key at fault."""
        _check_settings("the scenario", data, SCENARIO_KEYS)
        for key in ("name", "slots"):
            if not data.get(key):
                raise ValueError(f"the scenario needs `{key}`")
        slots = {name: _slot_from(name, settings) for name, settings in data["slots"].items()}
        if data.get("anchor") not in (None, *slots):
            raise ValueError(f"the `anchor` {data['anchor']} is not one of the slots")
        for role in ROLES:
            if len(rivals := [name for name, slot in slots.items() if slot.role == role]) > 1:
                raise ValueError(f"only one slot can have the role {role}: {', '.join(rivals)}")
        # In format 1, the name alone said that a scenario was about earthquakes.
        earthquakes = bool(data.get("earthquakes", data["name"] == "seismic"))
        return cls(data["name"], slots, data.get("anchor"), data.get("equal_events"), earthquakes)

    @classmethod
    def read(cls, path: Path) -> "Scenario":
        data = read_yaml(path)
        if data is None:
            raise InputError(str(path), "the file is empty; a scenario needs `name` and `slots`")
        try:
            return cls.from_dict(data)
        except ValueError as error:
            raise InputError(str(path), str(error)) from error


_WithLibyaml: Any = getattr(yaml, "CSafeLoader", object)


class _QuickLoader(yaml.composer.Composer, _WithLibyaml):
    """libyaml parses several times as fast, but its composer crashes on very deep nesting."""

    def __init__(self, data: bytes) -> None:
        _WithLibyaml.__init__(self, data)
        yaml.composer.Composer.__init__(self)


def read_yaml(path: Path) -> Any:
    try:
        loader = _QuickLoader if yaml.__with_libyaml__ else yaml.SafeLoader
        return yaml.load(path.read_bytes(), loader)
    except OSError as error:
        raise InputError(str(path), error.strerror or str(error)) from error
    except RecursionError:
        raise InputError(str(path), "its brackets or indents are nested too deeply") from None
    except yaml.MarkedYAMLError as error:
        line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{path}{line}", f"not valid YAML ({error.problem})") from error
    except yaml.YAMLError as error:
        raise InputError(str(path), "not text in UTF-8; save it as such") from error
    except ValueError as error:  # such as a date that no calendar has
        raise InputError(str(path), f"not valid YAML ({error})") from error


def _check_settings(owner: str, settings: Any, keys: dict[str, type]) -> None:
    if not isinstance(settings, dict):
        raise ValueError(f"{owner} must be lines of `key: value`, with the keys {', '.join(keys)}")
    for key, value in settings.items():
        if key not in keys:
            raise ValueError(f"{owner} has the unknown key `{key}`; use {', '.join(keys)}")
        if value is not None and not isinstance(value, keys[key]):
            raise ValueError(f"`{key}` of {owner} must be {IN_WORDS[keys[key]]}")


def _slot_from(name: Any, settings: Any) -> Slot:
    if not isinstance(name, str) or not name:
        raise ValueError(f"a slot's name was read as {name!r}; put it in quotation marks")
    settings = {} if settings is None else settings
    _check_settings(f"the slot {name}", settings, SLOT_KEYS)
    slot_type = (settings.get("type") or "text").lower()
    role = (settings.get("role") or "").lower() or None
    if slot_type not in SLOT_TYPES:
        raise ValueError(f"the slot {name} has the `type` {slot_type}; use {', '.join(SLOT_TYPES)}")
    if role and ROLES.get(role) != slot_type:
        roles = ", ".join(f"{role} for a {kind}" for role, kind in ROLES.items())
        raise ValueError(f"the slot {name} cannot have the `role` {role}; use {roles}")
    label = settings.get("label") or name.upper()
    return Slot(slot_type, label, bool(settings.get("many")), bool(settings.get("ahead")), role)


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
