"""A text as the matcher sees it: words, symbols and sentences, and the matches among them."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from operator import itemgetter
from typing import Any

from spacy_seismic.document import Rule
from spacy_seismic.matching.grammar import Grammar
from spacy_seismic.matching.offers import Offer
from spacy_seismic.matching.syntax import ENTITY
from spacy_seismic.matching.words import PARAGRAPH, split

LONGEST_SENTENCE = 200  # words; longer runs are cut, which keeps the work per sentence bounded
DAYS_AHEAD = 14  # a day with no year that lies further ahead belongs to last year
_BREAK = re.compile(r"\n|(?<!\.)\.++(?=-{0,3}[AU0])|(?<=[a0])(?=A[a0])")
_CLOSERS = {'"', "»", "”", ")", "'"}


class Reading:
    def __init__(
        self,
        text: str,
        grammar: Grammar,
        lang: str,
        today: date | None,
        days_ahead: int = DAYS_AHEAD,
    ) -> None:
        self.text = text
        self.grammar = grammar
        self.lang = lang
        self.today = today  # what "yesterday" is counted from
        self.days_ahead = days_ahead
        self.words, self.starts, self.ends = split(text)
        entries = list(map(grammar.alphabet.__getitem__, self.words))
        self.keys: list[str] = list(map(itemgetter(0), entries))
        self.symbols, self.cases = ("".join(map(itemgetter(n), entries)) for n in (1, 2))
        self.sentences = list(self._sentences())
        self.notes: dict[str, Any] = {}  # what finders learn of the whole text, for later stages

    def between(self, first: int, last: int) -> str:
        return self.text[self.starts[first] : self.ends[last - 1]]

    def sentence_at(self, word: int) -> int:
        return bisect_right(self.sentences, word, key=itemgetter(0)) - 1

    def matches(self) -> list["Match"]:
        """Each pattern is tried only on the sentences that hold its rarest words."""
        triggers, patterns = self.grammar.triggers, self.grammar.patterns
        matches = []
        for sentence, (offset, end) in enumerate(self.sentences):
            symbols = self.symbols[offset:end]
            for number in triggers.numbers(symbols):
                pattern = patterns[number]
                found = pattern.regex.search(symbols)  # most tries fail, and `finditer` costs more
                while found:
                    first, last = found.span()
                    resume = last + (first == last)
                    for group in pattern.groups[ENTITY]:
                        if found.start(group) >= 0:
                            first, last = found.span(group)
                    if first < last:
                        rule, groups = pattern.rule, pattern.groups
                        first, last = offset + first, offset + last
                        matches.append(Match(self, rule, sentence, first, last, found, groups))
                    found = found.re.search(symbols, resume) if offset + resume < end else None
        return matches

    def _sentences(self) -> Iterator[tuple[int, int]]:
        breaks = {0, len(self.keys), *filter(None, map(self._break, _BREAK.finditer(self.cases)))}
        for first, last in pairwise(sorted(breaks)):
            first += self.keys[first] == PARAGRAPH
            last -= self.keys[last - 1] == PARAGRAPH
            for start in range(first, last, LONGEST_SENTENCE):
                yield start, min(start + LONGEST_SENTENCE, last)

    def _break(self, found: re.Match[str]) -> int | None:
        """Where a new sentence starts, if one does."""
        mark, after = found.span()
        if found[0] == PARAGRAPH:
            return after
        opens = self.symbols[after] in self.grammar.members("opener")
        if not found[0]:  # a sub-heading that runs into the text
            return after if opens and self.ends[after - 1] < self.starts[after] else None
        before = max(mark - 1, 0)
        initial = len(self.keys[before]) == 1 and self.cases[before] in "aA"
        if (initial or self.symbols[before] in self.grammar.members("abbreviation")) and not opens:
            return None
        closer = self.keys[after]
        attached = self.ends[after - 1] == self.starts[after]
        if closer in _CLOSERS and (attached or closer == "»"):
            return None if self.keys[after + 1] == "," else after + 1
        return None if closer == "," else after + (closer == "-")


@dataclass(slots=True)
class Match:
    """What a normalising callback is given. `first` and `last` count words, `last` excluded."""

    reading: Reading
    rule: Rule
    sentence: int
    first: int
    last: int
    found: re.Match[str]
    groups: dict[str, list[int]]

    def __contains__(self, name: str) -> bool:
        return name in self.groups and self.span(name) is not None

    def span(self, name: str) -> tuple[int, int] | None:
        """The words of a capture: of the last one, if the pattern has several of that name."""
        for group in self.groups.get(name, ()):
            first, last = self.found.span(group)
            if first < last:
                offset = self.reading.sentences[self.sentence][0]
                return offset + first, offset + last
        return None

    def text(self, name: str = ENTITY) -> str:
        """A capture as written or, failing that, the entity."""
        return self.reading.between(*(self.span(name) or (self.first, self.last)))

    def key(self, name: str) -> str:
        """A capture's first word, folded."""
        return self.reading.keys[(self.span(name) or (self.first,))[0]]

    def value(self, table: str, default: Any = None) -> Any:
        """The value of the table's entry that was matched, else of the rule's `with`."""
        if table in self.groups and (span := self.span(table)):
            return self.reading.grammar.value(table, self.reading.symbols[span[0] : span[1]])
        return self.rule["with"].get(table, default) if "with" in self.rule else default


@dataclass(slots=True)
class Candidate:
    """A possible entity, found by a rule's pattern or by its finder."""

    rule: Rule
    sentence: int
    first: int
    last: int
    fills: list[Offer]
    # Features for the models
    traits: tuple[str, ...] = ()  # what its rule or finder says of it
    cues: tuple[str, ...] = ()  # those whose scope it lies in
    context: tuple[str, ...] = ()  # in a learnt scenario, its words and those around it
