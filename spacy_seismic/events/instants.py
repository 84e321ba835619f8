"""Days and instants as the event side counts them."""

from datetime import UTC, date, datetime, timedelta

HOUR_SECONDS = 3_600
DAY_SECONDS = 86_400
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def day_number(written: object) -> int | None:
    """Days since 1970 of the calendar day that an ISO text starts with; None if it is partial."""
    try:
        return (date.fromisoformat(str(written)[:10]) - _EPOCH.date()).days
    except ValueError:
        return None


def day_text(number: int) -> str:
    return iso(number * DAY_SECONDS)[:10]


def seconds(written: object) -> float | None:
    """Seconds since 1970 of an ISO day or instant. Without an offset it is taken as UTC."""
    try:
        instant = datetime.fromisoformat(str(written))
    except ValueError:
        return None
    return (instant.replace(tzinfo=instant.tzinfo or UTC) - _EPOCH).total_seconds()


def iso(since_1970: float) -> str:
    instant = _EPOCH + timedelta(seconds=round(since_1970))
    return instant.isoformat().replace("+00:00", "Z")


def now() -> str:
    """The clock, in a form that sorts as text."""
    return datetime.now(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")
