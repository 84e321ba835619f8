"""Fitting the relevance SVM."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.svm import LinearSVC
from spacy.tokens import Doc

from spacy_seismic.pipeline.analysis import analysis
from spacy_seismic.pipeline.relevance.features import LEAD_TOKENS, text_traits, weighted

FOLDS = 5
PARTICULARS = ("DATE", "TIME", "LOCATION")
LEAST_TEXTS = 3  # in which a word must occur to get a weight
TRAIT_WEIGHT = 0.3  # against the words' vector, whose length is one


@dataclass(frozen=True)
class Sample:
    lang: str
    words: list[str]
    traits: list[str]
    relevant: bool

    @classmethod
    def of(cls, doc: Doc, relevant: bool) -> "Sample":
        """`doc` has been through the template, and has an event."""
        # Which day or town it is says nothing; that there is one is among the traits.
        lead = (token for token in doc[:LEAD_TOKENS] if token.ent_type_ not in PARTICULARS)
        words = [token.lower_ for token in lead if token.is_alpha]
        return cls(doc.lang_, words, text_traits(analysis(doc)), relevant)


def fit_relevance(
    samples: Sequence[Sample],
    lemmas: Mapping[str, Mapping[str, str]] | None = None,
    weighting: str = "tfidf",
) -> dict[str, dict[str, Any]]:
    """The `data` of `seismic_relevance` for each language.

    One SVM serves all the languages, so that they share what they teach about the traits. `lemmas`
    maps each language's words to lemmas; `weighting` is `presence` or `tfidf`. With too few texts
    of either kind to fit on, the data is empty.
    """
    languages = sorted({sample.lang for sample in samples})
    labels = np.array([sample.relevant for sample in samples])
    if min(labels.sum(), len(labels) - labels.sum()) < FOLDS:
        return {lang: {} for lang in languages}
    tables = {lang: (lemmas or {}).get(lang, {}) for lang in languages}
    counts = [Counter(tables[s.lang].get(word, word) for word in s.words) for s in samples]
    idf = {
        lang: _idf([c for c, s in zip(counts, samples, strict=True) if s.lang == lang])
        for lang in languages
    }
    rows = []
    for count, sample in zip(counts, samples, strict=True):
        known = Counter({unit: n for unit, n in count.items() if unit in idf[sample.lang]})
        vector = weighted(known, idf[sample.lang] if weighting == "tfidf" else None)
        row = {f"{sample.lang} {unit}": weight for unit, weight in vector.items()}
        rows.append(row | {f"trait {trait}": TRAIT_WEIGHT for trait in sample.traits})
    weights, bias, threshold = _fit(rows, labels)
    traits = {k[6:]: round(w * TRAIT_WEIGHT, 4) for k, w in weights.items() if k[:6] == "trait "}
    return {
        lang: {
            "words": {unit: round(weights[f"{lang} {unit}"], 4) for unit in idf[lang]},
            "lemmas": {w: u for w, u in sorted(tables[lang].items()) if u in idf[lang] and u != w},
            "idf": idf[lang] if weighting == "tfidf" else None,
            "traits": traits,
            "bias": round(bias, 4),
            "threshold": threshold,
        }
        for lang in languages
    }


def _idf(counts: list[Counter[str]]) -> dict[str, float]:
    texts = Counter(unit for count in counts for unit in count)
    kept = sorted(unit for unit, n in texts.items() if n >= LEAST_TEXTS)
    return {unit: round(1 + math.log(len(counts) / texts[unit]), 3) for unit in kept}


def _fit(rows: list[dict[str, float]], labels: Any) -> tuple[dict[str, float], float, float]:
    """Weights and bias scaled so that the margin is a logit, and the threshold with the best F."""
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(rows)
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    svm = LinearSVC(C=0.2, class_weight="balanced", random_state=0)
    folds = StratifiedKFold(FOLDS)
    margins = cross_val_predict(svm, matrix, labels, cv=folds, method="decision_function")
    platt = LogisticRegression().fit(margins[:, None], labels)
    probabilities = platt.predict_proba(margins[:, None])[:, 1]
    # Ties go to the threshold nearest one half.
    thresholds = sorted(np.arange(0.25, 0.76, 0.05).round(2), key=lambda t: abs(t - 0.5))
    threshold = max(thresholds, key=lambda t: round(f1_score(labels, probabilities >= t), 2))
    svm.fit(matrix, labels)
    slope = float(platt.coef_[0, 0])
    weights = dict(zip(vectorizer.feature_names_, (slope * svm.coef_[0]).tolist(), strict=True))
    return weights, float(slope * svm.intercept_[0] + platt.intercept_[0]), float(threshold)
