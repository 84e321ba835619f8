"""What the models' features are made of. None of it knows a language or a scenario."""

from bisect import bisect_left
from collections.abc import Sequence

from spacy_seismic.matching.offers import DateHints, Offer, date_hints
from spacy_seismic.pipeline.analysis import Analysis, Mention, identity
from spacy_seismic.pipeline.traits import description, has_cue

AGES = (-2, -1, 0, 1, 2, 6, 14, 45, 300)  # days before publication
OLD_DAYS = 18
COUNTS = (0, 1, 2, 3, 5, 9)
GAPS = (0, 1, 2, 4, 8, 15)
COMPARISONS = "comparisons"  # in the analysis' notes, from the segmenter to the relation scorer


def bucket(value: float, bounds: Sequence[float] = COUNTS) -> int:
    return bisect_left(bounds, value)


def age_trait(date: DateHints) -> str:
    """How long before publication a date is or, failing that, how it is written."""
    return f"age={bucket(date['age'], AGES)}" if "age" in date else f"undated={date['form']}"


def is_old(date: DateHints) -> bool:
    return date.get("age", 0) > OLD_DAYS or date["form"] in ("year", "month")


def has_come(date: DateHints) -> bool:
    """Whether its age is known, and it is no later than tomorrow, which has begun somewhere."""
    return "age" in date and date["age"] >= -1


def date_of(mention: Mention) -> DateHints | None:
    for fill in mention["fills"].values():
        if date := date_hints(fill):
            return date
    return None


def first_offer(mention: Mention) -> Offer:
    return next(iter(mention["fills"].values()))


def is_place(mention: Mention) -> bool:
    kinds = mention["traits"]["kind"]
    return bool(kinds) and kinds[0].startswith("place=")


def words_between(one: Mention, other: Mention) -> int:
    return max(one["first"] - other["last"], other["first"] - one["last"])


def wording_traits(fill: Offer) -> list[str]:
    """How firm a count is, or how a date is written. Stored weights know these spellings."""
    traits = [f"bound={fill['bound']}"] if "bound" in fill else []
    if date := date_hints(fill):
        traits.append(f"_form={date['form']}")
    return traits


def as_anchor(mention: Mention) -> list[str]:
    """The traits of a mention that names an event, as features of what goes with it."""
    traits = mention["traits"]
    return [f"anchor_{trait}" for trait in description(traits) + traits["previous"]]


def mentions_by_sentence(analysed: Analysis) -> list[list[int]]:
    groups: list[list[int]] = [[] for _ in analysed["sentences"]]
    for i, mention in enumerate(analysed["mentions"]):
        groups[mention["sentence"]].append(i)
    return groups


def nearest_anchors(analysed: Analysis) -> list[int | None]:
    """For each mention, the event mention that it most likely belongs to.

    That is the last one before it in its sentence, else the first after it there, else the last
    of the earlier sentences.
    """
    mentions, anchors = analysed["mentions"], analysed["anchors"]
    nearest: list[int | None] = []
    passed = 0  # the number of anchors up to this mention
    for i, mention in enumerate(mentions):
        if passed < len(anchors) and anchors[passed] == i:
            passed += 1
        before = anchors[passed - 1] if passed else None
        after = anchors[passed] if passed < len(anchors) else None
        if before is None or after is None:
            nearest.append(after if before is None else before)
        elif mentions[before]["sentence"] < mention["sentence"] == mentions[after]["sentence"]:
            nearest.append(after)
        else:
            nearest.append(before)
    return nearest


def tells_of_a_further_shock(analysed: Analysis) -> bool:
    """Whether the text opens on an aftershock, or on a "new" event."""
    for anchor in analysed["anchors"][:3]:
        traits = analysed["mentions"][anchor]["traits"]
        if "kind=aftershock" in traits["kind"] or has_cue(traits, "new"):
            return True
    return False


def comparisons(analysed: Analysis) -> list[list[str]]:
    """For each mention: its slots, and how its value stands to the text's first such value."""
    if COMPARISONS in analysed["notes"]:
        return analysed["notes"][COMPARISONS]
    mentions = analysed["mentions"]
    anchored = {mentions[a]["sentence"] for a in analysed["anchors"]}
    firsts: dict[str, Offer] = {}
    rows = []
    for mention in mentions:
        row = []
        for slot, fill in mention["fills"].items():
            first = firsts.get(slot)
            row.append(f"{slot}:{'first' if first is None else _compared(fill, first)}")
            if date := date_hints(fill):
                row.append(age_trait(date))
                if mention["sentence"] not in anchored or has_cue(mention["traits"], "dateline"):
                    continue
            firsts.setdefault(slot, fill)
        rows.append(row)
    analysed["notes"][COMPARISONS] = rows
    return rows


def _compared(fill: Offer, first: Offer) -> str:
    if identity(fill) == identity(first):
        return "same"
    if "country" in fill and "country" in first:
        return "same_country" if fill["country"] == first["country"] else "abroad"
    date, first_date = date_hints(fill), date_hints(first)
    if date and first_date and "age" in date and "age" in first_date:
        older = date["age"] - first_date["age"]
        return "newer" if older < -1 else "near" if older <= 1 else "older"
    value, other = fill["value"], first["value"]
    if isinstance(value, int | float) and isinstance(other, int | float):
        near = abs(value - other) <= 0.07 * other
        return "near" if near else "more" if value > other else "less"
    return "other"
