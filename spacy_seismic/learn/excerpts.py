"""Parts of an article as further examples: real texts often lack the title, the date or the rest."""

import re
from collections.abc import Iterator
from dataclasses import replace

from spacy_seismic.learn.inline import Article

_SENTENCE_END = re.compile(r"(?<=[a-zé]{4}[.!?])\s|\n\n|$")


def excerpts(article: Article) -> Iterator[Article]:
    """What a feed would carry, the lead sentence alone, and the body with no title or date."""
    text, title = article.text, article.document.title
    body = len(title) + 2 if title else 0
    lead = next(end.start() for end in _SENTENCE_END.finditer(text, min(body + 60, len(text))))
    cuts = {(0, lead, True), (body, lead, True), (body, len(text), False)}
    for start, end, dated in sorted(cuts - {(0, len(text), True)}):
        marks = [m for m in article.marks if start <= m.start and m.end <= end]
        if article.relevant and not any(mark.slot and mark.event == 0 for mark in marks):
            continue
        published = article.document.published if dated else None
        yield replace(
            article,
            document=replace(
                article.document, title=None, text=text[start:end], published=published
            ),
            marks=[replace(m, start=m.start - start, end=m.end - start) for m in marks],
            segments=[(offset - start, segment) for offset, segment in article.segments],
        )
