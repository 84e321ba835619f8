"""What an entity offers a slot: a fill, and hints for later stages that no record shows."""

from collections.abc import Mapping
from typing import Any, Literal, Required, TypedDict, cast

from spacy_seismic.document import Fill

DateForm = Literal["calendar", "month", "year", "weekday", "relative", "unread"]


class DateHints(TypedDict, total=False):
    form: Required[DateForm]  # how it is written
    age: int  # days before publication
    part: str  # of the day: "am", "pm" or "night"
    eve: str  # the first day of a night
    name: str  # the same for two mentions of one day that cannot be worked out
    ahead: str  # the day after publication, which a weekday means where it is already tomorrow
    with_weekday: bool  # a day of the calendar that also names its weekday
    yearless: bool  # the text gives a day and a month, and no year
    reported: str  # the instant of publication, on "today", which cannot reach past it


class Hints(TypedDict, total=False):
    date: DateHints  # on dates, and on nothing else
    twelve_hour: bool  # a time that may be before noon or after
    ends_day: bool  # the midnight at the end of the day named, as in "just before midnight"
    currencies: dict[str, str]  # by country, for a name that several use
    radius_km: float  # of a place
    timezone: str
    near_epicentre: Any
    firmness: float  # below 1, the value yields to its rivals
    cue_distances: dict[str, int]  # for each detail, the words between it and the cue that gave it
    evidence: dict[str, float]  # the features that speak for a learnt proposal


class Offer(Fill, total=False):
    slot: str  # where the normaliser chooses it
    hints: Hints  # shared between copies of the offer, so change them with `add_hints`


_NO_HINTS: Hints = {}


def hints_of(offer: Offer) -> Hints:
    return offer.get("hints", _NO_HINTS)


def date_hints(offer: Offer) -> DateHints | None:
    """None unless the offer is a date."""
    return offer.get("hints", _NO_HINTS).get("date")


def add_hints(offer: Offer, hints: Hints) -> None:
    offer["hints"] = hints_of(offer) | hints


def add_details(offer: Offer, details: Mapping[str, Any]) -> None:
    """In patterns and in users' normalisers, a name that starts with an underscore is a hint."""
    for name, value in details.items():
        if name.startswith("_"):
            add_hints(offer, cast(Hints, {name[1:]: value}))
        else:
            cast(dict[str, Any], offer)[name] = value


def as_offer(details: Mapping[str, Any]) -> Offer:
    offer: Offer = {}
    add_details(offer, details)
    return offer


def public(offer: Offer) -> Fill:
    fill = offer.copy()
    fill.pop("hints", None)
    return fill
