"""The shocks that a report is compared with: in a crowd, those that share a clue with it."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import product

from spacy_seismic.events.resolve.attention import attention
from spacy_seismic.events.resolve.shock import Shock
from spacy_seismic.events.resolve.sighting import Sighting
from spacy_seismic.events.resolve.spots import Spot, namesakes

CROWD = 60  # up to this many shocks, a report is compared with them all
KEPT_PER_CLUE = 16
PROMINENT = 1.5  # the attention from which any report may be about a shock
CELL_DEGREES = 4
SLOT_MINUTES = 15
MISREAD_HOURS = (0, -1, 1, -12, 12, -24, 24)  # summer time, or the wrong half or whole day


class Candidates:
    def __init__(self, shocks: Iterable[Shock] = ()) -> None:
        self.by_key: dict[str, Shock] = {}
        self._by_clue: dict[Hashable, deque[str]] = defaultdict(lambda: deque(maxlen=KEPT_PER_CLUE))
        # Each clue keeps its latest shocks, so the best known go in last.
        for shock in sorted(
            shocks, key=lambda each: (attention(each), each.period or (), each.key)
        ):
            self.add(shock)

    def add(self, shock: Shock) -> None:
        self.by_key[shock.key] = shock
        for clue in _clues_to(shock):
            keys = self._by_clue[clue]
            if shock.key not in keys:
                keys.append(shock.key)

    def for_report(self, report: Sighting) -> list[Shock]:
        if len(self.by_key) <= CROWD:
            return list(self.by_key.values())
        keys = {key for clue in _clues_in(report) for key in self._by_clue.get(clue, ())}
        return [self.by_key[key] for key in sorted(keys)]


@lru_cache(maxsize=4096)
def _clues_to(shock: Shock) -> list[Hashable]:
    press, instant = shock.press, shock.instant
    clues = list(_words(press))
    if attention(shock) >= PROMINENT:
        clues.append("prominent")
    if instant is not None:
        clues.append(("instant", instant // 60 // SLOT_MINUTES))
    # A report with an instant need not be held against each slight shock of a swarm.
    by_instant_alone = instant is not None and (shock.magnitude or 9) < 5.5 and not press.toll
    places = [*_places(press), *_cells(shock.spot, 0), None]
    sizes = {_size(shock.magnitude), _size(press.magnitude), None}
    return [*clues, *product(places, sizes, [by_instant_alone])]


def _clues_in(report: Sighting) -> Iterator[Hashable]:
    yield "prominent"
    if report.utc is not None:
        for hours in MISREAD_HOURS:
            slot = (report.utc + 60 * hours) // SLOT_MINUTES
            margin = 0 if hours else 2
            yield from (("instant", each) for each in range(slot - margin, slot + margin + 1))
    yield from _words(report)
    places = [*_places(report), *_cells(report.spot, 1)]
    for name in report.names:
        places += [cell for spot in namesakes(name, report.lang) for cell in _cells(spot, 0)]
    if not (report.has_place or report.facts):
        places.append(None)
    timed = (False,) if report.utc is not None else (False, True)
    yield from product(places, {_size(report.magnitude), None}, timed)


def _places(sighting: Sighting) -> Iterator[Hashable]:
    yield from (("name", name) for name in sighting.names)
    if sighting.country:
        yield "country", sighting.country


def _cells(spot: Spot | None, margin: int) -> Iterator[Hashable]:
    if spot:
        row, column = spot.lat // CELL_DEGREES, spot.lon // CELL_DEGREES
        for north, east in product(range(-margin, margin + 1), repeat=2):
            yield "cell", row + north, (column + east) % (360 // CELL_DEGREES)


def _size(magnitude: float | None) -> float | None:
    return None if magnitude is None else round(magnitude, 1)


def _words(sighting: Sighting) -> Iterator[Hashable]:
    if sighting.wording:
        yield "wording", sighting.wording
    for slot, value in sighting.facts:
        yield from (("fact", slot, word) for word in value.split())
