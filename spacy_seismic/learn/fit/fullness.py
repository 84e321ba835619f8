"""The relevance filter of a scenario that has too few negatives to fit an SVM on."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from spacy_seismic.pipeline.relevance.features import weighted
from spacy_seismic.pipeline.relevance.fit import Sample
from spacy_seismic.scenario import Scenario

STEEPNESS = 10
REJECTED = -2.5  # the margin that a negative is brought down to


def fullness_filter(samples: Sequence[Sample], scenario: Scenario) -> dict[str, Any]:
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
