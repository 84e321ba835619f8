"""The odds that a report tells of one shock: its attention, times the evidence."""

from functools import lru_cache
from typing import NamedTuple

from spacy_seismic.events.instants import DAY_SECONDS, HOUR_SECONDS
from spacy_seismic.events.quakes import laws
from spacy_seismic.events.resolve import evidence
from spacy_seismic.events.resolve.attention import (
    FADING,
    FORGOTTEN,
    NEWS_FADING,
    attention,
    lasting_attention,
)
from spacy_seismic.events.resolve.shock import Shock
from spacy_seismic.events.resolve.sighting import COMMON_BELOW, Sighting

AFTERSHOCK = 0.3  # of the announcements from a shaken place, those of yet another shock
LIKE_ITS_MAIN_SHOCK = 1 / 6  # of those, the share that are about as strong as it
AFTER_A_FORESHOCK = 0.75  # a rise in magnitude that no revision explains
WRONG_SIZE = 0.2  # the ratio under which a magnitude tells against a shock
RETOLD = 0.3  # the chance that a text which seems to announce a known quake follows it up
RARE_SIZE = 15  # the ratio from which a magnitude names a quake, wherever the text puts it
UNDATED = 0.1  # a text with no date could be about any year's quake


class Odds(NamedTuple):
    same: float  # that the report tells of this shock
    aftershock: float  # that it announces another one in its wake
    could_have_toll: bool = False  # so that a follow-up is no sign of a missed disaster


# A day is settled again as each text arrives, mostly with the same reports and shocks.
@lru_cache(maxsize=32_768)
def odds(report: Sighting, shock: Shock) -> Odds:
    if not report.opens and not shock.texts:
        return Odds(0, 0)
    facts = evidence.of_facts(report, shock) if report.facts or report.wording else 1
    if not facts:
        return Odds(0, 0)
    if report.greater_than and (shock.magnitude or 0) < report.greater_than + laws.SIZES_DIFFER:
        return Odds(0, 0)
    place = evidence.of_place(report, shock)
    size = evidence.of_magnitude(report, shock)
    if place <= evidence.FAR_FROM_A_TOWN and size < WRONG_SIZE:
        return Odds(0, 0)  # one field may be misread, but hardly both
    if place < evidence.ELSEWHERE_IN_COUNTRY and not shock.texts and size < RARE_SIZE:
        return Odds(0, 0)  # nobody has written of it, and it is elsewhere
    as_news, as_follow_up = _priors(report, shock)
    if not as_follow_up:
        return Odds(0, 0)
    news_day, follow_up_day = evidence.of_day(report, shock)
    same = report.announces * as_news * news_day
    follows_up = max(1 - report.announces, RETOLD * _retells(report, shock))
    same += follows_up * as_follow_up * follow_up_day
    same *= place * size * evidence.of_toll(report, shock)
    same *= evidence.of_clock(report, shock) * facts
    aftershock = place * _aftershock_prior(report, shock, as_follow_up)
    return Odds(
        same, aftershock, bool(same) and size >= 1 and _could_have_toll(report, shock, place)
    )


def _retells(report: Sighting, shock: Shock) -> bool:
    """A great quake whose announcements were missed is named by its magnitude, under any day."""
    first_heard, period = shock.press.published, shock.period
    if period is None or (first_heard is not None and first_heard < period[1] / DAY_SECONDS + 1):
        return False
    if report.magnitude is None or shock.magnitude is None or report.clock is not None:
        return False
    is_same_size = abs(report.magnitude - shock.magnitude) < evidence.SAME_SIZE
    return is_same_size and shock.magnitude >= COMMON_BELOW


def _could_have_toll(report: Sighting, shock: Shock, place: float) -> bool:
    """A disaster in the same place; or, wherever the text is told from, one with the same toll."""
    known = shock.press.toll
    if not (report.toll and known):
        return False
    if place >= 1:
        is_hearsay = shock.magnitude is None and shock.press.is_follow_up
        return is_hearsay or report.toll <= laws.MOST_TOLL_GROWTH * known
    is_its_toll = report.toll == known >= 16 or report.toll == 2 * known >= 512
    return report.is_follow_up and is_its_toll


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
    if days > 10 and report.day is None and weight / (1 + days) ** FADING < FORGOTTEN:
        return 0.0, 0.0  # by now, only its day could call it to mind
    as_news = min(weight, weight**0.5) / (1 + max(days - 0.5, days / 3)) ** NEWS_FADING
    if shock.press.is_disaster and shock.press.published is not None:
        # Its earlier texts were missed, so those in hand measure the attention that is left.
        days = min(days, max(report.published - shock.press.published, 0))
    return as_news, weight / (1 + days) ** FADING


def _aftershock_prior(report: Sighting, shock: Shock, as_follow_up: float) -> float:
    if not (report.opens and shock.texts) or report.magnitude is None or report.published is None:
        return 0.0
    smaller_by = (shock.magnitude or laws.UNKNOWN_MAGNITUDE) - report.magnitude
    prior = AFTERSHOCK * min(as_follow_up, as_follow_up**0.75) * report.announces
    if report.day is not None:
        prior *= 2 if report.day >= report.published - 2 else 0.5
    if smaller_by >= (laws.SIZES_DIFFER if report.aftershock else laws.CLEARLY_SMALLER):
        return prior
    if -smaller_by >= AFTER_A_FORESHOCK:
        return prior
    return prior * LIKE_ITS_MAIN_SHOCK / 10 ** max(report.magnitude - 6.5, 0)
