"""What decides between a slot's believed values, whichever strategy has ranked them."""

from bisect import bisect_left

from spacy_seismic.document import size_of
from spacy_seismic.matching.offers import Offer, hints_of
from spacy_seismic.pipeline.analysis import Analysis, Mention, Relation, offered
from spacy_seismic.pipeline.template.fills import Choices
from spacy_seismic.pipeline.template.strategies import Candidates
from spacy_seismic.pipeline.traits import MentionTraits, has_cue
from spacy_seismic.scenario import Scenario

LISTED = 0.7  # the score that a value needs to join a list, where each wrong one shows
SAID_TO_BE_FELT = 0.5
IN_A_DATELINE = ("place", "country", "date", "time")  # the types of slot that a dateline misleads
SEVERAL = 3
OUTDATED = 0.4
WIDE_PLACES = ("range", "sea")


def in_order(analysed: Analysis, candidates: Candidates, scenario: Scenario) -> list[Relation]:
    """The links that may fill their slots, the best first."""
    weighed = []
    for rank, link in _without_places_only_reached(analysed, candidates, scenario):
        slot, mention = scenario.slots[link["slot"]], analysed["mentions"][link["tail"]]
        listed = slot.many and slot.type == "place" and scenario.earthquakes
        counted = slot.type == "count" and scenario.earthquakes
        if counted and _is_no_toll(analysed, link, scenario.toll):
            continue
        if slot.type == "date" and _dates_something_else(analysed, mention):
            continue
        if _is_barred(mention["traits"], slot.type) or (listed and not _is_listed(mention, link)):
            continue
        words = analysed["text"][mention["start"] : mention["end"]]
        firmness = _firmness(offered(analysed, link), slot.type, words)
        if link["slot"] == scenario.size and _is_outdated(mention["traits"]):
            firmness *= OUTDATED
        weighed.append((rank * firmness, link))
    weighed.sort(key=lambda candidate: -candidate[0])
    return [link for _, link in weighed]


def _is_listed(mention: Mention, link: Relation) -> bool:
    return link["score"] >= (SAID_TO_BE_FELT if has_cue(mention["traits"], "felt") else LISTED)


def _is_outdated(traits: MentionTraits) -> bool:
    """As the first figure is in "first put at 6.4, and later corrected to 6.1"."""
    corrected = has_cue(traits, "revised") and has_cue(traits, "corrected")
    return corrected and not has_cue(traits, "updated")


def _is_no_toll(analysed: Analysis, link: Relation, toll: str | None) -> bool:
    """As in "fears up to 5,000 dead", or "floods killed 80, days after a quake"."""
    mention = analysed["mentions"][link["tail"]]
    traits = mention["traits"]
    if has_cue(traits, "feared") and offered(analysed, link).get("bound") == "about":
        return link["slot"] == toll
    if has_cue(traits, "recalled"):  # "the worst since 1948, when 300 died"
        return True
    is_blamed = has_cue(traits, "blamed_on_other")
    if not is_blamed and not has_cue(traits, "other_cause"):
        return False
    at = bisect_left(analysed["anchors"], link["tail"])
    around = [analysed["mentions"][a] for a in analysed["anchors"][max(at - 1, 0) : at + 1]]
    around = [anchor for anchor in around if anchor["sentence"] == mention["sentence"]]
    if is_blamed:  # but in "the quake and the floods killed 80", the toll is both disasters'
        return not any(has_cue(anchor["traits"], "joint_cause") for anchor in around)
    if len(around) != 1 or around[0]["start"] < mention["start"]:
        return False
    return has_cue(around[0]["traits"], "days_later")


def _dates_something_else(analysed: Analysis, mention: Mention) -> bool:
    """An update of the toll, or a photo, whose credit follows its caption."""
    traits, at = mention["traits"], mention["sentence"]
    if has_cue(traits, "struck") or has_cue(traits, "day_of_a_quake"):
        return False
    own, *following = (s["traits"]["cues"] for s in analysed["sentences"][at : at + 2])
    is_caption = "has=map" not in own and any("has=credit" in cues for cues in following)
    return is_caption or has_cue(traits, "day_of_an_update")


def _is_barred(traits: MentionTraits, slot_type: str) -> bool:
    if slot_type == "count":
        return has_cue(traits, "forecast") and has_cue(traits, "feared")
    return slot_type in IN_A_DATELINE and has_cue(traits, "dateline")


def drop_local_denials(choices: Choices, scenario: Scenario) -> None:
    """Where several people died, "no injuries" and "no damage" are said of one spot only."""
    toll = choices.get(scenario.toll or "")
    if not toll or not scenario.earthquakes or (size_of(toll[0]) or 0) < SEVERAL:
        return
    for name, fills in choices.items():
        if scenario.slots[name].type in ("count", "flag"):
            choices[name] = [fill for fill in fills if fill["value"] not in (0, False)]


def _without_places_only_reached(
    analysed: Analysis, candidates: Candidates, scenario: Scenario
) -> Candidates:
    """A coast that the waves reached is not where the quake struck, if another is believed."""
    slots = (scenario.site, scenario.slot_of_type("country"))
    placing = [link for _, link in candidates if link["slot"] in slots]
    reached = [x for x in placing if has_cue(analysed["mentions"][x["tail"]]["traits"], "reached")]
    if not any("country" in offered(analysed, link) for link in placing if link not in reached):
        return candidates
    return [(rank, link) for rank, link in candidates if link not in reached]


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
