"""From a pattern's tree to a regular expression over the alphabet's symbols.

Compiling them is most of what a first text costs, so they have no needless bracket.
"""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from spacy_seismic.matching.alphabet import Alphabet
from spacy_seismic.matching.syntax import Choice, Node, OneWord, Sequence, Wrapped, openers


class Expression(NamedTuple):
    source: str
    captures: tuple[str, ...] = ()  # the name of each group, in order


class Expressions:
    """Many patterns use the same list, which is written out once."""

    def __init__(self, alphabet: Alphabet) -> None:
        self._alphabet = alphabet
        self.of = cache(self._expression)
        self._any_of = cache(self._character_class)

    def searching_for(self, node: Node) -> str:
        """Looking ahead for the first word spares `re` from trying every branch at every word."""
        atoms, optional = openers(node)
        if optional or isinstance(node, OneWord):
            return self.of(node).source
        return f"(?={self._any_of(atoms)}){self._bracketed(node).source}"

    def _expression(self, node: Node) -> Expression:
        match node:
            case OneWord():
                return Expression(self._any_of(node.atoms))
            case Sequence():
                return _joined("", list(map(self._bracketed, node.parts)))
            case Choice():
                return _joined("|", list(map(self.of, node.parts)))
            case Wrapped(capture=str(name)):
                source, captures = self.of(node.part)
                return Expression(f"({source})", (name, *captures))
            case _:
                source, captures = self.of(node.part)
                return Expression(node.form.format(source), captures)

    def _bracketed(self, node: Node) -> Expression:
        expression = self.of(node)
        if isinstance(node, Choice):
            return Expression(f"(?:{expression.source})", expression.captures)
        return expression

    def _character_class(self, atoms: frozenset[str]) -> str:
        symbols = sorted(self._alphabet.symbols_of(atoms))
        if len(symbols) == 1:
            return symbols[0]
        groups = groupby(enumerate(symbols), lambda pair: ord(pair[1]) - pair[0])
        runs = ["".join(symbol for _, symbol in group) for _, group in groups]
        return f"[{''.join(run if len(run) < 3 else f'{run[0]}-{run[-1]}' for run in runs)}]"


def _joined(separator: str, parts: list[Expression]) -> Expression:
    captures = tuple([name for part in parts for name in part.captures])
    return Expression(separator.join([part.source for part in parts]), captures)
