"""Tells that no pattern can match a text, far more quickly than matching it."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Any

from ahocorasick_rs import BytesAhoCorasick, Implementation

from spacy_seismic.document import Rule
from spacy_seismic.folding import MARKUP, ascii_spelling, fold
from spacy_seismic.matching.grammar import Grammar, Pattern
from spacy_seismic.matching.syntax import Node, atoms_of, is_possible, openers, starts_sentence
from spacy_seismic.matching.words import split

OPENING_CHARACTERS = 32
LONGEST_HASHTAG = 280
SHORTEST_WORD, SHORTEST_RARE_WORD = 3, 4  # letters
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
        self._passes_all = False
        self._opening_patterns: list[Pattern] = []
        nodes: list[Node] = []
        rare_words: set[str] = set()
        for words, rules in self._source:
            grammar = Grammar(words, rules, (), every_list=False)
            self._passes_all |= bool(grammar.finders)
            for pattern in grammar.patterns:
                rare = _words_of(pattern.node, SHORTEST_RARE_WORD)
                needs_none = is_possible(pattern.node, absent=rare)
                if needs_none and starts_sentence(pattern.node):
                    self._opening_patterns.append(pattern)
                else:
                    nodes.append(pattern.node)
                    rare_words |= _words_of(pattern.node) if needs_none else rare
        # Short words are found all over a text, so they are looked for only after the rare ones.
        self._rare_words = _Search(nodes, rare_words)
        self._all_words = _Search(nodes, set().union(*map(_words_of, nodes)))
        first_words = set().union(*(openers(p.node)[0] for p in self._opening_patterns))
        self._opener = _expression_for(first_words)
        self._later_opener = re.compile(_MARKUP + self._opener.pattern, re.IGNORECASE)

    def __reduce__(self) -> tuple[Any, ...]:
        return WordScreen, (self._source,)

    def passes(self, text: str) -> bool:
        """`MARKUP` in the text may or may not part two words, and may start the title or body."""
        if self._passes_all:
            return True
        spelt = ascii_spelling(text)
        if self._rare_words.finds_enough(spelt) and self._all_words.finds_enough(spelt):
            return True
        return any(map(self._opens, self._openings(spelt)))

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


class _Search:
    """For some of the patterns' atoms. Any text is taken to hold the others."""

    def __init__(self, patterns: list[Node], atoms: set[str]) -> None:
        self._patterns = patterns
        self._atoms = sorted(atoms)
        stems = [_letters_of(atom).encode() for atom in self._atoms]
        self._stems = BytesAhoCorasick(stems, implementation=Implementation.DFA)
        self._is_enough = lru_cache(maxsize=4096)(self._allow_a_match)

    def finds_enough(self, spelt: bytes) -> bool:
        pieces = spelt.split(_MARKUP)
        letters, cuts = b"".join(pieces), set(accumulate(map(len, pieces)))
        found = set()
        for i, start, end in self._stems.find_matches_as_indexes(letters.lower(), overlapping=True):
            if (atom := self._atoms[i]) in found:
                continue
            starts = atom[0] == "*" or start in cuts or _may_part_words(letters, start)
            if starts and (atom[-1] == "*" or end in cuts or _may_part_words(letters, end)):
                found.add(atom)
        return self._is_enough(frozenset(found))

    def _allow_a_match(self, found: frozenset[str]) -> bool:
        absent = set(self._atoms) - found
        return any(is_possible(pattern, absent) for pattern in self._patterns)


def _words_of(pattern: Node, shortest: int = SHORTEST_WORD) -> set[str]:
    return {atom for atom in atoms_of(pattern) if len(_letters_of(atom)) >= shortest}


def _letters_of(atom: str) -> str:
    """Those of a word, a stem or an ending. Empty for a shape, a mark or another script."""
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
