"""The figures that `spacy train` and `spacy evaluate` print for each component."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from spacy.scorer import get_ner_prf
from spacy.training import Example
from spacy.util import registry

from spacy_seismic.document import fill_of
from spacy_seismic.matching.offers import date_hints
from spacy_seismic.pipeline.analysis import PUBLISHED, Analysis, analysis
from spacy_seismic.pipeline.gold import GOLD, Gold, gold_of, is_right
from spacy_seismic.pipeline.marks import marked_entities, marked_relations, marked_segments
from spacy_seismic.tally import Tally, merged, total

Scores = dict[str, Any]
Tallies = dict[str, Tally]


def _reports(examples: Iterable[Example]) -> Iterator[tuple[Analysis, Gold]]:
    for example in examples:
        if (gold := gold_of(example.reference))["relevant"]:
            yield analysis(example.predicted), gold


def _with_slots(examples: Iterable[Example]) -> list[Example]:
    """A Doc annotated in spaCy's own way says nothing of slots or segments."""
    return [example for example in examples if GOLD in example.reference.user_data]


def _tallies(examples: Iterable[Example], score: Callable[[Analysis, Gold], Tallies]) -> Tallies:
    return merged(score(analysed, gold) for analysed, gold in _reports(examples))


def _shares(tally: Tally) -> dict[str, float]:
    return {measure: value / 100 for measure, value in zip("prf", tally.prf(), strict=True)}


def _figures(name: str, tallies: Tallies) -> Scores:
    """As spaCy gives them: from 0 to 1, and None where there was nothing to score."""
    if not tallies:
        return {f"{name}_{part}": None for part in ("p", "r", "f", "per_type")}
    overall = {f"{name}_{m}": value for m, value in _shares(total(tallies.values())).items()}
    per_type = {label: _shares(tally) for label, tally in sorted(tallies.items())}
    return overall | {f"{name}_per_type": per_type}


def score_entities(examples: Iterable[Example], **_: Any) -> Scores:
    """`seismic_ents` go by overlap. So do `ents`, unless the references have entities to match."""
    examples = list(examples)
    tallies = _tallies(examples, marked_entities)
    if any(example.reference.has_annotation("ENT_IOB") for example in examples):
        return _figures("seismic_ents", tallies) | get_ner_prf(examples)
    return _figures("seismic_ents", tallies) | _figures("ents", tallies)


def score_segments(examples: Iterable[Example], **_: Any) -> Scores:
    tallies = _tallies(_with_slots(examples), marked_segments)
    return {
        f"segment_{label}_f": tallies.get(label, Tally()).f / 100 if tallies else None
        for label in ("main", "secondary", "background")
    }


def score_relations(examples: Iterable[Example], **_: Any) -> Scores:
    return _figures("relations", _tallies(_with_slots(examples), marked_relations))


def score_slots(examples: Iterable[Example], **_: Any) -> Scores:
    """Also under the span categoriser's name, if that is free: `spacy evaluate` shows no other."""
    examples = list(examples)
    tallies = merged(map(_slot_tallies, _with_slots(examples)))
    if not tallies or any("sc" in example.predicted.spans for example in examples):
        return _figures("slots", tallies)
    return _figures("slots", tallies) | _figures("spans_sc", tallies)


def _slot_tallies(example: Example) -> Tallies:
    """Of the main event's first fill for each slot."""
    analysed, gold = analysis(example.predicted), gold_of(example.reference)
    if not gold["relevant"]:
        return {}
    event = analysed["events"][0] if analysed["events"] else {}
    marked = {mark["slot"] for mark in gold["marks"] if mark["slot"] and mark["event"] == 0}
    tallies = {}
    for slot in (marked | event.keys()) - _unscorable_days(example):
        fill = fill_of(event, slot)
        if fill.get("derived"):
            continue
        if fill and is_right(fill, slot, gold, analysed["text"]):
            tallies[slot] = Tally(correct=1)
        else:
            tallies[slot] = Tally.of_choice(slot in marked, fill)
    return tallies


def _unscorable_days(example: Example) -> set[str]:
    """spaCy's own corpus reader drops the day of publication, without which no date is right."""
    published = [doc.user_data.get(PUBLISHED) for doc in (example.reference, example.predicted)]
    if published[0] == published[1]:
        return set()
    mentions = analysis(example.predicted)["mentions"]
    return {slot for m in mentions for slot, fill in m["fills"].items() if date_hints(fill)}


def score_relevance(examples: Iterable[Example], labels: Iterable[str] = (), **_: Any) -> Scores:
    """Also under the text categoriser's names, unless the pipeline has another one."""
    tallies, labels, alone = [], set(labels), True
    for example in examples:
        alone = alone and example.predicted.cats.keys() <= labels
        reference = example.reference
        if GOLD in reference.user_data or "RELEVANT" in reference.cats:
            kept = analysis(example.predicted).get("relevant")
            tallies.append(Tally.of_choice(gold_of(reference)["relevant"], kept))
    if not tallies:
        return {f"relevance_{measure}": None for measure in "prf"}
    shares = _shares(total(tallies))
    scores: Scores = {f"relevance_{measure}": value for measure, value in shares.items()}
    if alone:
        scores |= {"cats_score": shares["f"], "cats_score_desc": "F (RELEVANT)"}
        scores["cats_f_per_type"] = {"RELEVANT": shares}
    return scores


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
