"""A text as the learners see it: what the written rules found, and the look of each word."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from spacy.tokens import Doc

from spacy_seismic.matching.grammar import Grammar
from spacy_seismic.matching.reading import Candidate, Match, Reading
from spacy_seismic.pipeline.learnt.word_classes import WordClass, word_class

NAME = "NAME"  # the label of a run of capitalised words
_REPEATS = re.compile(r"(.)\1+")


class Parsed(NamedTuple):
    """What a general pipeline says of a word."""

    tag: str
    entity: str
    lemma: str
    relation: str
    head: int


class Passage:
    def __init__(
        self,
        reading: Reading,
        entities: list[Candidate],
        cues: list[Match],
        stop_words: Collection[str],
        general: Doc | None = None,
    ) -> None:
        self.reading = reading
        self.keys = tuple(reading.keys)
        self.entities = entities
        self.cues = cues
        self.stop_words = stop_words
        self.parse = _aligned(general, reading) if general is not None else []
        self._sentence_starts = [first for first, _ in reading.sentences]

    def sentence_of(self, word: int) -> int:
        return max(bisect_right(self._sentence_starts, word) - 1, 0)

    def words_of(self, start: int, end: int) -> tuple[int, int]:
        """The words that these characters touch."""
        return bisect_right(self.reading.ends, start), bisect_left(self.reading.starts, end)

    def is_content(self, key: str) -> bool:
        return len(key) > 2 and key.isalpha() and key not in self.stop_words

    def occurrences(self, first: int, last: int) -> list[tuple[int, int]]:
        """Everywhere that the text has these same words."""
        words, length = self.keys[first:last], last - first
        starts = self._places[words[0]]
        return [(at, at + length) for at in starts if self.keys[at : at + length] == words]

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for at, key in enumerate(self.keys):
            places[key].append(at)
        return places

    @cached_property
    def shapes(self) -> list[str]:
        return [_shape(word) for word in self.reading.words]

    @cached_property
    def gaps(self) -> list[str]:
        """What comes before each word, and after the last."""
        reading, gaps = self.reading, []
        for at, (end, start) in enumerate(zip([0, *reading.ends], reading.starts, strict=False)):
            gap = reading.text[end:start]
            opens = at == 0 or "\n" in gap or self.keys[at - 1] == "\n"
            gaps.append("line" if opens else "wide" if gap[1:] or gap == "\t" else gap)
        return [*gaps, "line"]

    @cached_property
    def line_starts(self) -> list[int]:
        starts: list[int] = []
        for at, gap in enumerate(self.gaps[:-1]):
            starts.append(at if gap == "line" else starts[-1])
        return starts

    @cached_property
    def lists(self) -> list[list[str]]:
        """The word lists that hold each word, the shortest first."""
        holding = _lists_by_symbol(self.reading.grammar)
        return [holding.get(symbol, []) for symbol in self.reading.symbols]

    @cached_property
    def telling(self) -> list[bool]:
        """Whether each word's case means anything: in a headline or at a sentence's start, no."""
        cases, telling = self.reading.cases, [False] * len(self.keys)
        for first, last in self.reading.sentences:
            if cases.count("a", first, last) * 4 >= last - first or last - first < 3:
                telling[first + 1 : last] = [True] * (last - first - 1)
        return telling

    @cached_property
    def classes(self) -> list[WordClass]:
        words = zip(self.reading.words, self.telling, strict=True)
        return [word_class(word, self.reading.lang, telling) for word, telling in words]

    @cached_property
    def capitals(self) -> list[str]:
        """Whether each word is a name, by its capital here or elsewhere: `yes`, `no` or `maybe`."""
        cases, telling = self.reading.cases, self.telling
        uses = {(key, cases[at] != "a") for at, key in enumerate(self.keys) if telling[at]}
        verdicts = []
        for at, key in enumerate(self.keys):
            if cases[at] not in "AU" or (key in self.stop_words and key[1:] and not telling[at]):
                verdicts.append("no")
            elif telling[at] or (key, True) in uses:
                verdicts.append("yes")
            else:
                ordinary = (key, False) in uses or (key[1:] and self.classes[at].usage == "word")
                verdicts.append("no" if ordinary else "maybe")
        return verdicts

    def names(self, blocked: Collection[int] = ()) -> Iterator[tuple[int, int]]:
        """Runs of capitalised words, with their initials: "Ann B. Lee"."""
        keys, first, last = self.keys, 0, 0
        for at, verdict in enumerate(self.capitals):
            if verdict == "no" or at in blocked:
                continue
            link = keys[last] if at == last + 1 else None
            initial = link == "." and len(keys[last - 1]) <= 2
            joins = (at == last or initial or link == "&") and self.gaps[at] != "wide"
            if not (joins and first < last):
                if first < last:
                    yield first, last
                first = at
            last = at + 1
        if first < last:
            yield first, last


@lru_cache(maxsize=2**16)
def _shape(word: str) -> str:
    if word[0].isdecimal():
        return re.sub(r"\d", "0", word)[:8]
    if not word[0].isalpha():
        return word[0]
    letters = "".join("X" if letter.isupper() else "x" for letter in word)
    return _REPEATS.sub(r"\1\1", letters)[:6]


@lru_cache(maxsize=8)
def _lists_by_symbol(grammar: Grammar) -> dict[str, list[str]]:
    holding = defaultdict(list)
    for name in sorted(grammar.words, key=lambda name: (len(grammar.members(name)), name)):
        for symbol in grammar.members(name):
            holding[symbol].append(name)
    return holding


def _aligned(doc: Doc, reading: Reading) -> list[Parsed]:
    offsets, parse = [token.idx for token in doc], []
    for start in reading.starts:
        token = doc[bisect_right(offsets, start) - 1]
        head = min(bisect_right(reading.ends, token.head.idx), len(reading.ends) - 1)
        entity = f"{token.ent_iob_}{token.ent_type_}"
        tag = token.tag_ or token.pos_
        parse.append(Parsed(tag, entity, token.lemma_.lower() or token.lower_, token.dep_, head))
    return parse
