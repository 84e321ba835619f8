"""Dates, worked out against the day of publication and never against the computer's clock."""

import re
from contextlib import suppress
from datetime import date, timedelta

from spacy_seismic.matching.offers import DateForm, DateHints, Offer
from spacy_seismic.matching.reading import Match
from spacy_seismic.normalize.numbers import read_number
from spacy_seismic.normalize.registry import normalizers

RECENT_DAYS = 45  # a report may well speak of a day this far back without naming its year
LEAP_YEAR = 2000


@normalizers.register("date")
def calendar_date(match: Match) -> Offer | None:
    try:
        fill = _resolve(match, match.reading.today)
    except (ValueError, OverflowError):  # the 31st of April
        return None
    if "weekday" in match and fill["hints"]["date"]["form"] == "calendar" and is_day(fill["value"]):
        fill = _on_its_weekday(fill, match.value("weekday"), match.reading.today)
    hints = fill["hints"]["date"]
    if part := match.value("part"):
        hints["part"] = part
    if match.value("night") and is_day(fill["value"]):
        if "ahead" in hints:  # the night began on the day of publication
            fill["value"], hints["age"] = hints.pop("ahead"), -1
        hints["eve"] = shifted(fill["value"], -1)
    if not is_day(fill["value"]) and (weekday := match.value("weekday")):
        fill["weekday"] = weekday - 1
    return fill


def is_day(value: object) -> bool:
    return isinstance(value, str) and len(value) == 10 and "X" not in value


def shifted(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def _resolve(match: Match, today: date | None) -> Offer:
    if "figures" in match:
        return _day(_in_figures(match, today), today, "calendar")
    day = int(read_number(match, "day") or match.value("ordinal", 0))
    if "last_year" in match and not today:
        return date_offer(None, {"form": "year"})
    if "year" in match or "last_year" in match or match.value("month"):
        return _on_the_calendar(match, day, today)
    weekday, offset = match.value("weekday"), _days_from_today(match)
    direction = match.value("direction", 0)  # -1 for "last", 1 for "next"
    if not today:
        return _without_today(day, weekday, offset)
    if day:
        return _day(_nearest_day_of_month(day, direction, today), today, "calendar")
    if weekday is not None:
        return _weekday(weekday, offset, direction, today)
    if offset is None:
        return _without_today(day, weekday, offset)
    return _day(today + timedelta(offset), today, "relative")


def _on_its_weekday(fill: Offer, weekday: int, today: date | None) -> Offer:
    """A weekday shows up a slip of the year, which is common in January."""
    if today and date.fromisoformat(fill["value"]).isoweekday() != weekday:
        latest = today - timedelta((today.isoweekday() - weekday) % 7)
        if latest.isoformat()[4:] == fill["value"][4:]:
            fill = _day(latest, today, "calendar")
    fill["hints"]["date"]["with_weekday"] = True
    return fill


def _on_the_calendar(match: Match, day: int, today: date | None) -> Offer:
    """A date that names its month or its year."""
    year, month = int(read_number(match, "year") or 0), match.value("month", 0)
    year = year and _full_year(year, today)
    yearless = not year and "last_year" not in match
    if today and "last_year" in match:
        year = today.year - 1
    elif today and not year:
        days_ahead = {-1: 0, 0: match.reading.days_ahead, 1: 335}[match.value("direction", 0)]
        latest = today + timedelta(days_ahead)
        year = latest.year - ((month, day or 1) > (latest.month, latest.day))
    if year and month and day:
        fill = _day(date(year, month, day), today, "calendar")
    else:
        fill = _partial(year, month, day, today)
    if yearless and day:
        fill["hints"]["date"]["yearless"] = True
    return fill


def _partial(year: int, month: int, day: int, today: date | None) -> Offer:
    """With Xs for what is not known. Its age is that of the middle of its month or year."""
    form: DateForm
    if day:
        form, middle = "calendar", date(year or LEAP_YEAR, month or 7, day)
    elif month:
        form, middle = "month", date(year or LEAP_YEAR, month, 15)
    else:
        form, middle = "year", date(year, 7, 1)
    hints: DateHints = {"form": form}
    if today and year:
        hints["age"] = (today - middle).days
    return date_offer(f"{year or 'XXXX'}-{month or 'XX':0>2}-{day or 'XX':0>2}", hints)


def _days_from_today(match: Match) -> int | None:
    if "days_ago" in match:
        return -int(read_number(match, "days_ago") or 0)
    if "hours_ago" in match:
        return -int(read_number(match, "hours_ago") or 0) // 24
    return match.value("relative_day")


def _without_today(day: int, weekday: int | None, offset: int | None) -> Offer:
    if offset is not None:
        return date_offer(None, {"form": "relative", "age": -offset})
    form: DateForm = "calendar" if day else "weekday"
    return date_offer(None, {"form": form, "name": f"{weekday} {day}"})


def _in_figures(match: Match, today: date | None) -> date:
    """Where the month may come first, 07/11 is whichever day is nearer to publication."""
    parts = re.split(r"\D", match.key("figures"))
    if len(parts[0]) == 4:
        return date(*map(int, parts))
    day, month, year = map(int, parts)
    year = _full_year(year, today)
    if month > 12:
        return date(year, day, month)
    day_first = date(year, month, day)
    if day > 12 or not match.value("month_first"):
        return day_first
    if today and 0 <= (today - day_first).days <= RECENT_DAYS:
        return min(date(year, day, month), day_first, key=lambda other: abs(today - other))
    return date(year, day, month)


def _full_year(year: int, today: date | None) -> int:
    if year >= 100:
        return year
    return year + (2000 if not today or year + 2000 <= today.year + 1 else 1900)


def date_offer(value: str | None, hints: DateHints) -> Offer:
    return {"value": value, "hints": {"date": hints}}


def _day(day: date, today: date | None, form: DateForm) -> Offer:
    hints: DateHints = {"form": form}
    if today:
        hints["age"] = (today - day).days
    return date_offer(day.isoformat(), hints)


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
