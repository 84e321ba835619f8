"""A count slot's fill: the whole toll, one place's share of it, or the sum of countries' shares."""

from heapq import nlargest
from operator import itemgetter

from spacy_seismic.document import Fill, number, size_of
from spacy_seismic.matching.offers import Offer, public
from spacy_seismic.pipeline.analysis import Analysis, Mention, Relation, identity, offered
from spacy_seismic.pipeline.features import first_offer, is_place, words_between
from spacy_seismic.pipeline.template.fills import FillMaker, on_evidence_of
from spacy_seismic.pipeline.traits import has_cue, sentence_has

LIKELY = 0.5
SURE = 0.7
SHARE = 0.35  # a whole taken for a share is still a floor, so that error costs less
REACH = 4  # entities between a count and its place
NEXT_TO = 5  # words between a count and a place that follows it: "12 dead in northern Iraq"
NEARLY_ALL = 0.9  # of the sum of the shares: a whole toll may be rounded
FAR_MORE = 2
ROUNDED = 1.2  # the most that an exact toll exceeds its rounded figure, as a ratio
MOST_PARTS = 12
WEAK_LINK = 0.1


def qualifier(mention: Mention, name: str) -> float:
    return mention.get("qualifiers", {}).get(name, 0)


def chosen_counts(
    links: list[Relation], weak_links: list[Relation], make_fill: FillMaker
) -> list[Offer]:
    """The slot's fill, then its rivals, from its believed links in order."""
    analysed = make_fill.analysed
    links = _figure_for(analysed, links[0], weak_links) + links
    wholes: dict[str, Offer] = {}
    shares: list[Offer] = []
    by_country = _listed_by_country(analysed, links)
    for link in links:
        mention, fill = analysed["mentions"][link["tail"]], make_fill(link)
        if link["tail"] in by_country or _is_a_share(analysed, link, links):
            shares.append(_as_share(fill, _place_of(analysed, link["tail"])))
            continue
        whole = wholes.setdefault(identity(fill), fill)
        if _is_revised(mention):
            whole["revised"] = True
    ranked = list(wholes.values())
    if len(ranked) > 1:
        current = _current(ranked, _is_a_live_blog(analysed))
        ranked.sort(key=lambda fill: fill is not current)
    return _with_shares(ranked, shares) if shares else ranked


def _is_a_share(analysed: Analysis, link: Relation, links: list[Relation]) -> bool:
    """A count of one nation's citizens always is.

    No other is, where the sentence goes on to a part of it: "589 dead, of whom 504 in one town".
    """
    mention = analysed["mentions"][link["tail"]]
    if has_cue(mention["traits"], "of_nationals"):
        return True
    if qualifier(mention, "share") < SHARE:
        return False
    for other in links[:MOST_PARTS]:
        part = analysed["mentions"][other["tail"]]
        if other["tail"] == link["tail"] + 1 and part["sentence"] == mention["sentence"]:
            size = size_of(offered(analysed, link)) or 0
            size_of_part = size_of(offered(analysed, other)) or 0
            return not (size_of_part < size and has_cue(part["traits"], "of_whom"))
    return True


def _is_revised(mention: Mention) -> bool:
    """The corpus has few revisions, so the cue counts too, unless it is the outdated figure's."""
    if qualifier(mention, "revised") >= LIKELY:
        return True
    return has_cue(mention["traits"], "corrected") and not has_cue(mention["traits"], "revised")


def _figure_for(analysed: Analysis, best: Relation, weak_links: list[Relation]) -> list[Relation]:
    """Where "thousands" is believed, a figure in the thousands is very likely the same toll."""
    if not (order := offered(analysed, best).get("order")):
        return []
    figures = []
    for link in weak_links:
        if link["slot"] == best["slot"] and link["score"] > WEAK_LINK:
            value = offered(analysed, link)["value"]
            if value and order <= value < 10 * order:
                figures.append(link)
    return nlargest(1, figures, key=itemgetter("score"))


def _current(wholes: list[Offer], live_blog: bool) -> Offer:
    """The best ranked, unless a revised, a later or a fuller toll is believed too."""
    best = wholes[0]
    sure = [fill for fill in wholes if fill["confidence"] >= LIKELY]
    if revised := [fill for fill in sure if fill.get("revised")]:
        return revised[0]
    if best.get("bound") == "none_yet":
        return next((fill for fill in sure if fill["value"] != 0), best)
    if not best["value"]:
        return best
    # Tolls rise, and a story gives its total before its details. A blog may run either way.
    larger = [fill for fill in sure if (fill["value"] or 0) > best["value"] / NEARLY_ALL]
    larger = [fill for fill in larger if live_blog or fill["start"] < best["start"]]
    if larger:
        return max(larger, key=itemgetter("value"))
    return next((fill for fill in sure if _is_rounded_to(fill, best)), best)


def _is_rounded_to(figure: Offer, best: Offer) -> bool:
    """A headline's "over 100" is the story's 110."""
    if (figure.get("bound"), best.get("bound")) != ("exact", "at_least") or best["value"] % 10:
        return False
    return best["value"] < figure["value"] < best["value"] * ROUNDED


def _is_a_live_blog(analysed: Analysis) -> bool:
    return sum(sentence_has(s["traits"], "time_stamp") for s in analysed["sentences"]) > 1


def _with_shares(wholes: list[Offer], shares: list[Offer]) -> list[Offer]:
    parts = _largest_of_each_place(shares)
    countries = [part for part in parts if part["value"] and _is_a_country(part)]
    floor = _sum_of(countries) if len(countries) > 1 else parts[0]
    if not wholes or _outgrows(floor, wholes[0]):
        return [floor, *wholes]
    whole = wholes[0]
    size = number(whole["value"])
    below = [part for part in parts if part["value"] and (size is None or part["value"] < size)]
    if below and size != 0:
        whole["parts"] = [public(part) for part in below[:MOST_PARTS]]
    return wholes


def _outgrows(floor: Offer, whole: Offer) -> bool:
    if floor["confidence"] < min(SURE, whole["confidence"]) or whole.get("revised"):
        return False
    if whole["confidence"] < LIKELY < SURE <= floor["confidence"] and floor["value"]:
        return True
    if whole["value"] is None:  # "hundreds" says more than one village's dozen
        return bool(floor["value"]) and floor["value"] >= whole.get("order", 0)
    if floor.get("derived") and floor["parts"][0]["value"] > FAR_MORE * whole["value"] > 0:
        return False  # a list by country that the text's own total belies is about something else
    return NEARLY_ALL * (floor["value"] or 0) > whole["value"]


def _largest_of_each_place(shares: list[Offer]) -> list[Offer]:
    """The largest first. A figure that the text repeats without its place counts once."""
    parts: dict[object, Offer] = {}
    placed = {share["value"] for share in shares if "place" in share}
    for share in sorted(shares, key=lambda share: (share["value"] is None, -(size_of(share) or 0))):
        if "place" in share:
            place = share["place"]
            parts.setdefault(place["country"] if _is_a_country(share) else place["value"], share)
        elif share["value"] not in placed:
            parts.setdefault(share["value"], share)
    return list(parts.values())


def _is_a_country(share: Offer) -> bool:
    return share.get("place", {}).get("kind") == "country"


def _sum_of(countries: list[Offer]) -> Offer:
    total = on_evidence_of(countries[0], sum(part["value"] for part in countries))
    bounds = {part.get("bound") for part in countries}
    if "about" in bounds:
        total["bound"] = "about"
    else:
        total["bound"] = "at_least" if "at_least" in bounds else "exact"
    total["confidence"] = min(part["confidence"] for part in countries[:2])
    total["derived"] = True
    total["parts"] = [public(part) for part in countries[:MOST_PARTS]]
    return total


def _as_share(fill: Offer, place: Offer | None) -> Offer:
    fill["share"] = True
    if place:
        named: Fill = {"value": place["value"]}
        for detail in ("kind", "country", "geonames_id"):
            if detail in place:
                named[detail] = place[detail]
        fill["place"] = named
    return fill


def _listed_by_country(analysed: Analysis, links: list[Relation]) -> set[int]:
    """The counts of a sentence such as "41 died in Iran and 9 in Iraq", whatever their scores."""
    listed: dict[int, dict[str, int]] = {}
    for link in links:
        place = _place_after(analysed, link["tail"]) if len(links) > 1 else None
        if place and place.get("kind") == "country":
            sentence = analysed["mentions"][link["tail"]]["sentence"]
            listed.setdefault(sentence, {})[place["country"]] = link["tail"]
    return {tail for counts in listed.values() if len(counts) > 1 for tail in counts.values()}


def _place_of(analysed: Analysis, at: int) -> Offer | None:
    """The place next after the count, else the last before it in its sentence."""
    if place := _place_after(analysed, at):
        return place
    mentions = analysed["mentions"]
    for other in reversed(mentions[max(at - REACH, 0) : at]):
        if other["sentence"] == mentions[at]["sentence"] and is_place(other):
            return first_offer(other)
    return None


def _place_after(analysed: Analysis, at: int) -> Offer | None:
    """As in "12 dead and 40 injured in Iraq", but not in "12 dead, and in Iraq 3 more"."""
    count = previous = analysed["mentions"][at]
    for other in analysed["mentions"][at + 1 : at + 1 + REACH]:
        if other["sentence"] != count["sentence"] or words_between(previous, other) > NEXT_TO:
            return None
        if is_place(other):
            between = analysed["text"][previous["end"] : other["start"]]
            return None if "," in between or ";" in between else first_offer(other)
        if "bound" not in first_offer(other) or other["fills"].keys() & count["fills"].keys():
            return None
        previous = other
    return None
