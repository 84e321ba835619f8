"""The last round for events of equal standing: each pair beside the text's other pairs.

A pair alone cannot tell that its filler suits another anchor better, or that it stands in a
clause about somebody who has nothing to do with this anchor.
"""

from collections import defaultdict

import numpy as np
from scipy.sparse import csr_matrix

from spacy_seismic.pipeline.aliases import is_same_name, is_shortened
from spacy_seismic.pipeline.analysis import Analysis
from spacy_seismic.pipeline.learnt.links import FLOOR, Option, gap_between, options, wording
from spacy_seismic.pipeline.learnt.pairs import BELIEVED, Pair
from spacy_seismic.pipeline.learnt.weights import Array, Features, matrix, with_own_copy

BESIDE = 3  # words between a name and the title that describes it


def pair_rival_rows(analysed: Analysis, paired: list[Pair], margins: Array) -> csr_matrix:
    table = _PairTable(analysed, paired, margins)
    rows = []
    for n, pair in enumerate(paired):
        row: Features = {"bias": 1, "own": float(margins[n])}
        if table.scores[n] > FLOOR:
            row |= table.rivals(n) | table.partners(n) | table.titles(pair)
        rows.append(row)
    return with_own_copy(matrix(rows), (pair.names[0].slot for pair in paired))


class _PairTable:
    def __init__(self, analysed: Analysis, paired: list[Pair], margins: Array) -> None:
        self.analysed, self.paired = analysed, paired
        self.scores = np.clip(margins, FLOOR, -FLOOR).tolist()
        # Both list the numbers of pairs, the best first.
        self.by_anchor: dict[Option, list[int]] = defaultdict(list)
        self.by_filler: dict[Option, list[int]] = defaultdict(list)
        self.leaders: dict[Option, dict[str, Pair]] = defaultdict(dict)
        for n in np.argsort(-margins, kind="stable").tolist():
            pair = paired[n]
            if self.scores[n] > FLOOR:
                self.by_anchor[pair.anchor].append(n)
                self.by_filler[pair.names[0]].append(n)
            if self.scores[n] > BELIEVED:
                self.leaders[pair.anchor].setdefault(pair.names[0].slot, pair)
        self.in_sentence: dict[int, list[Option]] = defaultdict(list)
        for option in options(analysed):
            self.in_sentence[analysed["mentions"][option.mention]["sentence"]].append(option)

    def rivals(self, n: int) -> Features:
        """The best other pair, for each way of sharing this one's anchor or filler."""
        pair = self.paired[n]
        best: Features = {}
        for m in self.by_anchor[pair.anchor]:
            other = self.paired[m].names[0]
            if other.slot != pair.names[0].slot:
                if self._same_name(other, pair.names[0]):
                    best.setdefault("other_role", self.scores[m])
            elif m != n:
                best.setdefault("other_filler", self.scores[m])
        for m in self.by_filler[pair.names[0]]:
            if m != n:
                for name in self._standings(pair, self.paired[m].anchor):
                    best.setdefault(name, self.scores[m])
        row: Features = {"leads": float(best.get("other_filler", FLOOR) <= self.scores[n])}
        for name, score in best.items():
            row[name] = (score - FLOOR) / 5
            row[f"beaten_by_{name}"] = min(max(score - self.scores[n], 0), 3) / 2
            row[f"sure_{name}"] = float(score > 0)
        return row

    def partners(self, n: int) -> Features:
        """Whether the filler is told of together with the anchor's best filler of another slot."""
        pair, row = self.paired[n], {}
        sentences = {self.analysed["mentions"][name.mention]["sentence"] for name in pair.names}
        for slot, leader in self.leaders[pair.anchor].items():
            if slot != pair.names[0].slot:
                mates = (o for at in sentences for o in self.in_sentence[at] if o.slot == slot)
                together = any(self._same_name(mate, leader.names[0]) for mate in mates)
                row[f"with={slot},{together}"] = 1.0
        return row

    def titles(self, pair: Pair) -> Features:
        """Whether the anchor's words stand by the filler elsewhere: "outgoing chairman Lee"."""
        mentions, row = self.analysed["mentions"], {}
        for name in pair.names:
            mention = mentions[name.mention]
            for title in self.in_sentence[mention["sentence"]]:
                near = 0 <= gap_between(mention, mentions[title.mention]) <= BESIDE
                if near and title.slot == pair.anchor.slot and title != pair.anchor:
                    side = "<" if mentions[title.mention]["first"] < mention["first"] else ">"
                    row[f"titled={side}{self._read_alike(title, pair.anchor)}"] = 1.0
        return row

    def _standings(self, pair: Pair, other: Option) -> list[str]:
        """How another anchor stands to the pair's: by its words, its place and its fillers."""
        one, two = (self.analysed["mentions"][o.mention] for o in (pair.anchor, other))
        if self._read_alike(pair.anchor, other):
            kind = "alike"
        elif one["sentence"] != two["sentence"]:
            kind = "far"
        else:
            kind = "listed" if gap_between(one, two) <= 2 else "near"
        names = [f"{kind}_anchor"]
        for slot, theirs in self.leaders[other].items():
            ours = self.leaders[pair.anchor].get(slot)
            if ours and slot != pair.names[0].slot:
                names.append(f"anchor_of={slot},{ours.names[0] == theirs.names[0]}")
        return names

    def _same_name(self, one: Option, other: Option) -> bool:
        return is_same_name(wording(self.analysed, one), wording(self.analysed, other))

    def _read_alike(self, one: Option, other: Option) -> bool:
        return is_shortened(wording(self.analysed, one), wording(self.analysed, other))
