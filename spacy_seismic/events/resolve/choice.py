"""Which shock a report tells of: a known one, a catalogue's, a new one, or none that we can say."""

import heapq
from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import NamedTuple

from spacy_seismic.events.instants import DAY_SECONDS, HOUR_SECONDS
from spacy_seismic.events.quakes import laws
from spacy_seismic.events.resolve import evidence
from spacy_seismic.events.resolve.attention import FADING, NEWS_FADING, attention, lasting_attention
from spacy_seismic.events.resolve.shock import Shock
from spacy_seismic.events.resolve.sighting import Sighting

UNPLACED = 0.12  # the odds under which no answer is believed
PLAINLY_NAMED = 1.0  # and those that a mention needs, to join an event
AFTERSHOCK = 0.3  # of the announcements from a shaken place, those of yet another shock
UNDATED = 0.1  # a text with no date could be about any year's quake
CLEAR_LEAD = 1.5  # of one catalogue entry over the next
SAME_INSTANT_SECONDS = 40 * 60


class Verdict(Enum):
    NEW = "new"
    UNPLACED = "unplaced"


class Odds(NamedTuple):
    same: float  # that the report tells of this shock
    aftershock: float  # that it announces another one in its wake
    could_have_toll: bool = False  # so that a follow-up is no sign of a missed disaster


class Candidates:
    """Shocks by key. Those too small to be known by anything but their instant are kept in order,
    so that each report of a swarm is compared with a few."""

    def __init__(self, shocks: Iterable[Shock] = ()) -> None:
        self.by_key: dict[str, Shock] = {}
        self._timed: list[tuple[float, str]] = []
        self._untimed: list[str] = []
        for shock in shocks:
            self.add(shock)

    def add(self, shock: Shock) -> None:
        if shock.key not in self.by_key:
            if shock.instant is not None and (shock.magnitude or 9) < 5.5 and not shock.press.toll:
                insort(self._timed, (shock.instant, shock.key))
            else:
                self._untimed.append(shock.key)
        self.by_key[shock.key] = shock

    def for_report(self, report: Sighting) -> Iterator[Shock]:
        if report.utc is None:
            yield from self.by_key.values()
            return
        yield from map(self.by_key.__getitem__, self._untimed)
        for hours in (0, -1, 1, -12, 12, -24, 24):  # summer time, or a misread half or whole day
            instant = report.utc * 60 + hours * HOUR_SECONDS
            margin = SAME_INSTANT_SECONDS if hours == 0 else 120
            first = bisect_left(self._timed, (instant - margin,))
            last = bisect_left(self._timed, (instant + margin,))
            yield from (self.by_key[key] for _, key in self._timed[first:last])


def choose(report: Sighting, shocks: Iterable[Shock], is_listed: bool = False) -> Shock | Verdict:
    """`is_listed` is whether a catalogue should have the quake, if it is as the report says."""
    # The greater a quake, the less likely that its catalogue lacks it.
    listed = 10 ** (min(max(report.magnitude or 0, 5.5), 6.7) - 4.7) if is_listed else 1
    weighed, aftershock, is_explained = [], 0.0, False
    for shock in shocks:
        found = odds(report, shock)
        aftershock = max(aftershock, found.aftershock)
        is_explained = is_explained or found.could_have_toll
        if found.same:
            weighed.append((found.same * (listed if shock.entry else 1), shock))
    new = max(_odds_of_new(report, is_explained), aftershock)
    enough = max(new, UNPLACED / (10 if is_explained else 1)) if report.opens else PLAINLY_NAMED
    leaders = heapq.nlargest(2, weighed, key=lambda pair: (pair[0], pair[1].key))
    leaders = [(its_odds, shock) for its_odds, shock in leaders if its_odds >= enough]
    if believed := _believed(report, leaders):
        return believed
    if report.published is None and len(leaders) > 1 and (report.toll or 0) >= 8:
        return Verdict.UNPLACED  # one of the catalogue's quakes: a row might count its dead twice
    is_hearsay = is_listed and report.announces < 0.8
    return Verdict.NEW if new >= UNPLACED and not is_hearsay else Verdict.UNPLACED


def _believed(report: Sighting, leaders: list[tuple[float, Shock]]) -> Shock | None:
    """The likeliest. An entry that nobody has written of must be clearly so."""
    if not leaders:
        return None
    (best_odds, best), *rest = leaders
    rival_odds, rival = rest[0] if rest else (0, None)
    lead = CLEAR_LEAD if report.published is not None else 2 * CLEAR_LEAD
    if best.texts or (best_odds >= lead * rival_odds and _may_open_entry(report, best_odds)):
        return best
    return rival if rival and rival.texts else None


def _may_open_entry(report: Sighting, entry_odds: float) -> bool:
    """Some entry lies near almost any place, so a place alone opens none."""
    if not report.opens:
        return False
    is_telling = report.magnitude is not None or report.clock is not None or report.toll
    return bool(is_telling) or (report.announces >= 0.5 and entry_odds >= 2)


def _odds_of_new(report: Sighting, is_explained: bool) -> float:
    """`is_explained` is whether a known event could have its toll."""
    if not report.opens:
        return 0.0
    if report.facts or report.wording:
        return 1.0
    if not report.has_place:
        return report.announces * 0.9 * (report.magnitude is not None)
    announced = 1.0 if report.magnitude is not None else 0.3
    has_toll = report.toll and not report.toll_is_share
    is_telling = has_toll or report.magnitude is not None
    missed = 0.3 if is_telling and report.published is not None and not is_explained else 0.0
    return report.announces * announced + (1 - report.announces) * missed


def odds(report: Sighting, shock: Shock) -> Odds:
    if not report.opens and not shock.texts:
        return Odds(0, 0)
    if report.greater_than and (shock.magnitude or 0) < report.greater_than + 0.25:
        return Odds(0, 0)
    place = evidence.of_place(report, shock)
    if place < evidence.ELSEWHERE_IN_COUNTRY and not shock.texts:
        return Odds(0, 0)  # nobody has written of it, and it is elsewhere
    as_news, as_follow_up = _priors(report, shock)
    if not as_follow_up:
        return Odds(0, 0)
    news_day, follow_up_day = evidence.of_day(report, shock)
    same = report.announces * as_news * news_day
    same += (1 - report.announces) * as_follow_up * follow_up_day
    same *= place * evidence.of_magnitude(report, shock) * evidence.of_toll(report, shock)
    same *= evidence.of_clock(report, shock)
    if report.facts or report.wording:
        same *= evidence.of_facts(report, shock)
    aftershock = place * _aftershock_prior(report, shock, as_follow_up)
    return Odds(same, aftershock, bool(same) and _could_have_toll(report, shock, place))


def _could_have_toll(report: Sighting, shock: Shock, place: float) -> bool:
    """A disaster in the same place; or, wherever the text is told from, one with the same toll."""
    known = shock.press.toll
    if not (report.toll and known) or evidence.of_magnitude(report, shock) < 1:
        return False
    if place >= 1:
        return report.toll <= 16 * known
    return report.announces < 0.5 and known >= 256 and known <= report.toll <= 2 * known


def _priors(report: Sighting, shock: Shock) -> tuple[float, float]:
    """For an announcement, which great attention hardly helps, and for a follow-up."""
    weight, period = attention(shock), shock.period
    if report.published is None:
        if report.facts or report.wording:
            return weight, weight
        prior = UNDATED * lasting_attention(shock)
        return prior, prior
    if period is None:
        return 0.0, 0.0
    if report.published_by is not None:
        published = latest = float(report.published_by * HOUR_SECONDS)
    else:
        published = (report.published + 0.5) * DAY_SECONDS
        latest = published + DAY_SECONDS  # the day ends later west of Greenwich
    if period[0] > latest + 3 * HOUR_SECONDS * (shock.instant is None):
        return 0.0, 0.0  # no quake comes after its report
    days = max(published - period[1], 0) / DAY_SECONDS
    if period[0] > published + DAY_SECONDS / 2:
        days = 1.5
    as_news = min(weight, weight**0.5) / (1 + max(days - 0.5, days / 3)) ** NEWS_FADING
    return as_news, weight / (1 + days) ** FADING


def _aftershock_prior(report: Sighting, shock: Shock, as_follow_up: float) -> float:
    if not (report.opens and shock.texts) or report.magnitude is None or report.published is None:
        return 0.0
    smaller_by = (shock.magnitude or laws.UNKNOWN_MAGNITUDE) - report.magnitude
    prior = AFTERSHOCK * min(as_follow_up, as_follow_up**0.75) * report.announces
    if report.day is not None:
        prior *= 2 if report.day >= report.published - 2 else 0.5
    if smaller_by >= (0.25 if report.aftershock else 0.45):
        return prior
    return prior / 6 / 10 ** max(report.magnitude - 6.5, 0)


def owner_of_toll(report: Sighting, own: Shock, shocks: Iterable[Shock]) -> Shock:
    """The story of an aftershock repeats the toll of its main shock, which then belongs there."""
    spot, period = own.spot, own.period
    if not (report.toll or report.toll_is_of_sequence) or not spot or not period:
        return own
    mains = []
    for main in shocks:
        if main.key == own.key or not (main.texts and main.spot and main.period):
            continue
        reach = laws.struck_km(main.magnitude) + laws.rupture_km(main.magnitude)
        if main.period[0] > period[1] or main.spot.gap_km(spot) > reach:
            continue
        if _is_toll_of(report, own, main):
            mains.append(main)
    return max(mains, key=lambda main: (attention(main), main.key), default=own)


def _is_toll_of(report: Sighting, own: Shock, main: Shock) -> bool:
    if own.magnitude is None or main.magnitude is None:
        return False
    greater_by, toll, known = main.magnitude - own.magnitude, report.toll or 0, main.press.toll or 0
    if greater_by < -0.15:
        return False
    if report.toll_is_of_sequence:
        return greater_by > 0 or known > 0
    if greater_by >= 0.25 and toll > laws.most_deaths(own.magnitude) / 4:
        return True
    if greater_by >= 0.45:
        return known >= 2 and toll >= 0.15 * known
    return known >= 16 and toll >= known / 2 and attention(main) > attention(own)
