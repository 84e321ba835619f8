"""One character for each word that the patterns can tell apart."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cache
from unicodedata import normalize

from spacy_seismic.folding import fold
from spacy_seismic.matching.words import PARAGRAPH, SHAPES, shape

# Below this, `re` builds a table for each character class, which triples the time to compile.
FIRST_SYMBOL = 0x10000
CACHED_WORDS = 100_000


class Alphabet(dict[str, tuple[str, str, str]]):
    """Maps a word to its folded key, its symbol and its case, working each out on first sight.

    The case is `a` (lower), `A` (title), `U` (capitals), `0` (digits), `.` (a mark that may end
    a sentence), a line feed (a paragraph's end) or `-` (other punctuation).
    """

    def __init__(self, atoms: Iterable[str]) -> None:
        """Atoms keep their order, so that the words of a list make a few runs of symbols."""
        distinct = dict.fromkeys([*atoms, *(f"<{name}>" for name in SHAPES)])
        words_first = sorted(distinct, key=lambda atom: not atom[0].isalpha())
        self.symbol = {atom: chr(FIRST_SYMBOL + i) for i, atom in enumerate(words_first)}
        self.atoms = sorted(distinct)
        self.literals = [atom for atom in self.atoms if len(atom) == 1 or atom[0] not in "<*"]
        stems = [atom[:-1] for atom in self.atoms if atom[-1] == "*" and atom[1:]]
        endings = [atom[1:] for atom in self.atoms if atom[0] == "*" and atom[1:]]
        self._accented = tuple(stem for stem in stems if fold(stem) != stem)
        self._stems, self._endings = _by_letter(stems, 0), _by_letter(endings, -1)
        self.covered = cache(self._covered)

    def __missing__(self, word: str) -> tuple[str, str, str]:
        if len(self) > CACHED_WORDS:
            self.clear()
        key = PARAGRAPH if word.isspace() else fold(word) or "-"
        kind = shape(key)
        if kind == "word":
            case = "a" if not word[0].isupper() else "U" if word[1:].isupper() else "A"
        elif kind == "punctuation":
            case = "." if key[0] in ".!?" else key if key == PARAGRAPH else "-"
        else:
            case = "0"
        spelt = key if word.isascii() or not self._accented else self._with_accents(word, key)
        atom = spelt if spelt in self.symbol else self._by_affix(spelt, case)
        symbol = self.symbol[atom or ("<name>" if case in "AU" else f"<{kind}>")]
        entry = self[word] = key, symbol, case
        return entry

    def symbols_of(self, atoms: Iterable[str]) -> frozenset[str]:
        return frozenset().union(*map(self.covered, atoms))

    def _with_accents(self, word: str, key: str) -> str:
        """Where a stem asks for them, and else the key."""
        spelt = normalize("NFC", word).lower()
        return spelt if spelt.startswith(self._accented) else key

    def _by_affix(self, key: str, case: str) -> str | None:
        """The atom of the word's longest stem or, for a lower-case word, its longest ending."""
        if key.startswith(stems := self._stems.get(key[0], ())):
            return next(filter(key.startswith, stems)) + "*"
        if case == "a" and key.endswith(endings := self._endings.get(key[-1], ())):
            return "*" + next(filter(key.endswith, endings))
        return None

    def _covered(self, atom: str) -> frozenset[str]:
        """The atom's symbol, and those of the narrower atoms that take words away from it."""
        narrower: Iterable[str] = ()
        if atom == "<any>":
            narrower = self.atoms
        elif atom[0] == "<" and atom[-1] == ">":
            narrower = [other for other in self.literals if f"<{shape(other)}>" == atom]
            if atom == "<word>":
                narrower += ["<name>", *(a for a in self.atoms if a[0] == "*" and a[1:])]
        elif atom[-1] == "*" and atom[1:]:
            first, last = (bisect_left(self.atoms, atom[:-1] + end) for end in ("", "\uffff"))
            narrower = self.atoms[first:last]
        elif atom[0] == "*" and atom[1:]:
            narrower = (other for other in self.atoms if other.endswith(atom[1:]))
        return frozenset(self.symbol[other] for other in (atom, *narrower))


def _by_letter(affixes: list[str], at: int) -> dict[str, tuple[str, ...]]:
    """The longest first, under their first or last letter."""
    groups: dict[str, tuple[str, ...]] = {}
    for affix in sorted(affixes, key=len, reverse=True):
        groups[affix[at]] = (*groups.get(affix[at], ()), affix)
    return groups
