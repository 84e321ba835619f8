"""Saved marks and a model's guesses, as the spans that the page shows."""

from spacy.tokens import Doc

from spacy_seismic.learn.inline import Article
from spacy_seismic.learn.inline_writer import written
from spacy_seismic.matching.grammar import as_list
from spacy_seismic.pipeline.analysis import analysis
from spacy_seismic.pipeline.template.strategies import LINKED
from spacy_seismic.web.annotation.example_file import Span


def saved_spans(article: Article) -> list[Span]:
    return [
        _span(mark.start, mark.end, mark.slot or mark.label, mark.event + 1, mark.value)
        for mark in article.marks
    ]


def guessed_spans(doc: Doc) -> list[Span]:
    """Each fill and, where there is one event, the other mentions of the same value."""
    analysed, events, spans = analysis(doc), doc._.events, {}
    fills = [
        (number, slot, fill)
        for number, event in enumerate(events, 1)
        for slot in event
        for fill in as_list(event[slot])
        if not fill.get("derived")
    ]
    values = [(slot, fill["value"]) for _, slot, fill in fills]
    for link in analysed["relations"] if len(events) == 1 else ():
        mention, slot = analysed["mentions"][link["tail"]], link["slot"]
        if link["score"] >= LINKED and (slot, mention["fills"][slot]["value"]) in values:
            place = {"start": mention["start"], "end": mention["end"]}
            fills.append((1, slot, mention["fills"][slot] | place))
    for number, slot, fill in fills:
        place_and_role = fill["start"], fill["end"], slot, number
        # A flag's value is the only one that the page shows, and so that a person has checked.
        denial = False if fill["value"] is False else None
        spans[place_and_role] = _span(*place_and_role, denial)
    return list(spans.values())


def _span(start: int, end: int, label: str, event: int, value: object) -> Span:
    span: Span = {"start": start, "end": end, "label": label, "event": event}
    if value is not None:
        span["value"] = written(value)
    return span
