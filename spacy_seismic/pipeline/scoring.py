"""The figures that `spacy train` and `spacy evaluate` print for each component."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from spacy.training import Example
from spacy.util import registry

from spacy_seismic.document import fill_of
from spacy_seismic.pipeline.analysis import Analysis, analysis
from spacy_seismic.pipeline.gold import Gold, gold_of, is_right
from spacy_seismic.pipeline.marks import marked_entities, marked_relations, marked_segments
from spacy_seismic.tally import Tally, merged, total

Scores = dict[str, float]


def _reports(examples: Iterable[Example]) -> Iterator[tuple[Analysis, Gold]]:
    for example in examples:
        if (gold := gold_of(example.reference))["relevant"]:
            yield analysis(example.predicted), gold


def _tallies(
    examples: Iterable[Example], score: Callable[[Analysis, Gold], dict[str, Tally]]
) -> dict[str, Tally]:
    return merged(score(found, gold) for found, gold in _reports(examples))


def _figures(name: str, tallies: Iterable[Tally]) -> Scores:
    measures = zip("prf", total(tallies).prf(), strict=True)
    return {f"{name}_{measure}": value / 100 for measure, value in measures}


def score_entities(examples: Iterable[Example], **_: Any) -> Scores:
    return _figures("seismic_ents", _tallies(examples, marked_entities).values())


def score_segments(examples: Iterable[Example], **_: Any) -> Scores:
    tallies = _tallies(examples, marked_segments)
    labels = ("main", "secondary", "background")
    return {f"segment_{label}_f": tallies.get(label, Tally()).f / 100 for label in labels}


def score_relations(examples: Iterable[Example], **_: Any) -> Scores:
    return _figures("relations", _tallies(examples, marked_relations).values())


def score_slots(examples: Iterable[Example], **_: Any) -> Scores:
    """The marked slots of the main event; a fill is right by its value or by its evidence."""
    tallies = []
    for found, gold in _reports(examples):
        event = found["events"][0] if found["events"] else {}
        marked = {m["slot"] for m in gold["marks"] if m["slot"] and m["event"] == 0}
        for slot in marked | {*event}:
            fill = fill_of(event, slot)
            if fill.get("derived"):
                continue
            right = bool(fill) and is_right(fill, slot, gold, found["text"])
            tallies.append(Tally(correct=1) if right else Tally.of_choice(slot in marked, fill))
    return _figures("slots", tallies)


def score_relevance(examples: Iterable[Example], **_: Any) -> Scores:
    choices = ((gold_of(e.reference)["relevant"], e.predicted._.relevant) for e in examples)
    return _figures("relevance", (Tally.of_choice(*choice) for choice in choices))


@registry.scorers("seismic.entities_scorer.v1")
def make_entities_scorer() -> Callable[..., Scores]:
    return score_entities


@registry.scorers("seismic.segments_scorer.v1")
def make_segments_scorer() -> Callable[..., Scores]:
    return score_segments


@registry.scorers("seismic.relations_scorer.v1")
def make_relations_scorer() -> Callable[..., Scores]:
    return score_relations


@registry.scorers("seismic.slots_scorer.v1")
def make_slots_scorer() -> Callable[..., Scores]:
    return score_slots


@registry.scorers("seismic.relevance_scorer.v1")
def make_relevance_scorer() -> Callable[..., Scores]:
    return score_relevance
