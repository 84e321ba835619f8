"""`seismic_template`: builds the events from the scored relations."""

from collections import defaultdict

from spacy.tokens import Doc

from spacy_seismic.document import Event, fill_of
from spacy_seismic.matching.offers import Offer, public
from spacy_seismic.pipeline.analysis import Analysis, Relation, analysis, identity, offered
from spacy_seismic.pipeline.component import Component
from spacy_seismic.pipeline.template.counts import chosen_counts
from spacy_seismic.pipeline.template.equal_events import equal_events
from spacy_seismic.pipeline.template.exclusions import admitted, drop_local_denials
from spacy_seismic.pipeline.template.fills import Choices, FillMaker
from spacy_seismic.pipeline.template.further_events import FurtherEvent, further_events
from spacy_seismic.pipeline.template.instants import add_instant
from spacy_seismic.pipeline.template.rivals import in_order
from spacy_seismic.pipeline.template.strategies import STRATEGIES
from spacy_seismic.pipeline.template.whereabouts import add_whereabouts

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
        analysed = analysis(doc)
        if "relations" not in analysed:
            raise ValueError(f"{self.name} needs seismic_relations before it in the pipeline.")
        analysed["events"] = self.events(analysed)

    def events(self, analysed: Analysis) -> list[Event]:
        if not (analysed["anchors"] if self.scenario.anchor else analysed["mentions"]):
            return []
        make_fill = FillMaker(analysed, *self.data.get("calibration", ()))
        links = [link for link in analysed["relations"] if link["slot"] in self.scenario.slots]
        if self.scenario.equal_events:
            groups = equal_events(analysed, links, self.scenario)
            return [self._event(_by_score(group), make_fill) for group in groups]
        further = further_events(analysed, links, self.scenario)
        if main := self._main_event(links, further, make_fill):
            return [main, *(self._further_event(event, make_fill) for event in further)]
        return []

    def _main_event(
        self, links: list[Relation], further: list[FurtherEvent], make_fill: FillMaker
    ) -> Event:
        analysed, anchor = make_fill.analysed, self.scenario.anchor
        of_others = {x["tail"] for event in further for x in event.links if x["event"] == "nearest"}
        main = [link for link in links if link["event"] == "main"]
        name = [link for link in main if anchor and link["head"] == link["tail"]]
        rest = [x for x in main if x["slot"] != anchor and x["tail"] not in of_others]
        believed = STRATEGIES[self.strategy](analysed, rest, self.scenario)
        ranked = in_order(analysed, admitted(analysed, believed, self.scenario), self.scenario)
        return self._event(name + ranked, make_fill, rest)

    def _further_event(self, further: FurtherEvent, make_fill: FillMaker) -> Event:
        event = self._event(_by_score(further.links), make_fill)
        for name in event:
            if further.kind == "fresh" and name == self.scenario.anchor:
                fill_of(event, name)["fresh"] = True
            elif further.kind == "main_shock" and self.scenario.slots[name].type == "count":
                fill_of(event, name)["scope"] = "sequence"
        return event

    def _event(
        self, links: list[Relation], make_fill: FillMaker, weak_links: list[Relation] | None = None
    ) -> Event:
        """`links` are the believed ones, the best first."""
        by_slot: dict[str, list[Relation]] = defaultdict(list)
        for link in links:
            by_slot[link["slot"]].append(link)
        choices: Choices = {}
        for name, own in by_slot.items():
            slot = self.scenario.slots[name]
            if slot.type == "count" and not slot.many:
                choices[name] = chosen_counts(own, weak_links or [], make_fill)
            else:
                choices[name] = _distinct_fills(own, make_fill)
        drop_local_denials(choices, self.scenario)
        add_whereabouts(choices, self.scenario, make_fill, weak_links or [])
        add_instant(choices, self.scenario)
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


def _by_score(links: list[Relation]) -> list[Relation]:
    return sorted(links, key=lambda link: -link["score"])


def _distinct_fills(links: list[Relation], make_fill: FillMaker) -> list[Offer]:
    fills: dict[str, Offer] = {}
    for link in links:
        offer = offered(make_fill.analysed, link)
        value = identity(offer)
        if value not in fills and len(fills) < MOST_IN_A_LIST:
            fills[value] = make_fill(link)
        elif value in fills and "offset" in offer:
            # The headline names the place, and only a later mention says how far off it was.
            fills[value].setdefault("offset", offer["offset"])
    return list(fills.values())
