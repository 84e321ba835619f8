"""Where a text has events of equal standing: each filler paired with each mention of the anchor."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from scipy.sparse import csr_matrix

from spacy_seismic.pipeline.aliases import is_same_name, is_shortened
from spacy_seismic.pipeline.analysis import Analysis, Mention
from spacy_seismic.pipeline.features import GAPS, bucket
from spacy_seismic.pipeline.learnt.context import whole_list
from spacy_seismic.pipeline.learnt.links import (
    CONTENDERS,
    Option,
    gap_between,
    standing_options,
    wording,
)
from spacy_seismic.pipeline.learnt.notes import notes_of
from spacy_seismic.pipeline.learnt.weights import Array, Features, matrix, with_own_copy
from spacy_seismic.pipeline.traits import kind_and_cues, neighbours

WORTH_PAIRING = -3.0  # margins
BELIEVED = -1.0
MOST_OPTIONS = 400


class Pair(NamedTuple):
    anchor: Option
    names: list[Option]  # the mentions of one filler, the best first
    row: Features


def pairs(analysed: Analysis, margins: Array, anchor_slot: str) -> Iterator[Pair]:
    scores = dict([*standing_options(analysed, margins, WORTH_PAIRING).items()][:MOST_OPTIONS])
    mentions = {option: analysed["mentions"][option.mention] for option in scores}
    believed = {option: mentions[option] for option in scores if scores[option] > BELIEVED}
    groups = _fillers(analysed, [option for option in scores if option.slot != anchor_slot])
    homes = _homes(mentions, [option for option in believed if option.slot == anchor_slot])
    for anchor in [option for option in scores if option.slot == anchor_slot][:CONTENDERS]:
        head = mentions[anchor].copy()
        items = notes_of(analysed)["outline"][head["sentence"]]
        head["first"], head["last"] = whole_list(items, head["first"], head["last"])
        pull = {option: scores[option] - _distance(head, mentions[option]) for option in scores}
        nearest = [max(group, key=pull.__getitem__) for group in groups]
        leaders = {o.slot: o for o in sorted(nearest, key=pull.__getitem__) if o in believed}
        for group, tail in zip(groups, nearest, strict=True):
            rivals = (pull[o] for o in nearest if o != tail and o.slot == tail.slot)
            words = wording(analysed, tail)
            roles = (
                pull[other]
                for other in nearest
                if other.slot != tail.slot and is_same_name(words, wording(analysed, other))
            )
            row = _pair_row(analysed, head, tail, believed)
            row |= {"best": scores[group[0]] / 2, "own": scores[tail] / 2, "pull": pull[tail] / 2}
            for name, others in (("rivals", rivals), ("roles", roles)):
                lead = pull[tail] - max(others, default=-9)
                row |= {f"over_{name}": max(-3, min(lead, 3)) / 2, f"leads_{name}={lead > 0}": 1}
            for mate in filter(believed.__contains__, group):
                row[f"home={mate == tail},{_kinship(analysed, head, anchor, homes[mate])}"] = 1
            for leader in leaders.values():
                if leader.slot != tail.slot:
                    row |= _company(analysed, mentions[tail], leader, believed)
            yield Pair(anchor, group, row)


def pair_rows(paired: list[Pair]) -> csr_matrix:
    return with_own_copy(matrix(p.row for p in paired), (p.names[0].slot for p in paired))


def _fillers(analysed: Analysis, options: list[Option]) -> list[list[Option]]:
    """The options, grouped by slot and name. Full names come first, to part namesakes."""
    by_slot: dict[str, list[list[Option]]] = defaultdict(list)
    for option in sorted(options, key=lambda option: len(wording(analysed, option)) < 2):
        groups, words = by_slot[option.slot], wording(analysed, option)
        if same := next((g for g in groups if is_same_name(wording(analysed, g[0]), words)), None):
            same.append(option)
        elif len(groups) < CONTENDERS:
            groups.append([option])
    return [sorted(group, key=options.index) for groups in by_slot.values() for group in groups]


def _homes(mentions: dict[Option, Mention], anchors: list[Option]) -> dict[Option, list[Option]]:
    """For each option, the anchors of its own sentence, the nearest first."""
    return {
        option: sorted(
            (anchor for anchor in anchors if mentions[anchor]["sentence"] == mention["sentence"]),
            key=lambda anchor: gap_between(mention, mentions[anchor]),
        )
        for option, mention in mentions.items()
    }


def _kinship(analysed: Analysis, head: Mention, anchor: Option, homes: list[Option]) -> str:
    """A filler that stands by another anchor seldom belongs to this one, unless they read alike."""
    if not homes:
        return "none"
    if head["first"] <= analysed["mentions"][homes[0].mention]["first"] < head["last"]:
        return "this"
    alike = any(is_shortened(wording(analysed, anchor), wording(analysed, home)) for home in homes)
    return "further" if anchor in homes else "alike" if alike else "other"


def _company(
    analysed: Analysis, tail: Mention, leader: Option, believed: dict[Option, Mention]
) -> Features:
    """Whether the tail's clause is about the anchor's likeliest filler of another slot."""
    distances = {
        option: abs(tail["first"] - other["first"]) * (1 if other["first"] < tail["first"] else 3)
        for option, other in believed.items()
        if option.slot == leader.slot and other["sentence"] == tail["sentence"]
    }
    if not distances:
        return {}
    mate = min(distances, key=distances.__getitem__)
    same = is_same_name(wording(analysed, mate), wording(analysed, leader))
    return {f"beside={leader.slot},{same}": 1}


def _distance(one: Mention, other: Mention) -> float:
    apart = abs(one["sentence"] - other["sentence"])
    return 2 + 0.5 * min(apart, 4) if apart else min(max(gap_between(one, other), 0) / 12, 2)


def _pair_row(
    analysed: Analysis, head: Mention, option: Option, believed: dict[Option, Mention]
) -> Features:
    tail = analysed["mentions"][option.mention]
    side = "<" if tail["first"] < head["first"] else ">"
    left, right = (tail, head) if side == "<" else (head, tail)
    apart = right["sentence"] - left["sentence"]
    between = [o.slot for o, m in believed.items() if left["last"] <= m["first"] < right["first"]]
    traits = ["bias", f"{side}sentences={min(apart, 3)}", f"head_at={bucket(head['sentence'])}"]
    traits += [f"{side}{bool(apart)} passes={slot}" for slot in between]
    traits += [f"{side}{bool(apart)} tail_{t}" for t in neighbours(tail["traits"])]
    traits += [f"{side}{bool(apart)} head_{t}" for t in neighbours(head["traits"])]
    for end, mention in (("head", head), ("tail", tail)):
        cues = kind_and_cues(mention["traits"])
        traits += [f"{where} {end}_{cue}" for cue in cues for where in ("", f"{side}{bool(apart)}")]
    if apart:
        mates = (o.slot for o, m in believed.items() if m["sentence"] == head["sentence"])
        traits += [f"head_with={slot}" for slot in mates]
        mates = (o.slot for o, m in believed.items() if m["sentence"] == tail["sentence"])
        traits += [f"{side}tail_with={slot}" for slot in mates]
    else:
        items = notes_of(analysed)["outline"][head["sentence"]]
        keys = [key for first, last, key in items if left["last"] <= first < right["first"]]
        traits += [f"{side}gap={bucket(len(keys), GAPS)}", f"{side}path={' '.join(keys[:6])}"]
        traits += [f"{side}step={key[:6]}" for key in keys[:1]]
        traits += [f"{side}last_step={key[:6]}" for key in keys[-1:]]
        traits += [f"{side}via={key[:6]}" for key in keys[:12]]
    return dict.fromkeys(traits, 0.7)
