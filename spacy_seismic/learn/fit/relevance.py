"""Fitting a learnt scenario's relevance filter, however few its negatives."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from spacy_seismic.pipeline.relevance.features import weighted
from spacy_seismic.pipeline.relevance.fit import Sample, fit_relevance
from spacy_seismic.scenario import Scenario

STEEPNESS = 10
REJECTED = -2.5  # the margin that a negative is brought down to
HIGHEST_THRESHOLD = 0.7  # tuned on a few negatives, a higher one loses a report for each it stops
# Negatives are often written shorter than reports, and a brief report must not pay for that.
LENGTH_TRAITS = ("one_sentence", "long=", "anchored>", "anchored<")


def fit_filter(samples: Sequence[Sample], scenario: Scenario, lang: str) -> dict[str, Any]:
    """The `data` of `seismic_relevance`: an SVM, if there are enough texts of both kinds."""
    samples = [
        replace(sample, traits=[t for t in sample.traits if not t.startswith(LENGTH_TRAITS)])
        for sample in samples
    ]
    # By presence, since tf-idf would mute the words of a brief text, and its slots would decide.
    svm = fit_relevance(samples, weighting="presence").get(lang) if samples else None
    if not svm:
        return _fullness_filter(samples, scenario)
    return svm | {"threshold": min(svm["threshold"], HIGHEST_THRESHOLD)}


def _fullness_filter(samples: Sequence[Sample], scenario: Scenario) -> dict[str, Any]:
    """A report fills enough of the usual slots, and lacks the words that only negatives have."""
    filled = {f"filled={slot}" for slot in scenario.slots}
    reports = [sample for sample in samples if sample.relevant]
    counts = Counter(trait for report in reports for trait in report.traits if trait in filled)
    if not counts:
        return {}
    traits = {trait: round(STEEPNESS * n / counts.total(), 4) for trait, n in counts.items()}

    def fullness(sample: Sample) -> float:
        return sum(traits.get(trait, 0) for trait in sample.traits)

    usual = [fullness(report) for report in reports]
    least = min(float(np.median(usual)) / 2, 0.9 * float(np.quantile(usual, 0.03)))
    negatives = [sample for sample in samples if not sample.relevant]
    in_reports = {word for report in reports for word in report.words}
    idf = {word: 1.0 for sample in negatives for word in sample.words if word not in in_reports}
    words = dict.fromkeys(idf, 0.0)
    for negative in negatives:
        vector = weighted(Counter(word for word in negative.words if word in idf), idf)
        excess = fullness(negative) - least - REJECTED
        for word in vector:
            words[word] = min(words[word], round(-excess / sum(vector.values()), 4))
    bias = round(-least, 4)
    return {"words": words, "lemmas": {}, "idf": idf or None, "traits": traits, "bias": bias}
