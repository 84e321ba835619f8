"""Parts of articles as further examples: real texts often lack the title, date or body."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from spacy_seismic.learn.inline import Article

_SENTENCE_END = re.compile(r"(?<=[a-zé]{4}[.!?])\s|\n\n|$")
SHORTEST_LEAD = 60  # characters


def excerpts(article: Article) -> Iterator[Article]:
    """The headline, what a feed would carry, the lead sentence, and the body with no date."""
    body, lead = lead_of(article)
    cuts = {(0, lead, True), (body, lead, True), (body, len(article.text), False)}
    if body:
        cuts.add((0, body - 2, True))
    for start, end, dated in sorted(cuts - {(0, len(article.text), True)}):
        part = excerpt(article, start, end)
        if not dated:
            part.document = replace(part.document, published=None)
        if not article.teaches_slots or _tells_of_the_main_event(part):
            yield part


def _tells_of_the_main_event(part: Article) -> bool:
    """A story may open on an earlier event, and name only the place of its own."""
    marks = [mark for mark in part.marks if mark.slot]
    if any(mark.event for mark in marks):
        marks = [mark for mark in marks if mark.label != "LOCATION"]
    return any(mark.event == 0 for mark in marks)


def sentences_of(article: Article) -> Iterator[tuple[int, int]]:
    start = 0
    for end in _SENTENCE_END.finditer(article.text):
        yield start, end.start()
        start = end.end()


def lead_of(article: Article) -> tuple[int, int]:
    """Where the first sentence under the title starts and ends."""
    text, title = article.text, article.document.title
    start = len(title) + 2 if title else 0
    ends = _SENTENCE_END.finditer(text, min(start + SHORTEST_LEAD, len(text)))
    return start, next(ends).start()


def excerpt(article: Article, start: int, end: int) -> Article:
    marks = [m for m in article.marks if start <= m.start and m.end <= end]
    return replace(
        article,
        document=replace(article.document, title=None, text=article.text[start:end]),
        marks=[replace(m, start=m.start - start, end=m.end - start) for m in marks],
        segments=[(offset - start, segment) for offset, segment in article.segments],
    )


def passing_mentions(
    articles: Sequence[Article], names_event: Callable[[str], bool]
) -> Iterator[Article]:
    """Each negative's words on the event, after other negatives' words on anything else.

    In real news, most texts that hold an event's name are long stories that use it once, late.
    """
    negatives = [a for a in articles if not a.relevant and not a.borderline]
    sentences = [[s for s in _SENTENCE_END.split(article.text) if s] for article in negatives]
    for i, article in enumerate(negatives):
        borrowed = sentences[i : i + 1] + sentences[i + 1 :: 7][: 1 + i % 5]
        opening = [s for text in borrowed for s in text if not names_event(s)]
        if mention := next(filter(names_event, reversed(sentences[i])), None):
            text = "\n\n".join([*opening, mention])
            yield Article(replace(article.document, title=None, text=text), relevant=False)
