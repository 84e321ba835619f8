"""What the examples tell of a scenario: its slots, their types, and how its events stand."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from spacy_seismic.learn.inline import Article, typed_value
from spacy_seismic.matching.reading import DAYS_AHEAD
from spacy_seismic.matching.words import shape
from spacy_seismic.normalize.dates import is_day, shifted
from spacy_seismic.pipeline.aliases import is_same_name, words_of
from spacy_seismic.pipeline.learnt.alignment import COUNT_CUE, NUMBER_CUE
from spacy_seismic.pipeline.learnt.passage import Passage
from spacy_seismic.scenario import Scenario, Slot

LABEL_OF_TYPE = {"date": "DATE", "time": "TIME", "place": "LOCATION"}
QUANTITY = (COUNT_CUE, NUMBER_CUE)
MOSTLY = 0.7
OFTEN = 0.35
LEAST_WITH_SEVERAL = 3  # texts with several events, and their share, before events count as equal
SHARE_WITH_SEVERAL = 0.25
Words = tuple[str, ...]


def infer_scenario(name: str, articles: Sequence[Article], passages: Sequence[Passage]) -> Scenario:
    """A slot has the type of most of its marks, and is a list if events often have several."""
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    wordings: dict[str, dict[tuple[int, int], list[Words]]] = defaultdict(lambda: defaultdict(list))
    for n, (article, passage) in enumerate(zip(articles, passages, strict=True)):
        for mark in article.marks:
            if mark.slot:
                first, last = passage.words_of(mark.start, mark.end)
                votes[mark.slot][_type_of(passage, first, last, mark.value)] += 1
                value = article.text[mark.start : mark.end] if mark.value is None else mark.value
                wordings[mark.slot][n, mark.event].append(words_of(str(value)))
    slots = {}
    for slot, types in votes.items():
        slot_type = _usual_type(types)
        several = [_names_several(of_event) for of_event in wordings[slot].values()]
        many = slot_type in ("text", "place") and sum(several) > OFTEN * len(several)
        slots[slot] = Slot(slot_type, LABEL_OF_TYPE.get(slot_type, slot.upper()), many)
    return Scenario(name, slots)


def _usual_type(votes: Counter[str]) -> str:
    if votes["number"]:
        votes["number"] += votes.pop("count", 0)
    slot_type, count = votes.most_common(1)[0]
    return slot_type if count >= MOSTLY * votes.total() else "text"


def _names_several(wordings: list[Words]) -> bool:
    fullest = max(wordings, key=len)
    return not all(is_same_name(fullest, words) for words in wordings)


def _type_of(passage: Passage, first: int, last: int, value: object) -> str:
    if str(value).lower() in ("true", "false"):
        return "flag"
    for slot_type, label in LABEL_OF_TYPE.items():
        spans = (e for e in passage.entities if e.rule["label"] == label)
        if any(2 * (min(e.last, last) - max(e.first, first)) > last - first for e in spans):
            return slot_type
    if str(value).isdecimal():
        return "count"
    ends = (c.last for c in passage.cues if c.rule["cue"] in QUANTITY and c.first <= first < c.last)
    if any(last - end <= 2 and set(passage.reading.cases[end:last]) <= {"a"} for end in ends):
        return "number" if "decimal" in map(shape, passage.keys[first:last]) else "count"
    return "text"


def relabelled(article: Article, scenario: Scenario) -> Article:
    """Its marks, with their slots' labels and types."""
    marks = [mark for mark in article.marks if not mark.slot and mark.label in scenario.labels]
    for mark in article.marks:
        if slot := scenario.slots.get(mark.slot or ""):
            value = mark.value
            if isinstance(value, str):
                try:
                    value = typed_value(value, slot.type, "")
                except ValueError:
                    value = None
            marks.append(replace(mark, label=slot.label, value=value))
    return replace(article, marks=marks)


def infer_future_dates(scenario: Scenario, articles: Sequence[Article]) -> Scenario:
    """A date slot looks ahead if its examples often lie well after their publication."""
    ahead: dict[str | None, list[bool]] = defaultdict(list)
    for article in articles:
        if published := article.document.published:
            soon = shifted(published[:10], DAYS_AHEAD)
            for mark in article.marks:
                if is_day(mark.value):
                    ahead[mark.slot].append(mark.value > soon)
    slots = {
        name: replace(slot, ahead=True)
        if slot.type == "date" and 10 * sum(ahead[name]) > len(ahead[name])
        else slot
        for name, slot in scenario.slots.items()
    }
    return replace(scenario, slots=slots)


def infer_equal_events(scenario: Scenario, articles: Sequence[Article]) -> Scenario:
    """Events of equal standing need an anchor: the slot that tells them apart.

    Unless the scenario says, events are equal if that is the examples' habit: many texts have
    several, and either they often share a mark or no text marks a secondary segment.
    """
    several = [a for a in articles if len({mark.event for mark in a.marks if mark.slot}) > 1]
    shared, present = Counter[str](), Counter[str]()
    sharing = 0
    for article in several:
        events = defaultdict(set)
        for mark in article.marks:
            events[mark.slot, mark.start].add(mark.event)
        slots = {slot for (slot, _), numbers in events.items() if slot and len(numbers) > 1}
        shared.update(slots)
        sharing += bool(slots)
    for article in articles:
        present.update(slot for slot, _ in {(m.slot, m.event) for m in article.marks} if slot)
    equal = scenario.equal_events
    if equal is None:
        secondary = any(segment == "secondary" for a in articles for _, segment in a.segments)
        habitual = len(several) >= max(LEAST_WITH_SEVERAL, SHARE_WITH_SEVERAL * len(articles))
        equal = habitual and (not secondary or 3 * sharing > len(several))
    anchor = scenario.anchor
    if equal and not anchor:
        anchor = max(scenario.slots, key=lambda slot: present[slot] - 2 * shared[slot])
    return replace(scenario, anchor=anchor, equal_events=equal)
