"""How each entity's value stands among the text's other values for the same slot."""

from collections import defaultdict

from spacy_seismic.matching.offers import Offer, date_hints
from spacy_seismic.pipeline.analysis import Analysis, Mention, identity
from spacy_seismic.pipeline.features import bucket, has_come, is_old, wording_traits
from spacy_seismic.pipeline.network.models import Rows
from spacy_seismic.pipeline.traits import has_cue

# What is said of a value in one place holds wherever the text repeats it.
LASTING_CUES = {"cue=epicentre", "cue=offset", "cue=felt", "cue=dateline", "cue=struck"}
SMALL_PART = 0.5


def value_rows(analysed: Analysis) -> Rows:
    by_slot: dict[str, list[int]] = defaultdict(list)
    for i, mention in enumerate(analysed["mentions"]):
        by_slot[next(iter(mention["fills"]))].append(i)
    rows: Rows = [[] for _ in analysed["mentions"]]
    for slot, members in by_slot.items():
        mentions = [analysed["mentions"][i] for i in members]
        for i, row in zip(members, _rows_of_slot(analysed, slot, mentions), strict=True):
            rows[i] = row
    return rows


def _rows_of_slot(analysed: Analysis, slot: str, mentions: list[Mention]) -> Rows:
    sentences = analysed["sentences"]
    values = [identity(mention["fills"][slot]) for mention in mentions]
    by_value: dict[str, list[Mention]] = defaultdict(list)
    rivals = []
    for mention, value in zip(mentions, values, strict=True):
        by_value[value].append(mention)
        if sentences[mention["sentence"]].get("segment", "main") == "main":
            rivals.append(mention["fills"][slot])
    of_the_slot = [f"rivals={bucket(len(rivals))}", f"distinct={min(len(by_value), 3)}"]
    of_value = {
        value: _repetition(analysed, same) + of_the_slot for value, same in by_value.items()
    }
    numbers = [fill["value"] for fill in rivals if isinstance(fill["value"], int | float)]
    largest, ages = max(numbers, default=None), _recent_ages(slot, mentions)
    rows = []
    for rank, (mention, value) in enumerate(zip(mentions, values, strict=True)):
        fill = mention["fills"][slot]
        row = [f"rank={bucket(rank)}", *of_value[value], *wording_traits(fill)]
        if isinstance(fill["value"], bool):
            row.append(f"flag={fill['value']}")
        elif isinstance(fill["value"], int | float):
            row += _number_traits(fill, mention["label"], largest)
        elif ages is not None:
            row += _date_traits(fill, ages)
        rows.append(row)
    return rows


def _repetition(analysed: Analysis, same: list[Mention]) -> list[str]:
    traits = [f"repeats={min(len(same), 3)}", f"first_seen={bucket(same[0]['sentence'])}"]
    if len(same) > 1:
        seen = set()
        for mention in same:
            seen.update(LASTING_CUES.intersection(mention["traits"]["cues"]))
            seen.add(analysed["sentences"][mention["sentence"]].get("segment", "main"))
        traits += ["somewhere_" + trait for trait in sorted(seen)]
    return traits


def _number_traits(fill: Offer, label: str, largest: float | None) -> list[str]:
    value, traits = fill["value"], []
    if "bound" in fill:
        traits.append(f"digits={min(len(str(value)), 5)}")
    if largest is None:
        return traits
    if not value:
        traits.append(f"{label}:zero")
        if largest:
            traits.append("zero_beside_more")
    else:
        traits.append(f"{label}:{'largest' if value >= largest else 'smaller'}")
        if value < SMALL_PART * largest:
            traits.append("small_part")
    if value == 1:
        traits.append("just_one")
    return traits


def _recent_ages(slot: str, mentions: list[Mention]) -> tuple[int, int] | None:
    """The least and the greatest age of the recent dates; None for a slot of another type."""
    if not date_hints(mentions[0]["fills"][slot]):
        return None
    ages = []
    for mention in mentions:
        date = date_hints(mention["fills"][slot])
        if not date or is_old(date) or has_cue(mention["traits"], "dateline"):
            continue
        if has_come(date):
            ages.append(date["age"])
    return min(ages, default=0), max(ages, default=0)


def _date_traits(fill: Offer, ages: tuple[int, int]) -> list[str]:
    """A statement's day is normally the latest of a text's days, and the event's the earliest."""
    date, traits = date_hints(fill), []
    if date and "part" in date:
        traits.append(f"_part={date['part']}")
    if date and "age" in date and ages[0] < ages[1] and not is_old(date):
        traits.append(f"latest={date['age'] <= ages[0]},earliest={date['age'] >= ages[1]}")
    return traits
