"""The annotations of a training text, kept on an Example's reference Doc."""

from bisect import bisect_right
from operator import itemgetter
from typing import Any, NotRequired, TypedDict

from spacy.tokens import Doc

from spacy_seismic.answers import FULL, MarkedWords, value_credit
from spacy_seismic.document import Fill
from spacy_seismic.folding import name_key
from spacy_seismic.pipeline.analysis import Mention, Sentence

GOLD = "seismic_gold"


class Gold(TypedDict):
    relevant: bool
    marks: list[dict[str, Any]]  # start, end, label, slot, event, value: see learn.inline.Mark
    segments: list[tuple[int, str]]
    borderline: NotRequired[str | None]  # these three as in learn.inline.Article
    role: NotRequired[str]
    fresh: NotRequired[list[int]]


def gold_of(doc: Doc) -> Gold:
    """A Doc annotated in spaCy's own way gives its entities and its category, but no slots."""
    if GOLD in doc.user_data:
        return doc.user_data[GOLD]
    blank = {"slot": None, "event": 0, "value": None}
    marks = [
        {"start": e.start_char, "end": e.end_char, "label": e.label_} | blank for e in doc.ents
    ]
    return Gold(relevant=doc.cats.get("RELEVANT", bool(marks)) >= 0.5, marks=marks, segments=[])


def has_slots(gold: Gold) -> bool:
    """Whether an entity with no mark is known to fill nothing."""
    return gold["relevant"] or any(mark["slot"] for mark in gold["marks"])


def gold_segment(sentence: Sentence, gold: Gold) -> str:
    middle = (sentence["start"] + sentence["end"]) // 2
    at = bisect_right(gold["segments"], middle, key=itemgetter(0))
    return gold["segments"][at - 1][1] if at else "main"


def overlaps(span: Any, other: Any) -> bool:
    return span["start"] < other["end"] and other["start"] < span["end"]


def gold_events(mention: Mention, slot: str, gold: Gold) -> set[int]:
    """The events whose slot this mention fills, with the right value."""
    value = mention["fills"][slot]["value"]
    return {
        mark["event"]
        for mark in gold["marks"]
        if mark["slot"] == slot and overlaps(mark, mention)
        if mark["value"] is None or isinstance(value, str | None) or _same(mark["value"], value)
    }


def is_misread(mention: Mention, gold: Gold) -> bool:
    """Whether it is marked for other slots only, as an island that is also a country may be."""
    slots = {
        m["slot"] for m in gold["marks"] if m["label"] == mention["label"] and overlaps(m, mention)
    }
    return bool(slots - {None}) and slots.isdisjoint(mention["fills"])


def is_answer(fill: Fill, slot: str, gold: Gold, text: str) -> bool:
    """Whether the value is one that a mark gives for the main event, wherever that mark stands."""
    return any(
        _same(text[m["start"] : m["end"]] if m["value"] is None else m["value"], fill["value"])
        for m in gold["marks"]
        if m["slot"] == slot and m["event"] == 0
    )


def is_right(fill: Fill, slot: str, gold: Gold, text: str) -> bool:
    """Whether a fill of the main event is right, as `seismic score` would judge it."""
    for mark in gold["marks"]:
        if mark["slot"] == slot and mark["event"] == 0:
            words = MarkedWords(text[mark["start"] : mark["end"]], mark["start"], mark["end"])
            if value_credit(slot, words if mark["value"] is None else mark["value"], fill) == FULL:
                return True
    return False


def _same(answer: Any, value: Any) -> bool:
    if isinstance(answer, str) or isinstance(value, str):
        return name_key(str(answer)) == name_key(str(value))
    return isinstance(value, int | float) and abs(answer - value) <= 0.01 * answer
