"""What a language says of a word: whether it is a common one, and which nationality it names."""

from collections import defaultdict
from functools import cache
from importlib import import_module
from itertools import chain
from math import exp
from typing import Any

import spacy_lookups_data
import srsly
from wordfreq import get_frequency_dict

from scripts.gazetteer import assets
from spacy_seismic.folding import name_key

COMMON_FREQUENCY = 3e-7
VERY_COMMON_FREQUENCY = 2e-5


@cache
def frequencies(lang: str) -> dict[str, float]:
    """The frequency of every word, proper or not, that the language is known to use."""
    found: defaultdict[str, float] = defaultdict(float)
    for word, share in get_frequency_dict(lang).items():
        found[name_key(word)] += share
    return dict(found)


def frequency(key: str, lang: str) -> float:
    return frequencies(lang).get(key, 0)


def is_known(key: str) -> bool:
    """Whether any of the table's languages uses the word."""
    return any(frequency(key, lang) for lang in assets.languages())


@cache
def common_words(lang: str) -> frozenset[str]:
    tables = getattr(spacy_lookups_data, lang)
    settings = assets.languages()[lang]
    if "lexeme_prob" in tables:
        lower: dict[str, float] = defaultdict(float)
        capital: dict[str, float] = defaultdict(float)
        for word, log_probability in srsly.read_gzip_json(f"{tables['lexeme_prob']}.gz").items():
            if word.isalpha() and (word.islower() or word.istitle()):
                (lower if word.islower() else capital)[name_key(word)] += exp(log_probability)
        words = {key for key in lower if lower[key] > capital[key] * _least_ratio(key, lang)}
    else:
        lemmas = srsly.read_gzip_json(f"{tables['lemma_lookup']}.gz")
        index = srsly.read_gzip_json(f"{tables['lemma_index']}.gz")
        forms = [*lemmas, *chain(*lemmas.values(), *index.values())]
        words = {name_key(word) for word in forms if word.islower()}
    words = {word for word in words if frequency(word, lang) >= COMMON_FREQUENCY}
    stop_words = import_module(f"spacy.lang.{lang}.stop_words").STOP_WORDS
    return frozenset(words | {name_key(word) for word in [*stop_words, *settings["words"].split()]})


def _least_ratio(key: str, lang: str) -> float:
    """Lower-case uses for each capitalised one. A rare name is often typed without its capital."""
    return 0.5 if frequency(key, lang) >= VERY_COMMON_FREQUENCY else 1.5


@cache
def given_names(lang: str) -> frozenset[str]:
    return frozenset(name_key(name) for people in _people(lang) for name in people.first_names)


@cache
def surnames(lang: str) -> frozenset[str]:
    return frozenset(name_key(name) for people in _people(lang) for name in people.last_names)


def _people(lang: str) -> list[Any]:
    locales = assets.languages()[lang]["given_names"]
    return [import_module(f"faker.providers.person.{locale}").Provider for locale in locales]


@cache
def nationalities(lang: str) -> dict[str, str]:
    """Every form of every nationality adjective, with its country's code."""
    header, *rows = assets.rows("nationalities.txt")
    endings = assets.languages()[lang]["endings"]
    codes = {}
    for row in rows:
        for adjective in filter(None, map(name_key, row[header.index(lang)].split(","))):
            ending = max((ending for ending in endings if adjective.endswith(ending)), key=len)
            for form in [ending, *endings[ending]]:
                codes[adjective.removesuffix(ending) + form] = row[0]
    return codes
