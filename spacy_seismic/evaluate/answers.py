"""When a record's fill meets a key's answer."""

import re
import unicodedata
from typing import Any

from spacy_seismic.document import Fill
from spacy_seismic.evaluate.alignment import FULL, HALF, NONE, Answer, Rules

CODED_SLOTS = ("time", "country")
TOLERANCES = {"depth_km": 1.0}  # miles are converted, then rounded
TOLERANCE = 0.001
MOST_EXTRA_WORDS = 3
# "Vice president" is not a wordy "president".
MEANING_CHANGERS = frozenset(("and", "assistant", "deputy", "executive", "senior", "vice"))
_DAY = re.compile(r"\d{4}-\d{2}-\d{2}")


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
    return max(_name_credit(wanted, str(given or "")) for given in (fill.get("text"), value))


def _name_credit(wanted: str, given: str) -> float:
    """Full for the name with a few words around it; half if one merely holds the other."""
    name, words = plain_words(wanted), plain_words(given)
    spaced_name, spaced_words = f" {' '.join(name)} ", f" {' '.join(words)} "
    if spaced_name not in spaced_words:
        return HALF * (spaced_words in spaced_name)
    changed = MEANING_CHANGERS.intersection(words).difference(name)
    return HALF if changed or len(words) > len(name) + MOST_EXTRA_WORDS else FULL


def credit(slot: str, answer: Answer, fill: Fill) -> float:
    """An optional answer is met in full or not at all: half of it must not add to what is owed."""
    best = max((value_credit(slot, wanted, fill) for wanted in answer.values), default=NONE)
    return NONE if answer.optional and best < FULL else best


RULES = Rules(
    credit,
    may_pair=lambda verdicts: any(verdict.outcome == "correct" for verdict in verdicts),
    partial_weight=1e-6,  # the headline gives partial fills nothing, so they only break ties
)
