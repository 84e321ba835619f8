"""What decides between a slot's believed values, whichever strategy has ranked them."""

from spacy_seismic.matching.offers import Offer, hints_of
from spacy_seismic.pipeline.analysis import Analysis, Relation, offered
from spacy_seismic.pipeline.template.strategies import Candidates
from spacy_seismic.pipeline.traits import has_cue
from spacy_seismic.scenario import Scenario

LISTED = 0.6  # the score that a value needs to join a list, where each wrong one shows


def in_order(found: Analysis, candidates: Candidates, scenario: Scenario) -> list[Relation]:
    """The links that may fill their slots, the best first."""
    weighed = []
    for rank, link in candidates:
        slot = scenario.slots[link["slot"]]
        if has_cue(found["mentions"][link["tail"]]["traits"], "dateline"):
            continue
        if slot.many and slot.type == "place" and scenario.earthquakes and link["score"] < LISTED:
            continue
        weighed.append((rank * _firmness(offered(found, link), slot.type), link))
    weighed.sort(key=lambda candidate: -candidate[0])
    return [link for _, link in weighed]


def _firmness(fill: Offer, slot_type: str) -> float:
    """How well a believed value stands against its rivals. A pattern may say so itself."""
    if fill.get("bound") == "vague" or (slot_type == "place" and fill.get("kind") == "country"):
        return 0.25
    if slot_type == "place" and fill.get("kind") == "region":
        return 0.95  # of "La Habra, Calif.", the town
    if slot_type in ("count", "flag") and not fill["value"]:
        return 0.7  # "none" is often said of one town, or early on
    if slot_type == "count" and fill["value"] == 1:
        return 0.7  # often one victim's story
    return 0.85 if fill.get("bound") == "about" else hints_of(fill).get("firmness", 1)
