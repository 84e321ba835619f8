"""Which patterns are worth trying on a sentence: those whose rarest words it holds."""

from collections import defaultdict
from collections.abc import Collection
from functools import reduce
from operator import or_

from spacy_seismic.folding import fold
from spacy_seismic.matching.alphabet import Alphabet
from spacy_seismic.matching.needs import Need, Needs
from spacy_seismic.matching.syntax import Node

MOST_NEEDS = 4  # of one pattern; more spare few tries
RARE_MARKS = frozenset("$€£¥₹₱₡=|+%°?")


class Triggers:
    """Each need of each pattern is a bit, and each symbol has the bits of those that it meets."""

    def __init__(self, patterns: list[Node], alphabet: Alphabet, common: Collection[str]) -> None:
        self._common = {fold(word) for word in common}
        self._count = len(patterns)
        self.needs = Needs(self._guess_frequency, MOST_NEEDS)
        self._met_anyway = 0
        by_atom: dict[str, int] = defaultdict(int)
        for number, pattern in enumerate(patterns):
            needs = self.needs.of(pattern)
            for rank in range(MOST_NEEDS):
                bit = 1 << (rank * self._count + number)
                if rank >= len(needs):
                    self._met_anyway |= bit
                    continue
                for atom in needs[rank]:
                    by_atom[atom] |= bit
        self._met_by = dict.fromkeys(alphabet.symbol.values(), 0)
        for atom, bits in by_atom.items():
            for symbol in alphabet.covered(atom):
                self._met_by[symbol] |= bits

    def numbers(self, symbols: str) -> list[int]:
        """Of the patterns that have all their needs met, in order."""
        met = reduce(or_, map(self._met_by.__getitem__, symbols), self._met_anyway)
        ready = met
        for rank in range(1, MOST_NEEDS):
            ready &= met >> rank * self._count
        numbers = []
        while ready:
            number = ready.bit_length() - 1
            numbers.append(number)
            ready ^= 1 << number
        return numbers[::-1]

    def _guess_frequency(self, need: Need) -> float:
        return sum(map(self._frequency_of_atom, need))

    def _frequency_of_atom(self, atom: str) -> float:
        if atom in ("<any>", "<word>", "<name>", "<punctuation>", ",", "."):
            return 100
        if atom in RARE_MARKS:
            return 0.05
        if atom in self._common or len(atom) == 1:
            return 20 if len(atom) < 4 else 2
        return 3 if atom[0] in "<*" else 1 / len(atom) ** 2
