"""The token classifier: SVMs on a window of features say where a span starts, runs and ends."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from weakref import WeakKeyDictionary

import numpy as np
from scipy.sparse import csr_matrix

from spacy_seismic.pipeline.learnt.passage import Passage
from spacy_seismic.pipeline.learnt.weights import Array, Linear, hashed, joined, sparse_rows

PARTS = ("start", "inside", "end")
SURE_EDGE = -0.75  # the margin from which an edge is worth finding a partner for
WEAKEST_SPAN = -1.9  # the least sum of the two edges' margins
PARTNERS = 2

# How many words on either side each attribute is read from.
REACH = {"word": 3, "shape": 2, "stem": 1, "entity": 2, "gap": 1, "list": 1, "name": 1}
REACH |= {"class": 2, "kin": 1, "usage": 1, "tag": 2, "general": 1}
TOGETHER = [
    (("word", -2), ("word", -1)),
    (("word", -1), ("word", 0)),
    (("word", 0), ("word", 1)),
    (("word", 1), ("word", 2)),
    (("word", -1), ("shape", 0)),
    (("shape", 0), ("word", 1)),
    (("word", -2), ("word", -1), ("shape", 0)),
    (("shape", -1), ("shape", 0), ("shape", 1)),
    (("shape", 0), ("gap", 0), ("gap", 1)),
    (("name", 0), ("verb_before", 0)),
    (("name", 0), ("verb_after", 0)),
    (("name", 0), ("list", 0)),
    (("entity", 0), ("word", -1)),
    (("entity", 0), ("line", 0)),
    (("line", 0), ("column", 0)),
    (("line", 0), ("gap", 1)),
    (("kin", -1), ("kin", 0)),
    (("kin", 0), ("kin", 1)),
    (("usage", 0), ("shape", 0)),
]


_ROWS: WeakKeyDictionary[Passage, csr_matrix] = WeakKeyDictionary()


def window_rows(passage: Passage) -> csr_matrix:
    """Kept as long as the passage is, since each fold of each training asks again."""
    if passage not in _ROWS:
        _ROWS[passage] = _window_rows(passage)
    return _ROWS[passage]


def _window_rows(passage: Passage) -> csr_matrix:
    size, pad = len(passage.keys), max(REACH.values())
    attributes = _attributes(passage)
    padded = np.pad([hashed(values) for values in attributes.values()], [(0, 0), (pad, pad)])
    ids = dict(zip(attributes, padded, strict=True))
    alone = [((n, at),) for n in ids for at in range(-REACH.get(n, 0), REACH.get(n, 0) + 1)]
    features = [*alone, *TOGETHER]
    columns = []
    for parts, column in zip(features, hashed(map(str, features)), strict=True):
        for name, offset in parts:
            column = joined(column, ids[name][pad + offset : pad + offset + size])
        columns.append(column)
    return sparse_rows(np.column_stack(columns).ravel(), [len(columns)] * size)


def _attributes(passage: Passage) -> dict[str, list[str]]:
    keys, lines = passage.keys, passage.line_starts
    entities = [(e.first, e.last, e.rule["label"]) for e in passage.entities]
    names = _edges([(*name, "") for name in passage.names()], len(keys))
    cases = passage.reading.cases
    plain = [k if cases[at] == "a" and passage.is_content(k) else "" for at, k in enumerate(keys)]
    attributes = {
        "word": list(keys),
        "shape": passage.shapes,
        "stem": [key[:4] for key in keys],
        "ending": [key[-3:] for key in keys],
        "class": [known.fine for known in passage.classes],
        "kin": [known.coarse for known in passage.classes],
        "usage": [known.usage for known in passage.classes],
        "entity": _edges(entities, len(keys)),
        "gap": passage.gaps[:-1],
        "list": [lists[0] if lists else "" for lists in passage.lists],
        "lists": [" ".join(lists) for lists in passage.lists],
        "name": [edge + capital for edge, capital in zip(names, passage.capitals, strict=True)],
        "line": [keys[start] for start in lines],
        "line_above": [keys[lines[start - 1]] if start else "" for start in lines],
        "column": [str(min(at - start, 5)) for at, start in enumerate(lines)],
        "depth": [str(at.bit_length()) for at in range(len(keys))],
        "verb_before": _latest(plain),
        "verb_after": _latest(plain[::-1])[::-1],
    }
    if parse := passage.parse:
        attributes["tag"] = [word.tag for word in parse]
        attributes["general"] = [word.entity for word in parse]
        attributes["head"] = [f"{word.relation} {parse[word.head].lemma}" for word in parse]
    return attributes


def _latest(words: list[str]) -> list[str]:
    """For each place, the last word before it that is not empty."""
    return list(accumulate(words, lambda last, word: word or last, initial=""))[:-1]


def _edges(spans: list[tuple[int, int, str]], size: int) -> list[str]:
    tags = [""] * size
    for first, last, label in spans:
        for at in range(first, last):
            tags[at] = f"{'[' * (at == first)}{label}_{']' * (at == last - 1)}"
    return tags


@dataclass(frozen=True)
class TokenClassifier:
    longest: dict[str, int]  # each label's longest span, in words
    model: Linear  # one output for each label and part

    def margins(self, rows: csr_matrix) -> dict[str, Array]:
        """For each label, the words' margins as a start, inside a span and as an end."""
        margins = self.model.margins(rows).T.reshape(len(self.longest), len(PARTS), rows.shape[0])
        return dict(zip(self.longest, margins, strict=True))

    def spans(self, label: str, margins: Array) -> Iterator[tuple[int, int]]:
        """Each likely edge with its best partners. The relation scorer settles the overlaps."""
        starts, inside, ends = margins
        doubt = np.concatenate([[0], np.cumsum(np.minimum(inside + 0.3, 0))])
        # A span scores what its first word gives plus what its last word does.
        opening, closing = starts - 0.5 * doubt[:-1], ends + 0.5 * doubt[1:]
        longest = self.longest[label]
        for first in np.flatnonzero(starts > SURE_EDGE).tolist():
            for step in _best(opening[first] + closing[first : first + longest]):
                yield first, first + step + 1
        for last in np.flatnonzero(ends > SURE_EDGE).tolist():
            earliest = max(last - longest + 1, 0)
            for step in _best(opening[earliest : last + 1] + closing[last]):
                yield earliest + step, last + 1


def _best(scores: Array) -> list[int]:
    best = (-scores).argsort(kind="stable")[:PARTNERS].tolist()
    return [at for at in best if scores[at] > WEAKEST_SPAN]
