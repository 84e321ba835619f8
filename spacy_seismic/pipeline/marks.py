"""Scores for entities, sentence labels and relations, against labelled spans."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from spacy_seismic.pipeline.analysis import Analysis
from spacy_seismic.pipeline.gold import Gold, gold_events, gold_segment
from spacy_seismic.tally import Tally, merged

Labelled = Sequence[tuple[int, int, str]]
"""Spans: start, end and label."""
BELIEVED = 0.5


def entity_tallies(wanted: Labelled, found: Labelled) -> dict[str, Tally]:
    """By label. A found span is correct if it overlaps a wanted one that no other has taken."""
    free = defaultdict(list)
    for start, end, label in sorted(wanted):
        free[label].append((start, end))
    tallies: dict[str, Tally] = defaultdict(Tally)
    for start, end, label in sorted(found):
        if hit := next((s for s in free[label] if s[0] < end and start < s[1]), None):
            free[label].remove(hit)
        tallies[label] += Tally.of_choice(bool(hit), True)
    return merged([tallies, {label: Tally(missing=len(left)) for label, left in free.items()}])


def segment_tallies(pairs: Iterable[tuple[str, str]]) -> dict[str, Tally]:
    """By label, from the wanted and the given label of each sentence."""
    return merged(
        {label: Tally.of_choice(label == wanted, label == given) for label in (wanted, given)}
        for wanted, given in pairs
    )


def label_over(start: int, end: int, sentences: Labelled) -> str:
    """The label of the sentence that covers most of a stretch of text."""
    return max(sentences, key=lambda other: min(other[1], end) - max(other[0], start))[2]


def sentences_of(analysed: Analysis) -> Labelled:
    return [(s["start"], s["end"], s.get("segment", "main")) for s in analysed["sentences"]]


def marked_entities(analysed: Analysis, gold: Gold) -> dict[str, Tally]:
    wanted = {(mark["start"], mark["end"], mark["label"]) for mark in gold["marks"]}
    return entity_tallies(
        [*wanted], [(m["start"], m["end"], m["label"]) for m in analysed["mentions"]]
    )


def marked_segments(analysed: Analysis, gold: Gold) -> dict[str, Tally]:
    return segment_tallies((gold_segment(s, gold), s["segment"]) for s in analysed["sentences"])


def marked_relations(analysed: Analysis, gold: Gold) -> dict[str, Tally]:
    """Links to the main event, by slot. A marked entity that was never a candidate is missing."""
    wanted = [
        (mark["start"], mark["end"], mark["slot"])
        for mark in gold["marks"]
        if mark["slot"] and mark["event"] == 0
    ]
    on_a_mark, astray = [], []
    for link in analysed["relations"]:
        if link["event"] == "main" and link["score"] >= BELIEVED:
            mention, slot = analysed["mentions"][link["tail"]], link["slot"]
            if 0 in gold_events(mention, slot, gold):
                on_a_mark.append((mention["start"], mention["end"], slot))
            else:
                astray.append({slot: Tally(spurious=1)})
    return merged([entity_tallies(wanted, on_a_mark), *astray])
