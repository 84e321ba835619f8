"""Places as circles on the map."""

from functools import lru_cache
from typing import NamedTuple

from spacy_seismic.places import distance_km, lookup

MOST_NAMESAKES = 12
VAST_KM = 1_500  # an ocean or a continent says nothing of where


class Spot(NamedTuple):
    lat: float
    lon: float
    radius_km: float

    def km_from(self, other: "Spot") -> float:
        return distance_km((self.lat, self.lon), (other.lat, other.lon))

    def gap_km(self, other: "Spot") -> float:
        """Between their edges; 0 if they overlap."""
        return max(self.km_from(other) - self.radius_km - other.radius_km, 0)


@lru_cache(maxsize=16_384)
def namesakes(key: str, lang: str) -> tuple[Spot, ...]:
    """Everywhere that a name could mean."""
    places = lookup(key, lang)[:MOST_NAMESAKES]
    return tuple(Spot(p.lat, p.lon, p.radius_km) for p in places if p.radius_km < VAST_KM)
