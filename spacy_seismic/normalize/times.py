"""Clock times, with their zone."""

import re

from spacy_seismic.matching.offers import Offer
from spacy_seismic.matching.reading import Match
from spacy_seismic.normalize.numbers import read_number
from spacy_seismic.normalize.registry import normalizers


def in_part_of_day(hour: int, part: str | None) -> int:
    """The 24-hour reading of an hour said to be `am`, `pm` or at `night`."""
    if part == "pm" or (part == "night" and hour > 6):
        return hour + 12 if hour < 12 else 0 if hour == 12 and part == "night" else hour
    return 0 if hour == 12 and part == "am" else hour


@normalizers.register("time")
def time(match: Match) -> Offer | None:
    if not (clock := _hour_and_minute(match)):
        return None
    hour, minute = clock
    if hour > 24 or abs(minute) > 59:
        return None
    part = match.value("meridiem") or match.value("part")
    minutes = (in_part_of_day(hour, part) * 60 + minute) % (24 * 60)
    value = f"{minutes // 60:02}:{minutes % 60:02}"
    fill: Offer = {"value": value, "zone": _zone(match)}
    if hour == 24 or (value == "00:00" and "before" in match):
        fill["hints"] = {"ends_day": True}
    elif not part and 0 < hour <= 12 and match.text()[0] != "0" and "named_hour" not in match:
        fill["hints"] = {"twelve_hour": True}
    return fill


def _hour_and_minute(match: Match) -> tuple[int, int] | None:
    """The minute is negative in "ten to six"."""
    if "clock" in match:  # 21:09, 8.20, 2315
        figures = re.match(r"(\d\d?)[:.,]?(\d\d)(?!\d)", match.key("clock"))
        return (int(figures[1]), int(figures[2])) if figures else None
    hour = int(read_number(match, "hour") or match.value("named_hour", 0))
    if "minutes_to" in match:
        return hour, -int(read_number(match, "minutes_to") or 0)
    return hour, int(read_number(match, "minute") or match.value("named_minute", 0))


def _zone(match: Match) -> str:
    """As named, or as "UTC-05:00" for "GMT-5"."""
    zone = match.value("zone") or "local"
    if zone != "UTC" or not (span := match.span("utc_offset")):
        return zone
    reading = match.reading
    signed = reading.text[reading.starts[span[0]] - 1 : reading.ends[span[0]]]
    offset = re.fullmatch(r"([-+−])(0?\d|1[0-4])(?::([0-5]\d))?", signed)
    if not offset:
        return zone
    return f"UTC{'+' if offset[1] == '+' else '-'}{offset[2]:0>2}:{offset[3] or '00'}"
