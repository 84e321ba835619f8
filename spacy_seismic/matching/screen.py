"""Tells that no pattern can match a text, far more quickly than matching it."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Any

from ahocorasick_rs import BytesAhoCorasick, Implementation

from spacy_seismic.document import Rule
from spacy_seismic.folding import MARKUP, ascii_spelling, fold
from spacy_seismic.matching.grammar import Grammar, Pattern
from spacy_seismic.matching.syntax import atoms_of, is_possible, openers, starts_sentence
from spacy_seismic.matching.words import split

OPENING_CHARACTERS = 32
LONGEST_HASHTAG = 280
SHORTEST_RARE_WORD = 4  # letters; any text is taken to hold the shorter ones
Patterns = tuple[dict[str, Any], list[Rule]]  # word lists, and the rules that use them

_MARKUP = MARKUP.encode()
_LETTERS = re.compile("[a-z]+")


class WordScreen:
    """Looks for the words that the patterns need, in any order, in one pass for all languages.

    Any text holds an "m". So a pattern that starts with `^` and needs only so short a word is
    tried instead, on the first words of the title and of the body.
    """

    def __init__(self, languages: Iterable[Patterns]) -> None:
        self._source = list(languages)
        self._patterns: list[Pattern] = []
        self._opening_patterns: list[Pattern] = []
        self._watched: set[str] = set()
        self._passes_all = False
        for words, rules in self._source:
            grammar = Grammar(words, rules, (), every_list=False)
            self._passes_all |= bool(grammar.finders)
            for pattern in grammar.patterns:
                self._add(pattern)
        self._atoms = sorted(self._watched)
        stems = [_letters_of(atom).encode() for atom in self._atoms]
        self._stems = BytesAhoCorasick(stems, implementation=Implementation.DFA)
        first_words = set().union(*(openers(p.node)[0] for p in self._opening_patterns))
        self._opener = _expression_for(first_words)
        self._later_opener = re.compile(_MARKUP + self._opener.pattern, re.IGNORECASE)
        self._verdicts: dict[frozenset[str], bool] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return WordScreen, (self._source,)

    def passes(self, text: str) -> bool:
        """`MARKUP` in the text may or may not part two words, and may start the title or body."""
        if self._passes_all:
            return True
        spelt = ascii_spelling(text)
        return self._has_the_words(spelt) or any(map(self._opens, self._openings(spelt)))

    def _add(self, pattern: Pattern) -> None:
        words = {atom for atom in atoms_of(pattern.node) if _letters_of(atom)}
        rare = {atom for atom in words if len(_letters_of(atom)) >= SHORTEST_RARE_WORD}
        if not is_possible(pattern.node, absent=rare):
            self._watched |= rare
            self._patterns.append(pattern)
        elif starts_sentence(pattern.node):
            self._opening_patterns.append(pattern)
        else:
            self._passes_all |= is_possible(pattern.node, absent=words)
            self._watched |= words
            self._patterns.append(pattern)

    def _has_the_words(self, spelt: bytes) -> bool:
        found = frozenset(self._atoms_in(spelt))
        if found not in self._verdicts:
            absent = self._watched - found
            verdict = any(is_possible(pattern.node, absent) for pattern in self._patterns)
            if len(found) > 2:  # too many combinations to keep
                return verdict
            self._verdicts[found] = verdict
        return self._verdicts[found]

    def _atoms_in(self, spelt: bytes) -> Iterator[str]:
        pieces = spelt.split(_MARKUP)
        letters, cuts = b"".join(pieces), set(accumulate(map(len, pieces)))
        for i, start, end in self._stems.find_matches_as_indexes(letters.lower(), overlapping=True):
            atom = self._atoms[i]
            starts = atom[0] == "*" or start in cuts or _may_part_words(letters, start)
            if starts and (atom[-1] == "*" or end in cuts or _may_part_words(letters, end)):
                yield atom

    def _openings(self, spelt: bytes) -> Iterator[bytes]:
        if not self._opening_patterns:
            return
        starts = [0, max(spelt.find(b"\n\n"), 0)]
        starts = [start for start in starts if self._opener.match(spelt, start)]
        if _MARKUP in spelt:
            starts += (found.start() for found in self._later_opener.finditer(spelt))
        for start in starts:
            window = spelt[start : start + 16 * OPENING_CHARACTERS]
            for markup in (b"", b" "):
                yield b" ".join(window.replace(_MARKUP, markup).split())[:OPENING_CHARACTERS]

    def _opens(self, opening: bytes) -> bool:
        words = split(opening.decode())[0]
        for pattern in self._opening_patterns:
            symbols = "".join([pattern.grammar.alphabet[word][1] for word in words])
            if pattern.regex.match(symbols):
                return True
        return False


def _letters_of(atom: str) -> str:
    """Those of a word, a stem or an ending. None for a shape, a mark or another script."""
    letters = fold(atom.strip("*"))
    return letters if _LETTERS.fullmatch(letters) else ""


def _may_part_words(letters: bytes, at: int) -> bool:
    before, after = letters[at - 1 : at], letters[at : at + 1]
    if not before.isalpha() or not after.isalpha():
        return True
    return after.isupper() and b"#" in letters[max(at - LONGEST_HASHTAG, 0) : at]  # #SismoEnLima


def _expression_for(first_words: set[str]) -> re.Pattern[bytes]:
    """Matches wherever one of these may come next."""
    if not all(map(_LETTERS.fullmatch, first_words)):
        return re.compile(b"")
    return re.compile(rf"[\s#]*+(?:{'|'.join(sorted(first_words))})(?![a-z])".encode(), re.I)
