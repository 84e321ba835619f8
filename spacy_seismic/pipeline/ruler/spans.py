"""Writing the ruler's mentions and sentences on a Doc."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator

import numpy as np
from spacy.attrs import IDX, SENT_START
from spacy.tokens import Doc, Span, SpanGroup

from spacy_seismic.pipeline.analysis import KEY, Analysis


class MentionSpans(SpanGroup):
    """Follows its characters when a later component merges tokens, which spaCy's groups do not."""

    def __init__(self, doc: Doc, spans: list[Span]) -> None:
        super().__init__(doc, name=KEY, spans=spans)
        self._tokens = len(doc)
        self._places = [(span.start_char, span.end_char, span.label) for span in spans]

    def __getitem__(self, i: int) -> Span:
        self._realign()
        return super().__getitem__(i)

    def __iter__(self) -> Iterator[Span]:
        return (self[i] for i in range(len(self)))

    def to_bytes(self) -> bytes:
        self._realign()
        return super().to_bytes()

    def _realign(self) -> None:
        if self._tokens != len(self.doc) and len(self._places) == len(self):
            self._tokens = len(self.doc)
            for i, (start, end, label) in enumerate(self._places):
                span = self.doc.char_span(start, end, label, alignment_mode="expand")
                self[i] = span  # type: ignore[index]  # spaCy's stub lacks __setitem__


def set_spans(doc: Doc, analysed: Analysis) -> None:
    """Entities and sentences that the Doc already has are left as they are."""
    offsets = doc.to_array(IDX).tolist()
    spans = []
    for mention in analysed["mentions"]:
        first = bisect_right(offsets, mention["start"]) - 1
        spans.append(Span(doc, first, bisect_left(offsets, mention["end"]), mention["label"]))
    doc.spans[KEY] = MentionSpans(doc, spans)
    doc.set_ents(_free(spans, doc.ents), default="unmodified")
    if len(doc) and not doc.has_annotation("SENT_START"):
        firsts = [bisect_right(offsets, s["start"]) - 1 for s in analysed["sentences"][1:]]
        starts = np.full(len(doc), -1, dtype="int64")
        starts[[0, *firsts]] = 1
        doc.from_array([SENT_START], starts.astype("uint64"))


def _free(spans: list[Span], taken: Iterable[Span]) -> list[Span]:
    """Those that overlap neither a taken span nor one another."""
    used = {token for span in taken for token in range(span.start, span.end)}
    free, done = [], 0
    for span in spans:
        if span.start >= done and used.isdisjoint(range(span.start, span.end)):
            free.append(span)
            done = span.end
    return free
