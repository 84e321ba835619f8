"""Numbers, in figures or in words."""

import re

from spacy_seismic.matching.reading import Match

_GROUPED = re.compile(r"[1-9]\d{0,2}([ .,]\d{3})+|[1-9]\d?(,\d\d)+,\d{3}")  # and India's 1,50,000
_PLAIN = re.compile(r"\d{1,15}([.,]\d+)?")


def parse_digits(digits: str, grouped: bool = True) -> float | None:
    """Three figures after a comma or a point are thousands, whichever the language."""
    if grouped and _GROUPED.fullmatch(digits):
        digits = re.sub(r"\D", "", digits)
    return float(digits.replace(",", ".")) if _PLAIN.fullmatch(digits) else None


def read_number(match: Match, name: str = "number", grouped: bool = True) -> float | None:
    """The capture's value: "3 mil 373", "deux cent cinquante", "1.5 million"."""
    if not (span := match.span(name)):
        return None
    reading = match.reading
    at, last = span
    total, group, scale = 0.0, 0.0, 1
    while at < last:
        value = parse_digits(reading.keys[at], grouped)
        if value is not None:
            group, at = group + value, at + 1
            continue
        if reading.cases[at] == "0":
            return None
        # Two words first, for "quatre vingt".
        pair = at + 1 < last and reading.grammar.value("numeral", reading.symbols[at : at + 2])
        value = pair or reading.grammar.value("numeral", reading.symbols[at]) or 0
        at += 2 if pair else 1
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


def quantity(match: Match) -> float | None:
    """The `number` capture, a `round` number ("two dozen"), or the rule's own number."""
    if "round" in match:
        return match.value("round") * (read_number(match, "times") or 1)
    return read_number(match) if "number" in match else match.value("number")


def tidy(number: float, places: int = 1) -> int | float:
    rounded = round(number, places)
    return int(rounded) if rounded == int(rounded) else rounded
