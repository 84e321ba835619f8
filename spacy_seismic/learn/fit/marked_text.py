"""A marked text, read once for all the learners."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from spacy_seismic.learn.inline import Article, Mark
from spacy_seismic.pipeline.aliases import words_of
from spacy_seismic.pipeline.analysis import Analysis
from spacy_seismic.pipeline.learnt.links import Option, wording
from spacy_seismic.pipeline.learnt.passage import Passage
from spacy_seismic.pipeline.learnt.weights import Array
from spacy_seismic.scenario import Scenario

SPARE_WORDS = 2  # that a written rule's span may have beside those that were marked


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

    def marks_of(self, analysed: Analysis, option: Option) -> list[Mark]:
        """The marks that say this mention fills this slot."""
        mention = analysed["mentions"][option.mention]
        slot_type = self.scenario.slots[option.slot].type
        fill, marks = mention["fills"][option.slot], []
        written = any(name.startswith("written") for name in fill["hints"]["evidence"])
        for first, last, mark in self.spans:
            if mark.slot != option.slot or last <= mention["first"] or mention["last"] <= first:
                continue
            spare = first - mention["first"], mention["last"] - last
            if slot_type == "text":
                right = spare == (0, 0) or (
                    written and min(spare) >= 0 and sum(spare) <= SPARE_WORDS
                )
            elif slot_type == "place":
                right = spare == (0, 0) or written
            else:
                right = mark.value is None or self.answer(mark) == wording(analysed, option)
            if right:
                marks.append(mark)
        return marks

    def targets(self, analysed: Analysis, options: list[Option]) -> Array:
        """An unmarked mention of a right value is neither an example nor a counterexample."""
        marked = [any(map(self.counts, self.marks_of(analysed, option))) for option in options]
        answers = {
            (mark.slot, self.answer(mark)) for mark in self.article.marks if self.counts(mark)
        }
        targets = np.array(marked, "float32")
        for n, option in enumerate(options):
            every_mention = self.scenario.slots[option.slot].many or self.scenario.equal_events
            if (
                not (marked[n] or every_mention)
                and (option.slot, wording(analysed, option)) in answers
            ):
                targets[n] = np.nan
        return targets

    def sentence_targets(self) -> Array:
        """Whether each sentence holds the main event, and whether it holds another."""
        targets = np.zeros((len(self.passage.reading.sentences), 2), "float32")
        for first, _, mark in self.spans:
            if mark.slot:
                targets[self.passage.sentence_of(first), int(not self.counts(mark))] = 1
        return targets
