"""Dates, worked out against the day of publication and never against the computer's clock."""

import re
from contextlib import suppress
from datetime import date, timedelta

from spacy_seismic.matching.offers import (
    DateForm,
    DateHints,
    Offer,
)
from spacy_seismic.matching.reading import Match
from spacy_seismic.normalize.numbers import read_number
from spacy_seismic.normalize.registry import normalizers

DAYS_AHEAD = 14  # a day with no year that lies further ahead belongs to last year
LEAP_YEAR = 2000


@normalizers.register("date")
def calendar_date(match: Match) -> Offer | None:
    try:
        fill = _resolve(match, match.reading.today)
    except (ValueError, OverflowError):  # the 31st of April
        return None
    hints = fill["hints"]["date"]
    if part := match.value("part"):
        hints["part"] = part
    if match.value("night") and is_day(fill["value"]):
        if "ahead" in hints:  # the night began on the day of publication
            fill["value"], hints["age"] = hints.pop("ahead"), -1
        hints["eve"] = shifted(fill["value"], -1)
    return fill


def is_day(value: object) -> bool:
    return isinstance(value, str) and len(value) == 10 and "X" not in value


def shifted(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def _resolve(match: Match, today: date | None) -> Offer:
    year, month, day = _fields(match, today)
    direction = match.value("direction", 0)  # -1 for "last", 1 for "next"
    if "last_year" in match and not today:
        return date_offer(None, {"form": "year"})
    if today and "last_year" in match:
        year = today.year - 1
    if today and month and not year:
        year = _nearest_year(month, day or 1, direction, today)
    if year and month and day:
        return _day(date(year, month, day), today, "calendar")
    if year or month:
        middle = date(year or LEAP_YEAR, month or 7, day or (15 if month else 1))
        value = (
            f"{year or 'XXXX'}-{f'{month:02}' if month else 'XX'}-{f'{day:02}' if day else 'XX'}"
        )
        hints: DateHints = {"form": "calendar" if day else "month" if month else "year"}
        if today and year:
            hints["age"] = (today - middle).days
        return date_offer(value, hints)
    weekday, offset = match.value("weekday"), match.value("relative_day")
    if today and day:
        return _day(_nearest_day_of_month(day, direction, today), today, "calendar")
    if today and weekday is not None:
        return _weekday(weekday, offset, direction, today)
    if "days_ago" in match:
        offset = -int(read_number(match, "days_ago") or 0)
    if offset is None:
        form: DateForm = "calendar" if day else "weekday"
        return date_offer(None, {"form": form, "name": f"{weekday} {day}"})
    if today:
        return _day(today + timedelta(offset), today, "relative")
    return date_offer(None, {"form": "relative", "age": -offset})


def _fields(match: Match, today: date | None) -> tuple[int, int, int]:
    """The year, month and day as stated, each 0 if it is not."""
    if "figures" not in match:
        year, day = (int(read_number(match, name) or 0) for name in ("year", "day"))
        return year, match.value("month", 0), day or match.value("ordinal", 0)
    parts = re.split(r"\D", match.key("figures"))
    if len(parts[0]) == 4:
        year, month, day = map(int, parts)
        return year, month, day
    day, month, year = map(int, parts)
    if month > 12 or (match.value("month_first") and day <= 12):
        day, month = month, day
    if year < 100:
        year += 2000 if not today or year + 2000 <= today.year + 1 else 1900
    date(year, month, day)  # three figures that make no date are rejected
    return year, month, day


def date_offer(value: str | None, hints: DateHints) -> Offer:
    return {"value": value, "hints": {"date": hints}}


def _day(day: date, today: date | None, form: DateForm) -> Offer:
    hints: DateHints = {"form": form}
    if today:
        hints["age"] = (today - day).days
    return date_offer(day.isoformat(), hints)


def _nearest_year(month: int, day: int, direction: int, today: date) -> int:
    ahead = {-1: 0, 0: DAYS_AHEAD, 1: 335}[direction]
    latest = today + timedelta(ahead)
    return latest.year - ((month, day) > (latest.month, latest.day))


def _nearest_day_of_month(day: int, direction: int, today: date) -> date:
    latest = today + timedelta({-1: -1, 0: 1, 1: 27}[direction])
    with suppress(ValueError):
        if day <= latest.day:
            return latest.replace(day=day)
    return (latest.replace(day=1) - timedelta(1)).replace(day=day)


def _weekday(weekday: int, offset: int | None, direction: int, today: date) -> Offer:
    back = (today.isoweekday() - weekday) % 7
    if offset is not None:  # "hoy, martes": the weekday is surer than the day of publication
        back = (back + offset + 3) % 7 - 3 - offset
    elif direction:
        back = back - 7 if direction > 0 else back or 7
    fill = _day(today - timedelta(back), today, "weekday")
    if back == 6 and not direction:
        fill["hints"]["date"]["ahead"] = (today + timedelta(1)).isoformat()
    return fill
