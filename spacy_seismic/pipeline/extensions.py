"""The attributes under `doc._` and `span._`, which show a Doc's analysis."""

import warnings
from bisect import bisect_left, bisect_right
from datetime import date, datetime
from functools import partial
from operator import itemgetter
from typing import Any

from spacy.tokens import Doc, Span

from spacy_seismic.document import Event, Fill
from spacy_seismic.matching.offers import public
from spacy_seismic.pipeline.analysis import KEY, PUBLISHED, analysis


def published_of(doc: Doc) -> str | None:
    """The day or instant of publication, even where the extension is the user's own."""
    return doc.user_data.get(PUBLISHED) or _iso(doc._.published)


def warn_of_taken_names() -> None:
    for owner, name, getter in EXTENSIONS:
        if name != "published" and owner.get_extension(name)[2] is not getter:
            where = f"{owner.__name__}._.{name}"
            message = f"{where} is already defined, and is kept. Ours is seismic_{name}."
            warnings.warn(message, stacklevel=1)


def _part(doc: Doc, name: str, default: Any = None) -> Any:
    if KEY not in doc.user_data:
        return default
    analysed = analysis(doc)
    # `Span.as_doc` copies the analysis of the whole text, whose offsets no longer hold.
    length = doc[-1].idx + len(doc[-1].text_with_ws) if len(doc) else 0
    return analysed.get(name, default) if length == len(analysed["text"]) else default


def _iso(published: str | date | None) -> str | None:
    if isinstance(published, str):
        published = published.strip() or None
    try:
        if isinstance(published, str):
            published = (date if len(published) <= 10 else datetime).fromisoformat(published)
        return None if published is None else published.isoformat()
    except (ValueError, AttributeError):
        raise ValueError(
            f"doc._.published takes a date, a datetime or ISO 8601 text, not {published!r}."
        ) from None


def _set_published(doc: Doc, published: str | date | None) -> None:
    doc.user_data[PUBLISHED] = _iso(published)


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
EXTENSIONS: list[tuple[Any, str, Any]] = [
    (Doc, "published", _published),
    (Doc, "relations", partial(_part, name="relations", default=())),
    (Doc, "relevant", partial(_part, name="relevant")),
    (Doc, "role", partial(_part, name="role")),
    (Doc, "events", _events),
    (Doc, "event", _event),
    (Span, "segment", _segment),
    (Span, "fills", _fills),
    (Span, "value", _value),
]


def register_extensions() -> None:
    """Each also has a longer name, for a program that has taken the short one."""
    for owner, name, getter in EXTENSIONS:
        setter = _set_published if name == "published" else None
        for spelling in (name, f"seismic_{name}"):
            if not owner.has_extension(spelling):
                owner.set_extension(spelling, getter=getter, setter=setter)
