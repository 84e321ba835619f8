"""What the relevance filter reads: a text's first words, and what the other components found."""

import math
from collections import Counter

from spacy_seismic.matching.offers import (
    DateHints,
)
from spacy_seismic.pipeline.analysis import Analysis
from spacy_seismic.pipeline.features import OLD_DAYS, bucket, date_of, is_old
from spacy_seismic.pipeline.traits import (
    description,
    has_cue,
    kind_of,
)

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


def text_traits(found: Analysis) -> list[str]:
    """What the earlier components found, as features of the whole text.

    They look at the sentences that name the event, since a story on something else has tolls and
    dates of its own.
    """
    mentions, sentences = found["mentions"], found["sentences"]
    anchors = [mentions[i] for i in found["anchors"]] or mentions[:1]
    lead, anchored = anchors[0], {anchor["sentence"] for anchor in anchors}
    traits = {f"lead_{trait}" for trait in description(lead["traits"])}
    if all(kind_of(anchor["traits"]) == kind_of(lead["traits"]) for anchor in anchors):
        traits.add(f"only_{kind_of(lead['traits'])}")
    # Steps, not buckets: a later first mention or a rarer one can then only add to the evidence.
    traits.update(f"lead_after={words}" for words in (12, 35, 70, 140) if lead["first"] > words)
    traits.update(f"anchored>{count}" for count in (1, 2, 4) if len(anchored) > count)
    share = len(anchored) / len(sentences)
    traits.update(f"anchored<{step}" for step in (0.08, 0.15, 0.3) if share < step)
    chosen = {fill["start"] for fill in found["events"][0].values() if isinstance(fill, dict)}
    traits.update(found["notes"].get("text_traits", ()))  # from a learnt relation scorer
    first_date = True
    for mention in mentions:
        if mention["sentence"] not in anchored:
            continue
        if mention["start"] in chosen:
            traits.add(f"filled={mention['label']}")
        if date := date_of(mention):
            if mention["start"] in chosen:
                traits.add(f"main_{_age(date)}")
            if first_date:
                traits.add(f"first_{_age(date)}")
            first_date = False
        elif mention["sentence"] == lead["sentence"]:
            traits.add(f"lead_with={mention['label']}")
            if has_cue(mention["traits"], "feared"):
                traits.add("lead_value_feared")
    for number, sentence in enumerate(sentences):
        cues = [t for t in sentence["traits"]["cues"] if t.removeprefix("has=") not in MERE_GRAMMAR]
        places = {
            "opening": number == 0,
            "early": number < LEAD_SENTENCES,
            "lead": number == lead["sentence"],
            "anchored": number in anchored and number < 8,
        }
        for place in filter(places.get, places):
            traits.update(f"{place}_{cue}" for cue in cues)
    return sorted(traits | _age_traits(found, anchored, traits))


def _age(date: DateHints) -> str:
    if "age" not in date:
        return f"undated={date['form']}"
    return f"age={bucket(date['age'], (-2, 6, OLD_DAYS, 300))}"


def _age_traits(found: Analysis, anchored: set[int], traits: set[str]) -> set[str]:
    """Signs of an old event with none of a recent one: a conjunction that the SVM cannot make."""
    named = (m for m in found["mentions"] if m["sentence"] in anchored)
    dates = [(m["sentence"], date) for m in named if (date := date_of(m))]
    old = [number for number, date in dates if is_old(date)]
    recent = [n for n, d in dates if n not in old and ("age" in d or d["form"] != "calendar")]
    signs = {
        "old_date": bool(old),
        "old_lead": min(anchored) in old,
        "long_ago": "early_has=long_ago" in traits or "lead_has=long_ago" in traits,
    }
    if not any(signs.values()):
        return set()
    state = "old_but_also_recent" if min(recent, default=99) < min(anchored) + 3 else "only_old"
    event = found["events"][0].values()
    numbers = sum(type(fill["value"]) in (int, float) for fill in event if isinstance(fill, dict))
    return {
        state,
        f"{state}:numbers={min(numbers, 2)}",
        *(f"{state}:{sign}" for sign, seen in signs.items() if seen),
    }
