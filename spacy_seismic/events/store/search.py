"""What is typed in the search box, as SQL on events."""

import re
from typing import Any

from spacy_seismic.folding import name_key
from spacy_seismic.places import Place, lookup, names_of

MOST_WORDS = 20
LONGEST_NAME = 4  # in words
_HAS_WORDS = """number IN (SELECT rowid FROM event_words(?))
    OR id IN (SELECT event FROM reports WHERE id IN (SELECT rowid FROM report_words(?)))"""
_MAGNITUDE = re.compile(
    r"(?<![\w.,])(?:m(?:w|ag|agnitude?)?\s*(\d(?:[.,]\d)?)|(\d[.,]\d))(?![.,]?\w)", re.IGNORECASE
)

Condition = tuple[str, list[Any]]


def conditions(search: str | None) -> list[Condition]:
    """One for each magnitude, place name or other word. An event must meet them all."""
    found = [_of_magnitude(match) for match in _MAGNITUDE.finditer(search or "")]
    words = _words(_MAGNITUDE.sub(" ", search or ""))
    while words:
        length, place = _leading_place(words)
        found.append(_of_words(words[:length], place))
        words = words[length:]
    return found


def matching(search: str | None) -> str | None:
    """A full-text query for all the words typed, none of which can act as an operator."""
    return _all_of(_words(search or "")) or None


def _words(search: str) -> list[str]:
    return name_key(search).split()[:MOST_WORDS]


def _all_of(words: list[str]) -> str:
    return " ".join(f'"{word}"*' for word in words)


def _of_magnitude(match: re.Match[str]) -> Condition:
    """The row's or the press's. "M7" is any from 7.0 to 7.9."""
    digits = (match[1] or match[2]).replace(",", ".")
    low = float(digits) - 0.05
    high = low + (0.1 if "." in digits else 1)
    press = "json_extract(summary, '$.slots.magnitude.value')"
    return f"(magnitude BETWEEN ? AND ? OR {press} BETWEEN ? AND ?)", [low, high] * 2


def _leading_place(words: list[str]) -> tuple[int, Place | None]:
    """The longest name that the words start with, or else just the first word."""
    for length in range(min(len(words), LONGEST_NAME), 0, -1):
        if places := lookup(" ".join(words[:length])):
            countries = [place for place in places if place.kind == "country"]
            return length, (countries or places)[0]
    return 1, None


def _of_words(words: list[str], place: Place | None) -> Condition:
    """A place is found under any of its names, and a country by its events too."""
    names = [f'"{name}"' for name in names_of(place)] if place else []
    query = " OR ".join([f"({_all_of(words)})", *names])
    if place and place.kind == "country":
        return f"({_HAS_WORDS} OR country = ?)", [query, query, place.country]
    return f"({_HAS_WORDS})", [query, query]
