"""A toll, found by agreement over time: it rises as a rule, and falls only for a reason."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple, cast

from spacy_seismic.document import Fill, size_of
from spacy_seismic.events.instants import DAY_SECONDS
from spacy_seismic.events.values.claims import Claim, SourcedFill

UNSURE = 0.4  # an extraction less sure than this counts only where there is no other
SAME_FIGURE = 1.15  # two counts this near are one count, rounded or a little older
MOST_VOICES_TO_LOWER = 4
GREAT_FALL = 10
LEAP = 100
LEAP_PAST_MANY = 3
MANY_VOICES = 3
BEYOND_BELIEF = 10  # times the ceiling
SMALL = 10  # under this, any ratio between two counts is ordinary


class History(NamedTuple):
    steps: list[tuple[Claim, bool]]  # in order, each with whether it became the toll
    toll: SourcedFill | None


def toll_history(claims: list[Claim], ceiling: float, is_near: Callable[[object], bool]) -> History:
    """`ceiling` is the count past which the event's size makes a figure doubtful, and `is_near`
    tells the codes of the countries that it can have harmed."""
    ordered = _chronological(claims)
    any_sure = any(claim.confidence >= UNSURE for claim in ordered)
    usable = [c for c in ordered if not c.repeated and (c.confidence >= UNSURE or not any_sure)]
    wholes = [claim for claim in usable if not claim.fill.get("share")]
    running = _Running(wholes, ceiling)
    taken = {id(claim) for claim in wholes if running.take(claim)}
    toll = running.current.to_fill() if running.current else None
    doubted = [claim for claim in wholes if _size(claim) > ceiling and claim.report.opens]
    if toll is None and doubted and _size(doubted[0]) <= BEYOND_BELIEF * ceiling:
        toll = doubted[0].to_fill()
        toll["doubtful"] = True
    elif toll and running.current and running.is_hearsay(running.current):
        toll["doubtful"] = True
    most = ceiling
    if len(running.backers) > 1:  # one place's share does not dwarf a whole that several give
        most = min(most, LEAP_PAST_MANY * max(running.dated, SMALL))
    shares = [claim for claim in _shares(usable) if _size(claim) <= most]
    shares = [claim for claim in shares if not running.refutes(claim)]
    shares = [claim for claim in shares if is_near(claim.fill.get("place", {}).get("country"))]
    return History([(claim, id(claim) in taken) for claim in ordered], _with_shares(toll, shares))


@dataclass(slots=True)
class _Running:
    """The toll as the claims come in."""

    claims: list[Claim]
    ceiling: float
    current: Claim | None = None
    backers: set[str] = field(default_factory=set)
    lower: list[Claim] = field(default_factory=list)  # since it was last stated
    earlier: set[float] = field(default_factory=set)  # the figures that it has passed
    dated: float = 0  # the toll that the dated texts give
    withdrawn: float | None = None  # the figure that a revision replaced
    revisions: set[float] = field(default_factory=set)  # the figures that they gave

    def take(self, claim: Claim) -> bool:
        current = self.current
        if current and _repeats(claim, current):
            self.backers.add(claim.report.voice)
            self.lower.clear()
            return claim.value == current.value
        if current is None or _size(claim) >= _size(current):
            taken = self._may_rise(claim)
        else:
            taken = self._may_fall(claim, current)
        if taken:
            self._become(claim)
        return taken

    def is_hearsay(self, claim: Claim) -> bool:
        """Whether the figure rests on one mention, or on one undated text."""
        is_firm = _is_direct(claim) and claim.report.instant is not None
        return not is_firm and _size(claim) > SMALL and not self._is_backed(claim)

    def refutes(self, share: Claim) -> bool:
        """Whether several sources have since given a whole that is less than this part."""
        whole = self.current
        if whole is None or len(self.backers) < MANY_VOICES:
            return False
        is_later = (whole.report.instant or 0) > (share.report.instant or 0)
        return is_later and SAME_FIGURE * _size(whole) < _size(share)

    def _may_rise(self, claim: Claim) -> bool:
        size, current = _size(claim), self.current
        if self.withdrawn and _near(size, self.withdrawn) and size <= self.withdrawn:
            return False
        if claim.report.instant is None and self.dated:  # it may be another year's quake
            return claim.value is not None and size <= 1.5 * self.dated
        if claim.report.instant is None and not _is_direct(claim):
            return self._is_backed(claim)
        is_expected = size <= self.ceiling and (not current or size <= self._leap(claim, current))
        return is_expected or self._is_backed(claim)

    def _leap(self, claim: Claim, current: Claim) -> float:
        """The figure past which one text alone cannot raise the toll."""
        known = max(_size(current), SMALL)
        if not _is_direct(claim):
            return LEAP_PAST_MANY * known
        times = LEAP if len(self.backers) < MANY_VOICES else LEAP_PAST_MANY
        days = ((claim.report.instant or 0) - (current.report.instant or 0)) / DAY_SECONDS
        return known * times * (LEAP_PAST_MANY if days >= 2 else 1)

    def _is_backed(self, claim: Claim) -> bool:
        voices = {c.report.voice for c in self.claims if _near(_size(c), _size(claim), 2)}
        return len(voices) >= (
            2 if _size(claim) <= BEYOND_BELIEF * self.ceiling else MOST_VOICES_TO_LOWER
        )

    def _may_fall(self, claim: Claim, current: Claim) -> bool:
        size = _size(claim)
        if not (claim.value and claim.report.opens and claim.report.instant):
            return False  # "none so far", "dozens" and an old figure in passing lower nothing
        if claim.fill.get("revised") and size * GREAT_FALL >= _size(current):
            if size in self.revisions:
                return False  # told late, once the count had moved on
            self.withdrawn = _size(current)
            self.revisions.add(size)
            return True
        if _rounds(current, size) and size > max(self.earlier, default=0):
            return True
        if size in self.earlier and _near(size, _size(current)):
            return False  # the last count but one is repeated for hours
        is_lone = len(self.backers) == 1
        if not is_lone and (size in self.earlier or claim.fill.get("bound") == "at_least"):
            return False
        is_great = size * GREAT_FALL < _size(current)
        if is_great and not any(_near(size, figure, 2) for figure in self.earlier if is_lone):
            return False  # a town's share, unless it is the toll that a lone figure leapt from
        self.lower.append(claim)
        agreeing = {c.report.voice for c in self.lower if _near(_size(c), size)}
        return len(agreeing) >= min(max(len(self.backers), 2), MOST_VOICES_TO_LOWER)

    def _become(self, claim: Claim) -> None:
        if self.current is None or not _near(_size(claim), _size(self.current)):
            self.backers = {c.report.voice for c in self.lower if _near(_size(c), _size(claim))}
        if self.current:
            self.earlier.add(_size(self.current))
        if claim.report.instant:
            self.dated = _size(claim)
        self.backers.add(claim.report.voice)
        self.current, self.lower = claim, []


def least_count(fill: Fill) -> float:
    """A count; for "hundreds" its order; and for "several" more than none."""
    size = size_of(fill)
    return 1 if size is None else size


def _size(claim: Claim) -> float:
    return least_count(claim.fill)


def _is_direct(claim: Claim) -> bool:
    """Whether the figure is that of a report, rather than of a passing mention."""
    return claim.report.opens or claim.report.repeats_toll


def _near(one: float, other: float, ratio: float = SAME_FIGURE) -> bool:
    return max(one, other) <= ratio * min(one, other)


def _repeats(claim: Claim, current: Claim) -> bool:
    """The same figure, or a looser way to say it: "dozens" for 45, "over 1,200" for 1,234."""
    figure, count = _size(claim), _size(current)
    if claim.value is None:
        return figure <= count < 10 * figure
    return current.value is not None and (figure == count or _rounds(claim, count))


def _rounds(claim: Claim, count: float) -> bool:
    """Headlines round a toll, and do not always say so."""
    figure, bound = _size(claim), claim.fill.get("bound")
    digits = str(int(figure))
    unit = 10 ** (len(digits) - len(digits.rstrip("0")))
    if figure < 100 or count % unit == 0 or claim.value is None:
        return False
    if bound == "at_least":
        return 0 < count - figure < unit
    return abs(figure - count) < min(unit / 2, figure / (10 if bound == "about" else 20))


def _shares(claims: Iterable[Claim]) -> list[Claim]:
    """Those stated alone, and those under a whole toll."""
    shares = []
    for claim in claims:
        parts = [claim.fill] if claim.fill.get("share") else claim.fill.get("parts", [])
        shares += [Claim(claim.report, part, False) for part in parts if size_of(part)]
    return shares


def _with_shares(toll: SourcedFill | None, shares: list[Claim]) -> SourcedFill | None:
    """A share is a floor, and the shares of different countries add up."""
    by_place: dict[tuple[object, object], Claim] = {}
    by_country: dict[object, Claim] = {}
    for claim in sorted(shares, key=_size):
        place = claim.fill.get("place", {})
        by_place[place.get("country"), place.get("geonames_id") or place.get("value")] = claim
        by_country[place.get("country")] = claim
    if not by_country:
        return toll
    summed = [claim for country, claim in by_country.items() if country]
    greatest = max(by_country.values(), key=_size)
    floor = max(sum(map(_size, summed)), _size(greatest))
    if toll is None or (floor > (size_of(toll) or 0) and not toll.get("revised")):
        toll = greatest.to_fill()
        if greatest.value is not None or floor > _size(greatest):
            toll.update({"value": int(floor), "bound": "at_least"})
        if floor > _size(greatest):
            toll.pop("share", None)
            toll.pop("place", None)
            toll["derived"] = True
    parts = [
        c for c in by_place.values() if c.fill.get("place") and _size(c) <= (size_of(toll) or 0)
    ]
    if parts:
        toll["parts"] = [
            cast(Fill, c.to_fill()) for c in sorted(parts, key=_size, reverse=True)[:12]
        ]
    return toll


def _chronological(claims: list[Claim]) -> list[Claim]:
    """Where the hours of a day's texts are not all known, the toll is taken to have risen.

    The undated come last, to be held against the rest.
    """
    ordered = []
    undated_last = sorted(claims, key=lambda claim: claim.report.instant is None)
    for _, group in groupby(undated_last, lambda c: (c.report.instant or -1) // DAY_SECONDS):
        day = list(group)
        if all("T" in (claim.report.published or "") for claim in day):
            ordered += sorted(day, key=lambda c: (c.report.instant, _size(c)))
        else:
            ordered += sorted(day, key=lambda c: (bool(c.fill.get("revised")), _size(c)))
    return ordered
