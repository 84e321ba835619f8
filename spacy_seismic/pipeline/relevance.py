"""`seismic_relevance`: an event was found, and a linear SVM says that it is a recent one."""

import math
from collections import Counter
from functools import cached_property
from typing import Any

from spacy.attrs import LOWER
from spacy.language import Language
from spacy.strings import get_string_id
from spacy.tokens import Doc

from spacy_seismic.pipeline.analysis import Analysis, analysis
from spacy_seismic.pipeline.component import Component
from spacy_seismic.pipeline.features import age_trait, bucket, date_of
from spacy_seismic.pipeline.scoring import score_relevance

LEAD_SENTENCES = 3
LEAD_TOKENS = 120  # a report says what it is about early; later words mostly add noise


@Language.factory(
    "seismic_relevance",
    requires=["doc._.events"],
    assigns=["doc.cats", "doc._.relevant"],
    default_config={"scenario": "seismic", "threshold": None},
    default_score_weights={"relevance_f": 1.0, "relevance_p": 0.0, "relevance_r": 0.0},
)
def make_relevance(
    nlp: Language, name: str, scenario: str | None, threshold: float | None
) -> "Relevance":
    return Relevance(name, scenario, threshold)


class Relevance(Component):
    """`data` is what `learn.relevance.fit_relevance` returns. Unfitted, any event is relevant."""

    scorer = staticmethod(score_relevance)

    def __init__(self, name: str, scenario: str | None, threshold: float | None) -> None:
        super().__init__(name, scenario)
        self.threshold = threshold  # None takes the one tuned in training

    def restore(self, data: dict[str, Any]) -> None:
        self.data = data
        self.__dict__.pop("units", None)

    @cached_property
    def units(self) -> dict[int, str]:
        """From a lower-case word's hash to the word or lemma that has a weight."""
        units = {unit: unit for unit in self.data["words"]} | self.data["lemmas"]
        return {get_string_id(word): unit for word, unit in units.items()}

    def annotate(self, doc: Doc) -> None:
        found = analysis(doc)
        score = 0.0
        if found.get("events"):
            score = self.probability(doc, found) if self.data else 1.0
        doc.cats["RELEVANT"] = score
        threshold = self.data.get("threshold", 0.5) if self.threshold is None else self.threshold
        found["relevant"] = score > 0 and score >= threshold

    def probability(self, doc: Doc, found: Analysis) -> float:
        data = self.data
        words = doc.to_array(LOWER)[:LEAD_TOKENS].tolist()
        counts = Counter(filter(None, map(self.units.get, words)))
        vector = weighted(counts, data["idf"])
        margin = sum(data["words"][unit] * weight for unit, weight in vector.items())
        margin += sum(data["traits"].get(trait, 0) for trait in text_traits(found)) + data["bias"]
        return 1 / (1 + math.exp(-max(-30, min(margin, 30))))


def weighted(counts: Counter[str], idf: dict[str, float] | None) -> dict[str, float]:
    """Presence, or tf-idf where there is an idf, scaled to length one."""
    weights = {unit: count * idf[unit] if idf else 1.0 for unit, count in counts.items()}
    length = math.hypot(*weights.values())
    return {unit: weight / length for unit, weight in weights.items()}


def text_traits(found: Analysis) -> list[str]:
    """What the earlier components found, as features of the whole text."""
    mentions, sentences, event = found["mentions"], found["sentences"], found["events"][0]
    traits = {f"filled={slot}" for slot in event} | {f"slots={bucket(len(event), (1, 2, 4, 6))}"}
    chosen = {fill["start"] for fill in event.values() if isinstance(fill, dict)}
    lead = mentions[(found["anchors"] or [0])[0]]
    traits.update(f"lead_{trait}" for trait in lead["traits"][:-3])
    traits.update(f"lead_{trait}" for trait in sentences[lead["sentence"]]["traits"][2:])
    traits.add(f"lead_sentence={bucket(lead['sentence'])}")
    traits.add(f"anchors={bucket(len(found['anchors']))}")
    anchored = {mentions[i]["sentence"] for i in found["anchors"]}
    traits.add(f"anchored={bucket(len(anchored) / len(sentences), (0.1, 0.2, 0.4))}")
    in_main = sum(sentences[number].get("segment", "main") == "main" for number in anchored)
    traits.add(f"anchored_main={bucket(in_main / max(len(anchored), 1), (0, 0.4, 0.7))}")
    first_date = True
    for mention in mentions:
        if date := date_of(mention):
            if mention["start"] in chosen:
                traits.add(f"main_{age_trait(date)}")
            if mention["sentence"] in anchored and first_date:
                traits.add(f"first_{age_trait(date)}")
                first_date = False
        elif mention["sentence"] == lead["sentence"]:
            traits.add(f"lead_with={mention['label']}")
    for number, sentence in enumerate(sentences):
        cues = [trait for trait in sentence["traits"] if trait.startswith("has=")]
        traits.update(f"early_{cue}" for cue in cues if number < LEAD_SENTENCES)
        traits.update(f"anchored_{cue}" for cue in cues if number in anchored and number < 8)
    return sorted(traits)
