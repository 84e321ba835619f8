"""Questions about one name. A key is a name as `folding.name_key` spells it."""

from functools import cache, lru_cache

from spacy_seismic.places.place import Place
from spacy_seismic.places.storage import Table


@cache
def table() -> Table:
    return Table()


@lru_cache(maxsize=16384)
def lookup(key: str, lang: str) -> tuple[Place, ...]:
    """The places of that name, the most important first."""
    return tuple(place for _, place in table().meanings(key, lang))


@lru_cache(maxsize=4096)
def is_ordinary_word(key: str, lang: str) -> bool:
    """Whether a place name is also a common word or a person's name.

    A small place named in common words ("White House") counts too. Countries and the largest
    cities do not: "Paris" is seldom the plural of "pari".
    """
    return table().fact(f"ordinary {lang} {key}") is not None


@lru_cache(maxsize=16)
def nationalities(lang: str) -> dict[str, str]:
    """From each adjective and demonym to the code of the country that it points to."""
    return table().facts(f"nationality {lang} ")


def nationality(key: str, lang: str) -> str | None:
    return nationalities(lang).get(key)


@lru_cache(maxsize=512)
def country_place(code: str) -> Place | None:
    number = table().fact(f"country {code}")
    return None if number is None else table().place(int(number))


def country_name(code: str, lang: str) -> str:
    """The country's name in that language, or else its code."""
    return table().fact(f"name {lang} {code}") or code
