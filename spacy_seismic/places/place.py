"""What the gazetteer knows of a place."""

from typing import NamedTuple

from spacy_seismic.places.geodesy import distance_km

BORDER_KM = 40  # An area's radius leaves out its corners, and a town's its surroundings.


class Place(NamedTuple):
    id: int  # Its row in the table, which changes when the table is rebuilt.
    name: str  # The same whatever the language of the text.
    kind: str  # city, district, region, island, sea, range, area, country or continent.
    country: str | None
    region: str | None  # A first-level region is its own region,
    province: str | None  # and a province its own province.
    lat: float
    lon: float
    radius_km: float
    population: int
    timezone: str | None
    geonames_id: int | None = None

    @property
    def point(self) -> tuple[float, float]:
        return self.lat, self.lon

    @property
    def is_town(self) -> bool:
        """A city or a district, and no wider area."""
        return self.kind in ("city", "district")

    @property
    def identity(self) -> str:
        """The same for every spelling and, unlike `id`, after a rebuild: safe to store."""
        if self.geonames_id:
            return f"geonames:{self.geonames_id}"
        return f"{self.kind}:{self.name}:{self.lat:.1f},{self.lon:.1f}"

    def is_within(self, area: "Place") -> bool:
        """Whether it lies in the area or, if that is a town, beside it."""
        if area.country and self.country != area.country:
            return False
        if area.kind == "country":
            return True
        if area.kind == "region" and self.region == area.region and not area.province:
            return True
        return distance_km(self.point, area.point) <= area.radius_km + BORDER_KM
