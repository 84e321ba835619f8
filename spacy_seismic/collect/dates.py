"""A publication date as sources and people write it, to ISO 8601."""

import re
from datetime import UTC, date, datetime, timedelta, timezone
from functools import cache, lru_cache
from typing import Any

from spacy_seismic.folding import fold

_MONTHS = (
    "jan january janv janvier ene enero",
    "feb february fev fevr fevrier febrero",
    "mar march mars marzo",
    "apr april avr avril abr abril",
    "may mai mayo",
    "jun june juin junio",
    "jul july juil juill juillet julio",
    "aug august aou aout ago agosto",
    "sep sept september septembre septiembre setiembre",
    "oct october octobre octubre",
    "nov november novembre noviembre",
    "dec december decembre dic diciembre",
)
_ZONE_HOURS = {"UT": 0, "UTC": 0, "GMT": 0, "Z": 0, "BST": 1, "CET": 1, "CEST": 2}
_ZONE_HOURS |= {"EDT": -4, "EST": -5, "CDT": -5, "CST": -6, "MDT": -6, "MST": -7}
_ZONE_HOURS |= {"PDT": -7, "PST": -8}
# "mar." is Tuesday only if a month follows.
_WEEKDAY = re.compile(
    r"^(?:le |el )?(?:(?:lun|mer|mie|jeu|jue|ven|vie|sam|sab|dim|dom)[a-z]*|mardi|martes"
    r"|mar(?=\W+\d+(?:er)?\W+(?:de )?[a-z]{3}))\W+"
)
_NOISE = re.compile(r"(?<=\d)(?:er\b|°|o\b)|\b(?:gmt|utc)(?=[+-]\d)|\(.*\)|\b(?:a las?|a(?= \d))\b")
_HOUR_MARK = re.compile(r"\b(\d\d?) ?h ?(\d\d)?\b")
_DAY_AND_MONTH = re.compile(r"(?<![\d:])(\d\d?)[-/. ](\d\d?)[-/. ](?:\d{4}|\d\d)(?![\d:])")
_ISO = re.compile(r"\d{4}-?\d\d-?\d\d(?:[T ]\d|$)")
_EPOCH = re.compile(r"(\d{9,10})(?:\d{3}|\.\d+)?")


def parse_published(written: str) -> str:
    """A day, or an instant with the UTC offset that it was written with.

    Raises ValueError, naming the cause, for what is not one certain day.
    """
    written = written.strip()
    if _ISO.match(written):
        try:
            if len(written) <= len("2000-01-01"):
                return date.fromisoformat(written).isoformat()
            return datetime.fromisoformat(written).isoformat(timespec="seconds")
        except ValueError:
            pass
    if epoch := _EPOCH.fullmatch(written):
        return datetime.fromtimestamp(int(epoch[1]), UTC).isoformat()
    if len(written) > 100:
        raise ValueError(f'"{written[:40]}…" is not a date; write it as YYYY-MM-DD')
    return _parse_spelt(written)


@lru_cache(maxsize=4096)
def _parse_spelt(written: str) -> str:
    text = _NOISE.sub(" ", _WEEKDAY.sub("", " ".join(fold(written).split())))
    text = _HOUR_MARK.sub(lambda match: f"{match[1]}:{match[2] or '00'}", text)
    text = re.sub(r"\b([ap])\. ?m\b\.?", r"\1m", text).upper()
    numeric = _DAY_AND_MONTH.search(text)
    if numeric and int(numeric[1]) != int(numeric[2]) and max(map(int, numeric.groups())) <= 12:
        raise ValueError(
            f'the date "{written}" is ambiguous: day or month first? Write it as YYYY-MM-DD'
        )
    try:
        # Whatever differs between the two readings was not in the text.
        first, second = (
            _parser().parse(text, default=default, tzinfos=_zone)
            for default in (datetime(2000, 1, 1, 0), datetime(2004, 3, 2, 1))
        )
        instant = first.isoformat(timespec="seconds")
    except (ValueError, ArithmeticError):
        raise ValueError(f'"{written}" is not a date; write it as YYYY-MM-DD') from None
    if first.date() != second.date() or written.isdigit():
        raise ValueError(f'the date "{written}" lacks a day, month or year; write it as YYYY-MM-DD')
    return instant if first.hour == second.hour else first.date().isoformat()


def _zone(name: str | None, seconds: int | None) -> timezone | None:
    if seconds is not None:
        return timezone(timedelta(seconds=seconds))
    return timezone(timedelta(hours=_ZONE_HOURS[name])) if name in _ZONE_HOURS else None


@cache
def _parser() -> Any:
    from dateutil.parser import parser, parserinfo

    words = {
        "MONTHS": [tuple(names.split()) for names in _MONTHS],
        "JUMP": [*parserinfo.JUMP, "le", "el", "de", "del", "|"],
    }
    return parser(type("Words", (parserinfo,), words)())
