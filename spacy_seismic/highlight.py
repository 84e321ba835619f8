"""A record's text as HTML, with the evidence of each slot marked. The text itself stays text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from markupsafe import Markup, escape

from spacy_seismic.document import Fill, Record, analysed_text

Mark = tuple[int, int, str]
"""Start, end and label."""

_BOUNDS = {"at_least": "≥{}", "about": "~{}", "none_yet": "none yet"}

STYLE = Markup("""
.evidence { white-space: pre-wrap; overflow-wrap: anywhere; line-height: 1.8 }
.evidence mark { background: #ffe9a8; color: #1b1b1b; border-radius: .2em; padding: .1em 0 }
.evidence mark[data-label]::after {
  content: attr(data-label); margin: 0 .3em; font: 600 .65em system-ui, sans-serif; color: #6b4e00
}
""")


def evidence(record: Record) -> Iterator[Mark]:
    """Each fill's span. The slots of a second event are labelled "magnitude (2)"."""
    for number, event in enumerate(record.get("events") or (), 1):
        for slot, fills in event.items():
            for fill in fills if isinstance(fills, list) else [fills]:
                if isinstance(fill, dict) and fill.get("start") is not None:
                    yield fill["start"], fill["end"], slot if number == 1 else f"{slot} ({number})"


def mark_up(text: str, marks: Iterable[Mark], id_prefix: str | None = None) -> Markup:
    """The escaped text, with a `<mark>` over each marked stretch; marks may overlap.

    With `id_prefix`, a mark that starts at offset 12 can be linked to as `#PREFIX-12`.
    """
    opening, closing = defaultdict(list), defaultdict(list)
    for start, end, label in marks:
        if 0 <= start < end <= len(text):
            opening[start].append(label)
            closing[end].append(label)
    pieces = []
    active: list[str] = []
    for start, end in pairwise(sorted({0, len(text), *opening, *closing})):
        for label in closing[start]:
            active.remove(label)
        active += opening[start]
        piece = escape(text[start:end])
        if active:
            attributes = {"title": ", ".join(active), "data-label": ", ".join(closing[end])}
            if id_prefix and opening[start]:
                attributes["id"] = f"{id_prefix}-{start}"
            written = (Markup(' {}="{}"').format(*pair) for pair in attributes.items() if pair[1])
            piece = Markup("<mark{}>{}</mark>").format(Markup().join(written), piece)
        pieces.append(piece)
    return Markup().join(pieces)


def highlight(record: Record, id_prefix: str | None = None) -> Markup:
    """The title and text, for an element of class "evidence" on a page that holds `STYLE`."""
    return mark_up(analysed_text(record.get("title"), record["text"]), evidence(record), id_prefix)


def shown(fill: Fill | list[Fill]) -> str:
    """A slot's value in a few words. Its evidence stands in for a flag or a vague count."""
    if isinstance(fill, list):
        return ", ".join(map(shown, fill))
    value = fill.get("value")
    if value is None or isinstance(value, bool):
        return " ".join(fill.get("text", "").split())
    if isinstance(value, list):
        return ", ".join(f"{part:.2f}" if isinstance(part, float) else str(part) for part in value)
    return _BOUNDS.get(fill.get("bound", ""), "{}").format(value)
