"""Entities that our rules did not find: an earlier component's, and those of spaCy's patterns."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, NotRequired, TypedDict

from spacy.matcher import Matcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from spacy_seismic import places
from spacy_seismic.document import Rule
from spacy_seismic.folding import name_key
from spacy_seismic.matching.offers import Offer, as_offer
from spacy_seismic.matching.reading import Candidate, Reading
from spacy_seismic.matching.words import split
from spacy_seismic.normalize.numbers import parse_digits, tidy
from spacy_seismic.normalize.place_names import place_details
from spacy_seismic.pipeline.ruler.mentions import kind_traits
from spacy_seismic.scenario import Scenario

NO_SLOT = "other"  # where an entity keeps a value that no slot can take
NAME_TYPES = {"text", "place", "country"}


class EntityPattern(TypedDict):
    """As spaCy's entity ruler takes it."""

    label: str
    pattern: str | list[dict[str, Any]]
    id: NotRequired[str]


class GivenSpan(NamedTuple):
    start: int  # in characters
    end: int
    label: str
    id: str  # the slot that it fills or, for a text slot, its value
    from_pattern: bool


class EntityPatterns:
    """Phrases are compared word by word, so that they mean the same under any tokenizer."""

    def __init__(self, vocab: Vocab, patterns: Iterable[EntityPattern]) -> None:
        self.matcher = Matcher(vocab, validate=True)
        self.by_match_id: dict[int, EntityPattern] = {}
        self.by_first_word: dict[str, list[tuple[list[str], EntityPattern]]] = defaultdict(list)
        for number, entry in enumerate(patterns):
            pattern = entry["pattern"]
            if not isinstance(entry.get("label"), str):
                raise ValueError(f"a pattern needs a `label`, and {entry} has none")
            if isinstance(pattern, list):
                self.matcher.add(f"seismic {number}", [pattern])
                self.by_match_id[vocab.strings[f"seismic {number}"]] = entry
            elif isinstance(pattern, str) and (words := split(pattern)[0]):
                self.by_first_word[words[0]].append((words, entry))
            else:
                raise ValueError(f"a `pattern` is a phrase or a list of token patterns: {entry}")

    def spans(self, doc: Doc) -> Iterator[GivenSpan]:
        if self.by_match_id:
            for match_id, first, last in self.matcher(doc):
                span = doc[first:last]
                yield _span_of(self.by_match_id[match_id], span.start_char, span.end_char)
        if self.by_first_word:
            words, starts, ends = split(doc.text)
            for at, word in enumerate(words):
                for phrase, entry in self.by_first_word.get(word, ()):
                    if words[at : at + len(phrase)] == phrase:
                        yield _span_of(entry, starts[at], ends[at + len(phrase) - 1])


def _span_of(entry: EntityPattern, start: int, end: int) -> GivenSpan:
    return GivenSpan(start, end, entry["label"], entry.get("id", ""), from_pattern=True)


def slots_asked_for(patterns: Iterable[EntityPattern], scenario: Scenario) -> Iterator[Rule]:
    """Each label once, with the slot that its `id` must name if the label is a count's."""
    for label, name in dict.fromkeys((each["label"], each.get("id")) for each in patterns):
        if name and "count" in _types_of(label, scenario):
            yield {"label": label, "slot": name}
        else:
            yield {"label": label}


def with_given(
    entities: list[Candidate], spans: Iterable[GivenSpan], reading: Reading, scenario: Scenario
) -> list[Candidate]:
    """The entities and the given spans, in order and without overlaps.

    A given span replaces the entities under it, unless they already say as much.
    """
    at_word = {at: entity for entity in entities for at in range(entity.first, entity.last)}
    place_keys = [name_key(f["value"]) for e in entities for f in e.fills if "lat" in f]
    claimed: set[int] = set()
    for span in sorted(spans, key=lambda span: (span.start - span.end, span.start)):
        words = range(bisect_right(reading.ends, span.start), bisect_left(reading.starts, span.end))
        if not words or not claimed.isdisjoint(words):
            continue
        under = [at_word[at] for at in words if at in at_word]
        if any(_says_as_much(entity, span, words, scenario) for entity in under):
            claimed.update(words)
            continue
        candidate = _candidate(span, words, reading, scenario, place_keys)
        if candidate.fills[0].get("slot") == NO_SLOT and not span.from_pattern:
            continue
        for entity in under:
            for at in range(entity.first, entity.last):
                at_word.pop(at, None)
        at_word.update(dict.fromkeys(words, candidate))
        claimed.update(words)
    return [entity for at, entity in sorted(at_word.items()) if at == entity.first]


def _types_of(label: str, scenario: Scenario) -> set[str]:
    return {slot.type for slot in scenario.slots.values() if slot.label == label}


def _says_as_much(entity: Candidate, span: GivenSpan, words: range, scenario: Scenario) -> bool:
    """Our rules read dates and amounts best; a name's edges are for the user to say."""
    if entity.rule["label"] != span.label or span.id in scenario.slots:
        return False
    same_words = (entity.first, entity.last) == (words.start, words.stop)
    return (same_words and not span.id) or _types_of(span.label, scenario).isdisjoint(NAME_TYPES)


def _candidate(
    span: GivenSpan, words: range, reading: Reading, scenario: Scenario, place_keys: list[str]
) -> Candidate:
    text = " ".join(reading.between(words.start, words.stop).split())
    slots = [name for name, slot in scenario.slots.items() if slot.label == span.label]
    if span.id in scenario.slots:
        slots = [span.id]
    types = {scenario.slots[slot].type for slot in slots}
    fill: Offer = {"value": text}
    traits: tuple[str, ...] = ()
    if "place" in types or "country" in types:
        place = places.resolve([*place_keys, name_key(text)], [], reading.lang)[-1]
        fill |= place_details(place) if place else {}
        traits = (f"place={place.kind if place else 'unknown'}",)
    elif types == {"text"}:
        if slots == [scenario.anchor]:
            fill, traits = _as_event_name(fill, span.label, reading)
        if span.id and span.id not in slots:
            fill["value"] = span.id
    elif len(slots) == 1 and (measure := _measure(types.pop(), reading, words)):
        fill = measure | {"slot": slots[0]}
    else:  # a count that may be the dead or the injured, or a date that no rule reads
        fill = {"value": None if slots else text, "slot": NO_SLOT}
    if span.id in scenario.slots:
        fill.setdefault("slot", span.id)
    sentence = reading.sentence_at(words.start)
    return Candidate({"label": span.label}, sentence, words.start, words.stop, [fill], traits)


def _as_event_name(fill: Offer, label: str, reading: Reading) -> tuple[Offer, tuple[str, ...]]:
    """A new word for the event means what the scenario's first rule for it does."""
    for pattern in reading.grammar.patterns:
        if pattern.rule.get("label") == label:
            return fill | as_offer(pattern.rule.get("with", {})), kind_traits(pattern.rule)
    return fill, ()


def _measure(slot_type: str, reading: Reading, words: range) -> Offer | None:
    """From the span's only number in figures, taken to be in the slot's own unit."""
    if slot_type == "flag":
        return {"value": True}
    numbers = [parse_digits(reading.keys[at]) for at in words]
    numbers = [number for number in numbers if number is not None]
    if slot_type not in ("count", "number") or len(numbers) != 1:
        return None
    fill: Offer = {"value": tidy(numbers[0] or 0, 2)}
    return fill | {"bound": "exact"} if slot_type == "count" else fill
