"""The story of a lesser shock borrows from its main shock: the toll, and at times the day."""

from collections.abc import Iterable

from spacy_seismic.events.instants import DAY_SECONDS, HOUR_SECONDS
from spacy_seismic.events.quakes import laws
from spacy_seismic.events.resolve.attention import attention
from spacy_seismic.events.resolve.evidence import SAME_SIZE
from spacy_seismic.events.resolve.shock import Shock
from spacy_seismic.events.resolve.sighting import Sighting
from spacy_seismic.events.resolve.spots import Spot

SETTLED_DAYS = 21
FAR_GREATER = 1.0  # in magnitude
AFTERSHOCK_SHARE = 0.15  # of its main shock's toll, at most
STALE_DAYS = 2  # after which an aftershock is no longer announced


def without_borrowed_day(report: Sighting, shocks: Iterable[Shock]) -> Sighting:
    """In "the strongest since Monday's quake", Monday is the day of the main shock."""
    if report.day is None or report.magnitude is None or report.spot is None:
        return report
    is_late_news = report.is_announcement and (report.published or 0) - report.day >= STALE_DAYS
    if report.clock is not None or not is_late_news:
        return report
    for main in shocks:
        is_far_greater = (main.magnitude or 0) - report.magnitude >= FAR_GREATER
        if main.press.day == report.day and is_far_greater and _reaches(main, report.spot):
            return report._replace(day=None)
    return report


def owner_of_toll(report: Sighting, own: Shock, shocks: Iterable[Shock]) -> Shock:
    """`own` is the shock that the report tells of."""
    spot, period = own.spot, own.period
    if not (report.toll or report.harm or report.toll_is_of_sequence) or not spot or not period:
        return own
    mains = []
    for main in shocks:
        if main.key == own.key or not (main.texts and main.period):
            continue
        days_since = (period[0] - main.period[1]) / DAY_SECONDS
        if days_since > SETTLED_DAYS and (report.toll or 0) > laws.MOST_TOLL_GROWTH * (
            main.press.toll or 0
        ):
            continue  # its toll would have been known by now
        may_precede = main.period[0] <= period[1]
        may_follow = period[0] < main.period[1] and (
            main.period[0] <= period[1] + laws.FORESHOCK_SECONDS
        )
        is_its_toll = may_precede and _is_toll_of(report, own, main)
        is_its_toll = is_its_toll or (may_follow and _counts_both(report, own, main))
        if is_its_toll and _reaches(main, spot):
            mains.append(main)
    return max(mains, key=lambda main: (attention(main), main.key), default=own)


def _reaches(main: Shock, spot: Spot) -> bool:
    reach = laws.struck_km(main.magnitude) + laws.rupture_km(main.magnitude)
    return main.spot is not None and main.spot.gap_km(spot) <= reach


def _counts_both(report: Sighting, foreshock: Shock, main: Shock) -> bool:
    """Whether the report gives a toll that may have been counted after the greater shock."""
    if foreshock.magnitude is None or main.magnitude is None or main.period is None:
        return False
    if report.aftershock:
        return False
    hour = report.published_by
    is_before = hour is not None and hour * HOUR_SECONDS < main.period[0]
    return (
        bool(report.toll)
        and not is_before
        and main.magnitude - foreshock.magnitude >= laws.SIZES_DIFFER
    )


def _is_toll_of(report: Sighting, own: Shock, main: Shock) -> bool:
    if own.magnitude is None or main.magnitude is None:
        return False
    greater_by, toll, known = main.magnitude - own.magnitude, report.toll or 0, main.press.toll or 0
    if greater_by < -SAME_SIZE:
        return False
    if report.toll_is_of_sequence:
        return greater_by > 0 or known > 0
    if not toll:
        return greater_by >= FAR_GREATER and report.harm > laws.most_deaths(own.magnitude) / 4
    if greater_by >= laws.SIZES_DIFFER and toll > laws.most_deaths(own.magnitude) / 4:
        return True
    if greater_by >= laws.CLEARLY_SMALLER:
        return known >= 2 and toll >= AFTERSHOCK_SHARE * known
    return known >= 16 and toll >= known / 2 and attention(main) > attention(own)
