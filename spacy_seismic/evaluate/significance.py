"""Whether a figure, or a difference, is more than chance. Both methods are seeded."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from spacy_seismic.tally import Tally

SHUFFLES = 9_999
RESAMPLES = 2_000


def interval(units: Sequence[Tally], seed: int = 0) -> tuple[float, float]:
    """The central 95% of F when the units (texts, or events) are drawn with replacement."""
    # Units with the same counts are interchangeable, so the cost does not grow with their number.
    kinds, sizes = np.unique(_counts(units), axis=0, return_counts=True)
    draws = np.random.default_rng(seed).multinomial(len(units), sizes / len(units), RESAMPLES)
    low, high = np.percentile(_f(draws @ kinds), (2.5, 97.5))
    return round(float(low), 1), round(float(high), 1)


def p_value(
    one: Sequence[Tally], other: Sequence[Tally], shuffles: int = SHUFFLES, seed: int = 0
) -> float:
    """Approximate randomisation (Chinchor 1992), two-sided, on F.

    The share of shuffles that part the runs as widely as they stand, when each unit's two results
    are swapped on the toss of a coin.
    """
    first, second = _counts(one), _counts(other)
    changes, sizes = np.unique(second - first, axis=0, return_counts=True)
    moved = np.random.default_rng(seed).binomial(sizes, 0.5, (shuffles, len(sizes))) @ changes
    first, second = first.sum(axis=0), second.sum(axis=0)
    gaps = abs(_f(first + moved) - _f(second - moved))
    as_wide = gaps >= abs(_f(first) - _f(second)) - 1e-9
    return (int(as_wide.sum()) + 1) / (shuffles + 1)


def _counts(units: Sequence[Tally]) -> Any:
    return np.array([(unit.correct, unit.possible + unit.actual) for unit in units])


def _f(counts: Any) -> Any:
    return 200 * counts[..., 0] / np.maximum(counts[..., 1], 1)
