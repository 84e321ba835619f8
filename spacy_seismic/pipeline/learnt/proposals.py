"""Pooling the spans that written rules and learners propose, each with its value and evidence.

The evidence that a span fills a slot is kept in that slot's fill, among its hints.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from spacy_seismic.matching.grammar import as_list
from spacy_seismic.matching.offers import Offer, add_details, hints_of
from spacy_seismic.matching.reading import Candidate, Match
from spacy_seismic.normalize import counts, measures
from spacy_seismic.normalize.dates import date_offer
from spacy_seismic.pipeline.learnt.alignment import COUNT_CUE, NUMBER_CUE, Hit, Outline
from spacy_seismic.pipeline.learnt.passage import Passage
from spacy_seismic.pipeline.learnt.weights import Array, Features
from spacy_seismic.scenario import Scenario

Key = tuple[int, int, str]  # first word, last word, label
TYPES_OF_LABEL = {"DATE": ("date",), "TIME": ("time",), "LOCATION": ("place", "country")}
TYPE_OF_CUE = {COUNT_CUE: "count", NUMBER_CUE: "number"}
READERS = {"count": counts.count, "number": measures.number}
SPAN_TYPES = ("text", "place")  # the other types have values that only rules can read
MARGINS = (-1, -0.6, -0.2, 0.3)


@dataclass
class Proposals:
    passage: Passage
    outline: Outline
    candidates: list[Candidate]
    cues: list[Match]


class Pool:
    """Unlike the written rules' entities, proposals may overlap."""

    def __init__(self, passage: Passage, scenario: Scenario) -> None:
        self.passage = passage
        self.scenario = scenario
        self.fills: dict[Key, dict[str, Offer]] = defaultdict(dict)
        self.traits: dict[Key, tuple[str, ...]] = {}
        # By slot and word, the proposals that have a value or a position of their own.
        self.valued: dict[tuple[str, int], list[Key]] = defaultdict(list)
        for entity in passage.entities:
            self._add_written(entity)
        for cue in passage.cues:
            if slot_type := TYPE_OF_CUE.get(cue.rule["cue"]):
                slots = [
                    s for s in self._of_types(slot_type) if not self._over(s, cue.first, cue.last)
                ]
                if slots and (fill := READERS[slot_type](cue)):
                    for slot in slots:
                        self._add(slot, cue.first, cue.last, fill, {"any": 1})

    def add_hit(self, hit: Hit) -> None:
        rule, kind = hit.rule, str(hit.rule.get("kind", "full"))
        given = dict(rule.get("with", {}))
        precision = given.pop("precision", 0.9)
        slots = as_list(rule.get("slot") or self._of_label(rule["label"]))
        for slot in filter(self.scenario.slots.__contains__, slots):
            for key in self._propose(slot, hit.first, hit.last, given):
                evidence = self.fills[key][slot]["hints"]["evidence"]
                evidence[kind] = 1
                evidence[f"{kind}_precision"] = max(
                    evidence.get(f"{kind}_precision", 0), 2 * precision
                )
                evidence["patterns"] = min(evidence.get("patterns", 0) + 0.25, 1.5)

    def add_span(self, label: str, first: int, last: int) -> None:
        for slot in self._of_label(label):
            for key in self._propose(slot, first, last, {}):
                self.fills[key][slot]["hints"]["evidence"]["classified"] = 1

    def add_repeats(self, label: str, spans: list[tuple[int, int]]) -> None:
        """The other places where the text has the same words."""
        distinct = {self.passage.keys[first:last]: (first, last) for first, last in spans}
        repeats = [each for span in distinct.values() for each in self.passage.occurrences(*span)]
        slots = self._of_label(label)
        for first, last in sorted(repeats):
            for slot in slots:
                self._propose(slot, first, last, {})

    def add_margins(self, margins: dict[str, Array]) -> None:
        listed = {label: edges.tolist() for label, edges in margins.items()}
        for (first, last, label), fills in self.fills.items():
            if label in listed:
                evidence = _margin_evidence(listed[label], first, last)
                for fill in fills.values():
                    fill["hints"]["evidence"] |= evidence

    def candidates(self) -> Iterator[Candidate]:
        for key, fills in sorted(self.fills.items()):
            first, last, label = key
            named = [fill | {"slot": slot} for slot, fill in fills.items()]
            sentence = self.passage.sentence_of(first)
            yield Candidate(
                {"label": label}, sentence, first, last, named, self.traits.get(key, ())
            )

    def _add_written(self, entity: Candidate) -> None:
        label = entity.rule["label"]
        for fill in entity.fills:
            named = as_list(fill.get("slot") or entity.rule.get("slot") or [])
            slots = self._of_types("count") if "bound" in fill else []
            slots += named or self.scenario.slots_for(label, fill)
            if not named:
                slots += self._typed(label, fill)
            for slot in filter(self.scenario.slots.__contains__, dict.fromkeys(slots)):
                rule = "own" if slot in named else "other" if named else label
                if rule == "other" and len(entity.fills) > 1:
                    continue
                key = self._add(slot, entity.first, entity.last, fill, {f"written={rule}": 1})
                self.traits[key] = entity.traits

    def _typed(self, label: str, fill: Offer) -> list[str]:
        """The slots whose type this label reads, whatever their own label."""
        types = TYPES_OF_LABEL.get(label, ())
        if "country" in types and self._of_types("country"):
            types = ("country",) if fill.get("kind") == "country" else ("place",)
        return self._of_types(*types)

    def _propose(self, slot: str, first: int, last: int, given: dict[str, Any]) -> list[Key]:
        """The proposals that stand for this span: itself, or the entities that it touches."""
        declared = self.scenario.slots[slot]
        key = first, last, declared.label
        if slot in self.fills.get(key, ()):
            return [key]
        if not (words := self.passage.reading.between(first, last).split()):
            return []
        fill: Offer = {"value": " ".join(words)}
        touched = self._over(slot, first, last)
        if declared.type in SPAN_TYPES:
            known = (self.fills[k][slot] for k in touched if first <= k[0] and k[1] <= last)
            if place := next((other for other in known if "lat" in other), None):
                fill = {"near": place["value"], **place, **fill}
        elif touched:
            return touched
        elif declared.type == "date":
            fill = date_offer(None, {"form": "unread"})
        elif declared.type == "flag":
            fill = {"value": True}
        elif "value" not in given:
            return []
        elif declared.type == "count":
            fill["bound"] = "exact"
        add_details(fill, given)
        return [self._add(slot, first, last, fill, {})]

    def _add(self, slot: str, first: int, last: int, fill: Offer, evidence: Features) -> Key:
        key = first, last, self.scenario.slots[slot].label
        if self.scenario.slots[slot].type == "country" and not self._of_types("place"):
            fill = fill | {"value": fill.get("country", fill["value"])}  # else the template does it
        if slot not in self.fills[key]:
            self.fills[key][slot] = fill | {"hints": hints_of(fill) | {"evidence": dict(evidence)}}
            if "lat" in fill or self.scenario.slots[slot].type not in SPAN_TYPES:
                for at in range(first, last):
                    self.valued[slot, at].append(key)
        return key

    def _over(self, slot: str, first: int, last: int) -> list[Key]:
        keys: list[Key] = []
        for at in range(first, last):
            keys += self.valued.get((slot, at), ())
        return list(dict.fromkeys(keys))

    def _of_label(self, label: str) -> list[str]:
        return [name for name, slot in self.scenario.slots.items() if slot.label == label]

    def _of_types(self, *types: str) -> list[str]:
        return [name for name, slot in self.scenario.slots.items() if slot.type in types]


def _margin_evidence(margins: list[list[float]], first: int, last: int) -> Features:
    starts, inside, ends = margins
    within = inside[first:last]
    values = {
        "start": starts[first],
        "end": ends[last - 1],
        "inside": sum(within) / len(within),
        "least_inside": min(within),
        "outside": max([*inside[max(first - 1, 0) : first], *inside[last : last + 1], -1]),
        "inner_edge": max([*starts[first + 1 : last], *ends[first : last - 1], -1]),
    }
    evidence = {name: round(max(value, -1.5) + 1, 2) for name, value in values.items()}
    weaker = min(values["start"], values["end"])
    return evidence | {f"edges>{bound}": 1 for bound in MARGINS if weaker > bound}
