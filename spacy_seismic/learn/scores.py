"""Marked texts as answer keys, so that `seismic learn` scores as `seismic score` does."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, TypedDict

from spacy_seismic.answers import MarkedWords
from spacy_seismic.document import Event, Record
from spacy_seismic.evaluate.keys import UNSCORED, Key, KeyEvent
from spacy_seismic.evaluate.scorer import by_slot, judge
from spacy_seismic.learn.inline import Article, Mark
from spacy_seismic.scenario import Scenario
from spacy_seismic.tally import Tally, total

IN_WORDS = ("text", "place")  # types whose marked words are themselves the value


def key_of(article: Article, scenario: Scenario) -> Key:
    """Only the main event is keyed, unless the scenario's events are equal."""
    key = {"id": article.document.id, "relevant": article.relevant, "event": article.event}
    if article.borderline == "maybe":
        return key | {"relevant": None}
    if not article.relevant:
        return key
    if not scenario.equal_events:
        return key | {"slots": _key_event(article, 0, scenario)}
    numbers = sorted({0} | {mark.event for mark in article.marks})
    return key | {"events": [_key_event(article, number, scenario) for number in numbers]}


def _key_event(article: Article, number: int, scenario: Scenario) -> KeyEvent:
    marks: dict[str | None, list[Mark]] = defaultdict(list)
    for mark in article.marks:
        if mark.event == number:
            marks[mark.slot].append(mark)
    # With no smaller place, the country's name is the location.
    place, country = scenario.slot_of_type("place"), scenario.slot_of_type("country")
    if place and country and not marks[place]:
        marks[place] = marks[country]
    event: KeyEvent = {}
    for name, slot in scenario.slots.items():
        if slot.type == "point":
            continue
        values: list[Any] = [mark.value for mark in marks[name] if mark.value is not None]
        stated = article.answers.get(name, []) if number == 0 else []
        if not values and (slot.type in IN_WORDS or not stated):
            values = [_words_of(mark, article.text, slot.type) for mark in marks[name]]
        values += stated
        # A country follows from a town, so one that nobody marked is not wrong.
        event[name] = UNSCORED if name == country and not values else list(dict.fromkeys(values))
    return event


def _words_of(mark: Mark, text: str, slot_type: str) -> str | MarkedWords:
    words = text[mark.start : mark.end]
    return words if slot_type in IN_WORDS else MarkedWords(words, mark.start, mark.end)


def slot_tallies(
    reports: Sequence[Article], events: Sequence[list[Event]], scenario: Scenario
) -> dict[str, Tally]:
    """By slot, for the events found in each report."""
    keys = [key_of(report, scenario) | {"id": str(n)} for n, report in enumerate(reports)]
    records = {str(n): Record(relevant=True, events=found) for n, found in enumerate(events)}
    texts = judge(keys, records, scenario)
    tallies = by_slot(verdict for text in texts for verdict in text.verdicts)
    return {slot: tallies.get(slot, Tally()) for slot in scenario.slots}


class SlotScores(TypedDict):
    p: float
    r: float
    f: float
    n: int  # answers


class Performance(TypedDict):
    """For `nlp.meta`, from 0 to 1 as spaCy's figures are."""

    slots_p: float
    slots_r: float
    slots_f: float
    slots_n: int
    slots_per_type: dict[str, SlotScores]
    texts: int
    folds: int


def performance(tallies: dict[str, Tally], texts: int, folds: int) -> Performance:
    overall = _scores(total(tallies.values()))
    return {
        "slots_p": overall["p"],
        "slots_r": overall["r"],
        "slots_f": overall["f"],
        "slots_n": overall["n"],
        "slots_per_type": {slot: _scores(tally) for slot, tally in tallies.items()},
        "texts": texts,
        "folds": folds,
    }


def _scores(tally: Tally) -> SlotScores:
    p, r, f = (round(value / 100, 4) for value in tally.prf())
    return {"p": p, "r": r, "f": f, "n": tally.possible}
