"""Scoring the events found in a marked text against its marks."""

from collections import defaultdict
from typing import Any

from spacy.scorer import PRFScore

from spacy_seismic.document import Event, Fill
from spacy_seismic.learn.fit.lesson import Lesson
from spacy_seismic.learn.inline import Mark
from spacy_seismic.matching.grammar import as_list
from spacy_seismic.pipeline.aliases import words_of

Scores = dict[str, PRFScore]


def add_scores(scores: Scores, lesson: Lesson, events: list[Event]) -> None:
    """Each marked event is paired with the found one that has most of it right."""
    marked = defaultdict(list)
    for mark in filter(lesson.counts, lesson.article.marks):
        marked[mark.event].append(mark)
    free = list(events if lesson.scenario.equal_events else events[:1])
    pairs = []
    for marks in marked.values():
        best = max(
            free, key=lambda e: sum(s.tp for s in _compared(lesson, marks, e).values()), default={}
        )
        free = [event for event in free if event is not best]
        pairs.append((marks, best))
    for marks, event in (*pairs, *(([], event) for event in free)):
        for slot, score in _compared(lesson, marks, event).items():
            scores[slot] += score


def _compared(lesson: Lesson, marks: list[Mark], event: Event) -> Scores:
    scores = {}
    for name, slot in lesson.scenario.slots.items():
        wanted = [mark for mark in marks if mark.slot == name]
        fills = [f for f in as_list(event.get(name, [])) if wanted or not f.get("derived")]
        right = sum(any(_answers(lesson, mark, fill) for mark in wanted) for fill in fills)
        values = len(set(map(lesson.answer, wanted))) if slot.many else bool(wanted)
        scores[name] = PRFScore(tp=right, fp=len(fills) - right, fn=max(values - right, 0))
    return scores


def _answers(lesson: Lesson, mark: Mark, fill: Fill) -> bool:
    """By its value or, where the mark gives none for a rule to read, by its place."""
    if lesson.answer(mark) in (words_of(str(fill["value"])), words_of(fill["text"])):
        return True
    readable = lesson.scenario.slots[mark.slot or ""].type != "text" and mark.value is None
    return readable and mark.start < fill["end"] and fill["start"] < mark.end


def performance(scores: Scores, texts: int, folds: int) -> dict[str, Any]:
    def figures(score: PRFScore) -> dict[str, float]:
        shares = {"p": score.precision, "r": score.recall, "f": score.fscore}
        return {name: round(share, 4) for name, share in shares.items()} | {
            "n": score.tp + score.fn
        }

    total = {
        f"slots_{name}": value for name, value in figures(sum(scores.values(), PRFScore())).items()
    }
    by_slot = {slot: figures(score) for slot, score in scores.items()}
    return total | {"slots_per_type": by_slot, "texts": texts, "folds": folds}
