"""The features of a learnt scenario's links, in three rounds.

First each proposal alone; then beside its rivals and repeats; then, where a text has several
events of equal standing, paired with each mention of the anchor slot.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from spacy_seismic.learners.weights import Array, Features, matrix, with_own_copy
from spacy_seismic.pipeline.aliases import is_same_name, words_of
from spacy_seismic.pipeline.analysis import Analysis, Mention
from spacy_seismic.pipeline.features import GAPS, age_trait, bucket
from spacy_seismic.pipeline.segmenter import segment_by_dates

CONTENDERS = 40  # for each slot, the proposals that the later rounds compare with
FLOOR = -5.0  # the margin of what is not there
WORTH_PAIRING = -3.0


class Option(NamedTuple):
    """A mention, as a filler of one slot."""

    mention: int
    slot: str


def options(found: Analysis) -> list[Option]:
    return [Option(i, slot) for i, m in enumerate(found["mentions"]) for slot in m["fills"]]


def wording(found: Analysis, option: Option) -> tuple[str, ...]:
    mention = found["mentions"][option.mention]
    value = mention["fills"][option.slot]["value"]
    return words_of(
        found["text"][mention["start"] : mention["end"]] if value is None else str(value)
    )


def own_rows(found: Analysis, likeness: Array | None) -> csr_matrix:
    """`likeness` is the kernel machine's margin for each option."""
    mentions, sentences, listed = found["mentions"], found["sentences"], options(found)
    by_dates = segment_by_dates(found)
    values = [(option.slot, wording(found, option)) for option in listed]
    repeats, seen, ranks = Counter(values), {}, Counter[str]()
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
            *(f"{name}={fill[name]}" for name in ("bound", "_form") if name in fill),
            *([age_trait(fill)] if "_form" in fill else []),
        ]
        ranks[slot] += 1
        row = dict.fromkeys(sentences[number]["traits"][2:], 0.3)
        row |= dict.fromkeys(mention["traits"], 0.6) | dict.fromkeys(traits, 1.0)
        row |= fill["_evidence"] | {"main": sentences[number].get("main", 1)}
        row["depth"] = math.log2(1 + mention["first"] / 20) / 2
        row[f"segment={sentences[number].get('segment')}"] = 0.6
        if likeness is not None:
            row["likeness"] = float(likeness[n]) + 1
        rows.append(row)
    return with_own_copy(matrix(rows), (option.slot for option in listed))


def rival_rows(found: Analysis, margins: Array) -> csr_matrix:
    mentions, listed = found["mentions"], options(found)
    scores = np.clip(margins, FLOOR, -FLOOR).tolist()
    words = [wording(found, option) for option in listed]
    contenders: dict[str, list[int]] = defaultdict(list)
    for n in np.argsort(-margins, kind="stable").tolist():
        if scores[n] > FLOOR + 1.5 and len(contenders[listed[n].slot]) < CONTENDERS:
            contenders[listed[n].slot].append(n)
    rows = []
    for n, (i, slot) in enumerate(listed):
        best: Features = {}
        for other_slot, others in contenders.items() if scores[n] > FLOOR else ():
            for m in others:
                if m != n:
                    other = mentions[listed[m].mention]
                    if name := _standing(
                        mentions[i], other, words[n], words[m], slot == other_slot
                    ):
                        best.setdefault(name, scores[m])
        row = {name: (score - FLOOR) / 5 for name, score in best.items()}
        row |= {f"beaten_by_{name}": 1 for name, score in best.items() if score > scores[n]}
        row |= {f"sure_{name}": 1 for name, score in best.items() if score > 0}
        rows.append(row | {"bias": 1, "own": float(margins[n])})
    return with_own_copy(matrix(rows), (option.slot for option in listed))


def _standing(
    one: Mention, other: Mention, words: tuple[str, ...], others: tuple[str, ...], same_slot: bool
) -> str | None:
    gap = _gap(one, other)
    if not same_slot:
        return "other_slot" if gap < 0 else "other_slot_elsewhere" if words == others else None
    if gap < 0:
        return "overlap"
    if words == others:
        return "repeat"
    if not set(words).isdisjoint(others) and is_same_name(words, others):
        return "alias"
    return (
        "neighbour" if gap <= 2 else "earlier_rival" if other["first"] < one["first"] else "rival"
    )


def _gap(one: Mention, other: Mention) -> int:
    return max(one["first"] - other["last"], other["first"] - one["last"])


def standing_options(found: Analysis, margins: Array, least: float) -> dict[Option, float]:
    """The options above a margin that no better one for their slot overlaps, the best first."""
    listed, taken, kept = options(found), set(), {}
    for n in np.argsort(-margins, kind="stable").tolist():
        mention = found["mentions"][listed[n].mention]
        places = {(listed[n].slot, at) for at in range(mention["first"], mention["last"])}
        if margins[n] > least and not places & taken:
            taken |= places
            kept[listed[n]] = float(margins[n])
    return kept


class Pair(NamedTuple):
    anchor: Option
    names: list[Option]  # the mentions of one filler, the best first
    row: Features


def pairs(found: Analysis, margins: Array, anchor_slot: str) -> Iterator[Pair]:
    scores = standing_options(found, margins, WORTH_PAIRING)
    anchors = [option for option in scores if option.slot == anchor_slot][:CONTENDERS]
    groups: dict[str, list[list[Option]]] = defaultdict(list)
    for option in (option for option in scores if option.slot != anchor_slot):
        named, words = groups[option.slot], wording(found, option)
        same = next((g for g in named if is_same_name(wording(found, g[0]), words)), None)
        if same or len(named) < CONTENDERS:
            same.append(option) if same else named.append([option])
    believed = {
        option: found["mentions"][option.mention] for option in scores if scores[option] > -1
    }
    for anchor in anchors:
        head = found["mentions"][anchor.mention]
        pull = {
            o: score - _distance(head, found["mentions"][o.mention]) for o, score in scores.items()
        }
        for named in groups.values():
            nearest = [max(group, key=pull.__getitem__) for group in named]
            for group, tail in zip(named, nearest, strict=True):
                rival = max((pull[other] for other in nearest if other != tail), default=-9)
                row = _pair_row(found, head, tail, believed)
                row |= {
                    "best": scores[group[0]] / 2,
                    "own": scores[tail] / 2,
                    "pull": pull[tail] / 2,
                }
                row |= {
                    "lead": max(-3, min(pull[tail] - rival, 3)) / 2,
                    f"leads={pull[tail] > rival}": 1,
                }
                yield Pair(anchor, group, row)


def _distance(one: Mention, other: Mention) -> float:
    apart = abs(one["sentence"] - other["sentence"])
    return 2 + 0.5 * min(apart, 4) if apart else min(max(_gap(one, other), 0) / 12, 2)


def _pair_row(
    found: Analysis, head: Mention, option: Option, believed: dict[Option, Mention]
) -> Features:
    tail = found["mentions"][option.mention]
    side = "<" if tail["first"] < head["first"] else ">"
    left, right = (tail, head) if side == "<" else (head, tail)
    apart = right["sentence"] - left["sentence"]
    between = [o.slot for o, m in believed.items() if left["last"] <= m["first"] < right["first"]]
    traits = ["bias", f"{side}sentences={min(apart, 3)}", f"head_at={bucket(head['sentence'])}"]
    traits += [f"{side}{bool(apart)} passes={slot}" for slot in between]
    traits += [f"{side}{bool(apart)} tail_{t}" for t in tail["traits"] if t.startswith("word")]
    traits += [f"{side}{bool(apart)} head_{t}" for t in head["traits"] if t.startswith("word")]
    if apart:
        mates = (o.slot for o, m in believed.items() if m["sentence"] == head["sentence"])
        traits += [f"head_with={slot}" for slot in mates]
        mates = (o.slot for o, m in believed.items() if m["sentence"] == tail["sentence"])
        traits += [f"{side}tail_with={slot}" for slot in mates]
    else:
        items = found["notes"]["outline"][head["sentence"]]
        keys = [key for first, last, key in items if left["last"] <= first < right["first"]]
        traits += [f"{side}gap={bucket(len(keys), GAPS)}", f"{side}path={' '.join(keys[:6])}"]
        traits += [f"{side}via={key[:6]}" for key in keys[:12]]
    return dict.fromkeys(traits, 0.7)


def pair_rows(found_pairs: list[Pair]) -> csr_matrix:
    return with_own_copy(matrix(p.row for p in found_pairs), (p.names[0].slot for p in found_pairs))
