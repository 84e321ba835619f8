"""`seismic_template`: builds the events from the scored relations."""

import math
from collections import defaultdict

from spacy.tokens import Doc

from spacy_seismic.document import Event
from spacy_seismic.matching.offers import (
    Offer,
    public,
)
from spacy_seismic.pipeline.analysis import Analysis, Relation, analysis, identity, offered
from spacy_seismic.pipeline.component import Component
from spacy_seismic.pipeline.template.derived import add_derived
from spacy_seismic.pipeline.template.earlier_events import earlier_events
from spacy_seismic.pipeline.template.equal_events import equal_events
from spacy_seismic.pipeline.template.strategies import STRATEGIES, Merits

MOST_ALTERNATIVES = 3
MOST_IN_A_LIST = 50


class Template(Component):
    """`data["calibration"]` is the slope and intercept from a link's logit to a confidence."""

    def __init__(self, name: str, scenario: str | None, strategy: str) -> None:
        if strategy not in STRATEGIES:
            raise ValueError(
                f"{name}: strategy is one of {', '.join(STRATEGIES)}, not '{strategy}'."
            )
        super().__init__(name, scenario)
        self.strategy = strategy

    def annotate(self, doc: Doc) -> None:
        found = analysis(doc)
        if "relations" not in found:
            raise ValueError(f"{self.name} needs seismic_relations before it in the pipeline.")
        found["events"] = self.events(found)

    def events(self, found: Analysis) -> list[Event]:
        if not (found["anchors"] if self.scenario.anchor else found["mentions"]):
            return []
        links = [link for link in found["relations"] if link["slot"] in self.scenario.slots]
        if self.scenario.equal_events:
            events = equal_events(found, links, self.scenario)
            return [self._event(found, merits, []) for merits in events]
        main_links = [link for link in links if link["event"] == "main"]
        merits = STRATEGIES[self.strategy](found, main_links, self.scenario)
        if self.scenario.anchor:  # an event always has its name
            lead = (link for link in main_links if link["head"] == link["tail"])
            merits = [m for m in merits if m[1]["slot"] != self.scenario.anchor]
            merits += [(1, link) for link in lead]
        main = self._event(found, merits, main_links)
        others = (
            self._event(found, group, []) for group in earlier_events(found, links, self.scenario)
        )
        return [main, *others] if main else []

    def _event(self, found: Analysis, merits: Merits, weak_links: list[Relation]) -> Event:
        ranked: dict[str, dict[str, Offer]] = defaultdict(dict)
        for _, link in sorted(merits, key=lambda merit: -merit[0]):
            rivals = ranked[link["slot"]]
            value = identity(offered(found, link))
            if value not in rivals and len(rivals) < MOST_IN_A_LIST:
                rivals[value] = self._fill(found, link)
        choices = {slot: list(rivals.values()) for slot, rivals in ranked.items()}
        add_derived(choices, found, self.scenario, lambda link: self._fill(found, link), weak_links)
        event: Event = {}
        for name, slot in self.scenario.slots.items():
            if not (fills := choices.get(name)):
                continue
            if slot.many:
                event[name] = sorted(map(public, fills), key=lambda fill: fill["start"])
                continue
            best = event[name] = public(fills[0])
            if fills[1:]:
                best["alternatives"] = [public(f) for f in fills[1 : 1 + MOST_ALTERNATIVES]]
        return event

    def _fill(self, found: Analysis, link: Relation) -> Offer:
        mention = found["mentions"][link["tail"]]
        fill, start, end = offered(found, link), mention["start"], mention["end"]
        slope, intercept = self.data.get("calibration", (1, 0))
        score = min(max(link["score"], 1e-4), 1 - 1e-4)
        confidence = 1 / (1 + math.exp(-slope * math.log(score / (1 - score)) - intercept))
        return {
            "value": fill["value"],
            "text": found["text"][start:end],
            "start": start,
            "end": end,
            "confidence": round(confidence, 3),
            **fill,
        }
