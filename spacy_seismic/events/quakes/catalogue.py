"""The quakes that instruments recorded, and what their catalogues cover."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from spacy_seismic.events.instants import DAY_SECONDS
from spacy_seismic.places import distance_km

STRETCH_SECONDS = 30 * DAY_SECONDS
FEWEST_FOR_COVERAGE = 10  # fewer quakes say nothing of what a catalogue leaves out
WORLDWIDE_DEGREES = 180
WORLDWIDE_CUT = 4.5  # smaller quakes are listed only near a dense network
# By Gutenberg and Richter's law, half of a complete list lies within 0.3 of its cut.
SELECTIVE_ABOVE_CUT = 1.0
REVISION_MARGIN = 0.3  # what a revision commonly takes off a magnitude
TWIN_SECONDS, TWIN_KM = 20, 150  # between two catalogues' entries for one quake


class Quake(NamedTuple):
    id: str
    time: float  # seconds since 1970, UTC
    lat: float
    lon: float
    depth_km: float | None = None
    magnitude: float | None = None
    scale: str | None = None
    place: str | None = None
    catalog: str = ""
    other_ids: tuple[str, ...] = ()  # those that its file says it has had


class Removal(NamedTuple):
    """An entry that is deleted, or is no earthquake."""

    ids: tuple[str, ...]
    time: float | None


class Stretch(NamedTuple):
    """When, from what magnitude and where a catalogue should list every quake."""

    start: float
    end: float
    cut: float
    south: float
    north: float
    west: float
    width: float


def stretches(quakes: Sequence[Quake]) -> Iterator[Stretch]:
    """Month by month, since a long catalogue's cut changes over the years."""
    if len(quakes) < FEWEST_FOR_COVERAGE:
        return
    south, north, west, width = _area(quakes)
    first, last = min(quake.time for quake in quakes), max(quake.time for quake in quakes)
    months = defaultdict(list)
    for quake in quakes:
        if quake.magnitude is not None:
            months[quake.time // STRETCH_SECONDS].append(quake.magnitude)
    for month, magnitudes in months.items():
        # The lowest few may be revised values, from under the cut.
        cut = sorted(magnitudes)[len(magnitudes) // 20]
        if width == 360:
            cut = max(cut, WORLDWIDE_CUT)
        if not _is_selective(magnitudes, cut):
            start, end = month * STRETCH_SECONDS, (month + 1) * STRETCH_SECONDS
            yield Stretch(max(start, first), min(end, last), cut, south, north, west, width)


def vanished(before: Sequence[Quake], now: Sequence[Quake]) -> list[Quake]:
    """The entries that a list has deleted by leaving them out, as USGS's feeds do.

    `before` is what it listed, from the time of the oldest entry that it has `now`.
    """
    listed = {name for quake in now for name in (quake.id, *quake.other_ids)}
    absent = [quake for quake in before if quake.id not in listed]
    if 2 * len(absent) > len(before):  # another list, under the same name
        return []
    if len(now) < FEWEST_FOR_COVERAGE:
        return absent
    # A quake near the cut may only have been revised to below it.
    cut = min((stretch.cut for stretch in stretches(now)), default=None)
    if cut is None:
        return []
    return [quake for quake in absent if (quake.magnitude or cut) > cut + REVISION_MARGIN]


def senior_twins(quakes: Sequence[Quake], ranks: Mapping[str, int]) -> dict[Quake, Quake]:
    """For each entry that an earlier catalogue also lists, that catalogue's. Give time order."""
    pairs = []
    for index, quake in enumerate(quakes):
        for later in range(index + 1, len(quakes)):
            other = quakes[later]
            if other.time - quake.time > TWIN_SECONDS:
                break
            if other.catalog == quake.catalog:
                continue
            km = distance_km((quake.lat, quake.lon), (other.lat, other.lon))
            if km <= TWIN_KM:
                senior, junior = sorted((quake, other), key=lambda each: ranks[each.catalog])
                gap = (other.time - quake.time) / TWIN_SECONDS + km / TWIN_KM
                pairs.append((ranks[senior.catalog], gap, senior, junior))
    twins: dict[Quake, Quake] = {}
    paired = set()  # an entry has one twin at most in each other catalogue
    for _, _, senior, junior in sorted(pairs, key=lambda pair: pair[:2]):
        if junior not in twins and (senior, junior.catalog) not in paired:
            twins[junior] = twins.get(senior, senior)
            paired.add((senior, junior.catalog))
    return twins


def _is_selective(magnitudes: list[float], cut: float) -> bool:
    """Whether the list picks its quakes by something else than their size, such as their harm."""
    above = [magnitude for magnitude in magnitudes if magnitude >= cut]
    return bool(above) and median(above) - cut > SELECTIVE_ABOVE_CUT


def _area(quakes: Sequence[Quake]) -> tuple[float, float, float, float]:
    """South, north, west and width of the box that holds them, across the date line if need be."""
    longitudes = sorted(quake.lon for quake in quakes)
    gap, west = max((b - a, b) for a, b in pairwise([longitudes[-1] - 360, *longitudes]))
    if 360 - gap >= WORLDWIDE_DEGREES:
        return -90, 90, -180, 360
    latitudes = [quake.lat for quake in quakes]
    return min(latitudes), max(latitudes), west, 360 - gap
