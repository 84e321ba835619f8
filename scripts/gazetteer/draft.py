"""A place while it is being built."""

from dataclasses import dataclass, field
from typing import NamedTuple

from spacy_seismic.places.place import Place


class Name(NamedTuple):
    text: str
    lang: str | None = None  # None is every language.
    # "given" by a source or by us, "shortened" from a given name, or a source's "loose" alias.
    origin: str = "given"


@dataclass(eq=False)
class Draft:
    name: str
    kind: str
    country: str | None = None
    region: str | None = None
    province: str | None = None
    lat: float = 0.0
    lon: float = 0.0
    radius_km: float = 0.0
    population: int = 0
    timezone: str | None = None
    geonames_id: int | None = None
    # Of a wide place: the middle of its north, its north-east and so on, clockwise.
    sides: list[tuple[float, float]] = field(default_factory=list)
    is_capital: bool = False
    names: list[Name] = field(default_factory=list)

    @property
    def point(self) -> tuple[float, float]:
        return self.lat, self.lon

    def all_names(self) -> list[Name]:
        # Every language has its own names for countries: in French, "Mexico" is the city.
        # A district's own name is a shortened one, which may not stand alone.
        if self.kind in ("country", "district"):
            return self.names
        return [Name(self.name), *self.names]

    def place(self, number: int) -> Place:
        return Place(number, **{field: getattr(self, field) for field in Place._fields[1:]})
