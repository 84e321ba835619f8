"""Runs a record's text through its pipeline again, to see what each component did."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from spacy_seismic.document import MAX_CHARACTERS, Record, analysed_text
from spacy_seismic.extraction import Extractor
from spacy_seismic.tally import Tally

if TYPE_CHECKING:
    from spacy.tokens import Doc

SpanTallies = tuple[dict[str, Tally], dict[str, Tally]]
"""One text's entities and its sentences, by label."""


def text_of(record: Record) -> str:
    return analysed_text(record.get("title"), record.get("text") or "")


def rerun(extractor: Extractor, record: Record) -> "Doc | None":
    """None if the record lacks its text, or the scenario cannot read it."""
    text, lang = text_of(record), record.get("lang") or ""
    if lang not in extractor.folders or not 0 < len(text) <= MAX_CHARACTERS:
        return None
    nlp = extractor.pipeline(lang)
    doc = nlp.make_doc(text)
    try:
        doc._.published = record.get("published")
    except ValueError:
        return None
    return nlp(doc)


def span_tallies(key: Mapping[str, Any], doc: "Doc | None") -> SpanTallies:
    """A text that could not be analysed misses everything."""
    from spacy_seismic.pipeline import marks
    from spacy_seismic.pipeline.analysis import analysis

    entities = [(e.start_char, e.end_char, e.label_) for e in doc.ents] if doc else []
    sentences = (doc and marks.sentences_of(analysis(doc))) or [(0, 0, "")]
    labels = [
        (label, marks.label_over(a, b, sentences)) for a, b, label in key.get("sentences", [])
    ]
    return marks.entity_tallies(key.get("entities", []), entities), marks.segment_tallies(labels)


def keyed_labels(keys: Iterable[Mapping[str, Any]], part: str) -> list[str]:
    """The labels that span keys use under `entities` or `sentences`. No other is scored."""
    return sorted({label for key in keys for _, _, label in key.get(part, [])})
