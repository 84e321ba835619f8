"""Parts of articles as further examples: real texts often lack the title, date or body."""

import re
from collections.abc import Callable, Iterator, Sequence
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


def passing_mentions(
    articles: Sequence[Article], names_event: Callable[[str], bool]
) -> Iterator[Article]:
    """Each negative's words on the event, after other negatives' words on anything else.

    In real news, most texts that hold an event's name are long stories that use it once, late.
    """
    negatives = [article for article in articles if not article.relevant]
    sentences = [[s for s in _SENTENCE_END.split(article.text) if s] for article in negatives]
    for i, article in enumerate(negatives):
        borrowed = sentences[i : i + 1] + sentences[i + 1 :: 7][: 1 + i % 5]
        opening = [s for text in borrowed for s in text if not names_event(s)]
        if mention := next(filter(names_event, reversed(sentences[i])), None):
            text = "\n\n".join([*opening, mention])
            yield replace(article, document=replace(article.document, title=None, text=text))
