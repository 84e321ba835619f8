"""What a quake of some magnitude can do. Each is a doubt to weigh, not a limit."""

UNKNOWN_MAGNITUDE = 6.0
SEQUENCE_DAYS = 60  # for which a quake has aftershocks, and is in the news
FORESHOCK_SECONDS = 12 * 3600  # before a main shock: too soon for its dead to be counted apart
MOST_TOLL_GROWTH = 32  # times a toll that is known
SIZES_DIFFER = 0.25  # two magnitudes nearer than this may be one quake's
CLEARLY_SMALLER = 0.45  # and one this far under another is seldom a first estimate of it
MAGNITUDES_DIFFER = 0.5  # between two agencies, at most


def struck_km(magnitude: float | None) -> float:
    """How far from the epicentre the press may say that it struck."""
    return 60 + 10 ** (0.5 * _bounded(magnitude) - 1.45)


def felt_km(magnitude: float | None) -> float:
    """About 300 km at magnitude 5, and 2,000 km at 8."""
    return 100 + 10 ** (0.33 * _bounded(magnitude) + 0.65)


def rupture_km(magnitude: float | None) -> float:
    """About 15 km at magnitude 6, and 150 km at 8."""
    return 15 * 10 ** ((_bounded(magnitude) - 6) / 2)


def most_deaths(magnitude: float) -> float:
    """A toll that quakes of this size very seldom pass."""
    return 3 + 10 ** (2 * (_bounded(magnitude) - 4.2))


def _bounded(magnitude: float | None) -> float:
    return UNKNOWN_MAGNITUDE if magnitude is None else min(max(magnitude, 0), 9.5)
