"""`seismic_relations`: scores the links between each entity and the event's mentions.

An entity gets two links for each slot that it could fill: one from the main event's first
mention, and one from the event mention nearest to it.
"""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.training import Example

from spacy_seismic.pipeline.analysis import Analysis, Relation
from spacy_seismic.pipeline.features import mention_rows, nearest_anchors
from spacy_seismic.pipeline.gold import (
    Gold,
    gold_events,
    gold_of,
    gold_segment,
    is_answer,
    is_misread,
)
from spacy_seismic.pipeline.network.models import Rows
from spacy_seismic.pipeline.network.trainable import Trainable


class Relations(Trainable):
    @property
    def labels(self) -> tuple[str, ...]:
        """The model's outputs. The last pair serves any slot that training never saw."""
        slots = [*self.cfg["slots"], "other"]
        return tuple(f"{slot}:{event}" for slot in slots for event in ("main", "nearest"))

    def initialize(
        self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language | None = None
    ) -> None:
        marks = (mark for example in get_examples() for mark in gold_of(example.reference)["marks"])
        self.cfg["slots"] = sorted({mark["slot"] for mark in marks if mark["slot"]})
        super().initialize(get_examples, nlp=nlp)

    def sample(self, found: Analysis, gold: Gold) -> Rows:
        """The segmenter has not run yet, so the gold segments stand in for its output."""
        for number, sentence in enumerate(found["sentences"]):
            sentence["segment"] = gold_segment(sentence, gold)
            sentence["main"] = number % 5 / 4
        return self.rows(found)

    def rows(self, found: Analysis) -> Rows:
        return mention_rows(found)

    def targets(self, found: Analysis, gold: Gold) -> Any:
        mentions, columns = found["mentions"], self._columns()
        targets = np.full((len(mentions), len(self.labels)), np.nan, "float32")
        events = [{s: gold_events(m, s, gold) for s in m["fills"]} for m in mentions]
        for i, anchor in enumerate(nearest_anchors(found)):
            if is_misread(mentions[i], gold):
                continue
            named = set().union(*events[anchor].values()) if anchor is not None else set()
            for slot, filled in events[i].items():
                column = columns.get(slot, -2)
                # An unmarked mention of the right value is neither an example nor a counterexample.
                if filled or not is_answer(mentions[i]["fills"][slot], slot, gold, found["text"]):
                    targets[i, column] = 0 in filled
                    targets[i, column + 1] = bool(named & filled)
                elif i in found["anchors"]:
                    targets[i, column : column + 2] = 0
        return targets

    def annotate(self, found: Analysis, scores: Any) -> None:
        mentions, columns, rows = found["mentions"], self._columns(), scores.tolist()

        def is_main(i: int) -> float:
            return min(0.5, max(rows[i][columns.get(slot, -2)] for slot in mentions[i]["fills"]))

        lead = max(found["anchors"], key=is_main, default=0)
        links: list[Relation] = []
        for tail, nearest in enumerate(nearest_anchors(found)):
            for slot in mentions[tail]["fills"]:
                column = columns.get(slot, -2)
                for head, event, score in (
                    (lead, "main", rows[tail][column]),
                    (nearest, "nearest", rows[tail][column + 1]),
                ):
                    if head is not None:
                        links.append(
                            {
                                "head": head,
                                "tail": tail,
                                "slot": slot,
                                "event": event,
                                "score": score,
                            }
                        )
        found["relations"] = links

    def _columns(self) -> dict[str, int]:
        return {slot: 2 * i for i, slot in enumerate(self.cfg["slots"])}
