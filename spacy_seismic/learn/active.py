"""Choosing the text most worth marking next."""

import re
from collections.abc import Iterable, Sequence

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from spacy.tokens import Doc

from spacy_seismic.pipeline.analysis import analysis, offered
from spacy_seismic.pipeline.learnt.weights import Array

LEAST_DOUBT = 0.1  # a model that sees nothing in a text may be wrong too


def doubt(doc: Doc) -> float:
    """The errors to expect of a pipeline on this text. Slots count as far as it is relevant."""
    relevance = doc.cats["RELEVANT"] if analysis(doc)["events"] else 1  # else it was not judged
    return LEAST_DOUBT + relevance * uncertainty(doc) + min(relevance, 1 - relevance)


def uncertainty(doc: Doc) -> float:
    """The number of wrong decisions to expect: each value counts once, at its likeliest mention."""
    analysed = analysis(doc)
    best: dict[tuple[str, str], float] = {}
    for link in analysed["relations"]:
        value = link["slot"], str(offered(analysed, link)["value"])
        if link["event"] == "main":
            best[value] = max(best.get(value, 0), link["score"])
    return sum(min(score, 1 - score) for score in best.values())


class Chooser:
    """Marking a text settles the doubt about each text, as far as the two are alike."""

    def __init__(self, texts: Sequence[str], marked: Sequence[str] = ()) -> None:
        rows = TfidfVectorizer(analyzer=_words, sublinear_tf=True).fit_transform([*texts, *marked])
        likeness = (rows[: len(texts)] @ rows.T).toarray()
        self.likeness = likeness[:, : len(texts)]
        self.settled = likeness[:, len(texts) :].max(axis=1, initial=0)
        self.doubts = np.ones(len(texts))

    def mark(self, text: int) -> None:
        self.settled = np.maximum(self.settled, self.likeness[text])

    def worth(self) -> Array:
        return np.maximum(self.likeness - self.settled, 0) @ self.doubts

    def best(self, among: Iterable[int]) -> int:
        return max(among, key=self.worth().__getitem__)


def _words(text: str) -> list[str]:
    """Figures count by their shape. The empty word gives every text one."""
    return ["", *re.findall(r"\w+|\S", re.sub(r"\d", "0", text.lower()))]
