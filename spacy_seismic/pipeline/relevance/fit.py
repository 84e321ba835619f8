"""Fitting the SVMs that judge a whole text: its relevance, and the questions of `HEADS`."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.svm import LinearSVC
from spacy.tokens import Doc

from spacy_seismic.pipeline.analysis import analysis
from spacy_seismic.pipeline.gold import Gold
from spacy_seismic.pipeline.relevance.features import LEAD_TOKENS, text_traits, weighted

FOLDS = 5
PARTICULARS = ("DATE", "TIME", "LOCATION")
LEAST_TEXTS = 3  # in which a word must occur to get a weight
TRAIT_WEIGHT = 0.2  # against the words' vector, whose length is one
HEADS = ("recent", "announces", "archive")


@dataclass(frozen=True)
class Sample:
    lang: str
    words: list[str]
    traits: list[str]
    relevant: bool | None  # None where that is arguable
    answers: dict[str, bool] = field(default_factory=dict)  # by head

    @classmethod
    def of(
        cls, doc: Doc, relevant: bool | None, answers: dict[str, bool] | None = None
    ) -> "Sample":
        """`doc` has been through the template, and has an event."""
        # Which day or town it is says nothing; that there is one is among the traits.
        lead = (token for token in doc[:LEAD_TOKENS] if token.ent_type_ not in PARTICULARS)
        words = [token.lower_ for token in lead if token.is_alpha]
        return cls(doc.lang_, words, text_traits(analysis(doc)), relevant, answers or {})

    @classmethod
    def annotated(cls, doc: Doc, gold: Gold) -> "Sample":
        """With every answer that the annotations give."""
        relevant: bool | None = gold["relevant"]
        answers = {"archive": gold["relevant"] or gold.get("borderline") == "old"}
        if gold.get("borderline") == "maybe":
            relevant = True if gold.get("fresh") else None  # a round-up's quakes need their rows
            answers = {}
        elif not answers["archive"] and "only_old" in text_traits(analysis(doc)):
            answers = {}  # an anniversary's story may tell the event as fully as an `old` text does
        if role := gold.get("role"):
            answers["recent"] = role != "mention"
            if role != "mention":
                answers["announces"] = role == "announcement"
        return cls.of(doc, relevant, answers)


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
    relevance = _fit(rows, [sample.relevant for sample in samples])
    if relevance is None:
        return {lang: {} for lang in languages}
    heads = {head: _fit(rows, [sample.answers.get(head) for sample in samples]) for head in HEADS}
    fitted = {}
    for lang in languages:
        units = idf[lang]
        fitted[lang] = relevance.weights_for(lang, units) | {
            "lemmas": {w: u for w, u in sorted(tables[lang].items()) if u in units and u != w},
            "idf": units if weighting == "tfidf" else None,
            "heads": {head: svm.weights_for(lang, units) for head, svm in heads.items() if svm},
        }
    return fitted


@dataclass(frozen=True)
class _Svm:
    """Scaled so that the margin is a logit. The threshold is the one with the best F."""

    weights: dict[str, float]
    bias: float
    threshold: float

    def weights_for(self, lang: str, units: Iterable[str]) -> dict[str, Any]:
        traits = {}
        for name, weight in self.weights.items():
            if name.startswith("trait "):
                traits[name.removeprefix("trait ")] = round(weight * TRAIT_WEIGHT, 3)
        return {
            "words": {unit: round(self.weights.get(f"{lang} {unit}", 0), 3) for unit in units},
            "traits": traits,
            "bias": round(self.bias, 3),
            "threshold": self.threshold,
        }


def _idf(counts: list[Counter[str]]) -> dict[str, float]:
    texts = Counter(unit for count in counts for unit in count)
    kept = sorted(unit for unit, n in texts.items() if n >= LEAST_TEXTS)
    return {unit: round(1 + math.log(len(counts) / texts[unit]), 3) for unit in kept}


def _fit(rows: list[dict[str, float]], answers: list[bool | None]) -> _Svm | None:
    """On the rows that have an answer, unless there are too few of either kind."""
    if min(answers.count(True), answers.count(False)) < FOLDS:
        return None
    labels = np.array([answer for answer in answers if answer is not None])
    vectorizer = DictVectorizer()
    answered = [row for row, answer in zip(rows, answers, strict=True) if answer is not None]
    matrix = vectorizer.fit_transform(answered)
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    svm = LinearSVC(C=0.1, class_weight="balanced", dual=True, tol=0.01, random_state=0)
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
    return _Svm(weights, float(slope * svm.intercept_[0] + platt.intercept_[0]), float(threshold))
