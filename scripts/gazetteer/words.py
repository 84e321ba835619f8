"""What a language says of a word: whether it is a common one, and which nationality it names."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from math import exp

import spacy_lookups_data
import srsly
from wordfreq import get_frequency_dict

from scripts.gazetteer import assets
from spacy_seismic.folding import name_key

COMMON_FREQUENCY = 3e-7


@cache
def attested(lang: str) -> Counter[str]:
    """The frequency of every word, proper or not, that the language is known to use."""
    found: Counter[str] = Counter()
    for word, frequency in get_frequency_dict(lang).items():
        found[name_key(word)] += frequency
    return found


@cache
def common_words(lang: str) -> frozenset[str]:
    tables = getattr(spacy_lookups_data, lang)
    settings = assets.languages()[lang]
    if "lexeme_prob" in tables:
        # Common words are those written more often without a capital than with one.
        lead: dict[str, float] = {}
        for word, log_probability in srsly.read_gzip_json(f"{tables['lexeme_prob']}.gz").items():
            if word.isalpha() and (word.islower() or word.istitle()):
                key, sign = name_key(word), 1 if word.islower() else -1
                lead[key] = lead.get(key, 0) + sign * exp(log_probability)
        words = {key for key, margin in lead.items() if margin > 0}
    else:
        lemmas = srsly.read_gzip_json(f"{tables['lemma_lookup']}.gz")
        index = srsly.read_gzip_json(f"{tables['lemma_index']}.gz")
        forms = [*lemmas, *(word for listed in index.values() for word in listed)]
        words = {name_key(word) for word in forms if word.islower()}
    words = {word for word in words if attested(lang)[word] >= COMMON_FREQUENCY}
    stop_words = import_module(f"spacy.lang.{lang}.stop_words").STOP_WORDS
    return frozenset(words | {name_key(word) for word in [*stop_words, *settings["words"].split()]})


@cache
def given_names(lang: str) -> frozenset[str]:
    providers = [
        import_module(f"faker.providers.person.{locale}").Provider
        for locale in assets.languages()[lang]["given_names"]
    ]
    return frozenset(name_key(name) for provider in providers for name in provider.first_names)


def nationalities(lang: str) -> Iterator[tuple[str, str]]:
    """Every form of every nationality adjective, with its country's code."""
    header, *rows = assets.rows("nationalities.txt")
    endings = assets.languages()[lang]["endings"]
    for row in rows:
        for adjective in filter(None, map(name_key, row[header.index(lang)].split(","))):
            ending = max((ending for ending in endings if adjective.endswith(ending)), key=len)
            for form in [ending, *endings[ending]]:
                yield adjective.removesuffix(ending) + form, row[0]
