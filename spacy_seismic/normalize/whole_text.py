"""Values that only the rest of the text settles: which day, which year, whose peso."""

from collections.abc import Iterator
from datetime import date, datetime, time

from spacy_seismic.matching.offers import DateHints, Offer, add_hints, date_hints
from spacy_seismic.matching.reading import Candidate, Match
from spacy_seismic.normalize.counts import settle_currencies
from spacy_seismic.normalize.dates import RECENT_DAYS, is_day, shifted
from spacy_seismic.normalize.time_zones import first_timezone, zone_named

SIX_DAYS_BACK = 0.7  # the firmness of a weekday that could also be tomorrow
FAR_EAST = 60  # degrees of longitude, beyond which a day starts while Western papers go to press


def settle(
    entities: list[Candidate], cues: list[Match], published: str | None, *, has_happened: bool
) -> None:
    """`has_happened` says that texts report the event, and never announce one to come."""
    fills = [fill for entity in entities for fill in entity.fills]
    settle_currencies(fills)
    moment = datetime.fromisoformat(published) if published else None
    if has_happened:
        _settle_years(entities, cues, moment.date() if moment else None)
    if not moment:
        if has_happened:
            _settle_weekdays(fills)
        return
    if has_happened and not any(cue.rule["cue"] == "dateline" and "day" in cue for cue in cues):
        _settle_today(fills, moment)
    _settle_tomorrow(fills, moment, cues)


def _dates(fills: list[Offer]) -> Iterator[tuple[Offer, DateHints]]:
    for fill in fills:
        if hints := date_hints(fill):
            yield fill, hints


def _settle_weekdays(fills: list[Offer]) -> None:
    """In an undated text, "Tuesday" is the one before its "Wednesday 13 May 2026"."""
    stated = [fill["value"] for fill, hints in _dates(fills) if "with_weekday" in hints]
    if not stated:
        return
    latest = max(stated)
    for fill, hints in _dates(fills):
        if hints["form"] == "weekday" and "weekday" in fill:
            back = (date.fromisoformat(latest).weekday() - fill.pop("weekday")) % 7
            fill["value"] = shifted(latest, -back)
            hints.pop("name", None)


def _settle_today(fills: list[Offer], published: datetime) -> None:
    """A feed stamps in GMT wherever it is, so "today" is then the day at the place named."""
    if not published.tzinfo or published.time() == time():  # midnight stands for "some time"
        return
    relative = [(fill, hints) for fill, hints in _dates(fills) if hints["form"] == "relative"]
    if not relative:
        return
    days = 0
    if not published.utcoffset() and (zone := zone_named(first_timezone(fills))):
        local = published.astimezone(zone)
        days = (local.date() - published.date()).days
        if days > 0 and any(_is_still_to_come(hints, local) for _, hints in relative):
            days = 0
    for fill, hints in relative:
        fill["value"] = shifted(fill["value"], days)
        if "eve" in hints:
            hints["eve"] = shifted(hints["eve"], days)
        if hints["age"] == 0:
            hints["reported"] = published.isoformat()


def _is_still_to_come(hints: DateHints, local: datetime) -> bool:
    """ "This evening", said in the small hours."""
    return hints["age"] == 0 and hints.get("part") == "pm" and local.hour < 12


def _settle_tomorrow(fills: list[Offer], published: datetime, cues: list[Match]) -> None:
    """Read "Tuesday" in a text of Monday as the next day, where it is already Tuesday there."""
    doubtful = [(fill, hints) for fill, hints in _dates(fills) if "ahead" in hints]
    if not doubtful:
        return
    tomorrow = doubtful[0][1]["ahead"]
    looks_back = any(cue.rule["cue"] in ("days_later", "days_earlier") for cue in cues)
    stated = any(fill["value"] == tomorrow for fill in fills)
    has_begun = not looks_back and _has_begun(tomorrow, fills, published)
    for fill, hints in doubtful:
        if stated or (has_begun and hints.get("part") not in ("pm", "night")):
            fill["value"], hints["age"] = tomorrow, -1
        elif not looks_back:  # the page may have been updated a day after its stamp
            add_hints(fill, {"firmness": SIX_DAYS_BACK})


def _has_begun(day: str, fills: list[Offer], published: datetime) -> bool:
    """Whether it is that day at the place named."""
    zone = zone_named(first_timezone(fills))
    if published.tzinfo and zone:
        return published.astimezone(zone).date().isoformat() == day
    place = next((fill for fill in fills if "lon" in fill), None)
    if not place or place["lon"] <= FAR_EAST:
        return False
    in_the_morning = any(hints.get("part") == "am" for _, hints in _dates(fills))
    return in_the_morning or any("zone" in fill for fill in fills)


def _settle_years(entities: list[Candidate], cues: list[Match], today: date | None) -> None:
    """A day that is not recent takes its year from the text.

    That is the year given with the same day elsewhere, or else the one before it in its
    sentence: "The 1985 earthquake struck on 19 September".
    """
    dates = [(e.sentence, fill, hints) for e in entities for fill, hints in _dates(e.fills)]
    if not any("yearless" in hints for _, _, hints in dates):
        return
    year_of_day: dict[str, str] = {}
    for _, fill, hints in dates:
        if hints["form"] == "calendar" and "yearless" not in hints and is_day(fill["value"]):
            year_of_day.setdefault(fill["value"][4:], fill["value"][:4])
    comparing = {cue.sentence for cue in cues if cue.rule["cue"] in ("since", "comparison")}
    year_of_sentence: dict[int, str] = {}
    for sentence, fill, hints in dates:
        if hints["form"] == "year" and fill["value"] and sentence not in comparing:
            year_of_sentence[sentence] = fill["value"][:4]
        elif "yearless" in hints and hints.get("age", RECENT_DAYS) >= RECENT_DAYS:
            month_and_day = fill["value"][4:]
            year = year_of_day.get(month_and_day) or year_of_sentence.get(sentence)
            if year and month_and_day != "-02-29" and "eve" not in hints:
                fill["value"] = year + month_and_day
                fill.pop("weekday", None)
                if today:
                    hints["age"] = (today - date.fromisoformat(fill["value"])).days
