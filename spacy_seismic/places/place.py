"""What the gazetteer knows of a place."""

from typing import NamedTuple


class Place(NamedTuple):
    id: int  # Its row in the table, which changes when the table is rebuilt.
    name: str  # The same whatever the language of the text.
    kind: str  # city, region, island, sea, range, area, country or continent.
    country: str | None
    region: str | None  # A first-level region is its own region,
    province: str | None  # and a province its own province.
    lat: float
    lon: float
    radius_km: float
    population: int
    timezone: str | None
