"""A publication date as sources and people write it, to ISO 8601."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from email.utils import parsedate_to_datetime
from functools import cache, lru_cache
from typing import Any

from spacy_seismic import languages
from spacy_seismic.folding import fold

LONGEST = 100  # characters

_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august"),
    *("september", "october", "november", "december"),
)
_WORD = re.compile(r"[a-z]+")
_CLOCK = re.compile(r"(?<![\d:+-])(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?")
_ISO = re.compile(r"\d{4}-?\d\d-?\d\d(?:[T ]\d|$)")
_RFC_822 = re.compile(
    r"(?:[A-Z][a-z]{2}, )?\d\d? [A-Z][a-z]{2} \d{4} \d\d:\d\d(?::\d\d)? (?:[+-]\d{4}|GMT|UTC?)"
    r"|[A-Z][a-z]{2} [A-Z][a-z]{2} \d\d \d\d:\d\d:\d\d [+-]\d{4} \d{4}"  # as Twitter writes it
)
_EPOCH = re.compile(r"(\d{9,10})(?:(?:\d{3}){1,3}|\.\d+)?")  # from seconds to nanoseconds
_SERIAL = re.compile(r"[1-7]\d{4}(?:[.,]\d+)?")  # a spreadsheet's count of days, 1927 to 2118
_SERIAL_ZERO = datetime(1899, 12, 30)
_YEAR_FIRST = re.compile(r"(?<![\d:])(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?![\d:])")
_YEAR_LAST = re.compile(r"(?<![\d:/.-])(\d\d?)[-/. ](\d\d?)[-/. ](\d{4}|\d\d)(?![\d:])")
_MERIDIEM = re.compile(r"(?<=\d) ?([ap])\.? ?m\b\.?", re.IGNORECASE)
_UNKNOWN_ZONE = re.compile(r"(?<=:\d\d) [A-Z]{2,5}$")


def parse_published(written: str, day_first: bool | None = None) -> str:
    """A day, or an instant with the UTC offset that it was written with.

    Raises ValueError, naming the cause, for what is not one certain day.
    """
    written = written.strip()
    if len(written) > LONGEST:
        raise ValueError(f'"{written[:40]}…" is not a date; write it as YYYY-MM-DD')
    if standard := _parse_standard(written):
        return standard
    if day_first is None and is_ambiguous(written):
        raise ValueError(
            f'the date "{written}" is ambiguous: day or month first? '
            "Give --day-first or --month-first, or write it as YYYY-MM-DD"
        )
    text = _with_iso_day(" ".join(written.split()), day_first)
    if text and (found := _parse_standard(text) or _parse_spelt(text)):
        return found
    raise ValueError(
        f'"{written}" is not a date, or lacks its day, month or year; write it as YYYY-MM-DD'
    )


def is_ambiguous(written: str) -> bool:
    """True of 03/04/2024."""
    numbers = _day_and_month(written)
    return numbers is not None and numbers[0] != numbers[1] and max(numbers) <= 12


def orders_shown(dates: Iterable[str]) -> set[bool]:
    """Holds True if one of them can only have its day first, and False if one has its month."""
    pairs = filter(None, map(_day_and_month, dates))
    return {first > 12 for first, second in pairs if (first > 12) != (second > 12)}


def _day_and_month(written: str) -> tuple[int, int] | None:
    if written[4:5] == "-" and written[:4].isdigit():  # most dates, and quick to tell
        return None
    found = _YEAR_LAST.search(" ".join(written[:LONGEST].split()))
    return (int(found[1]), int(found[2])) if found else None


def _parse_standard(written: str) -> str | None:
    try:
        if _ISO.match(written):
            if len(written) <= len("2000-01-01"):
                return date.fromisoformat(written).isoformat()
            return datetime.fromisoformat(written).isoformat(timespec="seconds")
        if _RFC_822.fullmatch(written):
            instant = parsedate_to_datetime(written)
            return instant.replace(tzinfo=instant.tzinfo or UTC).isoformat()
    except ValueError:
        return None
    if epoch := _EPOCH.fullmatch(written):
        return datetime.fromtimestamp(int(epoch[1]), UTC).isoformat()
    if _SERIAL.fullmatch(written):
        days = float(written.replace(",", "."))
        instant = _SERIAL_ZERO + timedelta(seconds=round(days * 86_400))
        return instant.date().isoformat() if days.is_integer() else instant.isoformat()
    return None


def _with_iso_day(text: str, day_first: bool | None) -> str | None:
    """A day in figures is settled here: dateparser would try another order on one that fails."""
    if found := _YEAR_FIRST.search(text):
        year, month, day = map(int, found.groups())
    elif found := _YEAR_LAST.search(text):
        day, month, year = map(int, found.groups())
        if month > 12 or (day <= 12 and not day_first):
            day, month = month, day
        if year < 100:
            year = datetime.strptime(found[3][-2:], "%y").year
    else:
        return text
    try:
        return text.replace(found[0], date(year, month, day).isoformat())
    except ValueError:
        return None


def _parse_spelt(text: str) -> str | None:
    """dateparser takes milliseconds, so it is asked once for a day, whatever the hour."""
    text = _MERIDIEM.sub(r" \1m", text.replace("|", " "))
    if not _YEAR_FIRST.search(text) and _month_names().isdisjoint(_WORD.findall(fold(text))):
        return None
    clock = _CLOCK.search(text)
    found = _ask_dateparser(text.replace(clock[0], "1:00", 1) if clock else text)
    if not (clock and isinstance(found, datetime)):
        return found.isoformat() if found else None
    hour, minute, second = (int(part or 0) for part in clock.groups())
    if _MERIDIEM.search(text):
        hour = hour % 12 + (12 if found.hour > 12 else 0)
    with suppress(ValueError):
        return found.replace(hour=hour, minute=minute, second=second).isoformat()
    return None


@lru_cache(maxsize=16_384)
def _ask_dateparser(text: str) -> datetime | date | None:
    for attempt in dict.fromkeys((text, _UNKNOWN_ZONE.sub("", text))):
        with suppress(ValueError, ArithmeticError):
            found = _parser().get_date_data(attempt)
            if found.date_obj:
                return found.date_obj if found.period == "time" else found.date_obj.date()
    return None


def _languages() -> list[str]:
    """Ours that dateparser has, English first."""
    from dateparser.data import language_order

    return [lang for lang in language_order if lang in languages.known()]


@cache
def _month_names() -> set[str]:
    from dateparser.languages import default_loader

    locales = [default_loader.get_locale(lang).info for lang in _languages()]
    return {fold(name) for locale in locales for month in _MONTHS for name in locale[month]}


@cache
def _parser() -> Any:
    from dateparser.date import DateDataParser  # slow to load, and most dates are standard

    settings = {"PARSERS": ["absolute-time"], "STRICT_PARSING": True, "RETURN_TIME_AS_PERIOD": True}
    return DateDataParser(languages=_languages(), settings=settings)
