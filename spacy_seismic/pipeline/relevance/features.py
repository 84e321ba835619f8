"""What the relevance filter reads: a text's first words, and what the other components found."""

import math
from collections import Counter

from spacy_seismic.document import Event, Fill, number
from spacy_seismic.matching.offers import DateHints
from spacy_seismic.pipeline.analysis import Analysis, Mention
from spacy_seismic.pipeline.features import OLD_DAYS, bucket, date_of, is_old
from spacy_seismic.pipeline.traits import description, has_cue, kind_of

LEAD_SENTENCES = 3
# Cues that would tell the filter how the corpus's writers write, not what they write about.
MERE_GRAMMAR = {
    "quotation",
    "indefinite",
    "perfect",
    "scope_end",
    "place_follows",
    "person_follows",
}
SHORT_TEXT = 8  # added to the length of a tf-idf vector, so that no word of a brief decides alone
LEAD_TOKENS = 120  # a report says what it is about early; later words mostly add noise


def weighted(counts: Counter[str], idf: dict[str, float] | None) -> dict[str, float]:
    """Presence, or tf-idf where there is an idf, scaled to a length of about one."""
    weights = {unit: count * idf[unit] if idf else 1.0 for unit, count in counts.items()}
    length = math.hypot(*weights.values(), SHORT_TEXT if idf else 0)
    return {unit: weight / length for unit, weight in weights.items()}


def text_traits(analysed: Analysis) -> list[str]:
    """What the earlier components found, as features of the whole text.

    They look at the sentences that name the event, since a story on something else has tolls and
    dates of its own. Stored weights know these spellings: only add.
    """
    mentions = analysed["mentions"]
    anchors = [mentions[i] for i in analysed["anchors"]] or mentions[:1]
    anchored = {anchor["sentence"] for anchor in anchors}
    near = [mention for mention in mentions if mention["sentence"] in anchored]
    traits = _anchor_traits(anchors, len(anchored), len(analysed["sentences"]))
    traits.update(analysed["notes"].get("text_traits", ()))  # from a learnt relation scorer
    traits |= _entity_traits(near, anchors[0], analysed["events"][0])
    traits |= _cue_traits(analysed, anchored)
    traits |= _event_traits(analysed)
    long_ago = "early_has=long_ago" in traits or "lead_has=long_ago" in traits
    return sorted(traits | _age_traits(near, analysed["events"][0], long_ago))


def without_age(traits: list[str]) -> list[str]:
    """For an archive, where a filter has not been taught which old events belong there."""
    signs = ("age=", "old", "long_ago", "undated=", "main_days=", "recent=", "=past")
    return [trait for trait in traits if not any(sign in trait for sign in signs)]


def _anchor_traits(anchors: list[Mention], anchored: int, sentences: int) -> set[str]:
    lead = anchors[0]
    traits = {f"lead_{trait}" for trait in description(lead["traits"])}
    if all(kind_of(anchor["traits"]) == kind_of(lead["traits"]) for anchor in anchors):
        traits.add(f"only_{kind_of(lead['traits'])}")
    # Steps, not buckets: a later first mention or a rarer one can then only add to the evidence.
    traits.update(f"lead_after={words}" for words in (12, 35, 70, 140) if lead["first"] > words)
    traits.update(f"anchored>{count}" for count in (1, 2, 4) if anchored > count)
    traits.update(f"anchored<{step}" for step in (0.08, 0.15, 0.3) if anchored / sentences < step)
    return traits


def _entity_traits(near: list[Mention], lead: Mention, event: Event) -> set[str]:
    chosen = {fill["start"] for fill in _single_fills(event)}
    traits, dated = set(), False
    for mention in near:
        if mention["start"] in chosen:
            traits.add(f"filled={mention['label']}")
        if date := date_of(mention):
            if mention["start"] in chosen:
                traits.add(f"main_{_age(date)}")
                traits.add(f"main_days={min(max(date.get('age', 5), 0), 5)}")
            if not dated:
                traits.add(f"first_{_age(date)}")
            dated = True
        elif mention["sentence"] == lead["sentence"]:
            traits.add(f"lead_with={mention['label']}")
            if has_cue(mention["traits"], "feared"):
                traits.add("lead_value_feared")
    return traits


def _cue_traits(analysed: Analysis, anchored: set[int]) -> set[str]:
    traits: set[str] = set()
    lead = min(anchored)
    for at, sentence in enumerate(analysed["sentences"]):
        zones = ["opening"] if at == 0 else []
        if at < LEAD_SENTENCES:
            zones.append("early")
        if at == lead:
            zones.append("lead")
        if at in anchored and at < 8:
            zones.append("anchored")
        for cue in sentence["traits"]["cues"] if zones else ():
            if cue.removeprefix("has=") not in MERE_GRAMMAR:
                traits.update(f"{zone}_{cue}" for zone in zones)
    return traits


def _event_traits(analysed: Analysis) -> set[str]:
    """Which slots the main event fills, and how the segmenter read the opening."""
    event, sentences = analysed["events"][0], analysed["sentences"]
    traits = {f"slot={slot}" for slot in event}
    traits.update(f"early_segment={s.get('segment')}" for s in sentences[:LEAD_SENTENCES])
    dating = _dating_of(analysed, event)
    traits.add(f"day={dating}")
    # A long story that gives neither a measure nor a recent day is seldom a report.
    measured = any(number(f.get("value")) and "bound" not in f for f in _single_fills(event))
    traits.add(f"long={len(sentences) > 4},measured={measured},recent={dating == 'recent'}")
    if len(sentences) == 1:
        traits.add("one_sentence")
    return traits


def _single_fills(event: Event) -> list[Fill]:
    return [fill for fill in event.values() if isinstance(fill, dict)]


def _dating_of(analysed: Analysis, event: Event) -> str:
    """Whether the event's own day is recent or old, wherever the text gives it."""
    chosen = {fill["start"] for fill in _single_fills(event)}
    for mention in analysed["mentions"]:
        if mention["start"] in chosen and (date := date_of(mention)):
            if is_old(date):
                return "old"
            return "unknown" if _is_of_unknown_age(date) else "recent"
    return "none"


def _is_of_unknown_age(date: DateHints) -> bool:
    """With no day of publication, "Tuesday" is still recent, but "3 May" may be any year's."""
    return "age" not in date and date["form"] == "calendar"


def _age(date: DateHints) -> str:
    if "age" not in date:
        return f"undated={date['form']}"
    return f"age={bucket(date['age'], (-2, 6, OLD_DAYS, 300))}"


def _age_traits(near: list[Mention], event: Event, long_ago: bool) -> set[str]:
    """Signs of an old event with none of a recent one: a conjunction that the SVM cannot make."""
    lead = near[0]["sentence"]
    old, recent = [], []
    for mention in near:
        if not (date := date_of(mention)):
            continue
        if is_old(date):
            old.append(mention["sentence"])
        elif not _is_of_unknown_age(date):
            recent.append(mention["sentence"])
    signs = {"old_date": bool(old), "old_lead": lead in old, "long_ago": long_ago}
    if not any(signs.values()):
        return set()
    also_recent = any(at < lead + 3 and at not in old for at in recent)
    state = "old_but_also_recent" if also_recent else "only_old"
    numbers = sum(number(fill["value"]) is not None for fill in _single_fills(event))
    traits = {state, f"{state}:numbers={min(numbers, 2)}"}
    return traits | {f"{state}:{sign}" for sign, seen in signs.items() if seen}
