"""The one judge of whether a fill is right, for keys, for marked texts and for training."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any

from spacy_seismic.document import Fill

FULL, HALF, NONE = 1.0, 0.5, 0.0
CODED_SLOTS = ("time", "country")
TOLERANCES = {"depth_km": 1.0}  # miles are converted, then rounded
TOLERANCE = 0.001
MOST_EXTRA_WORDS = 3
# "Vice president" is not a wordy "president".
MEANING_CHANGERS = frozenset(("and", "assistant", "deputy", "executive", "senior", "vice"))
_DAY = re.compile(r"\d{4}-\d{2}-\d{2}")
_DAY_OR_CLOCK = re.compile(r"[\dX]{4}-[\dX]{2}-[\dX]{2}|\d\d:\d\d")


@dataclass(frozen=True, slots=True)
class MarkedWords:
    """The answer of a mark that states no value. Two with the same words are one answer."""

    words: str
    start: int = field(compare=False)
    end: int = field(compare=False)


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def plain_words(text: str) -> list[str]:
    """Without case or accents. Not the pipeline's folding, which may change and so move scores."""
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    if not decomposed.isascii():
        decomposed = "".join(sign for sign in decomposed if unicodedata.combining(sign) == 0)
    return re.findall(r"\w+", decomposed)


def value_credit(slot: str, wanted: Any, fill: Fill) -> float:
    value = fill.get("value")
    if isinstance(wanted, MarkedWords):
        return _marked_credit(wanted, fill)
    if isinstance(wanted, bool):
        return FULL * (value is wanted)
    if is_number(wanted):
        return FULL * (is_number(value) and abs(value - wanted) <= TOLERANCES.get(slot, TOLERANCE))
    if _DAY.fullmatch(wanted):
        return FULL if value == wanted else HALF * (value == f"XXXX{wanted[4:]}")
    if slot in CODED_SLOTS:
        return FULL * (value == wanted)
    if slot == "date" and _DAY.fullmatch(str(value)):
        return NONE  # a key gives a date in words only if no day follows from the text
    return _words_credit(wanted, fill)


def _marked_credit(wanted: MarkedWords, fill: Fill) -> float:
    """A name is judged by its words; a value that rules work out, by where it was read."""
    value = fill.get("value")
    if isinstance(value, str) and not _DAY_OR_CLOCK.fullmatch(value):
        return _words_credit(wanted.words, fill)
    if wanted.start < fill.get("end", 0) and fill.get("start", 0) < wanted.end:
        return FULL
    spellings = plain_words(fill.get("text", "")), plain_words(str(value))
    return FULL * (plain_words(wanted.words) in spellings)


def _words_credit(wanted: str, fill: Fill) -> float:
    spellings = fill.get("text"), fill.get("value")
    return max(_name_credit(wanted, str(given or "")) for given in spellings)


def _name_credit(wanted: str, given: str) -> float:
    """Full for the name with a few words around it; half if one merely holds the other."""
    name, words = plain_words(wanted), plain_words(given)
    spaced_name, spaced_words = f" {' '.join(name)} ", f" {' '.join(words)} "
    if spaced_name not in spaced_words:
        return HALF * (spaced_words in spaced_name)
    changed = MEANING_CHANGERS.intersection(words).difference(name)
    return HALF if changed or len(words) > len(name) + MOST_EXTRA_WORDS else FULL
