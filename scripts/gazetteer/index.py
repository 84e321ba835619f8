"""Weigh the places that each name leads to."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import log10

from scripts.gazetteer import assets, spellings, words
from scripts.gazetteer.draft import Draft
from spacy_seismic.folding import name_key
from spacy_seismic.places.geodesy import distance_km
from spacy_seismic.places.sounds import sound_key
from spacy_seismic.places.storage import EVERY_LANGUAGE, SOUND, VILLAGE, Entry

# Weights are powers of ten of a population.
KIND_BONUS = {
    "country": 1.1,
    "continent": 1.1,
    "range": -0.2,
    "region": -0.4,
    "area": -0.4,
    "district": -0.6,
}
WELL_KNOWN = 100_000
CAPITAL_BONUS = 0.7
MICROSTATE_POPULATION = 300_000
MICROSTATE_BONUS = 0.4  # "Granada" is seldom Grenada.
ORIGIN_PENALTY = {"given": 0.0, "shortened": 0.4, "loose": 0.9}
LEAST_POPULATION = {"city": 300, "district": 10_000}
LEAST_POPULATION_OTHERWISE = 30_000
# A region's name means its chief town, unless the region is wide and the town a small part of it.
WIDE_REGION_KM = 130
CHIEF_TOWN_SHARE = 0.2


def add_aliases(places: Sequence[Draft]) -> None:
    bearers: dict[tuple[str, str, str], Draft] = {}
    for place in sorted(places, key=lambda place: place.population):
        known = [name.text for name in place.all_names() if name.origin == "given"]
        for text in [""] if place.kind == "country" else known:
            country = "" if place.kind == "sea" else place.country or ""
            bearers[place.kind, country, name_key(text)] = place
    rows = [
        (kind, code, name_key(name), cell) for kind, code, name, cell in assets.rows("aliases.txt")
    ]
    if unknown := [row[:3] for row in rows if row[:3] not in bearers]:
        raise ValueError(f"aliases.txt names places that the sources lack: {unknown}")
    for kind, country, key, cell in rows:
        bearers[kind, country, key].names += assets.names(cell)


def entries(places: Sequence[Draft]) -> list[tuple[str, Entry]]:
    meanings: dict[tuple[str, str], dict[int, float]] = defaultdict(dict)
    for number, place in enumerate(places):
        importance = _importance(place)
        for key, lang, origin in spellings.keys(place):
            weights = meanings[key, lang]
            weights[number] = max(weights.get(number, 0), importance - ORIGIN_PENALTY[origin])
    bits = {lang: 1 << position for position, lang in enumerate(assets.languages())}
    merged: dict[tuple[str, int, int], int] = defaultdict(int)
    for (key, lang), weights in meanings.items():
        _favour_chief_towns(weights, places)
        for number, weight in weights.items():
            merged[key, round(weight * 10), number] |= bits[lang]
    return [(key, Entry(langs, weight, number)) for (key, weight, number), langs in merged.items()]


def sound_entries(places: Sequence[Draft]) -> Iterator[tuple[str, Entry]]:
    """How each name sounds, in the countries whose names the press transliterates."""
    countries = set(assets.settings()["transliterated"])
    for number, place in enumerate(places):
        if place.country in countries and place.kind != "country":
            weight = round(_importance(place) * 10)
            keys = {key for key, _, origin in spellings.keys(place) if origin != "loose"}
            for sound in {sound_key(key) for key in keys} - {""}:
                yield SOUND + sound, Entry(EVERY_LANGUAGE, weight, number)


def village_entries(villages: Sequence[Draft], first_number: int) -> Iterator[tuple[str, Entry]]:
    for number, village in enumerate(villages, first_number):
        for key in spellings.variants(name_key(village.name)):
            yield VILLAGE + key, Entry(EVERY_LANGUAGE, 0, number)


def well_known_names(places: Sequence[Draft], names: Sequence[tuple[str, Entry]]) -> dict[int, str]:
    """The keys of each large place, by its number, for searches in another language."""
    keys = defaultdict(set)
    for key, entry in names:
        place = places[entry.place]
        is_large = place.kind not in ("city", "district") or place.population >= WELL_KNOWN
        if is_large and (key in _given_keys(place) or words.is_known(key)):
            keys[entry.place].add(key)
    return {number: "|".join(sorted(found)) for number, found in keys.items()}


def _given_keys(place: Draft) -> set[str]:
    return {name_key(name.text) for name in place.all_names() if name.origin == "given"}


def _importance(place: Draft) -> float:
    people = max(place.population, LEAST_POPULATION.get(place.kind, LEAST_POPULATION_OTHERWISE))
    if place.kind == "country" and people < MICROSTATE_POPULATION:
        return log10(people) + MICROSTATE_BONUS
    return log10(people) + KIND_BONUS.get(place.kind, 0) + CAPITAL_BONUS * place.is_capital


def _favour_chief_towns(weights: dict[int, float], places: Sequence[Draft]) -> None:
    for number in [number for number in weights if places[number].kind == "region"]:
        region = places[number]
        for other in weights:
            town = places[other]
            if town.kind != "city" or (town.country, town.region) != (
                region.country,
                region.region,
            ):
                continue
            share = town.population / max(1, region.population)
            least = CHIEF_TOWN_SHARE if region.radius_km > WIDE_REGION_KM else CHIEF_TOWN_SHARE / 10
            away = distance_km((town.lat, town.lon), (region.lat, region.lon))
            if share >= least and away < 1.5 * region.radius_km:
                weights[other] = max(weights[other], weights[number] + 0.1)
                break
