"""Counts of people and of buildings, and sums of money."""

from spacy_seismic.document import Bound
from spacy_seismic.matching.grammar import as_list
from spacy_seismic.matching.offers import Offer, hints_of
from spacy_seismic.matching.reading import Match
from spacy_seismic.normalize.numbers import quantity, read_number, tidy
from spacy_seismic.normalize.registry import normalizers

WIDEST_RANGE = 20  # the high end over the low end; two numbers further apart are no range


@normalizers.register("count")
def count(match: Match) -> Offer | None:
    """How many, how firm the number is, and its `unit` where that is not people."""
    value = quantity(match)
    fill: Offer
    if "vague" in match or (value is None and "number" not in match):
        fill = {"value": None, "bound": "vague"}
        if order := match.value("vague"):
            fill["order"] = order
    elif value is None or abs(value - round(value)) > 1e-6:
        return None
    elif low := _low_end(match, value):
        fill = {"value": round(low), "bound": "about", "low": round(low), "high": round(value)}
    else:
        bound = match.value("bound", "about" if "round" in match else "exact")
        fill = {"value": round(value), "bound": bound}
    if _counts_families(match):
        fill["unit"] = "families"
    elif fill["value"] and fill["value"] < match.value("least", 0):
        return None  # one person's story, as in "a woman is evacuated on a stretcher"
    return fill


@normalizers.register("sum")
def sum_of_two(match: Match) -> Offer:
    """Two groups that share a verb: "a woman and two children died"."""
    first, second = (read_number(match, name) or 1 for name in ("number", "also"))
    return {"value": round(first + second), "bound": "exact"}


@normalizers.register("damage_count")
def damage_count(match: Match) -> list[Offer]:
    """A count of buildings, which also says that there was damage."""
    damage: Offer = {"slot": "damage", "value": True}
    fill = count(match)
    if fill is None:
        return [damage]
    fill.pop("unit", None)  # "households" are homes here
    return [fill, damage]


@normalizers.register("share")
def share(match: Match) -> Offer | None:
    """A bare number counts what was last counted: "29 dead in Chile and 4 in Peru"."""
    reading = match.reading
    start = reading.sentences[match.sentence][0]
    slots = list(reading.grammar.values_in("counted", reading.symbols[start : match.first]))
    if not slots or not (fill := count(match)):
        return None
    fill["slot"] = slots[-1]
    return fill


@normalizers.register("absence")
def absence(match: Match) -> list[Offer]:
    """No victims, no damage: a fill for the slot, or slots, of each `loss` word, 0 or false."""
    reading = match.reading
    first, last = reading.sentences[match.sentence]
    so_far = reading.grammar.lists.get("so_far")
    provisional = so_far and so_far.regex.search(reading.symbols, first, last)
    losses = reading.grammar.values_in("loss", reading.symbols[match.first : match.last])
    slots = [slot for loss in losses for slot in as_list(loss)]
    bound: Bound = "none_yet" if provisional else "exact"
    fills: list[Offer] = []
    for slot in dict.fromkeys(slots):
        if slot in match.value("flags", ()):
            fills.append({"slot": slot, "value": False})
        else:
            fills.append({"slot": slot, "value": 0, "bound": bound})
    return fills


@normalizers.register("money")
def money(match: Match) -> Offer | None:
    """A sum in units of its currency. `settle_currencies` chooses among the pesos and rupees."""
    if not (amount := quantity(match)):
        return None
    mark = match.value("decimal_mark")
    if mark and "number" in match and mark in match.key("number"):
        amount = read_number(match, grouped=False) or amount  # "1.125 billion"
    value = amount * match.value("money_scale", 1)
    fill: Offer = {"value": tidy(value, 2), "bound": match.value("bound", "exact")}
    if low := _low_end(match, value):
        fill = {"value": tidy(low, 2), "bound": "about", "low": tidy(low, 2), "high": fill["value"]}
    currency = match.value("currency")
    if isinstance(currency, dict):
        fill["hints"] = {"currencies": currency}
    elif currency:
        fill["currency"] = currency
    return fill


def settle_currencies(fills: list[Offer]) -> None:
    """The peso is that of the first country in the text that has one."""
    doubtful = [fill for fill in fills if "currencies" in hints_of(fill)]
    if not doubtful:
        return
    countries = dict.fromkeys(fill["country"] for fill in fills if "country" in fill)
    for fill in doubtful:
        currencies = hints_of(fill)["currencies"]
        if country := next((code for code in countries if code in currencies), None):
            fill["currency"] = currencies[country]


def _low_end(match: Match, high: float) -> float | None:
    """A range's low end, which may share the high end's scale: "2 to 3 million"."""
    if not (low := read_number(match, "low")):
        return None
    if joined := match.span("joined"):  # only a hyphen makes a range of two numbers side by side
        reading, last = match.reading, joined[1]
        if reading.text[reading.ends[last - 1] : reading.starts[last]].isspace():
            return None
    scale_is_a_word = "money_scale" in match or match.text("number")[-1].isalpha()
    while scale_is_a_word and low * 1000 < high:
        low *= 1000
    return low if low < high <= low * WIDEST_RANGE else None


def _counts_families(match: Match) -> bool:
    reading = match.reading
    number = match.span("number") or match.span("round") or match.span("vague")
    if not number:
        return False
    noun = reading.symbols[number[1] : min(number[1] + 2, match.last)]
    return not reading.grammar.members("families").isdisjoint(noun)
