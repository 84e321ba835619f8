"""What a place's time zone says of a text's days and times."""

from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from spacy_seismic.matching.offers import Offer, date_hints, hints_of
from spacy_seismic.normalize.dates import is_day, shifted
from spacy_seismic.normalize.times import in_part_of_day

EVENING = "18:00"
STAMP_SLACK = timedelta(hours=3)  # an article is often updated under its first stamp
NAMED_OFFSETS = {
    **{"UTC": 0, "BST": 1, "CET": 1, "CEST": 2, "JST": 9, "HST": -10, "AKST": -9, "AKDT": -8},
    **{"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7},
}
NAMED_ZONES = {"ET": "America/New_York", "CT": "America/Chicago", "PT": "America/Los_Angeles"}


def zone_named(name: str | None) -> tzinfo | None:
    """An abbreviation, an offset or an IANA name as a zone, or None where it is none of them."""
    if name in NAMED_OFFSETS:
        return timezone(timedelta(hours=NAMED_OFFSETS[name]))
    if name and name.startswith("UTC"):
        return datetime.strptime(name, "UTC%z").tzinfo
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


def settle_instant(day: Offer, time: Offer, place_zone: str | None) -> None:
    """Read a day and a time in the light of each other, and give the time its `utc`."""
    hints = date_hints(day) or {"form": "unread"}
    if hints_of(time).get("twelve_hour") and time["zone"] == "local":
        hour = in_part_of_day(int(time["value"][:2]), hints.get("part"))
        time["value"] = f"{hour:02}{time['value'][2:]}"
    ends_day = hints_of(time).get("ends_day", False)
    if "eve" in hints:
        if ends_day or time["value"] >= EVENING:
            day["value"] = hints["eve"]
    elif time["value"] == "00:00" and hints.get("part") in ("pm", "night"):
        ends_day = True
    if not (is_day(day["value"]) and "1900" < day["value"] < "9999"):
        return
    if not (zone := zone_meant(time["zone"], place_zone, day["value"])):
        return
    moment = instant(shifted(day["value"], int(ends_day)), time["value"], zone)
    if "reported" in hints and moment - STAMP_SLACK > datetime.fromisoformat(hints["reported"]):
        day["value"] = shifted(day["value"], -1)
        moment = instant(shifted(day["value"], int(ends_day)), time["value"], zone)
    time["utc"] = f"{moment:%Y-%m-%dT%H:%M:%SZ}"
