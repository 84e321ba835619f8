"""`seismic_segmenter`: main, secondary or background for each sentence."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from thinc.api import Model

from spacy_seismic.matching.offers import DateHints
from spacy_seismic.pipeline.analysis import Analysis, analysis
from spacy_seismic.pipeline.features import date_of, has_come, mentions_by_sentence
from spacy_seismic.pipeline.gold import Gold, gold_segment
from spacy_seismic.pipeline.network.models import Rows
from spacy_seismic.pipeline.network.sentence_features import sentence_rows
from spacy_seismic.pipeline.network.trainable import Trainable

SEGMENTS = ("main", "secondary", "background")
SAME_EVENT_DAYS = 7


class Segmenter(Trainable):
    labels = SEGMENTS

    def __init__(self, nlp: Language, name: str, model: Model, method: str) -> None:
        super().__init__(nlp, name, model, {})
        self.method = method

    def rows(self, analysed: Analysis) -> Rows:
        return sentence_rows(analysed)

    def targets(self, analysed: Analysis, gold: Gold) -> Any:
        return _one_hot(gold_segment(sentence, gold) for sentence in analysed["sentences"])

    def predict(self, docs: Iterable[Doc]) -> list[Any]:
        if self.method == "crf":
            return super().predict(docs)
        if self.method == "heuristic":
            return [_one_hot(segment_by_dates(analysis(doc))) for doc in docs]
        return [_one_hot("main" for _ in analysis(doc)["sentences"]) for doc in docs]

    def annotate(self, analysed: Analysis, scores: Any) -> None:
        for sentence, row in zip(analysed["sentences"], scores.tolist(), strict=True):
            sentence["segment"] = SEGMENTS[row.index(max(row))]
            sentence["main"] = row[0]


def _one_hot(segments: Iterable[str]) -> Any:
    return np.eye(len(SEGMENTS), dtype="float32")[[SEGMENTS.index(s) for s in segments]]


def segment_by_dates(analysed: Analysis) -> list[str]:
    """The heuristic: a sentence's first date opens a segment, which lasts to the paragraph's end.

    A paragraph with no date and no entity is background.
    """
    mentions = analysed["mentions"]
    ages = [date["age"] for m in mentions if (date := date_of(m)) and has_come(date)]
    segments, current = [], "main"
    for sentence, group in zip(analysed["sentences"], mentions_by_sentence(analysed), strict=True):
        if dates := [date for i in group if (date := date_of(mentions[i]))]:
            current = "secondary" if _is_earlier(dates[0], min(ages, default=0)) else "main"
        elif "new_paragraph" in sentence["traits"]["layout"]:
            current = "main" if group else "background"
        elif current == "background" and group:
            current = "main"
        segments.append(current)
    return segments


def _is_earlier(date: DateHints, latest_age: int) -> bool:
    if "age" in date:
        return date["age"] > latest_age + SAME_EVENT_DAYS
    return date["form"] in ("year", "month")
