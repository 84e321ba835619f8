"""Sequence, phrase and parse kernels, and the machine that compares a case with kept examples.

Each kernel is the cosine of two bags of substructures, so it is computed by listing them.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from scipy.sparse import csc_matrix, csr_matrix

from spacy_seismic.pipeline.analysis import Analysis, Mention
from spacy_seismic.pipeline.learnt.context import around, whole_list
from spacy_seismic.pipeline.learnt.notes import Arc, notes_of
from spacy_seismic.pipeline.learnt.weights import Array, Features, matrix, narrowed
from spacy_seismic.pipeline.traits import kind_and_cues

DECAY = 0.7  # of a substructure's weight, for each word skipped or passed
WINDOW = 5
NEIGHBOURS = 7
CHUNK = 500  # cases compared at once


@dataclass(frozen=True)
class Kernel:
    parts: tuple[str, ...] = ("sequence", "phrase")
    composition: str = "polynomial"
    machine: str = "svm"

    def gram(self, rows: csr_matrix, examples: csr_matrix) -> Array:
        mean = (rows @ examples.T).toarray()
        if self.composition == "polynomial":
            return (1 + mean) ** 2 / 3
        return np.exp(2 * (mean - 1)) if self.composition == "rbf" else mean

    def sentence_rows(self, analysed: Analysis) -> csr_matrix:
        notes, rows = notes_of(analysed), []
        words, parse = notes["words"], notes["parse"]
        for sentence, items in zip(analysed["sentences"], notes["outline"], strict=True):
            span, traits = range(items[0][0], items[-1][1]), sentence["traits"]
            phrases = [key for _, _, key in items if key[0] == "<" or len(key) > 3]
            bags = {
                "sequence": dict(_subsequences([words[at] for at in span], "", 1)),
                "phrase": dict.fromkeys([*map(" ".join, pairwise(phrases)), *phrases], 0.5)
                | dict.fromkeys(traits["shape"] + traits["layout"] + traits["cues"], 1.0),
                "parse": {_arc(parse, at): 1.0 for at in span if parse},
            }
            rows.append(self._summed(bags))
        return matrix(rows)

    def mention_rows(self, analysed: Analysis) -> csr_matrix:
        return matrix(self._summed(_mention_bags(analysed, m)) for m in analysed["mentions"])

    def _summed(self, bags: dict[str, Features]) -> Features:
        """One row, whose product with another is the mean of the kernels."""
        row: Features = {}
        for part in self.parts:
            length = math.hypot(*bags[part].values()) * math.sqrt(len(self.parts))
            row |= {f"{part} {name}": value / length for name, value in bags[part].items()}
        return row


@dataclass(frozen=True)
class Machine:
    """Kept examples, and each one's say on each output: its dual weight, or its class as ±1."""

    ids: Array
    values: Array
    columns: Array
    bounds: Array
    say: Array
    bias: Array

    @cached_property
    def examples(self) -> csc_matrix:
        parts = self.values.astype("float32") / 255, self.columns, self.bounds
        return csr_matrix(parts, (len(self.say), len(self.ids))).tocsc()

    def margins(self, kernel: Kernel, rows: csr_matrix) -> Array:
        rows = narrowed(rows, self.ids)
        grams = (
            kernel.gram(rows[at : at + CHUNK], self.examples)
            for at in range(0, rows.shape[0], CHUNK)
        )
        margins = [decide(kernel, gram, self.say, self.bias) for gram in grams]
        return np.concatenate([np.zeros((0, len(self.bias))), *margins])


def decide(kernel: Kernel, gram: Array, say: Array, bias: Array) -> Array:
    if kernel.machine == "svm" or not len(say):
        return (csr_matrix(say.T) @ gram.T).T + bias  # a dense product would start threads
    nearest = np.argsort(-gram, axis=1, kind="stable")[:, :NEIGHBOURS]
    weights = np.take_along_axis(gram, nearest, axis=1) ** 2 + 1e-9
    return (weights[:, :, None] * say[nearest]).sum(axis=1) / weights.sum(axis=1, keepdims=True)


def _mention_bags(analysed: Analysis, mention: Mention) -> dict[str, Features]:
    notes, first, last = notes_of(analysed), mention["first"], mention["last"]
    words, items = notes["words"], notes["outline"][mention["sentence"]]
    before = words[max(first - WINDOW, items[0][0]) : first][::-1]
    after = words[last : min(last + WINDOW, items[-1][1])]
    sequence = dict(_subsequences(words[first:last][:WINDOW], "=", 1))
    sequence |= dict(_subsequences(before, "<", DECAY)) | dict(_subsequences(after, ">", DECAY))
    inside = [key for start, end, key in items if start < last and first < end]
    phrase = {f"={' '.join(inside[:4])}": 1.0}
    for side, keys in zip("<>", around(items, *whole_list(items, first, last)), strict=True):
        phrase |= {f"{side}{' '.join(keys[:n])}": DECAY ** (n - 1) for n in (1, 2, 3)}
        phrase |= {f"{side}~{key}": DECAY ** (n / 2 + 1) for n, key in enumerate(keys)}
    phrase |= dict.fromkeys(kind_and_cues(mention["traits"]), 0.5)
    return {"sequence": sequence, "phrase": phrase, "parse": _paths(notes["parse"], first, last)}


def _subsequences(words: Sequence[str], side: str, fading: float) -> Iterator[tuple[str, float]]:
    """Words, and pairs with up to one word between. Later ones weigh less by `fading`."""
    for at in reversed(range(len(words))):
        yield f"{side}{words[at]}", fading**at
        for skipped, other in enumerate(words[at + 1 : at + 3]):
            yield f"{side}{words[at]} {other}", fading**at * DECAY ** (1 + skipped)


def _arc(parse: list[Arc], at: int) -> str:
    lemma, relation, head = parse[at]
    return f"{lemma} {relation} {parse[head][0]}"


def _paths(parse: list[Arc], first: int, last: int) -> Features:
    """The paths from the span up the dependency tree, with and without their words."""
    if not parse:
        return {}
    at = next((at for at in range(first, last) if not first <= parse[at][2] < last), first)
    paths, path = {f"={parse[at][0]}": 1.0}, ""
    for step in range(3):
        path, at = f"{path} {parse[at][1]}", parse[at][2]
        paths |= dict.fromkeys((path, f"{path} {parse[at][0]}", f"^{parse[at][0]}"), DECAY**step)
    return paths
