"""Applying learnt patterns, which are ordinary rules, in two passes.

Rules of the kinds `term` and `phrase` read the words. The others read the outline, in which each
entity, term or name counts as one word, written `<LABEL>`.
"""

import copy
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from spacy_seismic.document import Rule
from spacy_seismic.matching.grammar import Grammar
from spacy_seismic.matching.reading import Match
from spacy_seismic.pipeline.learnt.passage import NAME, Passage
from spacy_seismic.pipeline.ruler.rulebook import Rulebook

ON_WORDS = ("term", "phrase")
COUNT_CUE, NUMBER_CUE = "any_count", "any_number"


class Item(NamedTuple):
    first: int
    last: int
    key: str  # a folded word, or `<LABEL>`


class Hit(NamedTuple):
    rule: Rule
    first: int
    last: int


Outline = list[list[Item]]  # by sentence


class Patterns:
    def __init__(self, book: Rulebook, stop_words: Collection[str]) -> None:
        if odd := [rule for rule in book["rules"] if not {"label", "match"} <= rule.keys()]:
            raise ValueError(f"a learnt rule has `label` and `match`, and {odd[0]} does not")
        labels = [name for name in re.findall(r"<(\w+)>", str(book)) if name.isupper()]
        words = {label: _stand_in(label) for label in labels} | book["words"]
        on_words = [rule for rule in book["rules"] if rule.get("kind") in ON_WORDS]
        on_outline = [rule for rule in book["rules"] if rule.get("kind") not in ON_WORDS]
        self.on_words = Grammar(words, on_words, stop_words)
        self.on_outline = Grammar(words, on_outline, stop_words)

    def align(self, passage: Passage) -> tuple[Outline, list[Hit]]:
        """Full patterns first; a soft one counts only where no full one fills its slot."""
        reading = passage.reading
        matches = _matches(passage, self.on_words, passage.keys, reading.sentences)
        known = [Hit(match.rule, match.first, match.last) for match in matches]
        sentences = outline(passage, [hit for hit in known if hit.rule["kind"] == "term"])
        hits = list(self.outline_hits(passage, sentences))
        full = {_place(passage, hit) for hit in hits if hit.rule.get("kind") == "full"}
        kept = [h for h in hits if h.rule.get("kind") != "soft" or _place(passage, h) not in full]
        return sentences, known + kept

    def outline_hits(self, passage: Passage, sentences: Outline) -> Iterator[Hit]:
        items, bounds = [], []
        for sentence in sentences:
            items += sentence
            bounds.append((len(items) - len(sentence), len(items)))
        keys = [_stand_in(item.key[1:-1]) if is_entity(item.key) else item.key for item in items]
        for match in _matches(passage, self.on_outline, keys, bounds):
            yield Hit(match.rule, items[match.first].first, items[match.last - 1].last)


def is_entity(key: str) -> bool:
    return key[0] == "<" and len(key) > 1


def outline(passage: Passage, terms: list[Hit]) -> Outline:
    """Of overlapping entities, terms and names, the longest stands."""
    spans = [(e.first, e.last, e.rule["label"]) for e in passage.entities]
    spans += [(hit.first, hit.last, hit.rule["label"]) for hit in terms]
    apart = {at for first, last, label in spans if label != "LOCATION" for at in range(first, last)}
    spans += [(first, last, NAME) for first, last in passage.names(apart)]
    spans += [(c.first, c.last, "COUNT") for c in passage.cues if c.rule["cue"] == COUNT_CUE]
    covering: dict[int, Item] = {}
    for first, last, label in sorted(spans, key=lambda span: span[0] - span[1]):
        if covering.keys().isdisjoint(range(first, last)):
            covering |= dict.fromkeys(range(first, last), Item(first, last, f"<{label}>"))
    sentences: Outline = []
    for at, end in passage.reading.sentences:
        items = []
        while at < end:
            items.append(covering.get(at) or Item(at, at + 1, passage.keys[at]))
            at = items[-1].last
        sentences.append(items)
    return sentences


def _place(passage: Passage, hit: Hit) -> tuple[int, str]:
    return passage.sentence_of(hit.first), str(hit.rule.get("slot"))


def _stand_in(label: str) -> str:
    """A word of letters alone, that no text holds."""
    word = "entityq"
    for sign in label.lower():
        word += sign if sign.isalpha() else ascii_lowercase[ord(sign) % 26]
    return word


def _matches(
    passage: Passage, grammar: Grammar, keys: Sequence[str], sentences: list[tuple[int, int]]
) -> Iterable[Match]:
    reading = copy.copy(passage.reading)
    reading.grammar, reading.sentences = grammar, sentences
    reading.symbols = "".join(grammar.alphabet[key][1] for key in keys)
    return reading.matches()
