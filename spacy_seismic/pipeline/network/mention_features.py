"""What the relation scorer reads of each entity. Stored weights know these spellings: only add."""

from collections import defaultdict

from spacy_seismic.matching.offers import DateHints
from spacy_seismic.pipeline.analysis import Analysis, Mention, identity
from spacy_seismic.pipeline.features import (
    GAPS,
    age_trait,
    as_anchor,
    bucket,
    comparisons,
    date_of,
    first_offer,
    is_old,
    is_place,
    mentions_by_sentence,
    nearest_anchors,
    tells_of_a_further_shock,
    words_between,
)
from spacy_seismic.pipeline.network.models import Rows
from spacy_seismic.pipeline.network.value_features import value_rows
from spacy_seismic.pipeline.traits import description, has_cue, kind_of, neighbours

REACH = 5  # entities on either side that can speak for one, which bounds the work
HELP_CUES = {"has=aid", "has=donation", "has=solidarity", "has=nationals", "has=search"}
LATER_CUES = HELP_CUES | {"has=known_quake", "has=days_later", "has=funeral", "has=response"}
OPENING = 3  # sentences
JOINED = 2  # words between a value and the event's name, as in "the quake of last Monday"
LEAD_CUES = {"cue=new", "cue=after", "cue=indefinite", "cue=struck", "kind=aftershock"}


def mention_rows(analysed: Analysis) -> Rows:
    mentions = analysed["mentions"]
    compared, nearest = comparisons(analysed), nearest_anchors(analysed)
    values = value_rows(analysed)
    dates = list(map(date_of, mentions))
    anchors = {a: _anchor_traits(analysed, rank) for rank, a in enumerate(analysed["anchors"])}
    beside = [["beside_" + trait for trait in traits] for traits in compared]
    of_the_text = _text_traits(analysed, dates)
    countries, story = _countries_named(analysed), _kind_of_story(analysed)
    if tells_of_a_further_shock(analysed):  # its tolls are small, and its day is the latest
        for traits in values:
            traits += ["further_shock," + t for t in traits if t.startswith(("digits", "latest"))]
    told_of: dict[int | None, list[str]] = defaultdict(list)  # by its anchor's own sentence
    rows: Rows = []
    for number, group in enumerate(mentions_by_sentence(analysed)):
        if not group:
            continue
        shared = _sentence_traits(analysed, number, group) + of_the_text
        on_help = not HELP_CUES.isdisjoint(analysed["sentences"][number]["traits"]["cues"])
        dated = [i for i in group if dates[i]]
        for i in group:
            mention, anchor = mentions[i], nearest[i]
            around = range(max(i - REACH, group[0]), min(i + REACH, group[-1]) + 1)
            row = [mention["label"], *description(mention["traits"])]
            row += [*neighbours(mention["traits"]), *shared, *compared[i], *values[i]]
            row += _adjacent_entities(mentions, i, around)
            # The date and the values that go with the same event mention say which event it is.
            for j in around:
                if j != i and nearest[j] == anchor:
                    row += beside[j]
            if others := [j for j in dated if j != i]:
                row.append("nearest_" + compared[min(others, key=lambda j: abs(j - i))][-1])
            if anchor is not None:
                if is_place(mention):
                    row.append(_place_in_the_story(mention, mentions[anchor], countries, on_help))
                tie = _tie(analysed, mention, mentions[anchor])
                row += _tie_traits(mention["label"], dates[i], tie, story)
                row += anchors[anchor]
                row.append(_anchor_position(mention, mentions[anchor]))
                if mentions[anchor]["sentence"] != number:
                    row += told_of[anchor]
                elif i != anchor and len(told_of[anchor]) < REACH and not is_place(mention):
                    told_of[anchor].append("anchor_with_" + compared[i][-1])
            rows.append(list(dict.fromkeys(row)))
    return rows


def _text_traits(analysed: Analysis, dates: list[DateHints | None]) -> list[str]:
    """In a text that speaks of one event only, nearly every value is that event's."""
    mentions = analysed["mentions"]
    anchors = [mentions[a] for a in analysed["anchors"]]
    dated = [(mention, date) for mention, date in zip(mentions, dates, strict=True) if date]
    signs = {
        "old_date": any(is_old(date) for _, date in dated),
        "secondary": any(s.get("segment") == "secondary" for s in analysed["sentences"]),
        "several_days": len({identity(first_offer(mention)) for mention, _ in dated}) > 1,
        "new_event": any(has_cue(anchor["traits"], "new") for anchor in anchors),
    }
    traits = [f"text_has_{name}" for name, seen in signs.items() if seen] or ["text_has_one_event"]
    for anchor in anchors[:2]:
        traits += ["lead_" + t for t in description(anchor["traits"]) if t in LEAD_CUES]
    if len(analysed["sentences"]) < 3:
        traits.append("text_is_short")
    return traits


def _sentence_traits(analysed: Analysis, number: int, group: list[int]) -> list[str]:
    sentence = analysed["sentences"][number]
    return [
        f"at={bucket(number)}",
        f"segment={sentence.get('segment')}",
        f"main={int(sentence.get('main', 1) * 4.99)}",
        *sentence["traits"]["layout"],
        *sentence["traits"]["cues"],
        *dict.fromkeys("with_" + analysed["mentions"][i]["label"] for i in group),
    ]


def _adjacent_entities(mentions: list[Mention], i: int, around: range) -> list[str]:
    mention, traits = mentions[i], []
    for side, j in (("left", i - 1), ("right", i + 1)):
        if j in around:
            gap = bucket(words_between(mention, mentions[j]), GAPS) // 2
            traits.append(f"{side}={mentions[j]['label']},{gap}")
            if is_place(mentions[j]):
                traits.append(f"{side}_{kind_of(mentions[j]['traits'])},{min(gap, 2)}")
    if "bound" in first_offer(mention):  # a count is often the share of a place near it
        for j in around:
            if is_place(mentions[j]):
                side = "after" if j < i else "before"
                traits.append(f"count_{side}_{kind_of(mentions[j]['traits'])}")
            elif j != i and mentions[j]["fills"].keys() == mention["fills"].keys():
                traits.append("count_after_its_like" if j < i else "count_before_its_like")
    return traits


def _countries_named(analysed: Analysis) -> int:
    """By a place in them or by an adjective, up to two."""
    codes = {adjective["value"] for adjective in analysed["notes"].get("nationalities", ())}
    codes.update(first_offer(mention).get("country") for mention in analysed["mentions"])
    return min(len(codes - {None}), 2)


def _place_in_the_story(place: Mention, anchor: Mention, countries: int, on_help: bool) -> str:
    """A country that helps is mostly named before the event, and the stricken one just after."""
    side = "elsewhere"
    if place["sentence"] == anchor["sentence"]:
        side = "before" if place["first"] < anchor["first"] else "after"
        if side == "before" and place["traits"]["previous"] == ["word-1=^"]:
            side = "opening"
    return f"place_{side},countries={countries},help={on_help}"


def _kind_of_story(analysed: Analysis) -> str:
    """First news says "a quake". Later stories take it as known, and have days of their own."""
    leads = [analysed["mentions"][a]["traits"] for a in analysed["anchors"][:2]]
    is_new = any(has_cue(lead, "indefinite") or has_cue(lead, "new") for lead in leads)
    opening = analysed["sentences"][:OPENING]
    later = any(not LATER_CUES.isdisjoint(sentence["traits"]["cues"]) for sentence in opening)
    return f"new={is_new},later={later}"


def _tie(analysed: Analysis, mention: Mention, anchor: Mention) -> str:
    """How closely the wording ties a value to the event's name."""
    if mention["sentence"] != anchor["sentence"]:
        return "apart"
    if words_between(mention, anchor) <= JOINED:
        start, end = min(mention["end"], anchor["end"]), max(mention["start"], anchor["start"])
        if "," not in analysed["text"][start:end]:
            return "joined"
    return "struck" if has_cue(mention["traits"], "struck") else "loose"


def _tie_traits(label: str, date: DateHints | None, tie: str, story: str) -> list[str]:
    """In a later story, only a value that is tied to the event is the event's."""
    traits = [f"{label}_{tie}", f"{label}_{tie},{story}"]
    if date:
        traits.append(f"{tie},{story},{age_trait(date)}")
    return traits


def _anchor_position(mention: Mention, anchor: Mention) -> str:
    if apart := mention["sentence"] - anchor["sentence"]:
        return f"anchor_sentences={max(-1, min(apart, 3))}"
    if anchor is mention:
        return "anchor_after=self"
    side = "before" if anchor["first"] < mention["first"] else "after"
    return f"anchor_{side}={bucket(words_between(mention, anchor), GAPS)}"


def _anchor_traits(analysed: Analysis, rank: int) -> list[str]:
    mentions, anchors = analysed["mentions"], analysed["anchors"]
    anchor = mentions[anchors[rank]]
    traits = [*as_anchor(anchor), f"anchor_rank={min(rank, 3)}"]
    if rank and mentions[anchors[rank - 1]]["sentence"] == anchor["sentence"]:
        traits.append("anchor_is_not_the_first_of_its_sentence")
    # "An aftershock struck, nine days after a quake that killed...": the latter is the earlier one.
    around = (mentions[a] for a in anchors[max(rank - 2, 0) : rank + 3])
    others = [m for m in around if m["sentence"] == anchor["sentence"] and m is not anchor]
    if others and _is_reference(anchor) != all(map(_is_reference, others)):
        traits.append(f"anchor_is_{'the_reference' if _is_reference(anchor) else 'the_news'}")
    if kind_of(mentions[anchors[0]]["traits"]) == kind_of(anchor["traits"]):
        traits.append("anchor_kind_as_lead")
    return traits


def _is_reference(anchor: Mention) -> bool:
    """Whether the text counts time from this event."""
    traits = anchor["traits"]
    if has_cue(traits, "since") or has_cue(traits, "days_earlier"):
        return True
    is_back_in_time = has_cue(traits, "days_later") or has_cue(traits, "long_ago")
    return is_back_in_time and has_cue(traits, "after")
