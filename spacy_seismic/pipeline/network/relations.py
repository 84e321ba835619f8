"""`seismic_relations`: scores the links between each entity and the event's mentions.

An entity gets two links for each slot that it could fill: one from the main event's first
mention, and one from the event mention nearest to it. It also gets a score for each qualifier.
"""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.training import Example

from spacy_seismic.pipeline.analysis import Analysis, Mention, Relation
from spacy_seismic.pipeline.features import COMPARISONS, nearest_anchors
from spacy_seismic.pipeline.gold import (
    Gold,
    gold_events,
    gold_of,
    gold_segment,
    is_answer,
    is_misread,
    overlaps,
)
from spacy_seismic.pipeline.network.mention_features import mention_rows
from spacy_seismic.pipeline.network.models import Rows
from spacy_seismic.pipeline.network.trainable import Trainable

# A count is one place's share, was revised, or is a whole sequence's; an entity is of a further
# event that is news itself.
QUALIFIERS = ("share", "revised", "sequence", "fresh")
WORTH_KEEPING = 0.1  # a qualifier's score


class Relations(Trainable):
    @property
    def labels(self) -> tuple[str, ...]:
        """The model's outputs. The last pair serves any slot that training never saw."""
        slots = [*self.cfg["slots"], "other"]
        links = [f"{slot}:{event}" for slot in slots for event in ("main", "nearest")]
        return (*self.qualifiers, *links)

    @property
    def qualifiers(self) -> list[str]:
        return self.cfg.get("qualifiers", [])

    def initialize(
        self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language | None = None
    ) -> None:
        slots: set[str] = set()
        qualifiers: set[str | None] = set()
        for example in get_examples():
            gold = gold_of(example.reference)
            slots.update(mark["slot"] for mark in gold["marks"] if mark["slot"])
            qualifiers.update(mark.get("qualifier") for mark in gold["marks"])
            if gold.get("fresh"):
                qualifiers.add("fresh")
        self.cfg["slots"] = sorted(slots)
        self.cfg["qualifiers"] = [name for name in QUALIFIERS if name in qualifiers]
        super().initialize(get_examples, nlp=nlp)

    def sample(self, analysed: Analysis, gold: Gold) -> Rows:
        """The segmenter has not run yet, so the gold segments stand in for its output."""
        for number, sentence in enumerate(analysed["sentences"]):
            sentence["segment"] = gold_segment(sentence, gold)
            sentence["main"] = number % 5 / 4
        return self.rows(analysed)

    def rows(self, analysed: Analysis) -> Rows:
        return mention_rows(analysed)

    def targets(self, analysed: Analysis, gold: Gold) -> Any:
        mentions, columns = analysed["mentions"], self._columns()
        targets = np.full((len(mentions), len(self.labels)), np.nan, "float32")
        events = [{s: gold_events(m, s, gold) for s in m["fills"]} for m in mentions]
        for i, anchor in enumerate(nearest_anchors(analysed)):
            if is_misread(mentions[i], gold):
                continue
            of_anchor = set() if anchor is None else set().union(*events[anchor].values())
            qualified = _gold_qualifiers(mentions[i], gold)
            for column, name in enumerate(self.qualifiers):
                targets[i, column] = qualified.get(name, np.nan)
            for slot, filled in events[i].items():
                # An unmarked mention of the right value is neither an example nor a counterexample.
                unmarked = not filled and i not in analysed["anchors"]
                if unmarked and is_answer(mentions[i]["fills"][slot], slot, gold, analysed["text"]):
                    continue
                if qualified.get("sequence"):
                    filled = set()
                column = columns.get(slot, len(self.labels) - 2)
                targets[i, column : column + 2] = 0 in filled, bool(of_anchor & filled)
        return targets

    def annotate(self, analysed: Analysis, scores: Any) -> None:
        mentions, columns, rows = analysed["mentions"], self._columns(), scores.tolist()
        analysed["notes"].pop(COMPARISONS, None)

        def belief_in_main(anchor: int) -> float:
            """Capped, so that the first of the believed anchors leads."""
            slots = mentions[anchor]["fills"]
            return min(0.5, max(rows[anchor][columns.get(slot, -2)] for slot in slots))

        lead = max(analysed["anchors"], key=belief_in_main, default=0)
        links: list[Relation] = []
        for tail, nearest in enumerate(nearest_anchors(analysed)):
            mention, row = mentions[tail], rows[tail]
            scored = zip(self.qualifiers, row, strict=False)
            mention["qualifiers"] = {name: p for name, p in scored if p > WORTH_KEEPING}
            for slot in mention["fills"]:
                column = columns.get(slot, -2)
                links.append(_link(lead, tail, slot, "main", row[column]))
                if nearest is not None:
                    links.append(_link(nearest, tail, slot, "nearest", row[column + 1]))
        analysed["relations"] = links

    def _columns(self) -> dict[str, int]:
        """That of each slot's main link; its nearest link has the next."""
        first = len(self.qualifiers)
        return {slot: first + 2 * i for i, slot in enumerate(self.cfg["slots"])}


def _link(head: int, tail: int, slot: str, event: str, score: float) -> Relation:
    return {"head": head, "tail": tail, "slot": slot, "event": event, "score": score}


def _gold_qualifiers(mention: Mention, gold: Gold) -> dict[str, bool]:
    """Those that its marks settle. Only the main event's counts are qualified in the corpus."""
    marks = [m for m in gold["marks"] if m["slot"] in mention["fills"] and overlaps(m, mention)]
    settled = {"fresh": any(mark["event"] in gold.get("fresh", ()) for mark in marks)}
    if any("bound" in fill for fill in mention["fills"].values()):
        if own := {mark.get("qualifier") for mark in marks if mark["event"] == 0}:
            settled |= {name: name in own for name in ("share", "revised", "sequence")}
        elif not marks:
            settled["sequence"] = False
    return settled
