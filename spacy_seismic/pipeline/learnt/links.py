"""The features of a learnt scenario's links: each proposal alone, then beside its rivals."""

import math
from collections import Counter, defaultdict
from itertools import chain
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from spacy_seismic.matching.offers import date_hints
from spacy_seismic.pipeline.aliases import is_same_name, words_of
from spacy_seismic.pipeline.analysis import Analysis, Mention
from spacy_seismic.pipeline.features import age_trait, bucket, wording_traits
from spacy_seismic.pipeline.learnt.weights import Array, Features, matrix, with_own_copy
from spacy_seismic.pipeline.network.segmenter import segment_by_dates
from spacy_seismic.pipeline.traits import description, has_cue, neighbours

CONTENDERS = 40  # for each slot, the proposals that the later rounds compare with
FLOOR = -5.0  # the margin of what is not there


class Option(NamedTuple):
    """A mention, as a filler of one slot."""

    mention: int
    slot: str


def options(analysed: Analysis) -> list[Option]:
    return [Option(i, slot) for i, m in enumerate(analysed["mentions"]) for slot in m["fills"]]


def wording(analysed: Analysis, option: Option) -> tuple[str, ...]:
    mention = analysed["mentions"][option.mention]
    value = mention["fills"][option.slot]["value"]
    return words_of(
        analysed["text"][mention["start"] : mention["end"]] if value is None else str(value)
    )


def own_rows(analysed: Analysis, likeness: Array | None) -> csr_matrix:
    """`likeness` is the kernel machine's margin for each option."""
    mentions, sentences, listed = analysed["mentions"], analysed["sentences"], options(analysed)
    by_dates = segment_by_dates(analysed)
    values = [(option.slot, wording(analysed, option)) for option in listed]
    repeats, ranks = Counter(values), Counter[str]()
    seen: dict[tuple[str, tuple[str, ...]], int] = {}
    rows = []
    for n, (i, slot) in enumerate(listed):
        mention = mentions[i]
        fill, number = mention["fills"][slot], mention["sentence"]
        traits = [
            "bias",
            f"at={bucket(number)}",
            f"by_dates={by_dates[number]}",
            f"repeats={min(repeats[values[n]], 3)}",
            f"first_seen={bucket(seen.setdefault(values[n], number))}",
            f"rank={bucket(ranks[slot])}",
            *wording_traits(fill),
        ]
        if date := date_hints(fill):
            traits.append(age_trait(date))
        ranks[slot] += 1
        around, own = sentences[number]["traits"], mention["traits"]
        row = dict.fromkeys(around["layout"] + around["cues"], 0.3)
        row |= dict.fromkeys(description(own) + neighbours(own), 0.6) | dict.fromkeys(traits, 1.0)
        row |= fill["hints"]["evidence"] | {"main": sentences[number].get("main", 1)}
        if has_cue(own, slot):  # a cue named after a slot speaks for it
            row["cued"] = 2
        row["depth"] = math.log2(1 + mention["first"] / 20) / 2
        row[f"segment={sentences[number].get('segment')}"] = 0.6
        if likeness is not None:
            row["likeness"] = float(likeness[n]) + 1
        rows.append(row)
    return with_own_copy(matrix(rows), (option.slot for option in listed))


def rival_rows(analysed: Analysis, margins: Array) -> csr_matrix:
    mentions, listed = analysed["mentions"], options(analysed)
    scores = np.clip(margins, FLOOR, -FLOOR).tolist()
    words = [wording(analysed, option) for option in listed]
    contenders: dict[str, list[int]] = defaultdict(list)
    for n in np.argsort(-margins, kind="stable").tolist():
        if scores[n] > FLOOR + 1.5 and len(contenders[listed[n].slot]) < CONTENDERS:
            contenders[listed[n].slot].append(n)
    rows = []
    for n, (i, slot) in enumerate(listed):
        best: Features = {}  # the best rival's score, for each way of standing to it
        rivals = chain.from_iterable(contenders.values()) if scores[n] > FLOOR else ()
        for m in rivals:
            other, same_slot = mentions[listed[m].mention], listed[m].slot == slot
            if m != n and (name := _standing(mentions[i], other, words[n], words[m], same_slot)):
                best.setdefault(name, scores[m])
        row = {name: (score - FLOOR) / 5 for name, score in best.items()}
        row |= {f"beaten_by_{name}": 1 for name, score in best.items() if score > scores[n]}
        row |= {f"sure_{name}": 1 for name, score in best.items() if score > 0}
        rows.append(row | {"bias": 1, "own": float(margins[n])})
    return with_own_copy(matrix(rows), (option.slot for option in listed))


def _standing(
    one: Mention, other: Mention, words: tuple[str, ...], others: tuple[str, ...], same_slot: bool
) -> str | None:
    gap = gap_between(one, other)
    if not same_slot:
        return "other_slot" if gap < 0 else "other_slot_elsewhere" if words == others else None
    if gap < 0:
        return "overlap"
    if words == others:
        return "repeat"
    if not set(words).isdisjoint(others):
        if is_same_name(words, others):
            return "shorter" if len(others) < len(words) else "longer"
        if words[-1] == others[-1]:
            return "same_ending"
    return (
        "neighbour" if gap <= 2 else "earlier_rival" if other["first"] < one["first"] else "rival"
    )


def gap_between(one: Mention, other: Mention) -> int:
    return max(one["first"] - other["last"], other["first"] - one["last"])


def standing_options(analysed: Analysis, margins: Array, least: float) -> dict[Option, float]:
    """The options above a margin that no better one for their slot overlaps, the best first."""
    listed, kept = options(analysed), {}
    taken: set[tuple[str, int]] = set()
    for n in np.argsort(-margins, kind="stable").tolist():
        mention = analysed["mentions"][listed[n].mention]
        places = {(listed[n].slot, at) for at in range(mention["first"], mention["last"])}
        if margins[n] > least and not places & taken:
            taken |= places
            kept[listed[n]] = float(margins[n])
    return kept
