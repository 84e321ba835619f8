"""The story of an aftershock repeats the toll of its main shock, which then belongs there."""

from collections.abc import Iterable

from spacy_seismic.events.instants import DAY_SECONDS
from spacy_seismic.events.quakes import laws
from spacy_seismic.events.resolve.attention import attention
from spacy_seismic.events.resolve.shock import Shock
from spacy_seismic.events.resolve.sighting import Sighting

SETTLED_DAYS = 21


def owner_of_toll(report: Sighting, own: Shock, shocks: Iterable[Shock]) -> Shock:
    """`own` is the shock that the report tells of."""
    spot, period = own.spot, own.period
    if not (report.toll or report.toll_is_of_sequence) or not spot or not period:
        return own
    mains = []
    for main in shocks:
        if main.key == own.key or not _is_toll_of(report, own, main):
            continue
        if not (main.texts and main.spot and main.period):
            continue
        is_settled = period[0] - main.period[1] > SETTLED_DAYS * DAY_SECONDS
        if is_settled and (report.toll or 0) > 32 * (main.press.toll or 0):
            continue  # its toll would have been known by now
        reach = laws.struck_km(main.magnitude) + laws.rupture_km(main.magnitude)
        if main.period[0] <= period[1] and main.spot.gap_km(spot) <= reach:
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
