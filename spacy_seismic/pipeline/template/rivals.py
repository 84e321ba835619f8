"""What decides between a slot's believed values, whichever strategy has ranked them."""

from spacy_seismic.matching.offers import Offer, hints_of
from spacy_seismic.pipeline.analysis import Analysis, Relation, offered
from spacy_seismic.pipeline.template.strategies import Candidates
from spacy_seismic.pipeline.traits import MentionTraits, has_cue
from spacy_seismic.scenario import Scenario

OUTDATED = 0.4
WIDE_PLACES = ("range", "sea")


def in_order(analysed: Analysis, candidates: Candidates, scenario: Scenario) -> list[Relation]:
    """The best first, by the strategy's rank and the firmness of the value."""
    weighed = []
    for rank, link in candidates:
        slot, mention = scenario.slots[link["slot"]], analysed["mentions"][link["tail"]]
        words = analysed["text"][mention["start"] : mention["end"]]
        firmness = _firmness(offered(analysed, link), slot.type, words)
        if link["slot"] == scenario.size and _is_outdated(mention["traits"]):
            firmness *= OUTDATED
        weighed.append((rank * firmness, link))
    weighed.sort(key=lambda candidate: -candidate[0])
    return [link for _, link in weighed]


def _is_outdated(traits: MentionTraits) -> bool:
    """As the first figure is in "first put at 6.4, and later corrected to 6.1"."""
    corrected = has_cue(traits, "revised") and has_cue(traits, "corrected")
    return corrected and not has_cue(traits, "updated")


def _firmness(fill: Offer, slot_type: str, words: str) -> float:
    """How well a believed value stands against its rivals. A pattern may say so itself."""
    if slot_type == "place":
        return _firmness_of_place(fill)
    if slot_type == "time" and not any(map(str.isdigit, words)):
        return 0.8  # "around midnight" yields to 00:19
    if fill.get("bound") == "vague":
        return 0.25
    if slot_type in ("count", "flag") and not fill["value"]:
        return 0.7  # "none" is often said of one town, or early on
    if slot_type == "count" and fill["value"] == 1:
        return 0.7  # often one victim's story
    return 0.85 if fill.get("bound") == "about" else hints_of(fill).get("firmness", 1)


def _firmness_of_place(place: Offer) -> float:
    kind = place.get("kind")
    if kind == "country":
        return 0.25
    if kind in WIDE_PLACES and "near_epicentre" not in hints_of(place):
        return 0.6
    return 0.95 if kind == "region" else 1  # of "La Habra, Calif.", the town
