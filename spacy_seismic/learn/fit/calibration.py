"""Fitting the template's confidences to how often its fills are right."""

from collections.abc import Iterable

import numpy as np
from scipy.special import logit
from sklearn.linear_model import LogisticRegression
from spacy.tokens import Doc

from spacy_seismic.pipeline.analysis import analysis
from spacy_seismic.pipeline.gold import gold_of, is_right

LEAST_ERRORS = 5


def fit_calibration(docs: Iterable[Doc]) -> list[float]:
    """Platt's slope and intercept, from held-out reports filled by an uncalibrated template."""
    confidences, right = [], []
    for doc in docs:
        analysed, gold = analysis(doc), gold_of(doc)
        for slot, fill in next(iter(analysed["events"]), {}).items():
            if gold["relevant"] and isinstance(fill, dict) and not fill.get("derived"):
                confidences.append(fill["confidence"])
                right.append(is_right(fill, slot, gold, analysed["text"]))
    if min(sum(right), len(right) - sum(right)) < LEAST_ERRORS:
        return [1.0, 0.0]
    model = LogisticRegression().fit(logit(np.clip(confidences, 1e-4, 1 - 1e-4))[:, None], right)
    return [round(float(model.coef_[0, 0]), 4), round(float(model.intercept_[0]), 4)]
