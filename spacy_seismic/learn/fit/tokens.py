"""Fitting the token classifier."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.sparse import vstack
from sklearn.svm import LinearSVC

from spacy_seismic.learn.fit.fitting import fit_quietly, linear, repeated_ids
from spacy_seismic.learn.fit.marked_text import MarkedText
from spacy_seismic.pipeline.learnt.weights import Array, narrowed
from spacy_seismic.pipeline.learnt.window import PARTS, TokenClassifier, window_rows

STRENGTH = 0.03
SAMPLED = 12  # one word in so many is a counterexample from the start
LEAST_WEIGHT = 0.01


class TokenTrainer:
    def __init__(self, examples: Sequence[MarkedText]) -> None:
        rows = vstack([window_rows(example.passage) for example in examples], format="csr")
        self.ids = repeated_ids(rows)
        self.rows = narrowed(rows, self.ids).astype("float64")
        lengths = [len(example.passage.keys) for example in examples]
        self.example_of = np.repeat(np.arange(len(examples)), lengths)
        self.spans = defaultdict(list)
        for example, offset in zip(examples, np.cumsum([0, *lengths]), strict=False):
            for first, last, mark in example.spans:
                self.spans[mark.label].append((offset + first, offset + last))

    def fit(self, chosen: Sequence[int]) -> TokenClassifier | None:
        """From the examples with these indices."""
        seen = np.isin(self.example_of, chosen)
        longest, fitted = {}, []
        for label, everywhere in sorted(self.spans.items()):
            if not (spans := [(first, last) for first, last in everywhere if seen[first]]):
                continue
            longest[label] = int(max(last - first for first, last in spans)) + 1
            targets = np.zeros((len(PARTS), len(seen)), bool)
            informative = np.arange(len(seen)) % SAMPLED == 0
            for first, last in spans:
                targets[0, first] = targets[1, first:last] = targets[2, last - 1] = True
                informative[max(first - 1, 0) : last + 1] = True
            # Most words are plainly outside: a first fit finds the few that are not.
            weights, bias = self._svm(informative & seen, targets[1])
            informative |= self.rows @ weights + bias > -0.9
            fitted += [self._svm(informative & seen, part) for part in targets]
        if not fitted:
            return None
        weights, biases = zip(*fitted, strict=True)
        return TokenClassifier(
            longest, linear(self.ids, np.column_stack(weights), biases, LEAST_WEIGHT)
        )

    def _svm(self, chosen: Array, targets: Array) -> tuple[Array, float]:
        if targets[chosen].all() or not len(self.ids):
            return np.zeros(len(self.ids)), 0.0
        svm = LinearSVC(C=STRENGTH, dual=True, tol=0.1, class_weight={True: 2}, random_state=0)
        svm = fit_quietly(svm, self.rows[chosen], targets[chosen])
        return svm.coef_[0], svm.intercept_[0]
