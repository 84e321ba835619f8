"""Learning patterns: each marked segment becomes keywords, cue words, entities and a role."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any

from spacy_seismic.learn.fit.keywords import Segment, keyword_classes
from spacy_seismic.learn.fit.marked_text import MarkedText
from spacy_seismic.matching.words import shape
from spacy_seismic.pipeline.learnt.alignment import Outline, Patterns, is_entity
from spacy_seismic.pipeline.learnt.context import REACH, around
from spacy_seismic.pipeline.learnt.proposals import SPAN_TYPES
from spacy_seismic.pipeline.ruler.rulebook import Rulebook

LEAST_TEXTS = 2
LEAST_PRECISION = {"full": 0.4, "soft": 0.3, "shape": 0.02, "phrase": 0.1}
MOST_TRIED, MOST_KEPT = 80, 30  # patterns of one kind for one slot
LONGEST_BODY = 5
_PLAIN = re.compile(r"[^\W_]+|\w+'|'[st]|[,.:;-]|\d+[.,:]\d+")
LearntRule = dict[str, Any]  # a `Rule` with one slot, one kind and one pattern


def learn_patterns(examples: Sequence[MarkedText], in_context: bool = True) -> Rulebook:
    """Without `in_context`, only the known phrases and the fillers' shapes."""
    passage, slots = examples[0].passage, examples[0].scenario.slots
    known = _phrase_rules(examples)
    terms = Patterns({"words": {}, "rules": [r for r in known if r["kind"] == "term"]}, ())
    outlines = [terms.align(example.passage)[0] for example in examples]
    segments = [
        s
        for n, pair in enumerate(zip(examples, outlines, strict=True))
        for s in _segments(n, *pair)
    ]
    uses = Counter(item.key for outline in outlines for items in outline for item in items)
    classes = keyword_classes(segments, uses, passage.is_content) if in_context else {}
    class_of = {word: f"<{name}>" for name, words in classes.items() for word in words}
    texts: dict[tuple[str, str], dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
    for segment in segments:
        for kind, source in _generalised(segment, class_of, passage.is_content):
            if in_context or kind == "shape":
                texts[segment.slot, kind][source].add(segment.text)
    tried = [
        {"label": slots[slot].label, "slot": slot, "kind": kind, "match": source}
        for (slot, kind), sources in sorted(texts.items())
        for source in sorted(sources, key=lambda s: (-len(sources[s]), s))[:MOST_TRIED]
        if len(sources[source]) >= LEAST_TEXTS
    ]
    words = {name: "|".join(members) for name, members in classes.items()}
    rules = _reliable({"words": words, "rules": tried}, examples, outlines)
    used = " ".join(rule["match"] for rule in rules)
    return {"words": {n: w for n, w in words.items() if f"<{n}>" in used}, "rules": known + rules}


def _literal(key: str) -> str | None:
    """The word as a pattern spells it, if it can."""
    if _PLAIN.fullmatch(key):
        return key
    return f"\\{key}" if len(key) == 1 and key not in "*\n" else None


def _phrase_rules(examples: Sequence[MarkedText]) -> list[LearntRule]:
    """The marked phrases, by how often they are marked where they occur."""
    slots = examples[0].scenario.slots
    texts: dict[tuple[str, Any], dict[tuple[str, ...], set[int]]] = defaultdict(
        lambda: defaultdict(set)
    )
    for n, example in enumerate(examples):
        for first, last, mark in example.spans:
            keys = example.passage.keys[first:last]
            if not mark.slot or not all(map(_literal, keys)):
                continue
            slot_type = slots[mark.slot].type
            stated = mark.value is not None and slot_type in ("text", "count", "number", "flag")
            if slot_type in SPAN_TYPES or (stated and all(map(str.isalpha, keys))):
                texts[mark.slot, mark.value if stated else None][keys].add(n)
    held = _texts_holding({keys for phrases in texts.values() for keys in phrases}, examples)
    rules = []
    for (slot, value), phrases in sorted(texts.items(), key=lambda entry: str(entry[0])):
        repeated = sum(len(where) for where in phrases.values() if len(where) >= LEAST_TEXTS)
        closed = slots[slot].type == "text" and 2 * repeated > sum(map(len, phrases.values()))
        groups = defaultdict(list)
        for keys, where in sorted(phrases.items()):
            precision = len(where) / (held[keys] + 1)
            if precision >= LEAST_PRECISION["phrase"]:
                kind = "term" if closed and len(where) >= LEAST_TEXTS else "phrase"
                groups[kind, round(precision * 5) / 5].append(
                    " ".join(str(_literal(k)) for k in keys)
                )
        given = (
            {} if value is None else {"value": int(value) if slots[slot].type == "count" else value}
        )
        rules += [
            {"label": slots[slot].label, "slot": slot, "kind": kind, "match": " | ".join(sources)}
            | {"with": given | {"precision": precision}}
            for (kind, precision), sources in sorted(groups.items(), reverse=True)
        ]
    return rules


def _texts_holding(
    phrases: set[tuple[str, ...]], examples: Sequence[MarkedText]
) -> Counter[tuple[str, ...]]:
    lengths = defaultdict(set)
    for phrase in phrases:
        lengths[phrase[0]].add(len(phrase))
    held: Counter[tuple[str, ...]] = Counter()
    for keys in (example.passage.keys for example in examples):
        held.update(
            phrases
            & {keys[at : at + n] for at, key in enumerate(keys) for n in lengths.get(key, ())}
        )
    return held


def _segments(number: int, example: MarkedText, outline: Outline) -> Iterator[Segment]:
    for first, last, mark in example.spans:
        if not (mark.slot and example.counts(mark)):
            continue
        items = outline[example.passage.sentence_of(first)]
        body = [item for item in items if item.first < last and first < item.last]
        if example.scenario.slots[mark.slot].type not in SPAN_TYPES:
            body = [item for item in body if is_entity(item.key)][:1]
        elif not body or (body[0].first, body[-1].last) != (first, last):
            continue
        if 0 < len(body) <= LONGEST_BODY:
            left, right = around(items, body[0].first, body[-1].last)
            yield Segment(mark.slot, number, left, [item.key for item in body], right)


def _generalised(
    segment: Segment, class_of: dict[str, str], is_content: Callable[[str], bool]
) -> Iterator[tuple[str, str]]:
    """The patterns that this segment suggests, each with its kind."""
    body = " ".join("<word>" if is_content(key) else _spelt(key) for key in segment.body)
    has_free_words = "<word>" in body
    if not has_free_words and any(map(is_entity, segment.body)):
        yield "shape", f"[{body}]"
    lefts = _contexts(segment.left, class_of, is_content, may_be_soft=not has_free_words)
    rights = _contexts(segment.right, class_of, is_content, may_be_soft=not has_free_words)
    for (left_kind, left), (right_kind, right) in product(lefts, rights):
        soft = "soft" in (left_kind, right_kind)
        too_narrow = left and right and (soft or min(len(left), len(right)) > 1)
        if (left or right) and not too_narrow:
            yield "soft" if soft else "full", " ".join([*left[::-1], f"[{body}]", *right])


def _contexts(
    items: list[str], class_of: dict[str, str], is_content: Callable[[str], bool], may_be_soft: bool
) -> list[tuple[str, tuple[str, ...]]]:
    """The ways to write one side of a filler, the nearest item first, each with its kind."""
    near = [class_of.get(key) or _spelt(key) for key in items[:2]]
    ways = {("full", ()), ("full", tuple(near[:1])), ("full", tuple(near))}
    at = next((at for at, key in enumerate(items) if key in class_of), None)
    if at is not None:
        # Cue words and entities stay in the full pattern; the soft one has only its keyword.
        between = ["<word>" if is_content(key) else _spelt(key) for key in items[:at]]
        ways.add(("full", (*between, class_of[items[at]])))
        if may_be_soft:
            ways.add(("soft", (f"~{REACH - 2}", class_of[items[at]])))
    return sorted(ways)


def _spelt(key: str) -> str:
    if is_entity(key) or key in "^$":
        return key
    if key[0].isdecimal():
        return f"<{shape(key)}>"
    return _literal(key) or "<any>"


def _reliable(
    book: Rulebook, examples: Sequence[MarkedText], outlines: list[Outline]
) -> list[LearntRule]:
    """The precise rules, each of which finds fillers that the better ones do not."""
    patterns = Patterns(book, examples[0].passage.stop_words)
    right, matched = defaultdict(set), Counter[int]()
    for n, (example, outline) in enumerate(zip(examples, outlines, strict=True)):
        spans = defaultdict(list)
        for first, last, mark in example.spans:
            if example.counts(mark):
                spans[mark.slot].append((first, last))
        for rule, first, last in patterns.outline_hits(example.passage, outline):
            slot = str(rule["slot"])
            exact = example.scenario.slots[slot].type in SPAN_TYPES
            matched[id(rule)] += 1
            if any(
                (a, b) == (first, last) if exact else a < last and first < b for a, b in spans[slot]
            ):
                right[id(rule)].add((n, first))
    precision = {id(rule): len(right[id(rule)]) / (matched[id(rule)] + 1) for rule in book["rules"]}
    covered: dict[tuple[str, str], set[tuple[int, int]]] = defaultdict(set)
    kept: dict[tuple[str, str], list[LearntRule]] = defaultdict(list)
    for rule in sorted(
        book["rules"], key=lambda rule: (rule["slot"], rule["kind"], -precision[id(rule)])
    ):
        group = rule["slot"], rule["kind"]
        useful = (
            len(right[id(rule)] - covered[group]) >= LEAST_TEXTS and len(kept[group]) < MOST_KEPT
        )
        if useful and precision[id(rule)] >= LEAST_PRECISION[rule["kind"]]:
            covered[group] |= right[id(rule)]
            kept[group].append(rule | {"with": {"precision": round(precision[id(rule)], 2)}})
    return [rule for rules in kept.values() for rule in rules]
