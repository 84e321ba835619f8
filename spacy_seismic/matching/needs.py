"""The words without which a pattern cannot match."""

from collections.abc import Callable
from functools import cache

from spacy_seismic.matching.syntax import Choice, Node, OneWord, Sequence, Wrapped

Need = frozenset[str]  # atoms, of which every match holds one


class Needs:
    """At most `most` for a pattern, the rarest first. `frequency` only has to rank them."""

    def __init__(self, frequency: Callable[[Need], float], most: int) -> None:
        self._frequency = cache(frequency)
        self._most = most
        self.of = cache(self._of)  # patterns share their parts

    def rarest(self, node: Node) -> Need:
        """Empty if the pattern needs nothing."""
        return next(iter(self.of(node)), frozenset())

    def _of(self, node: Node) -> list[Need]:
        match node:
            case OneWord(atoms):
                return [atoms]
            case Sequence(parts):
                needs = dict.fromkeys(need for part in parts for need in self.of(part))
                return sorted(needs, key=self._frequency)[: self._most]
            case Choice(parts) if all(options := list(map(self.of, parts))):
                ranks = range(max(map(len, options)))
                return [
                    frozenset().union(*(needs[: rank + 1][-1] for needs in options))
                    for rank in ranks
                ]
            case Wrapped(part, least=least) if least:
                return self.of(part)
        return []
