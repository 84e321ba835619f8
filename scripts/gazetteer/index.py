"""Decide which names lead to which places, and with what weight."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache
from math import log10

from scripts.gazetteer import assets, words
from scripts.gazetteer.draft import Draft, Name
from spacy_seismic.folding import name_key
from spacy_seismic.places.geodesy import distance_km
from spacy_seismic.places.storage import Entry

# Weights are powers of ten of a population.
KIND_BONUS = {"country": 1.3, "continent": 1.3, "region": -0.4, "area": -0.4, "range": -0.2}
CAPITAL_BONUS = 0.6
ORIGIN_PENALTY = {"given": 0.0, "shortened": 0.2, "loose": 0.9}
LEAST_POPULATION = {"city": 300, "country": 500_000}
LEAST_POPULATION_OTHERWISE = 30_000
# A region's name means its chief town, unless the region is wide and the town a small part of it.
WIDE_REGION_KM = 130
CHIEF_TOWN_SHARE = 0.2

LOOSE_NAMES_FROM = 2_000
FOREIGN_NAMES_FROM = 50_000
LEAST_LIKENESS = 0.8
FAMOUS_CITY = 1_500_000


def add_aliases(places: Sequence[Draft]) -> None:
    bearers: dict[tuple[str, str, str], Draft] = {}
    for place in sorted(places, key=lambda place: place.population):
        known = [name.text for name in place.all_names() if name.origin == "given"]
        for text in [""] if place.kind == "country" else known:
            bearers[place.kind, place.country or "", name_key(text)] = place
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
        for key, lang, origin in _keys(place):
            weights = meanings[key, lang]
            weights[number] = max(weights.get(number, 0), importance - ORIGIN_PENALTY[origin])
    bits = {lang: 1 << position for position, lang in enumerate(assets.languages())}
    merged: dict[tuple[str, int, int], int] = defaultdict(int)
    for (key, lang), weights in meanings.items():
        _favour_chief_towns(weights, places)
        for number, weight in weights.items():
            merged[key, round(weight * 10), number] |= bits[lang]
    return [(key, Entry(langs, weight, number)) for (key, weight, number), langs in merged.items()]


def ordinary_keys(
    places: Sequence[Draft], names: Sequence[tuple[str, Entry]], lang: str
) -> set[str]:
    """The names that are also words or given names, but for those that the place dominates."""
    bit = 1 << list(assets.languages()).index(lang)
    keys, famous = set(), set(assets.languages()[lang]["places_first"].split())
    for key, entry in names:
        if entry.languages & bit and " " not in key:
            keys.add(key)
            place = places[entry.place]
            metropolis = place.kind == "city" and place.population >= FAMOUS_CITY
            if place.kind in ("country", "continent") or (
                metropolis and key == name_key(place.name)
            ):
                famous.add(key)
    famous -= set(assets.languages()[lang]["words"].split())
    return (keys - famous) & (words.common_words(lang) | words.given_names(lang))


def _importance(place: Draft) -> float:
    people = max(place.population, LEAST_POPULATION.get(place.kind, LEAST_POPULATION_OTHERWISE))
    return log10(people) + KIND_BONUS.get(place.kind, 0) + CAPITAL_BONUS * place.is_capital


def _favour_chief_towns(weights: dict[int, float], places: Sequence[Draft]) -> None:
    for number in [number for number in weights if places[number].kind == "region"]:
        region = places[number]
        for other in weights:
            town = places[other]
            if town.kind != "city" or town.country != region.country:
                continue
            share = town.population / max(1, region.population)
            least = CHIEF_TOWN_SHARE if region.radius_km > WIDE_REGION_KM else CHIEF_TOWN_SHARE / 10
            away = distance_km((town.lat, town.lon), (region.lat, region.lon))
            if share >= least and away < 1.5 * region.radius_km:
                weights[other] = max(weights[other], weights[number] + 0.1)
                break


def _keys(place: Draft) -> Iterator[tuple[str, str, str]]:
    """Each key of the place, with its language and its origin."""
    own = name_key(place.name)
    for name in dict.fromkeys(place.all_names()):
        if name.origin == "loose" and not _looks_like_a_name(name, place):
            continue
        key = _spelt_out(name_key(re.sub(r"\(.*?\)", "", name.text)))
        if len(key) < 2 or not key.isascii() or key.isdigit():
            continue
        for lang in [name.lang] if name.lang else assets.languages():
            if name.origin == "loose" and not _is_in_use(key, own, place, lang):
                continue
            for spelling in _spellings(key):
                yield spelling, lang, name.origin
            if name.origin == "given":
                for short in _short_forms(name.text, key, place.kind):
                    if len(short) > 2 and short not in words.common_words(lang):
                        yield short, lang, "shortened"


def _looks_like_a_name(name: Name, place: Draft) -> bool:
    """Codes are in capitals, and machine transliterations have none."""
    text = name.text
    large = place.kind != "city" or place.population >= LOOSE_NAMES_FROM
    return large and 3 < len(text) < 40 and text[0].isupper() and not text.isupper()


def _is_in_use(key: str, own: str, place: Draft, lang: str) -> bool:
    """Whether a loose alias is a spelling of the name, a part of it, or what the language says."""
    parts = key.split()
    common = words.common_words(lang)
    if key in words.given_names(lang) or all(part in common for part in parts):
        return False
    if f" {key} " in f" {own} " or f" {own} " in f" {key} " and place.kind != "city":
        return True
    known = all(part in words.attested(lang) for part in parts)
    if place.kind != "city" or place.population >= FOREIGN_NAMES_FROM:
        return (known and len(key) > 4) or _is_alike(key, own)
    return _is_alike(key, own)


@cache
def _is_alike(key: str, own: str) -> bool:
    return SequenceMatcher(None, key, own).ratio() >= LEAST_LIKENESS


def _spelt_out(key: str) -> str:
    """Natural Earth writes "Kuril Is." and "Altai Mts."."""
    head, _, last = key.rpartition(" ")
    full = assets.settings()["abbreviated_endings"].get(last)
    return f"{head} {full}" if head and full else key


def _spellings(key: str) -> Iterator[str]:
    yield key
    first, _, rest = key.partition(" ")
    if rest:
        for other in assets.settings()["first_words"].get(first, ()):
            yield f"{other} {rest}"


def _short_forms(text: str, key: str, kind: str) -> Iterator[str]:
    if kind == "city":
        # "Biel/Bienne", "Oaxaca de Juárez"
        if "/" in text:
            yield from (part for part in map(name_key, text.split("/")) if part.isascii())
        if (short := _pattern("town_suffixes").sub("", key)) != key:
            yield short
    elif kind != "sea" and (short := _pattern("generic_words").sub("", key)) != key:
        yield short


@cache
def _pattern(setting: str) -> re.Pattern[str]:
    return re.compile("|".join(assets.settings()[setting]))
