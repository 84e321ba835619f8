"""A catalogue's entry in the press's terms: its country, its local day, and how the two differ."""

import re
from datetime import datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

from spacy_seismic.events.instants import DAY_SECONDS, HOUR_SECONDS
from spacy_seismic.events.quakes.catalogue import Quake
from spacy_seismic.folding import name_key
from spacy_seismic.places import Place, distance_km, lookup

NAMED_WITHIN_KM = 400
# Catalogues write "12 km SSW of Padang, Indonesia", or "off the west coast of northern Sumatra".
_AROUND_A_NAME = re.compile(
    r"^.*\bof (the )?|\b(northern|southern|eastern|western|central|offshore|region|border)\b",
    re.IGNORECASE,
)


@lru_cache(maxsize=4096)
def named_place(quake: Quake) -> Place | None:
    """The smallest place that the entry names, of those that lie where it does."""
    near = []
    for part in (quake.place or "").split(","):
        for place in lookup(name_key(_AROUND_A_NAME.sub("", part)), "en"):
            km = distance_km((quake.lat, quake.lon), (place.lat, place.lon))
            if place.country and km <= NAMED_WITHIN_KM + 2 * place.radius_km:
                near.append((km + place.radius_km, place))
    return min(near)[1] if near else None


def local_day(quake: Quake) -> int:
    """Days since 1970, where it struck."""
    place = named_place(quake)
    offset = solar_offset(quake.lon)
    if place and place.timezone and quake.time > 0:
        civil = datetime.fromtimestamp(quake.time, ZoneInfo(place.timezone)).utcoffset()
        if civil is not None and place.kind != "country":
            offset = civil.total_seconds()
    return int((quake.time + offset) // DAY_SECONDS)


def solar_offset(lon: float) -> float:
    """Seconds ahead of UTC by the sun, which is within three hours of most clocks."""
    return round(lon / 15) * HOUR_SECONDS
