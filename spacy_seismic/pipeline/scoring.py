"""The figures that `spacy train` and `spacy evaluate` print for each component."""

from collections.abc import Iterable, Iterator
from typing import Any

from spacy.scorer import PRFScore
from spacy.training import Example

from spacy_seismic.pipeline.analysis import Analysis, analysis
from spacy_seismic.pipeline.gold import Gold, gold_events, gold_of, gold_segment, is_right, overlaps

Scores = dict[str, float]


def _reports(examples: Iterable[Example]) -> Iterator[tuple[Analysis, Gold]]:
    for example in examples:
        if (gold := gold_of(example.reference))["relevant"]:
            yield analysis(example.predicted), gold


def _figures(name: str, score: PRFScore) -> Scores:
    return {f"{name}_p": score.precision, f"{name}_r": score.recall, f"{name}_f": score.fscore}


def score_entities(examples: Iterable[Example], **_: Any) -> Scores:
    """By label and overlap, one to one."""
    score = PRFScore()
    for found, gold in _reports(examples):
        free = list({(mark["start"], mark["end"]): mark for mark in gold["marks"]}.values())
        for mention in found["mentions"]:
            hits = (m for m in free if m["label"] == mention["label"] and overlaps(m, mention))
            if hit := next(hits, None):
                free.remove(hit)
            score.tp, score.fp = score.tp + bool(hit), score.fp + (not hit)
        score.fn += len(free)
    return _figures("seismic_ents", score)


def score_segments(examples: Iterable[Example], **_: Any) -> Scores:
    scores = {label: PRFScore() for label in ("main", "secondary", "background")}
    for found, gold in _reports(examples):
        for label, score in scores.items():
            sentences = list(enumerate(found["sentences"]))
            score.score_set(
                {i for i, sentence in sentences if sentence["segment"] == label},
                {i for i, sentence in sentences if gold_segment(sentence, gold) == label},
            )
    return {f"segment_{label}_f": score.fscore for label, score in scores.items()}


def score_relations(examples: Iterable[Example], **_: Any) -> Scores:
    """Links to the main event. A marked entity that was never a candidate is a miss."""
    score = PRFScore()
    for found, gold in _reports(examples):
        links = [r for r in found["relations"] if r["event"] == "main" and r["score"] >= 0.5]
        right = sum(0 in gold_events(found["mentions"][r["tail"]], r["slot"], gold) for r in links)
        wanted = sum(bool(mark["slot"]) and mark["event"] == 0 for mark in gold["marks"])
        score += PRFScore(tp=right, fp=len(links) - right, fn=max(wanted - right, 0))
    return _figures("relations", score)


def score_slots(examples: Iterable[Example], **_: Any) -> Scores:
    """The marked slots of the main event; a fill is right by its value or by its evidence."""
    score = PRFScore()
    for found, gold in _reports(examples):
        event = next(iter(found["events"]), {})
        for slot in {m["slot"] for m in gold["marks"] if m["slot"] and m["event"] == 0} | {*event}:
            marks = [m for m in gold["marks"] if m["slot"] == slot and m["event"] == 0]
            fill = event[slot][0] if isinstance(event.get(slot), list) else event.get(slot)
            if fill and fill.get("derived"):
                continue
            right = fill is not None and is_right(fill, slot, gold, found["text"])
            score += PRFScore(tp=right, fp=bool(fill) - right, fn=bool(marks) and not right)
    return _figures("slots", score)


def score_relevance(examples: Iterable[Example], **_: Any) -> Scores:
    examples, score = list(examples), PRFScore()
    score.score_set(
        {i for i, example in enumerate(examples) if example.predicted._.relevant},
        {i for i, example in enumerate(examples) if gold_of(example.reference)["relevant"]},
    )
    return _figures("relevance", score)
