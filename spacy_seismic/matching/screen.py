"""Tells that no pattern can match a text, far more quickly than matching it."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Any

from ahocorasick_rs import BytesAhoCorasick, Implementation

from spacy_seismic.document import Rule
from spacy_seismic.folding import MARKUP, ascii_spelling, fold
from spacy_seismic.matching.grammar import Grammar, Pattern
from spacy_seismic.matching.needs import Needs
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
        self._patterns: list[Node] = []
        self._opening_patterns: list[Pattern] = []
        rarest: set[str] = set()
        needs = Needs(lambda need: -_shortest(need), most=1)  # long words are rare
        for words, rules in self._source:
            grammar = Grammar(words, rules, (), every_list=False)
            self._passes_all |= bool(grammar.finders)
            for pattern in grammar.patterns:
                needed = needs.rarest(pattern.node)
                if starts_sentence(pattern.node) and _shortest(needed) < SHORTEST_RARE_WORD:
                    self._opening_patterns.append(pattern)
                else:
                    self._passes_all |= _shortest(needed) < SHORTEST_WORD
                    self._patterns.append(pattern.node)
                    rarest |= needed
        # Common words are found all over a text, so they are looked for only after a rare one.
        self._rarest_words = _Search(rarest)
        self._all_words = _Search(set().union(*map(atoms_of, self._patterns)))
        first_words = set().union(*(openers(p.node)[0] for p in self._opening_patterns))
        self._opener = _expression_for(first_words)
        self._later_opener = re.compile(_MARKUP + self._opener.pattern)

    def __reduce__(self) -> tuple[Any, ...]:
        return WordScreen, (self._source,)

    def passes(self, text: str) -> bool:
        """`MARKUP` in the text may or may not part two words, and may start the title or body."""
        if self._passes_all:
            return True
        spelt = ascii_spelling(text)
        if self._rarest_words.found_in(spelt):
            absent = self._all_words.atoms - self._all_words.found_in(spelt)
            if any(is_possible(pattern, absent) for pattern in self._patterns):
                return True
        return any(map(self._opens, self._openings(spelt)))

    def _openings(self, spelt: bytes) -> Iterator[bytes]:
        if not self._opening_patterns:
            return
        lowered = spelt.lower()
        starts = [0, max(spelt.find(b"\n\n"), 0)]
        starts = [start for start in starts if self._opener.match(lowered, start)]
        if _MARKUP in spelt:
            starts += (found.start() for found in self._later_opener.finditer(lowered))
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
    """For those of the atoms that are long enough. Any text is taken to hold the others."""

    def __init__(self, atoms: set[str]) -> None:
        self.atoms = {atom for atom in atoms if len(_letters_of(atom)) >= SHORTEST_WORD}
        self._listed = sorted(self.atoms)
        stems = [_letters_of(atom).encode() for atom in self._listed]
        self._stems = BytesAhoCorasick(stems, implementation=Implementation.DFA)

    def found_in(self, spelt: bytes) -> set[str]:
        letters = spelt.replace(_MARKUP, b"")
        matches = self._stems.find_matches_as_indexes(letters.lower(), overlapping=True)
        if not matches:
            return set()
        cuts = set(accumulate(map(len, spelt.split(_MARKUP))))
        found = set()
        for number, start, end in matches:
            atom = self._listed[number]
            starts = atom[0] == "*" or start in cuts or _may_part_words(letters, start)
            if starts and (atom[-1] == "*" or end in cuts or _may_part_words(letters, end)):
                found.add(atom)
        return found


def _shortest(atoms: frozenset[str]) -> int:
    return min((len(_letters_of(atom)) for atom in atoms), default=0)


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
    """Matches wherever one of these may come next, in lower case."""
    if not all(map(_LETTERS.fullmatch, first_words)):
        return re.compile(b"")
    return re.compile(rf"[\s#]*+(?:{'|'.join(sorted(first_words))})(?![a-z])".encode())
