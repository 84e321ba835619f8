"""Numbers and counts of people, in figures or in words."""

import re

from spacy_seismic.matching.offers import (
    Offer,
)
from spacy_seismic.matching.reading import Match
from spacy_seismic.normalize.registry import normalizers

_GROUPED = re.compile(r"[1-9]\d{0,2}([ .,]\d{3})+")
_PLAIN = re.compile(r"\d{1,15}([.,]\d+)?")


def parse_digits(digits: str, grouped: bool = True) -> float | None:
    """Three figures after a comma or a point are thousands, whichever the language."""
    if grouped and _GROUPED.fullmatch(digits):
        digits = re.sub(r"\D", "", digits)
    return float(digits.replace(",", ".")) if _PLAIN.fullmatch(digits) else None


def read_number(match: Match, name: str = "number") -> float | None:
    """The capture's value: "3 mil 373", "deux cent cinquante", "1.5 million"."""
    if not (span := match.span(name)):
        return None
    reading = match.reading
    at, last = span
    total, group, scale = 0.0, 0.0, 1
    while at < last:
        value = parse_digits(reading.keys[at])
        if value is not None:
            group, at = group + value, at + 1
            continue
        if reading.cases[at] == "0":
            return None
        # Two words first, for "quatre vingt".
        pair = at + 1 < last and reading.grammar.value("numeral", reading.symbols[at : at + 2])
        value = pair or reading.grammar.value("numeral", reading.symbols[at]) or 0
        at += 2 if pair else 1
        if value >= 1000:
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


@normalizers.register("count")
def count(match: Match) -> Offer | None:
    """A number of people, with how firm it is."""
    value = quantity(match)
    if "vague" in match or (value is None and "number" not in match):
        fill: Offer = {"value": None, "bound": "vague"}
        if order := match.value("vague"):
            fill["order"] = order
        return fill
    if value is None or abs(value - round(value)) > 1e-6:
        return None
    bound = match.value("bound", "about" if "round" in match else "exact")
    return {"value": round(value), "bound": bound}


@normalizers.register("absence")
def absence(match: Match) -> list[Offer]:
    """No victims, no damage: a fill for the slot of each `loss` word, 0 or false."""
    reading = match.reading
    first, last = reading.sentences[match.sentence]
    provisional = reading.grammar.lists["so_far"].regex.search(reading.symbols, first, last)
    zero: Offer = {"value": 0, "bound": "none_yet" if provisional else "exact"}
    slots = reading.grammar.values_in("loss", reading.symbols[match.first : match.last])
    flags = match.value("flags", ())
    return [
        {"slot": slot, "value": False} if slot in flags else {"slot": slot, **zero}
        for slot in dict.fromkeys(slots)
    ]
