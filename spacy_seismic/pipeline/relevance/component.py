"""`seismic_relevance`: an event was found, and a linear SVM says that it is a recent one.

Further SVMs, the heads, read the same features: whether the text is about a `recent` event at all,
as a story on aid is; if so, whether it `announces` it; and whether it belongs in an `archive`.
"""

import math
import warnings
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import repeat
from operator import mul
from typing import Any

from spacy.attrs import LOWER
from spacy.language import Language
from spacy.strings import get_string_id
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Optimizer

from spacy_seismic.document import Event
from spacy_seismic.pipeline.analysis import KEY, Analysis, analysis
from spacy_seismic.pipeline.component import Component
from spacy_seismic.pipeline.gold import gold_of
from spacy_seismic.pipeline.relevance.features import (
    LEAD_TOKENS,
    text_traits,
    weighted,
    without_age,
)

LEARN_RATE = 0.01
RECENT = 0.25  # a wrong `mention` loses a text, while a wrong `follow_up` must still fit an event


class Relevance(Component):
    """`data` is what `fit.fit_relevance` returns. Unfitted, any event is relevant."""

    labels = ("RELEVANT",)
    is_trainable = True
    model = None  # the weights are in `data`, so spaCy has no thinc model to step

    def __init__(
        self, name: str, scenario: str | None, threshold: float | None, archive: bool = False
    ) -> None:
        super().__init__(name, scenario)
        self.archive = archive  # a report of an event of any age is relevant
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
        analysed = analysis(doc)
        if "events" not in analysed:
            raise ValueError(f"{self.name} needs seismic_template before it in the pipeline.")
        score, threshold = float(bool(analysed["events"])), 0.5
        if analysed["events"] and self.data:
            score, threshold = self._judge(analysed, self._word_vector(doc), text_traits(analysed))
        doc.cats["RELEVANT"] = score
        analysed["relevant"] = score > 0 and score >= threshold

    def _judge(
        self, analysed: Analysis, vector: dict[str, float], traits: list[str]
    ) -> tuple[float, float]:
        """Returns the score and its threshold, and gives the text its role if there are heads."""
        heads = self.data.get("heads", {})
        score = _probability(self.data, vector, traits)
        threshold = self.data.get("threshold", 0.5) if self.threshold is None else self.threshold
        if "recent" in heads and "announces" in heads:
            first_news = _probability(heads["announces"], vector, traits)
            analysed["announces"] = score * first_news
            if score >= threshold:
                analysed["role"] = "announcement" if first_news >= 0.5 else "follow_up"
            else:
                recent = _probability(heads["recent"], vector, traits) >= RECENT
                analysed["role"] = "follow_up" if recent else "mention"
        if self.archive and score < threshold and self._tells_the_facts(analysed["events"][0]):
            if "archive" in heads:
                score = _probability(heads["archive"], vector, traits)
            else:
                score = _probability(self.data, vector, without_age(traits))
            if score >= threshold and "role" in analysed:  # to an archive, the old event is news
                analysed["role"], analysed["announces"] = "announcement", score
        return score, threshold

    def _tells_the_facts(self, event: Event) -> bool:
        """When, where, and how great or how deadly, as far as the scenario has such slots."""
        scenario = self.scenario
        facts = ([scenario.slot_of_type("date")], [scenario.site], [scenario.size, scenario.toll])
        return all(not any(slots) or not event.keys().isdisjoint(slots) for slots in facts)

    def initialize(
        self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language | None = None
    ) -> None:
        """Fit the SVM, unless the examples have too few texts of either kind."""
        from spacy_seismic.pipeline.relevance.fit import Sample, fit_relevance  # loads scikit-learn

        samples = []
        for example in get_examples():
            doc = example.predicted
            if nlp and not _has_events(doc):
                doc = self._run_earlier_components(nlp, doc.copy())
            if _has_events(doc) and analysis(doc)["events"]:
                samples.append(Sample.annotated(doc, gold_of(example.reference)))
        if samples and (fitted := fit_relevance(samples)[samples[0].lang]):
            self.restore(self.data | fitted)

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        """One step of gradient descent for each text with an event, from the present weights."""
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        for example in examples:
            if not _has_events(example.predicted):
                warnings.warn(
                    f"{self.name} learns only if the components before it are annotating ones.",
                    stacklevel=1,
                )
            elif self.data and analysis(example.predicted)["events"]:
                gold = gold_of(example.reference)
                if gold.get("borderline") != "maybe":
                    losses[self.name] += self._step(example.predicted, gold["relevant"]) ** 2
        return losses

    def _step(self, doc: Doc, relevant: bool) -> float:
        """Returns the error before the step."""
        vector, traits = self._word_vector(doc), text_traits(analysis(doc))
        error = _probability(self.data, vector, traits) - relevant
        for unit, weight in vector.items():
            self.data["words"][unit] -= LEARN_RATE * error * weight
        for trait in traits:
            self.data["traits"][trait] = self.data["traits"].get(trait, 0) - LEARN_RATE * error
        return error

    def _word_vector(self, doc: Doc) -> dict[str, float]:
        words = doc.to_array(LOWER)[:LEAD_TOKENS].tolist()
        return weighted(Counter(filter(None, map(self.units.get, words))), self.data["idf"])

    def _run_earlier_components(self, nlp: Language, doc: Doc) -> Doc:
        for _, component in nlp.pipeline:
            if component is self:
                break
            doc = component(doc)
        return doc


def _probability(weights: dict[str, Any], vector: dict[str, float], traits: list[str]) -> float:
    margin = sum(map(mul, map(weights["words"].__getitem__, vector), vector.values()))
    margin += sum(map(weights["traits"].get, traits, repeat(0))) + weights["bias"]
    return 1 / (1 + math.exp(-max(-30, min(margin, 30))))


def _has_events(doc: Doc) -> bool:
    """Whether the template has run, even if it found none."""
    return KEY in doc.user_data and "events" in analysis(doc)
