"""Fitting linear models and kernel machines with scikit-learn, and keeping only their numbers."""

import warnings
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_matrix, vstack
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC

from spacy_seismic.pipeline.learnt.kernels import Kernel, Machine, decide
from spacy_seismic.pipeline.learnt.weights import STEP, Array, Linear, narrowed

MOST_EXAMPLES = 2_000  # that a kernel machine compares; its time grows with their square


def repeated_ids(rows: csr_matrix) -> Array:
    """The features of more than one row."""
    ids, counts = np.unique(rows.indices, return_counts=True)
    return ids[counts > 1]


def linear(ids: Array, weights: Array, bias: Array, least: float = STEP) -> Linear:
    steps = np.round(np.where(abs(weights) < least, 0, weights) / STEP).astype("int16")
    used = steps.any(axis=1)
    return Linear(ids[used], steps[used], np.asarray(bias, "float32"))


def fit_quietly(model: Array, rows: csr_matrix, targets: Array) -> Array:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        return model.fit(rows, targets)


class Stack:
    """The rows of many texts, each text in a fold. A target of NaN teaches nothing."""

    def __init__(
        self, rows: Sequence[csr_matrix], targets: Sequence[Array], folds: Sequence[int]
    ) -> None:
        lengths = [part.shape[0] for part in rows]
        self.rows = vstack(rows, format="csr")
        self.targets = np.concatenate(targets)
        self.folds = np.repeat(folds, lengths)
        self.cuts = np.cumsum(lengths)[:-1]

    def logistic(self, strength: float) -> tuple[Linear, list[Array]]:
        """The model of all the rows, and each text's margins by a model that did not see it."""
        taught = ~np.isnan(self.targets)
        ids = repeated_ids(self.rows[taught])
        rows, margins = narrowed(self.rows, ids), np.zeros(len(taught))

        def fit(chosen: Array) -> tuple[Array, float]:
            targets = self.targets[chosen]
            if len(set(targets)) < 2 or not len(ids):
                smoothed_odds = (targets.sum() + 0.3) / ((1 - targets).sum() + 0.6)
                return np.zeros(len(ids)), float(np.log(smoothed_odds))
            model = LogisticRegression(
                C=strength, solver="liblinear", dual=True, tol=0.1, random_state=0
            )
            model = fit_quietly(model, rows[chosen], targets)
            return model.coef_[0], model.intercept_[0]

        for fold in np.unique(self.folds):
            weights, bias = fit(taught & (self.folds != fold))
            margins[self.folds == fold] = rows[self.folds == fold] @ weights + bias
        weights, bias = fit(taught)
        return linear(ids, weights[:, None], [bias]), np.split(margins, self.cuts)

    def machine(self, kernel: Kernel) -> tuple[Machine, list[Array]]:
        """The same for a kernel machine, with one output for each column of the targets."""
        chosen = self._sample()
        ids = repeated_ids(self.rows[chosen])
        rows = narrowed(self.rows, ids)
        examples, targets, folds = rows[chosen], self.targets[chosen], self.folds[chosen]
        gram, margins = kernel.gram(examples, examples), np.zeros(self.targets.shape)
        # `narrowed` dropped the features that only one row has. They would count in a row's
        # likeness to itself, which is that of any vector of length one.
        unit = csr_matrix([[1.0]])
        np.fill_diagonal(gram, kernel.gram(unit, unit))
        for fold in np.unique(self.folds):
            seen = np.flatnonzero(folds != fold)
            duals, bias = _duals(kernel, gram[np.ix_(seen, seen)], targets[seen])
            kept, unseen = duals.any(axis=1), np.flatnonzero(self.folds == fold)
            for part in np.array_split(unseen, len(unseen) // 2_000 + 1):
                likeness = kernel.gram(rows[part], examples[seen[kept]])
                margins[part] = decide(kernel, likeness, duals[kept], bias)
        duals, bias = _duals(kernel, gram, targets)
        kept = examples[duals.any(axis=1)]
        values = np.round(kept.data * 255).astype("uint8")
        machine = Machine(ids, values, kept.indices, kept.indptr, duals[duals.any(axis=1)], bias)
        return machine, np.split(margins, self.cuts)

    def _sample(self) -> Array:
        """The rows that teach something; past the limit, half are examples and half are not."""
        order = np.random.default_rng(0).permutation(len(self.targets))
        right = (self.targets[order] == 1).any(axis=1)
        wrong = (self.targets[order] == 0).any(axis=1) & ~right
        examples = order[right][: MOST_EXAMPLES // 2]
        return np.sort(np.concatenate([examples, order[wrong][: MOST_EXAMPLES - len(examples)]]))


def _duals(kernel: Kernel, gram: Array, targets: Array) -> tuple[Array, Array]:
    duals, bias = np.zeros(targets.shape, "float32"), np.full(targets.shape[1], -1, "float32")
    if kernel.machine == "neighbours":
        return np.nan_to_num(2 * targets - 1).astype("float32"), bias
    for output, column in enumerate(targets.T):
        taught = np.flatnonzero(~np.isnan(column))
        if len(set(column[taught])) == 2:
            svm = SVC(kernel="precomputed", C=1.5).fit(gram[np.ix_(taught, taught)], column[taught])
            duals[taught[svm.support_], output] = svm.dual_coef_[0].round(2)
            bias[output] = svm.intercept_[0]
    return duals, bias
