"""From a place as a person types it, such as "Visso, Italy", to the places that may be meant."""

import re
from math import log10

from spacy_seismic.folding import name_key
from spacy_seismic.places.gazetteer import country_place, meanings, sound_alikes, villages
from spacy_seismic.places.geodesy import Point, distance_km
from spacy_seismic.places.place import Place

LONGEST_TEXT = 200
VILLAGE_WEIGHT = 2.0
SOUND_ALIKE_WEIGHT = 1.0
NEAR_KM = 100
DISTANCE_PENALTY = 2.5  # Powers of ten of population, for each tenfold distance beyond NEAR_KM.


def find(typed: str, near: Point | None = None, limit: int = 10) -> list[Place]:
    """The likeliest first, or none. What follows a comma or a bracket must include the place."""
    keys = [key for part in re.split(r"[,;()]", typed[:LONGEST_TEXT]) if (key := name_key(part))]
    if not keys:
        return []
    weights = _bearers(" ".join(keys), by_sound=False) if keys[1:] else {}
    weights = weights or _bearers_within(keys[0], keys[1:])
    words = keys[0].split()
    for cut in range(len(words) - 1, 0, -1):  # "Visso Italy"
        name, area = " ".join(words[:cut]), " ".join(words[cut:])
        weights = weights or _bearers_within(name, [area, *keys[1:]])
    if near:
        for place in weights:
            beyond = distance_km(near, place.point) - min(place.radius_km, NEAR_KM)
            weights[place] -= DISTANCE_PENALTY * log10(max(1, beyond / NEAR_KM))
    return sorted(weights, key=lambda place: -weights[place])[:limit]


def _bearers(key: str, by_sound: bool = True) -> dict[Place, float]:
    weights: dict[Place, float] = {}
    if by_sound:
        weights |= dict.fromkeys(sound_alikes(key), SOUND_ALIKE_WEIGHT)
    weights |= dict.fromkeys(villages(key), VILLAGE_WEIGHT)
    return weights | {place: weight for weight, place in meanings(key, None)}


def _bearers_within(key: str, area_keys: list[str]) -> dict[Place, float]:
    weights = _bearers(key)
    for area_key in area_keys:
        areas = [place for _, place in meanings(area_key, None)]
        if country := country_place(area_key.upper()):
            areas.append(country)
        weights = {p: weight for p, weight in weights.items() if any(map(p.is_within, areas))}
    return weights
