"""Several events of equal standing: one for each filler of the anchor slot."""

from collections import defaultdict
from dataclasses import dataclass

from spacy_seismic.pipeline.aliases import is_same_name, is_shortened, words_of
from spacy_seismic.pipeline.analysis import Analysis, Relation, offered
from spacy_seismic.scenario import Scenario

BELIEVED = 0.5
SURE = 0.9
CONFLICT = 1.5  # how much more a slot that differs counts than one that agrees


@dataclass
class _Draft:
    anchor: Relation
    links: list[Relation]

    def best(self) -> dict[str, Relation]:
        return {link["slot"]: link for link in sorted(self.links, key=lambda link: link["score"])}


def equal_events(
    analysed: Analysis, links: list[Relation], scenario: Scenario
) -> list[list[Relation]]:
    """Mentions of the anchor make one event where their words and their fillers agree."""
    tails = defaultdict(list)
    for link in links:
        if link["event"] == "nearest" and link["score"] >= BELIEVED:
            tails[link["head"]].append(link)
    anchors = [x for x in links if x["slot"] == scenario.anchor and x["score"] >= BELIEVED]
    events: list[_Draft] = []
    for anchor in sorted(anchors, key=lambda link: -link["score"] - len(tails[link["tail"]])):
        draft = _Draft(anchor, tails[anchor["tail"]])
        if same := next((event for event in events if _agree(analysed, event, draft)), None):
            same.links += draft.links
            if len(_words(analysed, anchor)) > len(_words(analysed, same.anchor)):
                same.anchor = anchor
        elif draft.links or len(scenario.slots) == 1:
            events.append(draft)
    events.sort(key=lambda event: event.anchor["tail"])
    return [[event.anchor, *_one_role_each(analysed, event.links)] for event in events]


def _one_role_each(analysed: Analysis, links: list[Relation]) -> list[Relation]:
    """A name takes only its likeliest slot in an event, unless the other is beyond doubt too."""

    def outdoes(one: Relation, other: Relation) -> bool:
        labels = {analysed["mentions"][link["tail"]]["label"] for link in (one, other)}
        rivals = one["slot"] != other["slot"] and len(labels) == 1 and one["score"] > other["score"]
        return rivals and is_same_name(_words(analysed, one), _words(analysed, other))

    return [x for x in links if x["score"] >= SURE or not any(outdoes(y, x) for y in links)]


def _words(analysed: Analysis, link: Relation) -> tuple[str, ...]:
    return words_of(str(offered(analysed, link)["value"]))


def _agree(analysed: Analysis, one: _Draft, other: _Draft) -> bool:
    if not is_shortened(_words(analysed, one.anchor), _words(analysed, other.anchor)):
        return False
    ours, theirs = one.best(), other.best()
    # One sentence does not name a post twice for one change.
    sentences = {analysed["mentions"][draft.anchor["tail"]]["sentence"] for draft in (one, other)}
    balance = 0.0
    for slot in sorted(ours.keys() & theirs.keys()):
        alike = is_same_name(_words(analysed, ours[slot]), _words(analysed, theirs[slot]))
        if not alike and len(sentences) == 1:
            return False
        weight = min(ours[slot]["score"], theirs[slot]["score"])
        balance += weight if alike else -CONFLICT * weight
    return balance >= 0
