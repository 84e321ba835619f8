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
        self.stems = tuple(atom[:-1] for atom in self.atoms if atom[-1] == "*" and atom[1:])
        self.accented = tuple(stem for stem in self.stems if fold(stem) != stem)
        self.endings = tuple(atom[1:] for atom in self.atoms if atom[0] == "*" and atom[1:])
        self.covered = cache(self._covered)

    def __missing__(self, word: str) -> tuple[str, str, str]:
        if len(self) > CACHED_WORDS:
            self.clear()
        key = PARAGRAPH if word[0] == PARAGRAPH else fold(word) or "-"
        kind = shape(key)
        if kind == "word":
            case = "a" if not word[0].isupper() else "U" if word[1:].isupper() else "A"
        elif kind == "punctuation":
            case = "." if key[0] in ".!?" else key if key == PARAGRAPH else "-"
        else:
            case = "0"
        spelt = key if word.isascii() else normalize("NFC", word).lower()
        spelt = spelt if spelt.startswith(self.accented) else key
        atom = spelt if spelt in self.symbol else self._by_affix(spelt, case)
        self[word] = key, self.symbol[atom or ("<name>" if case in "AU" else f"<{kind}>")], case
        return self[word]

    def _by_affix(self, key: str, case: str) -> str | None:
        """The atom of the word's longest stem or, for a lower-case word, its longest ending."""
        if key.startswith(self.stems):
            return max(filter(key.startswith, self.stems), key=len) + "*"
        if case == "a" and key.endswith(self.endings):
            return "*" + max(filter(key.endswith, self.endings), key=len)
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
