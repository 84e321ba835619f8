"""The other events that a text quotes beside its main one."""

from collections import defaultdict

from spacy_seismic.pipeline.analysis import Analysis, Relation
from spacy_seismic.pipeline.template.strategies import LINKED, Merits
from spacy_seismic.scenario import Scenario


def earlier_events(found: Analysis, links: list[Relation], scenario: Scenario) -> list[Merits]:
    """Group the entities that go with a mention of another event than the main one."""
    believed = [link for link in links if link["score"] >= LINKED]
    main = {link["tail"] for link in believed if link["event"] == "main"}
    groups: dict[int, Merits] = defaultdict(list)
    for link in believed:
        if link["event"] == "nearest" and main.isdisjoint((link["head"], link["tail"])):
            groups[link["head"]].append((link["score"], link))
    events: list[Merits] = []
    last_sentence = -2
    for head, group in sorted(groups.items()):
        sentence = found["mentions"][head]["sentence"]
        # "That quake killed..." in the next sentence goes on with the same event.
        repeated = _slots(group) & _slots(events[-1]) if events else set()
        if (
            sentence == last_sentence + 1
            and len(repeated) < 3
            and scenario.slot_of_type("date") not in repeated
        ):
            events[-1] += group
        else:
            events.append(group)
        last_sentence = sentence
    return [event for event in events if len(_slots(event) - {scenario.anchor}) > 1]


def _slots(merits: Merits) -> set[str]:
    return {link["slot"] for _, link in merits}
