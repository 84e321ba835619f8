"""Questions about one name. A key is a name as `folding.name_key` spells it."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path

from spacy_seismic import languages
from spacy_seismic.folding import name_key
from spacy_seismic.places.overlays import Overlay, Target
from spacy_seismic.places.place import Place
from spacy_seismic.places.sounds import sound_key
from spacy_seismic.places.storage import SOUND, VILLAGE, Table

Meaning = tuple[float, Place]  # A weight, as a power of ten of a population, and its place.

SIDE_RADIUS_SHARE = 0.65

overlays = {lang: Overlay(folder) for lang, folder in languages.packages().items()}
# What must be forgotten when a language is added.
cache_clearers: list[Callable[[], None]] = []


@cache
def table() -> Table:
    return Table()


def add_language(lang: str, folder: Path) -> None:
    """Lay a language's own names over the gazetteer. Its files are read when first needed."""
    if lang not in overlays or overlays[lang].folder != folder:
        overlays[lang] = Overlay(folder)
        for clear in cache_clearers:
            clear()


def unknown_targets(lang: str) -> list[Target]:
    """The rows of a language's names that point to no place of the gazetteer."""
    targets = overlays[lang].names
    return [target for target in targets if target.kind != "home" and not _meaning_of(target)]


@lru_cache(maxsize=16384)
def lookup(name: str, lang: str | None = None) -> tuple[Place, ...]:
    """Every place of that name or key, the most important first, in one language or in all."""
    return tuple([place for _, place in meanings(name_key(name), lang)])


@lru_cache(maxsize=4096)
def meanings(key: str, lang: str | None) -> Sequence[Meaning]:
    found = table().meanings(key, lang)
    if lang is not None and lang not in overlays:
        return found
    added: list[Meaning] = []
    for overlay in _overlays_of(lang):
        added += filter(None, map(_meaning_of, overlay.targets.get(key, ())))
    if not added:
        return found
    weights = {place: weight for weight, place in sorted(found + added, key=lambda m: m[0])}
    return sorted(((weight, place) for place, weight in weights.items()), key=lambda m: -m[0])


@lru_cache(maxsize=4096)
def villages(key: str) -> tuple[Place, ...]:
    """Places so small that a text means one only if it is set nearby."""
    return tuple(place for _, place in table().meanings(VILLAGE + key, None))


@lru_cache(maxsize=4096)
def sound_alikes(key: str) -> tuple[Place, ...]:
    """Places whose name, which comes from another script, might also be written so."""
    return tuple(place for _, place in table().meanings(SOUND + sound_key(key), None))


@lru_cache(maxsize=4096)
def is_ordinary_word(key: str, lang: str) -> bool:
    """Whether a place name is also a common word or a person's name.

    A small place named in common words ("White House") counts too. Countries and the largest
    cities do not: "Paris" is seldom the plural of "pari".
    """
    if lang in overlays and key in overlays[lang].ordinary_words:
        return True
    return table().fact(f"ordinary {lang} {key}") is not None


@lru_cache(maxsize=16)
def nationalities(lang: str) -> dict[str, str]:
    """From each adjective and demonym to the code of the country that it points to."""
    built_in = table().facts(f"nationality {lang} ")
    return built_in | overlays[lang].nationalities if lang in overlays else built_in


def nationality(key: str, lang: str) -> str | None:
    return nationalities(lang).get(key)


def home_countries(lang: str) -> tuple[str, ...]:
    """Where a text in that language is set, if it evokes no country."""
    if lang in overlays:
        return overlays[lang].home_countries
    return tuple((table().fact(f"home {lang}") or "").split())


@lru_cache(maxsize=512)
def country_place(code: str) -> Place | None:
    number = table().fact(f"country {code}")
    return None if number is None else table().place(int(number))


def country_name(code: str, lang: str) -> str:
    """The country's name in that language, or else its code."""
    if lang in overlays and (names := overlays[lang].names.get(Target("country", code, ""))):
        return names[0]
    return table().fact(f"name {lang} {code}") or code


def side_of(place: Place, bearing_degrees: float) -> Place:
    """A wide place narrowed to one side, as in "northern Chile". Any other is left as it is."""
    sides = (table().fact(f"sides {place.id}") or "").split()
    if not sides:
        return place
    lat, lon = map(float, sides[round(bearing_degrees / 45) % 8].split(","))
    return place._replace(lat=lat, lon=lon, radius_km=round(place.radius_km * SIDE_RADIUS_SHARE))


def names_of(place: Place) -> list[str]:
    """Its names in every language that is loaded, as keys. A small town has only its own."""
    keys = {name_key(place.name)}
    keys.update(filter(None, (table().fact(f"names {place.id}") or "").split("|")))
    for overlay in overlays.values():
        for target in overlay.by_country.get((place.kind, place.country or ""), ()):
            if (meaning := _meaning_of(target)) and meaning[1] == place:
                keys.update(map(name_key, overlay.names[target]))
    return sorted(keys)


def _overlays_of(lang: str | None) -> list[Overlay]:
    return [overlay for code, overlay in overlays.items() if lang in (None, code)]


@lru_cache(maxsize=4096)
def _meaning_of(target: Target) -> Meaning | None:
    """The most important place that fits."""
    country = country_place(target.country)
    name = country.name if country and target.kind == "country" else target.name
    for weight, place in table().meanings(name_key(name), None):
        if (place.kind, place.country or "") == (target.kind, target.country):
            return weight, place
    return None


cache_clearers += [each.cache_clear for each in (lookup, meanings, is_ordinary_word, nationalities)]
