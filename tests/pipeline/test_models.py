from itertools import product

import numpy as np

from spacy_seismic.pipeline.network.models import crf, link_scorer

TEXTS = [[["a"], ["b"], ["a", "b"]], [], [["b"]]]


def random_crf():
    model = crf(min_count=1)
    model.initialize(X=TEXTS, Y=np.zeros((1, 3)))
    random = np.random.default_rng(0)
    model.set_param("T", random.normal(size=(3, 3)).astype("float32"))
    model.layers[0].set_param("E", random.normal(size=(3, 3)).astype("float32"))
    return model


def paths(model, text):
    """Every labelling's probability, by brute force."""
    scores, step = model.layers[0].predict(text), model.get_param("T")
    weights = {
        path: np.exp(scores[range(len(text)), path].sum() + step[path[:-1], path[1:]].sum())
        for path in product(range(3), repeat=len(text))
    }
    return {path: weight / sum(weights.values()) for path, weight in weights.items()}


def test_the_marginals_are_those_of_all_paths():
    model = random_crf()
    expected = sum(p * np.eye(3)[list(path)] for path, p in paths(model, TEXTS[0]).items())
    assert np.allclose(model.predict(TEXTS)[:3], expected, atol=1e-5)


def test_the_gradient_of_the_transitions():
    model, gold = random_crf(), (0, 2, 1)
    marginals, backprop = model.begin_update(TEXTS[:1])
    backprop(marginals - np.eye(3)[list(gold)])
    before = -np.log(paths(model, TEXTS[0])[gold])
    model.get_param("T")[0, 2] += 0.01
    slope = (-np.log(paths(model, TEXTS[0])[gold]) - before) / 0.01
    assert abs(model.get_grad("T")[0, 2] - slope) < 0.01


def test_each_member_of_the_link_scorer_learns_from_its_own_error():
    np.random.seed(0)
    model, targets = link_scorer(width=4, min_count=1, members=2), np.array([[1.0], [0], [1], [0]])
    model.initialize(X=TEXTS, Y=targets)
    bag = model.layers[0]
    bag.set_param("E", np.random.normal(size=(3, 8)).astype("float32"))

    def loss_of_the_second():
        hidden = np.maximum(bag.predict([row for text in TEXTS for row in text]), 0)[:, 4:]
        logits = hidden @ (model.get_param("W") + model.get_param("shared"))[4:]
        return np.logaddexp(0, np.where(targets, -logits, logits)).sum()

    scores, backprop = model.begin_update(TEXTS)
    backprop(scores - targets)
    for unit in range(4, 8):
        before = loss_of_the_second()
        model.get_param("W")[unit] += 0.001
        slope = (loss_of_the_second() - before) / 0.001
        assert abs(model.get_grad("W")[unit, 0] - slope) < 0.02
