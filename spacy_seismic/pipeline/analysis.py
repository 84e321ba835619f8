"""What the components know of a Doc, as plain data, and the extensions that show it."""

from bisect import bisect_left, bisect_right
from datetime import date, datetime
from functools import partial
from operator import itemgetter
from typing import Any, NotRequired, TypedDict

from spacy.tokens import Doc, Span

from spacy_seismic.document import Event, Fill
from spacy_seismic.matching.offers import (
    Offer,
    date_hints,
    public,
)
from spacy_seismic.pipeline.traits import (
    MentionTraits,
    SentenceTraits,
)

KEY = "seismic"  # in `doc.user_data` and `doc.spans`
PUBLISHED = "seismic_published"


class Mention(TypedDict):
    label: str
    start: int
    end: int
    sentence: int
    first: int  # in the matcher's words
    last: int
    fills: dict[str, Offer]  # what it would put in each slot that it could fill
    traits: MentionTraits


class Sentence(TypedDict):
    start: int
    end: int
    traits: SentenceTraits
    segment: NotRequired[str]
    main: NotRequired[float]  # the probability of that segment


class Relation(TypedDict):
    head: int
    tail: int
    slot: str
    event: str  # "main", or "nearest": the event that the nearest event mention names
    score: float


class Analysis(TypedDict):
    text: str
    mentions: list[Mention]
    sentences: list[Sentence]
    anchors: list[int]  # the mentions that name an event
    notes: dict[str, Any]
    relations: NotRequired[list[Relation]]
    events: NotRequired[list[Event]]
    relevant: NotRequired[bool]


def analysis(doc: Doc) -> Analysis:
    if (found := doc.user_data.get(KEY)) is None:
        raise ValueError("This component needs seismic_ruler before it in the pipeline.")
    if isinstance(found["mentions"], tuple):  # a DocBin turns lists into tuples
        found = doc.user_data[KEY] = _thawed(found)
    return found


def offered(found: Analysis, link: Relation) -> Offer:
    """What the link's entity would put in the link's slot."""
    return found["mentions"][link["tail"]]["fills"][link["slot"]]


def identity(fill: Offer) -> str:
    """Equal for two fills that say the same thing."""
    day = date_hints(fill)
    return day["name"] if day and "name" in day else str(fill["value"])


def _thawed(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _thawed(value) for key, value in data.items()}
    return [_thawed(item) for item in data] if isinstance(data, tuple | list) else data


def _part(doc: Doc, name: str, default: Any = None) -> Any:
    return analysis(doc).get(name, default) if KEY in doc.user_data else default


def _set_published(doc: Doc, published: str | date | None) -> None:
    if isinstance(published, str):
        published = published.strip() or None
    try:
        if isinstance(published, str):
            published = (date if len(published) <= 10 else datetime).fromisoformat(published)
        doc.user_data[PUBLISHED] = None if published is None else published.isoformat()
    except (ValueError, AttributeError):
        raise ValueError(
            f"doc._.published takes a date, a datetime or ISO 8601 text, not {published!r}."
        ) from None


def _events(doc: Doc) -> list[Event]:
    return _part(doc, "events", []) if _part(doc, "relevant", True) else []


def _fills(span: Span) -> dict[str, Fill]:
    mentions = _part(span.doc, "mentions", [])
    at = bisect_left(mentions, span.start_char, key=itemgetter("start"))
    for mention in mentions[at : at + 3]:
        if mention["end"] <= span.end_char and mention["label"] == span.label_:
            return {slot: public(fill) for slot, fill in mention["fills"].items()}
    return {}


def _segment(span: Span) -> str | None:
    sentences = _part(span.doc, "sentences")
    middle = (span.start_char + span.end_char) // 2
    at = bisect_right(sentences or [], middle, key=itemgetter("start"))
    return sentences[max(at - 1, 0)].get("segment") if sentences else None


def _value(span: Span) -> Any:
    return next((fill["value"] for fill in _fills(span).values()), None)


def _event(doc: Doc) -> Event | None:
    return next(iter(_events(doc)), None)


def _published(doc: Doc) -> str | None:
    return doc.user_data.get(PUBLISHED)


# No lambdas: spaCy pickles the getters to start its processes.
Doc.set_extension("published", getter=_published, setter=_set_published, force=True)
Doc.set_extension("relations", getter=partial(_part, name="relations", default=()), force=True)
Doc.set_extension("relevant", getter=partial(_part, name="relevant"), force=True)
Doc.set_extension("events", getter=_events, force=True)
Doc.set_extension("event", getter=_event, force=True)
Span.set_extension("segment", getter=_segment, force=True)
Span.set_extension("fills", getter=_fills, force=True)
Span.set_extension("value", getter=_value, force=True)
