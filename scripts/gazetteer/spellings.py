"""The keys under which a place is found: its names, their short forms and its aliases in use."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache

from scripts.gazetteer import assets, words
from scripts.gazetteer.draft import Draft, Name
from spacy_seismic.folding import name_key
from spacy_seismic.places.sounds import sound_key, without_links

FOREIGN_NAMES_FROM = 50_000
LEAST_LIKENESS = 0.8
SMALL_TOWN_FREQUENCY = 1e-6  # A more frequent word owes its frequency to something else.
# Latin letters that are not a plain one with an accent, and how the press writes them.
PLAIN_LETTERS = str.maketrans({"ð": "d", "þ": "th", "ə": "a", "ħ": "h", "ʻ": "", "ʿ": "", "ʾ": ""})


def keys(place: Draft) -> Iterator[tuple[str, str, str]]:
    """Each key of the place, with its language and its origin."""
    for name in dict.fromkeys(place.all_names()):
        if name.origin == "loose" and not _looks_like_a_name(name.text):
            continue
        key = _spelt_out(name_key(re.sub(r"\(.*?\)", "", name.text)))
        if len(key) < 2 or not key.translate(PLAIN_LETTERS).isascii() or key.isdigit():
            continue
        for lang in [name.lang] if name.lang else assets.languages():
            for spelling, origin in _keys_in(lang, name, key, place):
                yield spelling, lang, origin


def _keys_in(lang: str, name: Name, key: str, place: Draft) -> Iterator[tuple[str, str]]:
    if name.origin == "loose" and not _is_in_use(key, name_key(place.name), place, lang):
        return
    if name.origin == "shortened" and not _stands_alone(key, place, lang):
        return
    for spelling in variants(key):
        yield spelling, name.origin
    if name.origin != "given":
        return
    if (bare := without_links(key)) != key:
        yield bare, "shortened"
    for short in _short_forms(name.text, key, place.kind):
        if _stands_alone(short, place, lang):
            yield short, "shortened"


def _stands_alone(short: str, place: Draft, lang: str) -> bool:
    """Whether a shortened name still reads as a place, rather than as a word or a person."""
    if len(short) < 3 or short in words.nationalities(lang):
        return False
    if place.kind in ("city", "district") and words.frequency(short, lang) > SMALL_TOWN_FREQUENCY:
        return place.population >= FOREIGN_NAMES_FROM and not _is_plain(short, lang)
    return not _is_plain(short, lang)


def _is_plain(key: str, lang: str) -> bool:
    common = words.common_words(lang)
    return key in words.given_names(lang) or all(part in common for part in key.split())


def _looks_like_a_name(text: str) -> bool:
    """Codes are in capitals, abbreviations end in a stop, and transliterations have no capital."""
    return 3 < len(text) < 40 and text[0].isupper() and not text.isupper() and text[-1] != "."


def _is_in_use(key: str, own: str, place: Draft, lang: str) -> bool:
    """Whether a loose alias is a spelling of the name, a part of it, or what the language says."""
    syllables = " " in key and max(map(len, key.split())) < 4
    if syllables or _is_plain(key, lang) or key in words.nationalities(lang):
        return False
    frequency = words.frequency(key, lang)
    if place.population < FOREIGN_NAMES_FROM and frequency > SMALL_TOWN_FREQUENCY:
        return False
    is_middling_town = place.kind == "city" and place.population < 3 * FOREIGN_NAMES_FROM
    if is_middling_town and frequency > 2 * SMALL_TOWN_FREQUENCY:
        return False
    if place.country in assets.settings()["seats_named_after_counties"] and not frequency:
        return len(key) > 4 and " " not in key
    if f" {key} " in f" {own} " or (f" {own} " in f" {key} " and place.kind != "city"):
        return True
    known = all(words.frequency(part, lang) for part in key.split())
    if place.kind != "city" or place.population >= FOREIGN_NAMES_FROM:
        return (known and len(key) > 4) or _is_alike(key, own)
    return _is_alike(key, own)


@cache
def _is_alike(key: str, own: str) -> bool:
    if SequenceMatcher(None, key, own).ratio() >= LEAST_LIKENESS:
        return True
    return sound_key(key) == sound_key(own) != ""


def _spelt_out(key: str) -> str:
    """Natural Earth writes "Kuril Is." and "Altai Mts."."""
    head, _, last = key.rpartition(" ")
    full = assets.settings()["abbreviated_endings"].get(last)
    return f"{head} {full}" if head and full else key


def variants(key: str) -> Iterator[str]:
    yield from {key, key.translate(PLAIN_LETTERS)}
    first, _, rest = key.partition(" ")
    if rest:
        for other in assets.settings()["first_words"].get(first, ()):
            yield f"{other} {rest}"


def _short_forms(text: str, key: str, kind: str) -> Iterator[str]:
    if kind == "city":
        # "Biel/Bienne", "Oaxaca de Juárez"
        if "/" in text:
            yield from (part for part in map(name_key, text.split("/")) if part.isascii())
        for pattern in assets.settings()["town_affixes"]:
            if (short := re.sub(pattern, "", key)) != key:
                yield short
    elif kind not in ("sea", "district") and (short := _generic_words().sub("", key)) != key:
        yield short


@cache
def _generic_words() -> re.Pattern[str]:
    return re.compile("|".join(assets.settings()["generic_words"]))
