"""What a place's time zone says of a text's days and times."""

from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from spacy_seismic.matching.offers import (
    Offer,
    date_hints,
    hints_of,
)
from spacy_seismic.matching.reading import Match

FAR_EAST = 60  # degrees of longitude, beyond which a day starts while Western papers go to press
NAMED_OFFSETS = {
    **{"UTC": 0, "BST": 1, "CET": 1, "CEST": 2, "JST": 9, "HST": -10, "AKST": -9, "AKDT": -8},
    **{"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7},
}
NAMED_ZONES = {"ET": "America/New_York", "CT": "America/Chicago", "PT": "America/Los_Angeles"}


def zone_named(name: str | None) -> tzinfo | None:
    """An abbreviation or an IANA name as a zone, or None where it is neither."""
    if name in NAMED_OFFSETS:
        return timezone(timedelta(hours=NAMED_OFFSETS[name]))
    name = NAMED_ZONES.get(name or "", name)
    return ZoneInfo(name) if name and "/" in name else None


def zone_meant(name: str, place_zone: str | None, day: str) -> tzinfo | None:
    """The zone of a time given for a place. In Asia, PST, CST and BST are not the Western ones."""
    local = zone_named(place_zone)
    if name == "local" or (local and local.tzname(datetime.fromisoformat(day)) == name):
        return local
    doubtful = name in ("PST", "CST", "BST") and (place_zone or "").startswith("Asia/")
    return None if doubtful else zone_named(name)


def instant(day: str, clock: str, zone: tzinfo) -> datetime:
    return datetime.fromisoformat(f"{day}T{clock}").replace(tzinfo=zone).astimezone(UTC)


def first_timezone(fills: list[Offer]) -> str | None:
    """That of the first place which has one."""
    return next(filter(None, (hints_of(fill).get("timezone") for fill in fills)), None)


def settle_tomorrow(fills: list[Offer], published: str | None, cues: list[Match]) -> None:
    """Read "Tuesday" in a text of Monday as the next day, where it is already Tuesday there."""
    dates = [(fill, hints) for fill in fills if (hints := date_hints(fill))]
    doubtful = [(fill, hints) for fill, hints in dates if "ahead" in hints]
    if not doubtful or not published:
        return
    tomorrow = doubtful[0][1]["ahead"]
    stated = any(fill["value"] == tomorrow for fill in fills)
    if not stated and not any(cue.rule["cue"] in ("days_later", "days_earlier") for cue in cues):
        place = next((fill for fill in fills if "lon" in fill), None)
        moment = datetime.fromisoformat(published)
        zone = zone_named(first_timezone(fills))
        if moment.tzinfo and zone:
            stated = moment.astimezone(zone).date().isoformat() == tomorrow
        elif place and place["lon"] > FAR_EAST:
            in_the_morning = any(hints.get("part") == "am" for _, hints in dates)
            stated = in_the_morning or any("zone" in fill for fill in fills)
    if stated:
        for fill, hints in doubtful:
            fill["value"], hints["age"] = tomorrow, -1
