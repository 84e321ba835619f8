"""Features of sentences and entities, which carry across texts, languages and scenarios."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from spacy_seismic.matching.offers import (
    DateHints,
    Offer,
    date_hints,
)
from spacy_seismic.pipeline.analysis import Analysis, Mention, identity
from spacy_seismic.pipeline.network.models import Rows
from spacy_seismic.pipeline.traits import (
    description,
    has_cue,
    kind_of,
    neighbours,
)

AGES = (-2, -1, 0, 1, 2, 6, 14, 45, 300)  # days before publication
OLD_DAYS = 18
COUNTS = (0, 1, 2, 3, 5, 9)
GAPS = (0, 1, 2, 4, 8, 15)


def bucket(value: float, bounds: Sequence[float] = COUNTS) -> int:
    return bisect_left(bounds, value)


def age_trait(date: DateHints) -> str:
    """How long before publication a date is or, failing that, how it is written."""
    return f"age={bucket(date['age'], AGES)}" if "age" in date else f"undated={date['form']}"


def is_old(date: DateHints) -> bool:
    return date.get("age", 0) > OLD_DAYS or date["form"] in ("year", "month")


def date_of(mention: Mention) -> DateHints | None:
    for fill in mention["fills"].values():
        if date := date_hints(fill):
            return date
    return None


def wording_traits(fill: Offer) -> list[str]:
    """How firm a count is, or how a date is written. Stored weights know these spellings."""
    traits = [f"bound={fill['bound']}"] if "bound" in fill else []
    if date := date_hints(fill):
        traits.append(f"_form={date['form']}")
    return traits


def mentions_by_sentence(found: Analysis) -> list[list[int]]:
    groups: list[list[int]] = [[] for _ in found["sentences"]]
    for i, mention in enumerate(found["mentions"]):
        groups[mention["sentence"]].append(i)
    return groups


def nearest_anchors(found: Analysis) -> list[int | None]:
    """For each mention, the event mention that it most likely belongs to.

    That is the last one before it in its sentence, else the first after it there, else the last
    of the earlier sentences.
    """
    mentions, anchors = found["mentions"], found["anchors"]
    if not anchors:
        return [None] * len(mentions)
    nearest: list[int | None] = [anchors[0]] * anchors[0]
    for anchor, following in zip(anchors, [*anchors[1:], len(mentions)], strict=True):
        own = mentions[anchor]["sentence"]
        theirs = mentions[following]["sentence"] if following < len(mentions) else None
        for mention in mentions[anchor:following]:
            nearest.append(following if own != mention["sentence"] == theirs else anchor)
    return nearest


def comparisons(found: Analysis) -> list[list[str]]:
    """For each mention: its slots, and how its value stands to the text's first such value."""
    mentions = found["mentions"]
    anchored = {mentions[a]["sentence"] for a in found["anchors"]}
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
    return rows


def _compared(fill: Offer, first: Offer) -> str:
    value, other = fill["value"], first["value"]
    if identity(fill) == identity(first):
        return "same"
    date, first_date = date_hints(fill), date_hints(first)
    if date and first_date and "age" in date and "age" in first_date:
        older = date["age"] - first_date["age"]
        return "newer" if older < -1 else "near" if older <= 1 else "older"
    if "country" in fill and "country" in first:
        return "same_country" if fill["country"] == first["country"] else "abroad"
    if isinstance(value, int | float) and isinstance(other, int | float):
        near = abs(value - other) <= 0.07 * other
        return "near" if near else "more" if value > other else "less"
    return "other"


def sentence_rows(found: Analysis) -> Rows:
    mentions, sentences = found["mentions"], found["sentences"]
    compared, ranks = comparisons(found), {a: rank for rank, a in enumerate(found["anchors"])}
    rows = []
    for number, group in enumerate(mentions_by_sentence(found)):
        row = {f"at={bucket(number)}", f"from_end={min(len(sentences) - number, 4)}"}
        traits = sentences[number]["traits"]
        row.update(traits["shape"], traits["layout"], traits["cues"])
        for i in group:
            row.update(compared[i])
            row.update(
                t for t in mentions[i]["traits"]["kind"] if t.startswith(("kind", "country"))
            )
        anchors = [i for i in group if i in ranks]
        dates = [age_trait(date) for i in group if (date := date_of(mentions[i]))]
        row.add(f"anchors={min(len(anchors), 2)},first_{dates[0] if dates else 'none'}")
        if anchors:
            row.update(_as_anchor(mentions[anchors[0]]))
            row.add(f"anchor_rank={bucket(ranks[anchors[0]])}")
        rows.append(sorted(row))
    return rows


def mention_rows(found: Analysis) -> Rows:
    mentions, sentences = found["mentions"], found["sentences"]
    compared, nearest = comparisons(found), nearest_anchors(found)
    values = _value_traits(found)
    anchors = {a: _anchor_traits(found, a, rank) for rank, a in enumerate(found["anchors"])}
    beside = [["beside_" + trait for trait in traits] for traits in compared]
    rivals = _signs_of_other_events(found)
    rows: Rows = []
    for number, group in enumerate(mentions_by_sentence(found)):
        if not group:
            continue
        sentence = sentences[number]
        shared = [
            f"at={bucket(number)}",
            f"segment={sentence.get('segment')}",
            f"main={int(sentence.get('main', 1) * 4.99)}",
            *sentence["traits"]["layout"],
            *sentence["traits"]["cues"],
            *rivals,
            *dict.fromkeys(f"with_{mentions[i]['label']}" for i in group),
        ]
        dated = [i for i in group if date_of(mentions[i])]
        for i in group:
            mention = mentions[i]
            row = [mention["label"], *description(mention["traits"])]
            row += [*neighbours(mention["traits"]), *shared, *compared[i], *values[i]]
            for side, j in (("left", i - 1), ("right", i + 1)):
                if group[0] <= j <= group[-1]:
                    gap = bucket(_gap(mention, mentions[j]), GAPS)
                    row.append(f"{side}={mentions[j]['label']},{gap // 2}")
            if (anchor := nearest[i]) is not None:
                row += anchors[anchor]
                row.append(_anchor_position(mention, mentions[anchor]))
            # The date and the values that go with the same event mention say which event it is.
            for j in range(max(i - 5, group[0]), min(i + 5, group[-1]) + 1):
                if j != i and nearest[j] == anchor:
                    row += beside[j]
            if others := [j for j in dated if j != i]:
                j = min(others, key=lambda j: abs(j - i))
                row.append(f"nearest_{compared[j][-1]}")
            rows.append(list(dict.fromkeys(row)))
    return rows


def _signs_of_other_events(found: Analysis) -> list[str]:
    """In a text that speaks of one event only, nearly every value is that event's."""
    mentions = found["mentions"]
    dates = [date for mention in mentions if (date := date_of(mention))]
    days = {identity(fill) for m in mentions for fill in m["fills"].values() if date_hints(fill)}
    signs = {
        "old_date": any(map(is_old, dates)),
        "secondary": any(s.get("segment") == "secondary" for s in found["sentences"]),
        "several_days": len(days) > 1,
        "new_event": any(has_cue(mentions[a]["traits"], "new") for a in found["anchors"]),
    }
    return [f"text_has_{name}" for name, seen in signs.items() if seen] or ["text_has_one_event"]


def _gap(one: Mention, other: Mention) -> int:
    return max(one["first"] - other["last"], other["first"] - one["last"])


def _anchor_position(mention: Mention, anchor: Mention) -> str:
    if apart := mention["sentence"] - anchor["sentence"]:
        return f"anchor_sentences={max(-1, min(apart, 3))}"
    side = "before" if anchor["first"] < mention["first"] else "after"
    return (
        f"anchor_{side}={bucket(_gap(mention, anchor), GAPS) if anchor is not mention else 'self'}"
    )


def _as_anchor(mention: Mention) -> list[str]:
    traits = mention["traits"]
    return [f"anchor_{trait}" for trait in description(traits) + traits["previous"]]


def _anchor_traits(found: Analysis, index: int, rank: int) -> list[str]:
    anchor = found["mentions"][index]
    traits = _as_anchor(anchor)
    traits.append(f"anchor_rank={min(rank, 3)}")
    if rank and found["mentions"][found["anchors"][rank - 1]]["sentence"] == anchor["sentence"]:
        traits.append("anchor_is_not_the_first_of_its_sentence")
    # "An aftershock struck, nine days after a quake that killed...": the latter is the earlier one.
    around = (found["mentions"][a] for a in found["anchors"][max(rank - 2, 0) : rank + 3])
    others = [m for m in around if m["sentence"] == anchor["sentence"] and m is not anchor]
    if others and _is_reference(anchor) != all(map(_is_reference, others)):
        traits.append(f"anchor_is_{'the_reference' if _is_reference(anchor) else 'the_news'}")
    lead = found["mentions"][found["anchors"][0]]
    if kind_of(lead["traits"]) == kind_of(anchor["traits"]):
        traits.append("anchor_kind_as_lead")
    return traits


def _is_reference(anchor: Mention) -> bool:
    """Whether the text counts time from this event."""
    traits = anchor["traits"]["cues"]
    lapse = "cue=days_later" in traits or "cue=long_ago" in traits
    return (
        "cue=since" in traits or "cue=days_earlier" in traits or (lapse and "cue=after" in traits)
    )


def _value_traits(found: Analysis) -> Rows:
    """How often the text repeats each mention's value, and how it ranks among its rivals."""
    mentions, sentences = found["mentions"], found["sentences"]
    keys = [(slot, identity(m["fills"][slot])) for m in mentions for slot in [*m["fills"]][:1]]
    repeats = Counter(keys)
    first_seen: dict[tuple[str, str], int] = {}
    rivals: dict[str, list[Any]] = defaultdict(list)
    for mention, key in zip(mentions, keys, strict=True):
        first_seen.setdefault(key, mention["sentence"])
        if sentences[mention["sentence"]].get("segment", "main") == "main":
            rivals[key[0]].append(mention["fills"][key[0]]["value"])
    largest = {
        slot: max((v for v in found if isinstance(v, int | float)), default=None)
        for slot, found in rivals.items()
    }
    distinct = Counter(slot for slot, _ in repeats)
    ranks: Counter[str] = Counter()
    rows = []
    for mention, key in zip(mentions, keys, strict=True):
        slot = key[0]
        fill = mention["fills"][slot]
        row = [
            f"repeats={min(repeats[key], 3)}",
            f"first_seen={bucket(first_seen[key])}",
            f"rank={bucket(ranks[slot])}",
            f"rivals={bucket(len(rivals.get(slot, ())))}",
            f"distinct={min(distinct[slot], 3)}",
        ]
        ranks[slot] += 1
        row += wording_traits(fill)
        if (date := date_hints(fill)) and "part" in date:
            row.append(f"_part={date['part']}")
        if isinstance(value := fill["value"], bool):
            row.append(f"flag={value}")
        elif isinstance(value, int | float) and (top := largest.get(slot)) is not None:
            standing = "zero" if not value else "largest" if value >= top else "smaller"
            row += [f"{mention['label']}:{standing}", *["just_one"] * (value == 1)]
        rows.append(row)
    return rows
