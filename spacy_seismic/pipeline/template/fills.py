"""From a link to a fill: its value, its evidence and its confidence."""

import math
from dataclasses import dataclass

from spacy_seismic.matching.offers import Offer
from spacy_seismic.pipeline.analysis import Analysis, Relation, offered

Choices = dict[str, list[Offer]]  # each slot's believed fills, the best first


@dataclass(frozen=True, slots=True)
class FillMaker:
    """`slope` and `intercept` lead from a link's logit to that of a confidence."""

    analysed: Analysis
    slope: float = 1
    intercept: float = 0

    def __call__(self, link: Relation) -> Offer:
        mention, offer = self.analysed["mentions"][link["tail"]], offered(self.analysed, link)
        start, end = mention["start"], mention["end"]
        score = min(max(link["score"], 1e-4), 1 - 1e-4)
        logit = self.slope * math.log(score / (1 - score)) + self.intercept
        return {
            "value": offer["value"],
            "text": self.analysed["text"][start:end],
            "start": start,
            "end": end,
            "confidence": round(1 / (1 + math.exp(-logit)), 3),
            **offer,
        }


def on_evidence_of(fill: Offer, value: object) -> Offer:
    return {
        "value": value,
        "text": fill["text"],
        "start": fill["start"],
        "end": fill["end"],
        "confidence": fill["confidence"],
    }
