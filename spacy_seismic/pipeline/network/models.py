"""The thinc models: a bag of named features, a linear-chain CRF, and a scorer of links."""

from collections import Counter
from collections.abc import Callable
from itertools import accumulate, chain, pairwise, repeat
from typing import Any

import numpy as np
from spacy.util import registry
from thinc.api import Model

Rows = list[list[str]]  # the features of each sentence, or of each entity
UNKNOWN = 0  # the row, always zero, of the features that training never saw
Backprop = Callable[[Any], Any]


def feature_bag(width: int | None, min_count: int, scale: float, members: int = 1) -> Model:
    """Sums a learnt vector for each feature of a row. Features never trained on are ignored.

    The vector is cut among the `members`, and dropout hides other features from each.
    """
    settings = {"min_count": min_count, "scale": scale, "members": members, "dropout_rate": 0.0}
    return Model(
        "feature_bag",
        _bag_forward,
        init=_bag_init,
        dims={"nO": width},
        params={"E": None, "b": None},
        attrs={"features": {}, **settings},
    )


def _bag_init(model: Model, X: Rows | None = None, Y: Any = None) -> None:
    counts = Counter(chain.from_iterable(X or []))
    names = sorted(name for name, count in counts.items() if count >= model.attrs["min_count"])
    model.attrs["features"] = {name: i for i, name in enumerate(names, 1)}
    shape = (len(names) + 1, model.get_dim("nO"))
    table = np.random.normal(0, model.attrs["scale"], shape).astype("float32")
    table[UNKNOWN] = 0
    model.set_param("E", table)
    model.set_param("b", np.zeros(shape[1], "float32"))


def _bag_forward(model: Model, rows: Rows, is_train: bool) -> tuple[Any, Backprop]:
    table, lengths = model.get_param("E"), np.fromiter(map(len, rows), "int32", len(rows))
    numbers = map(model.attrs["features"].get, chain.from_iterable(rows), repeat(UNKNOWN))
    ids = np.fromiter(numbers, "int32", lengths.sum())
    vectors, kept = table.take(ids, axis=0), np.ones((1, 1), "float32")
    if is_train and (rate := model.attrs["dropout_rate"]):
        members = model.attrs["members"]
        kept = (np.random.random((len(ids), members)) >= rate).astype("float32") / (1 - rate)
        kept = kept.repeat(table.shape[1] // members, axis=1)
        vectors *= kept

    def backprop(gradient: Any) -> Rows:
        by_feature = np.repeat(gradient.astype("float32"), lengths, axis=0) * kept
        change = np.zeros_like(table)
        model.ops.scatter_add(change, ids, by_feature)
        change[UNKNOWN] = 0
        model.inc_grad("E", change)
        model.inc_grad("b", gradient.sum(axis=0, dtype="float32"))
        return []

    summed = model.ops.reduce_sum(vectors, lengths) if rows else vectors
    return summed + model.get_param("b"), backprop


@registry.architectures("seismic.CRF.v1")
def crf(min_count: int) -> Model:
    """From each text's sentences to their marginal probabilities, in one array."""
    emissions = feature_bag(None, min_count, scale=0.0)
    return Model("crf", _crf_forward, init=_crf_init, layers=[emissions], params={"T": None})


def _crf_init(model: Model, X: list[Rows], Y: Any) -> None:
    labels = Y.shape[1]
    model.layers[0].set_dim("nO", labels)
    model.layers[0].initialize(X=list(chain.from_iterable(X)))
    model.set_param("T", np.zeros((labels, labels), "float32"))


def _crf_forward(model: Model, texts: list[Rows], is_train: bool) -> tuple[Any, Backprop]:
    scores, backprop_scores = model.layers[0](list(chain.from_iterable(texts)), is_train)
    emit = np.exp(scores - scores.max(axis=1, keepdims=True), dtype="float64") + 1e-12
    step = np.exp(model.get_param("T"), dtype="float64")
    bounds = [0, *accumulate(map(len, texts))]
    starts, lengths = np.array(bounds[:-1], "int64"), np.diff(bounds)
    # All the texts advance together: at step n, those with more than n sentences.
    before, after = emit.copy(), np.ones_like(emit)
    for n in range(1, int(lengths.max(initial=0))):
        running = lengths > n
        at = starts[running] + n
        before[at] = _normalised(before[at - 1] @ step * emit[at])
        at = (starts + lengths)[running] - 1 - n
        after[at] = _normalised((after[at + 1] * emit[at + 1]) @ step.T)
    marginals = _normalised(before * after)

    def backprop(gradient: Any) -> list[Rows]:
        """The gradient is marginals minus one-hot labels, so it gives the labels back."""
        gold = marginals - gradient
        at = np.setdiff1d(np.arange(len(emit)), starts)
        pairs = before[at - 1, :, None] * step * (emit * after)[at, None, :]
        expected = (pairs / pairs.sum(axis=(1, 2), keepdims=True)).sum(axis=0)
        model.inc_grad("T", (expected - gold[at - 1].T @ gold[at]).astype("float32"))
        return backprop_scores(gradient)

    return marginals, backprop


def _normalised(rows: Any) -> Any:
    return rows / rows.sum(axis=1, keepdims=True)


@registry.architectures("seismic.LinkScorer.v1")
def link_scorer(width: int, min_count: int, members: int = 1) -> Model:
    """From each entity's features to the probability of each kind of link, by one hidden layer.

    Each output adds its own weights to shared ones, so a rare slot learns from the common ones.
    Several `members` of that width learn apart and are averaged, which steadies doubtful scores.
    """
    return Model(
        "link_scorer",
        _link_forward,
        init=_link_init,
        layers=[feature_bag(width * members, min_count, scale=0.03, members=members)],
        params={"shared": None, "W": None, "b": None},
    )


def _link_init(model: Model, X: list[Rows], Y: Any) -> None:
    model.layers[0].initialize(X=list(chain.from_iterable(X)))
    width, outputs = model.layers[0].get_dim("nO"), Y.shape[1]
    model.set_param("shared", np.random.normal(0, 0.2, (width, 1)).astype("float32"))
    model.set_param("W", np.random.normal(0, 0.1, (width, outputs)).astype("float32"))
    model.set_param("b", np.zeros(outputs, "float32"))


def _link_forward(model: Model, texts: list[Rows], is_train: bool) -> tuple[Any, Backprop]:
    bag = model.layers[0]
    summed, backprop_bag = bag(list(chain.from_iterable(texts)), is_train)
    members = bag.attrs["members"]
    hiddens = [np.maximum(part, 0) for part in np.hsplit(summed, members)]
    weights = np.vsplit(model.get_param("W") + model.get_param("shared"), members)
    # thinc's product, since numpy's would wake threads that then spin and double the CPU time.
    logits = np.stack(list(map(model.ops.gemm, hiddens, weights))) + model.get_param("b")
    scores = 1 / (1 + np.exp(-np.clip(logits, -30, 30)))
    mean = scores.mean(axis=0)

    def backprop(gradient: Any) -> list[Rows]:
        """The gradient is the mean minus the targets, and zero where nothing is to be learnt."""
        errors = (gradient + scores - mean) * (gradient != 0)
        change = np.vstack([h.T @ error for h, error in zip(hiddens, errors, strict=True)])
        model.inc_grad("W", change)
        model.inc_grad("shared", change.sum(axis=1, keepdims=True))
        model.inc_grad("b", gradient.sum(axis=0))
        by_unit = np.hstack([error @ w.T for w, error in zip(weights, errors, strict=True)])
        return backprop_bag(by_unit * (summed > 0))

    return mean, backprop


def by_text(rows: Any, lengths: list[int]) -> list[Any]:
    return [rows[a:b] for a, b in pairwise([0, *accumulate(lengths)])]
