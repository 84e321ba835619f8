"""From trees of sightings to events with lasting ids, as the analyst's decisions allow."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple


class Member(NamedTuple):
    report: int
    node: int
    opens: bool
    event: str | None  # where it has been so far
    pin: str | None  # where the analyst put it


def group(
    members: list[Member],
    parents: dict[int, int | None],
    seniority: list[str],
    dismissed: Collection[str],
    mint: Callable[[list[Member]], str],
) -> dict[int, str | None]:
    """The event of each report. `seniority` lists the members' events so far, oldest first."""
    pins: dict[int, list[str]] = defaultdict(list)
    for member in members:
        if member.pin:
            pins[member.node].append(member.pin)
    rank = {event: position for position, event in enumerate(seniority)}
    placed: dict[int, str | None] = {}
    free: dict[int, list[Member]] = defaultdict(list)
    pins_by_root: dict[int, list[str]] = defaultdict(list)
    paths = _Paths(parents, {node: _commonest(events, rank) for node, events in pins.items()})
    for member in members:
        root, pin_above = paths.climb(member.node)
        # A dismissed event takes in new texts, but swallows no event that is on show.
        swallowed = pin_above in dismissed and member.event not in (None, pin_above)
        if member.pin:
            placed[member.report] = member.pin
            pins_by_root[root].append(member.pin)
        elif pin_above and not swallowed:
            placed[member.report] = pin_above
        else:
            free[root].append(member)

    heirs = _heirs(free, set(placed.values()))
    for root, tree in free.items():
        inherited = [event for event, heir in heirs.items() if heir == root]
        event: str | None = None
        if inherited:
            event = min(inherited, key=rank.__getitem__)
        elif pins_by_root[root]:
            event = _commonest(pins_by_root[root], rank)
        elif any(member.opens for member in tree):
            event = mint(tree)
        placed |= {member.report: event for member in tree}
    return placed


def _heirs(trees: dict[int, list[Member]], taken: set[str | None]) -> dict[str, int]:
    """Each id goes to the tree that holds most of its reports; in a tie, its first report."""
    shares: dict[str, Counter[int]] = defaultdict(Counter)
    everyone = sorted((member, root) for root, tree in trees.items() for member in tree)
    for member, root in everyone:
        if member.opens and member.event and member.event not in taken:
            shares[member.event][root] += 1
    return {event: roots.most_common(1)[0][0] for event, roots in shares.items()}


def _commonest(events: Iterable[str], rank: dict[str, int]) -> str:
    counts = Counter(events)
    return min(counts, key=lambda event: (-counts[event], rank[event]))


class _Paths:
    def __init__(self, parents: dict[int, int | None], pins: dict[int, str]) -> None:
        self.parents, self.pins = parents, pins
        self.known: dict[int, tuple[int, str | None]] = {}

    def climb(self, node: int) -> tuple[int, str | None]:
        """The node's root, and the first pin on the way there."""
        path = [node]
        while path[-1] not in self.known and (parent := self.parents[path[-1]]) is not None:
            path.append(parent)
        root, pin = self.known.get(path[-1], (path[-1], None))
        for step in reversed(path):
            pin = self.pins.get(step, pin)
            self.known[step] = (root, pin)
        return root, pin
