"""A marked text, read once for all the learners."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from spacy_seismic.learn.inline import Article, Mark
from spacy_seismic.matching.offers import Offer
from spacy_seismic.pipeline.aliases import words_of
from spacy_seismic.pipeline.analysis import Analysis
from spacy_seismic.pipeline.learnt.links import Option
from spacy_seismic.pipeline.learnt.passage import Passage
from spacy_seismic.pipeline.learnt.weights import Array
from spacy_seismic.scenario import Scenario

SPARE_WORDS = 2  # that a written rule's span may have beside those that were marked


class Filler(NamedTuple):
    """Some words, as they are proposed for one slot."""

    first: int
    last: int
    slot: str
    fill: Offer

    @classmethod
    def of(cls, analysed: Analysis, option: Option) -> "Filler":
        mention = analysed["mentions"][option.mention]
        return cls(mention["first"], mention["last"], option.slot, mention["fills"][option.slot])


@dataclass(eq=False)
class MarkedText:
    article: Article
    passage: Passage
    scenario: Scenario

    @cached_property
    def spans(self) -> list[tuple[int, int, Mark]]:
        """Each mark with its first and last word."""
        spans = ((*self.passage.words_of(m.start, m.end), m) for m in self.article.marks)
        return [(first, last, mark) for first, last, mark in spans if first < last]

    def counts(self, mark: Mark) -> bool:
        """Whether the mark fills a slot of an event that is to be extracted."""
        return bool(mark.slot) and (mark.event == 0 or bool(self.scenario.equal_events))

    def answer(self, mark: Mark) -> tuple[str, ...]:
        value = self.article.text[mark.start : mark.end] if mark.value is None else mark.value
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        return words_of(str(value))

    def marks_of(self, filler: Filler) -> list[Mark]:
        """The marks that say these words fill this slot."""
        slot_type, marks = self.scenario.slots[filler.slot].type, []
        written = any(name.startswith("written") for name in filler.fill["hints"]["evidence"])
        for first, last, mark in self.spans:
            if mark.slot != filler.slot or last <= filler.first or filler.last <= first:
                continue
            spare = first - filler.first, filler.last - last
            if slot_type == "text":
                holds_it = min(spare) >= 0 and sum(spare) <= SPARE_WORDS
                right = spare == (0, 0) or (written and holds_it)
            elif slot_type == "place":
                right = spare == (0, 0) or written
            else:
                right = mark.value is None or self.answer(mark) == self._wording(filler)
            if right:
                marks.append(mark)
        return marks

    def targets(self, fillers: list[Filler]) -> Array:
        """An unmarked mention of a right value is neither an example nor a counterexample."""
        answers = {(m.slot, self.answer(m)) for m in self.article.marks if self.counts(m)}
        targets = np.zeros(len(fillers), "float32")
        for n, filler in enumerate(fillers):
            every_mention = self.scenario.slots[filler.slot].many or self.scenario.equal_events
            if any(map(self.counts, self.marks_of(filler))):
                targets[n] = 1
            elif not every_mention and (filler.slot, self._wording(filler)) in answers:
                targets[n] = np.nan
        return targets

    def _wording(self, filler: Filler) -> tuple[str, ...]:
        if (value := filler.fill["value"]) is None:
            value = self.passage.reading.between(filler.first, filler.last)
        return words_of(str(value))

    def sentence_targets(self) -> Array:
        """Whether each sentence holds the main event, and whether it holds another."""
        targets = np.zeros((len(self.passage.reading.sentences), 2), "float32")
        for first, _, mark in self.spans:
            if mark.slot:
                targets[self.passage.sentence_of(first), int(not self.counts(mark))] = 1
        return targets
