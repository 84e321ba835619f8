"""Clock times, with their zone."""

import re

from spacy_seismic.matching.offers import (
    Offer,
)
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
    if "clock" in match:  # 21:09, 8.20, 2315
        figures = re.match(r"(\d\d?)[:.,]?(\d\d)(?!\d)", match.key("clock"))
        if not figures:
            return None
        hour, minute = map(int, figures.groups())
    else:
        hour = int(read_number(match, "hour") or match.value("named_hour", 0))
        minute = int(read_number(match, "minute") or match.value("named_minute", 0))
    if hour > 24 or minute > 59:
        return None
    part = match.value("meridiem") or match.value("part")
    minutes = (in_part_of_day(hour, part) * 60 + minute) % (24 * 60)
    fill: Offer = {"value": f"{minutes // 60:02}:{minutes % 60:02}", "zone": "local"}
    if zone := match.value("zone"):
        fill["zone"] = zone
    if (
        not part
        and 0 < hour <= 12
        and not match.text().startswith("0")
        and "named_hour" not in match
    ):
        fill["hints"] = {"twelve_hour": True}
    return fill
