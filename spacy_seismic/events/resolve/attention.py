"""The prior: how likely a text is to be about a shock, before what it says is weighed."""

import math

from spacy_seismic.events.instants import DAY_SECONDS
from spacy_seismic.events.quakes import laws
from spacy_seismic.events.resolve.shock import Shock

FADING = 1.3  # the power of the days by which follow-ups grow rare
NEWS_FADING = 3.0  # and announcements
FORGOTTEN = 0.02
REMEMBERED = 6.0  # the magnitude from which a later text may well name its day
ANY_ENTRY = 0.045


def attention(shock: Shock) -> float:
    """It grows with the magnitude, the deaths and the texts already written."""
    by_size = size_attention(shock.magnitude)
    toll = shock.press.toll or 0
    # Vague texts must not make a slight shock the one that everybody is writing about.
    by_texts = min(0.3 * shock.texts, 0.5 + 25 * by_size + toll)
    total = by_size + by_texts + 0.3 * toll**0.5
    return total if shock.entry else min(total, 2 * shock.texts)  # one text may be misread


def lasting_attention(shock: Shock) -> float:
    """For a text with no date: the texts in hand may be of other years, so they count for less."""
    return (size_attention(shock.magnitude) - ANY_ENTRY / 2) * (1 + math.log2(1 + shock.texts))


def size_attention(magnitude: float | None) -> float:
    return ANY_ENTRY + 0.03 * 10 ** (0.8 * (min(magnitude or 0, 9.5) - 6))


def last_day(shock: Shock) -> int | None:
    """After which no text is compared with it. None if it has no date."""
    if (period := shock.period) is None:
        return None
    days = min((attention(shock) / FORGOTTEN) ** (1 / FADING) + 1, laws.SEQUENCE_DAYS)
    if (shock.magnitude or 0) >= REMEMBERED:
        days = laws.SEQUENCE_DAYS
    return int(period[1] / DAY_SECONDS + days)


def smallest_remembered(days: int) -> float | None:
    """The magnitude from which an entry that nobody has written of is still a candidate."""
    return None if days < 3 else 4.6 + 0.7 * math.log(days / 2)
