"""The plain types that every part shares: a document going in, a record coming out."""

from dataclasses import dataclass
from typing import Any, Literal, TypedDict

MAX_CHARACTERS = 1_000_000

Bound = Literal["exact", "at_least", "about", "vague", "none_yet"]
Role = Literal["announcement", "follow_up", "mention"]


class Offset(TypedDict):
    """As in "80 km south-west of"."""

    km: float
    bearing: float | None


class Fill(TypedDict, total=False):
    """A slot's value, with its evidence. A user's normaliser or cue may add other details."""

    value: Any
    text: str
    start: int
    end: int
    confidence: float
    derived: bool  # it follows from the evidence without being stated
    alternatives: list["Fill"]
    corrected: bool  # an analyst gave it
    # The event's name
    fresh: bool  # a further event that is news itself, and not an earlier one
    # Counts and amounts
    bound: Bound
    order: int  # 100 for "hundreds"
    low: float
    high: float
    unit: str
    currency: str
    reported_by: str
    scope: Literal["sequence"]  # the main shock's or the whole sequence's, not this shock's
    share: bool  # only one place's part of the whole
    place: "Fill"  # whose share it is
    parts: list["Fill"]
    revised: bool
    # Measures
    scale: str
    agency: str
    # Dates and times
    weekday: int  # 0 for Monday, where it is named and the day cannot be worked out
    zone: str
    utc: str
    # Places and points
    lat: float
    lon: float
    radius_km: float
    kind: str
    city: str
    province: str
    region: str
    country: str
    geonames_id: int
    offset: Offset
    near: str  # the known place whose point stands in for an unknown one


Event = dict[str, Fill | list[Fill]]
"""Each filled slot's fill, or its fills if it is a list. `fill_of` and `fills_of` read either."""


class Record(TypedDict, total=False):
    """A document and what was found in it: one line of `seismic extract`."""

    id: str
    lang: str | None
    title: str | None
    published: str | None
    source: str | None
    url: str | None
    text: str
    relevant: bool | None  # None if the text was skipped
    relevance: float | None
    withdrawn: bool  # only where true
    skipped: str
    role: Role
    announces: float  # the probability that the text announces an event
    events: list[Event]
    mentioned: Event  # the event that a text which is not relevant names
    cluster: str
    clusters: list[str]  # one for each event, where it reports several
    catalog_id: str


# One entry of a pattern file's `rules`. `with` is a keyword, so this cannot be a class.
Rule = TypedDict(
    "Rule",
    {
        "label": str,
        "cue": str,
        "mask": Any,
        "match": str | list[str],
        "find": str,
        "normalize": str,
        "with": dict[str, Any],
        "slot": str | list[str],
        "kind": str | list[str],
        "priority": float,
        "fallback": bool,
        "scope": list[int],
        "crosses": bool,
        "labels": list[str],
        "slots": list[str],
        "detail": str,
    },
    total=False,
)


@dataclass(frozen=True, slots=True)
class Document:
    id: str
    text: str
    title: str | None = None
    lang: str | None = None
    published: str | None = None  # ISO 8601 day or instant, with the source's UTC offset
    source: str | None = None
    url: str | None = None
    withdrawn: bool = False  # the publisher has cancelled the story that has this id


class InputError(Exception):
    """A fault in a user's input. Readers yield these, so that the rest is still processed."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(place, cause)
        self.place = place  # "news.jsonl:12"
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


def analysed_text(title: str | None, text: str) -> str:
    """The string whose characters a record's offsets count."""
    return f"{title}\n\n{text}" if title else text


def fills_of(event: Event, slot: str | None) -> list[Fill]:
    fills = event.get(slot or "") or []
    return fills if isinstance(fills, list) else [fills]


def fill_of(event: Event, slot: str | None) -> Fill:
    """The slot's fill, the first of its list, or an empty one."""
    fills = fills_of(event, slot)
    return fills[0] if fills else {}


def number(value: object) -> float | None:
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None


def size_of(fill: Fill) -> float | None:
    """A count, or for "hundreds" its order."""
    value = number(fill.get("value"))
    return number(fill.get("order")) if value is None else value
