"""Numbers, in figures or in words."""

import re

from spacy_seismic.matching.grammar import Grammar
from spacy_seismic.matching.reading import Match, Reading
from spacy_seismic.matching.words import GROUPED_DIGITS

LONGEST_NUMERAL = 60  # letters, in a number written as one word
_PLAIN = re.compile(r"\d{1,15}([.,]\d+)?")


def parse_digits(digits: str, grouped: bool = True) -> float | None:
    """Three figures after a comma or a point are thousands, whichever the language."""
    if grouped and GROUPED_DIGITS.fullmatch(digits):
        digits = re.sub(r"\D", "", digits)
    return float(digits.replace(",", ".")) if _PLAIN.fullmatch(digits) else None


def read_number(match: Match, name: str = "number", grouped: bool = True) -> float | None:
    """The capture's value: "3 mil 373", "deux cent cinquante", "1.5 million"."""
    if not (span := match.span(name)):
        return None
    reading = match.reading
    at, last = span
    total, group, scale = 0.0, 0.0, 1.0
    while at < last:
        figure = parse_digits(reading.keys[at], grouped)
        if figure is not None:
            group, at = group + figure, at + 1
            continue
        if reading.cases[at] == "0":
            return None
        values, at = _numerals(reading, at, last)
        if not values:
            return None
        for value in values:
            if value >= 1000 and value > scale > 1:  # "dos mil quinientos millones"
                total, group, scale = (total + group) * value, 0, value
            elif value >= 1000:
                total, group, scale = total + (group or 1) * value, 0, value
            elif value == 0.5:  # "un million et demi"
                total += scale / 2
            elif value == 100:
                group = (group or 1) * 100
            else:
                group += value
    return total + group


def _numerals(reading: Reading, at: int, last: int) -> tuple[list[float], int]:
    """The values of the next numeral's parts, and where it ends. A link such as "y" is 0."""
    grammar, symbol = reading.grammar, reading.symbols[at]
    # Two words first, for "quatre vingt".
    if at + 1 < last and (pair := grammar.value("numeral", reading.symbols[at : at + 2])):
        return [pair], at + 2
    value = grammar.value("numeral", symbol)
    if value is None and symbol in grammar.members("compound_numeral"):
        word = reading.keys[at]
        return _parts(word, grammar) if len(word) <= LONGEST_NUMERAL else [], at + 1
    return [value or 0], at + 1


def _parts(word: str, grammar: Grammar) -> list[float]:
    """The numerals that one word is made of: "duemilasei". Nothing if it holds anything else."""
    for cut in range(len(word), 0, -1):
        value = grammar.value("numeral", grammar.alphabet.symbol.get(word[:cut], ""))
        if value and cut == len(word):
            return [value]
        if value and (rest := _parts(word[cut:], grammar)):
            return [value, *rest]
    return []


def quantity(match: Match) -> float | None:
    """The `number` capture, a `round` number ("two dozen"), or the rule's own number."""
    if "round" in match:
        return match.value("round") * (read_number(match, "times") or 1)
    return read_number(match) if "number" in match else match.value("number")


def tidy(number: float, places: int = 1) -> int | float:
    rounded = round(number, places)
    return int(rounded) if rounded == int(rounded) else rounded
