"""Which believed values may not fill their slots, whichever strategy has ranked them."""

from bisect import bisect_left

from spacy_seismic.document import size_of
from spacy_seismic.pipeline.analysis import Analysis, Mention, Relation, offered
from spacy_seismic.pipeline.template.fills import Choices
from spacy_seismic.pipeline.template.strategies import Candidates
from spacy_seismic.pipeline.traits import has_cue, sentence_has
from spacy_seismic.scenario import Scenario

LISTED = 0.7  # the score that a value needs to join a list, where each wrong one shows
SAID_TO_BE_FELT = 0.5
IN_A_DATELINE = ("place", "country", "date", "time")  # the types of slot that a dateline misleads
SEVERAL = 3


def admitted(analysed: Analysis, candidates: Candidates, scenario: Scenario) -> Candidates:
    """Those that may fill their slots."""
    kept = [(rank, link) for rank, link in candidates if not _is_barred(analysed, link, scenario)]
    return _without_places_only_reached(analysed, kept, scenario)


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
    kept, is_placed = [], False
    for rank, link in candidates:
        if link["slot"] in slots:
            if has_cue(analysed["mentions"][link["tail"]]["traits"], "reached"):
                continue
            is_placed |= "country" in offered(analysed, link)
        kept.append((rank, link))
    return kept if is_placed else candidates


def _is_barred(analysed: Analysis, link: Relation, scenario: Scenario) -> bool:
    slot, mention = scenario.slots[link["slot"]], analysed["mentions"][link["tail"]]
    traits = mention["traits"]
    if slot.type in IN_A_DATELINE and has_cue(traits, "dateline"):
        return True
    if slot.type == "date":
        return _dates_something_else(analysed, mention)
    if slot.type == "count":
        if has_cue(traits, "forecast") and has_cue(traits, "feared"):
            return True
        return scenario.earthquakes and _is_no_toll(analysed, link, scenario.toll)
    if slot.type == "place" and slot.many and scenario.earthquakes:
        return link["score"] < (SAID_TO_BE_FELT if has_cue(traits, "felt") else LISTED)
    return False


def _dates_something_else(analysed: Analysis, mention: Mention) -> bool:
    """An update of the toll, or a photo, whose credit follows its caption."""
    traits, at = mention["traits"], mention["sentence"]
    if has_cue(traits, "struck") or has_cue(traits, "day_of_a_quake"):
        return False
    own, *following = (sentence["traits"] for sentence in analysed["sentences"][at : at + 2])
    is_credited = any(sentence_has(other, "credit") for other in following)
    is_caption = is_credited and not sentence_has(own, "map")
    return is_caption or has_cue(traits, "day_of_an_update")


def _is_no_toll(analysed: Analysis, link: Relation, toll: str | None) -> bool:
    """As in "fears up to 5,000 dead", or "floods killed 80, days after a quake"."""
    mention = analysed["mentions"][link["tail"]]
    traits = mention["traits"]
    is_a_guess = has_cue(traits, "feared") and offered(analysed, link).get("bound") == "about"
    if is_a_guess and link["slot"] == toll:
        return True
    if has_cue(traits, "recalled"):  # "the worst since 1948, when 300 died"
        return True
    if has_cue(traits, "blamed_on_other"):
        # In "the quake and the floods killed 80", the toll is both disasters'.
        anchors = _anchors_beside(analysed, link["tail"])
        return not any(has_cue(anchor["traits"], "joint_cause") for anchor in anchors)
    if has_cue(traits, "other_cause"):
        anchors = _anchors_beside(analysed, link["tail"])
        if len(anchors) == 1 and anchors[0]["start"] >= mention["start"]:
            return has_cue(anchors[0]["traits"], "days_later")
    return False


def _anchors_beside(analysed: Analysis, at: int) -> list[Mention]:
    """The event's mentions just before and just after an entity, if they are in its sentence."""
    mentions, anchors = analysed["mentions"], analysed["anchors"]
    rank = bisect_left(anchors, at)
    around = (mentions[a] for a in anchors[max(rank - 1, 0) : rank + 1])
    return [anchor for anchor in around if anchor["sentence"] == mentions[at]["sentence"]]
