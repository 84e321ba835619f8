"""An event's values in words, for alerts, reports and exports."""

import re
from datetime import UTC, datetime
from typing import NamedTuple, TypedDict, cast

from spacy_seismic.document import Fill, Record, analysed_text, number
from spacy_seismic.events.values.claims import SourcedFill
from spacy_seismic.events.values.row import Row, plain_name
from spacy_seismic.scenario import Scenario

CONTEXT = 170  # characters of a sentence, on each side of a figure
_ORDERS = {
    10: "dozens",
    100: "hundreds",
    1000: "thousands",
    10_000: "tens of thousands",
    100_000: "hundreds of thousands",
    1_000_000: "millions",
}
_BOUNDS = {"at_least": "at least ", "about": "about "}
_LABELS = {"depth_km": "Depth, km", "duration_s": "Duration, s"}
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]")
# Not after an initial or a short title: "U.S. Geological Survey", "St. Louis".
_SENTENCE_END = re.compile(
    r"""\n|(?<!\b\w)(?<!\b[A-Z][a-z])[.!?]["”»]?\s+(?=["“«¿¡]?[^\W\d_a-z])|(?<=\d)\.\s+(?=[A-Z])"""
)


class Sentence(NamedTuple):
    before: str
    evidence: str
    after: str


class Figure(TypedDict):
    """A value with the sentence that states it."""

    slot: str
    value: str
    sentence: str
    source: str | None
    published: str | None
    url: str | None
    text_id: int | None
    start: int | None


def one_line(text: object) -> str:
    """Without control characters, which XML refuses and spreadsheets mangle."""
    return " ".join(_CONTROLS.sub(" ", str(text)).split())


def label(slot: str) -> str:
    return _LABELS.get(slot) or slot.replace("_", " ").capitalize()


def in_words(fill: Fill, grouped: bool = True) -> str:
    """Such as "at least 1,200", "200 to 300 families" or "hundreds"."""
    value = fill.get("value")
    if value is None:
        return _ORDERS.get(fill.get("order", 0)) or one_line(fill.get("text") or "some")
    if isinstance(value, bool):
        return "yes" if value else "none"
    if fill.get("bound") == "none_yet":
        return "none reported yet"
    if number(value) is None:
        return one_line(", ".join(map(str, value)) if isinstance(value, list) else value)
    if number(fill.get("high")) is not None:
        amount = f"{value:,} to {fill['high']:,}"
    else:
        amount = f"{_BOUNDS.get(fill.get('bound', ''), '')}{value:,}"
    amount = amount if grouped else amount.replace(",", "")
    return one_line(f"{amount} {fill.get('currency') or fill.get('unit') or ''}")


def place_of_share(part: Fill) -> str:
    return one_line(part.get("place", {}).get("value") or "unnamed place")


def name_of(row: Row, scenario: Scenario) -> str:
    """Such as "M6.8 Padang, Indonesia", or else its headline."""
    return one_line(plain_name(row, scenario) or row["title"])


def when(written: str | None) -> str:
    """A day as it is, and an instant in UTC where its offset is known."""
    try:
        instant = datetime.fromisoformat(written or "")
    except ValueError:
        return one_line(written or "undated")
    if instant.tzinfo is None:
        return str(written)[:16].replace("T", " ")
    return f"{instant.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


def sentence_of(fill: Fill, record: Record, context: int = CONTEXT) -> Sentence:
    """Cut at a word where it runs on."""
    start, end = fill.get("start"), fill.get("end")
    if start is None or end is None:
        return Sentence("", one_line(fill.get("text") or ""), "")
    text = analysed_text(record.get("title"), record.get("text", ""))
    first, last = max(start - context, 0), end + context
    ends = [found.end() for found in _SENTENCE_END.finditer(text, first, start + 1)]
    before = text[ends[-1] if ends else first : start]
    if first and not ends:
        before = "… " + before.partition(" ")[2]
    stop = _SENTENCE_END.search(text, end, last)
    after = text[end : stop.end() if stop else last]
    if last < len(text) and not stop:
        after = after.rpartition(" ")[0] + " …"
    pieces = (before.lstrip(), text[start:end], after.rstrip())
    return Sentence(*(re.sub(r"\s+", " ", _CONTROLS.sub(" ", piece)) for piece in pieces))


def figure_of(slot: str, fill: Fill, record: Record) -> Figure:
    sourced = cast(SourcedFill, fill)
    return {
        "slot": slot,
        "value": in_words(fill),
        "sentence": "".join(sentence_of(fill, record)),
        "source": sourced.get("source"),
        "published": sourced.get("published"),
        "url": record.get("url"),
        "text_id": sourced.get("text_id"),
        "start": fill.get("start"),
    }
