from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_seismic.evaluate.clusters import link_tally, nmi, pair_tally
from spacy_seismic.evaluate.significance import interval, p_value
from spacy_seismic.tally import Tally, total


def simulated_run(random, sizes, skill):
    right = random.binomial(sizes, skill)
    extra = random.poisson(0.3, len(sizes))
    rows = zip(right.tolist(), (sizes - right).tolist(), extra.tolist(), strict=True)
    return [Tally(correct=c, missing=m, spurious=s) for c, m, s in rows]


def rejection_rate(gap, trials):
    random, rejected = np.random.default_rng(1), 0
    for seed in range(trials):
        sizes, skill = random.integers(2, 11, 80), random.uniform(0.5, 0.85, 80)
        runs = simulated_run(random, sizes, skill), simulated_run(random, sizes, skill + gap)
        rejected += p_value(*runs, shuffles=199, seed=seed) <= 0.05
    return rejected / trials


def test_equal_systems_are_told_apart_at_the_stated_rate():
    assert 0.035 <= rejection_rate(gap=0, trials=1000) <= 0.065


def test_a_real_gap_is_found():
    assert rejection_rate(gap=0.12, trials=50) > 0.9


def test_the_p_value_agrees_with_the_exact_one():
    right, wrong = [Tally(correct=1)] * 5, [Tally(incorrect=1)] * 5
    assert p_value(right, wrong) == pytest.approx(2 / 2**5, abs=0.01)
    assert p_value(right, right) == 1


def test_intervals_cover_the_truth_at_about_their_stated_rate():
    random = np.random.default_rng(2)
    truth = total(simulated_run(random, np.full(20_000, 6), 0.8)).f
    bounds = [interval(simulated_run(random, np.full(80, 6), 0.8), seed) for seed in range(150)]
    assert 0.89 <= np.mean([low <= truth <= high for low, high in bounds]) <= 0.99


@pytest.mark.parametrize(
    ("key", "response", "recall", "precision"),
    [
        (["abcd"], ["ab", "cd"], (2, 3), (2, 2)),
        (["ab", "cd"], ["abcd"], (2, 2), (2, 3)),
        (["abc"], ["ax", "bc"], (1, 2), (1, 2)),
        (["abc"], ["ab", "bc"], (1, 2), (1, 1)),
        (["a", "b"], ["a", "b"], (0, 0), (0, 0)),
    ],
)
def test_the_muc_link_score(key, response, recall, precision):
    tally = link_tally(key, response)
    assert ((tally.correct, tally.possible), (tally.correct, tally.actual)) == (recall, precision)


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), max_size=12))
def test_pair_counts_are_those_of_listing_the_pairs(labels):
    pairs = (Tally.of_choice(a[0] == b[0], a[1] == b[1]) for a, b in combinations(labels, 2))
    assert pair_tally(labels) == total(pairs)


def test_nmi_runs_from_unrelated_to_identical():
    assert nmi([("a", 1), ("a", 1), ("b", ("alone",))]) == pytest.approx(100)
    assert nmi([("a", 1), ("a", 2), ("b", 1), ("b", 2)]) == pytest.approx(0)
