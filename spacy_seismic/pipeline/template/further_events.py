"""The events that a text tells of beside its main one: earlier ones, and other fresh ones."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal

from spacy_seismic import places
from spacy_seismic.document import size_of
from spacy_seismic.matching.offers import hints_of
from spacy_seismic.pipeline.analysis import Analysis, Mention, Relation, offered
from spacy_seismic.pipeline.features import (
    date_of,
    first_offer,
    is_old,
    is_place,
    mentions_by_sentence,
    tells_of_a_further_shock,
)
from spacy_seismic.pipeline.template.counts import LIKELY, qualifier
from spacy_seismic.pipeline.template.strategies import LINKED
from spacy_seismic.pipeline.traits import has_cue
from spacy_seismic.scenario import Scenario

FAR_KM = 700  # between the edges of two places that no one event strikes
LEADING_TOLL = 1_000  # a fresh disaster of this size would open the text, and have its day
REACH = 12  # entities back, for a date that may still hold
PAST_CUES = {f"has={cue}" for cue in ("past", "comparison", "pluperfect", "days_earlier", "feared")}
CALENDAR_FORMS = ("calendar", "month", "year")


@dataclass(slots=True)
class FurtherEvent:
    links: list[Relation] = field(default_factory=list)
    # The main shock is the recent, earlier event of a story about its aftershock.
    kind: Literal["earlier", "fresh", "main_shock"] = "earlier"
    distant: bool = False  # it is told of apart, and lies far from the main event

    @property
    def slots(self) -> set[str]:
        return {link["slot"] for link in self.links}


def further_events(
    analysed: Analysis, links: list[Relation], scenario: Scenario
) -> list[FurtherEvent]:
    """Group the entities that go with a mention of another event than the main one."""
    mentions = analysed["mentions"]
    believed = [link for link in links if link["score"] >= LINKED]
    main = {link["tail"] for link in believed if link["event"] == "main"}
    main = {tail for tail in main if qualifier(mentions[tail], "fresh") < LIKELY}
    distant = _of_distant_events(analysed, main)
    main -= distant
    by_anchor: dict[int, FurtherEvent] = defaultdict(FurtherEvent)
    for link in believed:
        if link["event"] == "nearest" and link["head"] not in main and link["tail"] not in main:
            by_anchor[link["head"]].links.append(link)
            by_anchor[link["head"]].distant = link["head"] in distant
    events: list[FurtherEvent] = []
    last_sentence = -2
    for anchor, event in sorted(by_anchor.items()):
        sentence = mentions[anchor]["sentence"]
        if sentence == last_sentence + 1 and _continues(analysed, event, events[-1], scenario):
            events[-1].links += event.links
        else:
            events.append(event)
        last_sentence = sentence
    for event in events:
        event.kind = _kind(analysed, event, scenario)
        if event.kind == "fresh":
            event.links += _day_of_the_round_up(analysed, event, believed, scenario)
    _add_sequence_tolls(analysed, links, main, events, scenario)
    return [event for event in events if _says_enough(event, scenario)]


def _of_distant_events(analysed: Analysis, main: set[int]) -> set[int]:
    """The entities of each sentence such as "Elsewhere, a quake killed 45 in Iran"."""
    mentions, distant = analysed["mentions"], set()
    mapped = [i for i, mention in enumerate(mentions) if "lat" in first_offer(mention)]
    home = next((i for i in mapped if i in main), None)
    if home is None:
        return set()
    groups = mentions_by_sentence(analysed)
    for anchor in analysed["anchors"]:
        sentence = mentions[anchor]["sentence"]
        if sentence <= mentions[home]["sentence"] or anchor in distant:
            continue
        traits, group = mentions[anchor]["traits"], groups[sentence]
        if not has_cue(traits, "indefinite") or "kind=tsunami" in traits["kind"]:
            continue
        named = [mentions[i] for i in group if "lat" in first_offer(mentions[i])]
        if named and all(_is_far(place, mentions[home]) for place in named):
            distant.update(group)
    return distant


def _is_far(place: Mention, home: Mention) -> bool:
    here, there = first_offer(place), first_offer(home)
    if here.get("country") == there.get("country") or has_cue(place["traits"], "felt"):
        return False
    away = places.distance_km((here["lat"], here["lon"]), (there["lat"], there["lon"]))
    return away > FAR_KM + hints_of(here).get("radius_km", 0) + hints_of(there).get("radius_km", 0)


def _continues(
    analysed: Analysis, event: FurtherEvent, previous: FurtherEvent, scenario: Scenario
) -> bool:
    """As "That quake killed..." does in the next sentence."""
    repeated = event.slots & previous.slots
    if len(repeated) > 2 or scenario.slot_of_type("date") in repeated or scenario.size in repeated:
        return False
    ours, theirs = _countries(analysed, event), _countries(analysed, previous)
    return not (ours and theirs and ours.isdisjoint(theirs))


def _countries(analysed: Analysis, event: FurtherEvent) -> set[str]:
    offers = (offered(analysed, link) for link in event.links)
    return {offer["country"] for offer in offers if "country" in offer}


def _kind(
    analysed: Analysis, event: FurtherEvent, scenario: Scenario
) -> Literal["earlier", "fresh", "main_shock"]:
    mentions = [analysed["mentions"][tail] for tail in {link["tail"] for link in event.links}]
    if any(_is_long_past(mention) for mention in mentions):
        return "earlier"
    if _is_fresh(analysed, event, mentions, scenario):
        return "fresh"
    elsewhere = any("country=other" in mention["traits"]["kind"] for mention in mentions)
    if scenario.earthquakes and not elsewhere and tells_of_a_further_shock(analysed):
        return "main_shock"
    return "earlier"


def _is_fresh(
    analysed: Analysis, event: FurtherEvent, mentions: list[Mention], scenario: Scenario
) -> bool:
    if not any(map(is_place, mentions)):
        return False
    if not any(map(date_of, mentions)):
        tolls = [offered(analysed, link) for link in event.links if link["slot"] == scenario.toll]
        if any((size_of(toll) or 0) >= LEADING_TOLL for toll in tolls):
            return False
    freshness = sum(qualifier(mention, "fresh") for mention in mentions) / len(mentions)
    if freshness >= LIKELY or not event.distant:
        return freshness >= LIKELY
    # The scorer has seen few round-ups, so a distant event is fresh unless a sign says otherwise.
    at = min(mention["sentence"] for mention in mentions)
    traits = analysed["sentences"][at]["traits"]
    if "heading" in traits["layout"] or not PAST_CUES.isdisjoint(traits["cues"]):
        return False
    first = min(link["tail"] for link in event.links)
    return not any(map(_is_long_past, analysed["mentions"][max(first - REACH, 0) : first]))


def _day_of_the_round_up(
    analysed: Analysis, event: FurtherEvent, believed: list[Relation], scenario: Scenario
) -> list[Relation]:
    """A day that the text gives before it names any place: "Two quakes struck on Tuesday."."""
    slot, mentions = scenario.slot_of_type("date"), analysed["mentions"]
    if slot in event.slots:
        return []
    placed = next(mention["sentence"] for mention in mentions if is_place(mention))
    days = (link for link in believed if link["slot"] == slot and link["event"] == "main")
    return [link for link in days if mentions[link["tail"]]["sentence"] < placed][:1]


def _is_long_past(mention: Mention) -> bool:
    if date := date_of(mention):
        return is_old(date) or ("age" not in date and date["form"] in CALENDAR_FORMS)
    return has_cue(mention["traits"], "long_ago")


def _add_sequence_tolls(
    analysed: Analysis,
    links: list[Relation],
    main: set[int],
    events: list[FurtherEvent],
    scenario: Scenario,
) -> None:
    """Give the main shock the tolls that no one shock is blamed for: "in all, 45 have died"."""
    taken = main | {link["tail"] for event in events for link in event.links}
    tolls = []
    for link in links:
        if link["event"] == "main" and link["tail"] not in taken:
            score = qualifier(analysed["mentions"][link["tail"]], "sequence")
            if score >= LINKED and scenario.slots[link["slot"]].type == "count":
                tolls.append(link | {"score": score})
    if not tolls or not tells_of_a_further_shock(analysed):
        return
    main_shock = next((event for event in events if event.kind == "main_shock"), None)
    if main_shock is None:
        names = [x for x in links if x["slot"] == scenario.anchor and x["event"] == "main"]
        main_shock = FurtherEvent([min(names, key=lambda link: link["score"])], "main_shock")
        events.append(main_shock)
    main_shock.links += tolls


def _says_enough(event: FurtherEvent, scenario: Scenario) -> bool:
    told = event.slots - {scenario.anchor}
    if event.kind == "main_shock" and any(scenario.slots[slot].type == "count" for slot in told):
        return True
    return len(told) > 1
