"""Articles mixed into further examples, of kinds that the corpus has too few of."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date

from spacy_seismic.learn.excerpts import excerpt, lead_of, sentences_of
from spacy_seismic.learn.inline import Article, Mark

FRESH_EVENT = 1
GREAT_TOLL = 150
QUOTED_EVENT = 8  # a number that no article's own events take


def mixtures(
    articles: Sequence[Article], tells_of_a_further_shock: Callable[[str], bool]
) -> Iterator[Article]:
    """Round-ups, old reports, and stories that hold a stray headline or an earlier event."""
    shuffled = [article for article in articles if article.relevant and article.answers]
    random.Random(0).shuffle(shuffled)
    leads = [lead for article in shuffled if (lead := _telling_lead(article))]
    for one, other in zip(leads[::3], leads[1::3], strict=False):
        if one.answers != other.answers:
            yield _round_up(one, other)
    titled = [article for article in shuffled if article.document.title]
    for article, other in zip(shuffled[::6], reversed(titled), strict=False):
        if article.answers != other.answers and article.text.count("\n\n") > 2:
            yield _with_stray_headline(article, other)
    dated = [a for a in shuffled if any(m.slot == "date" and not m.event for m in a.marks)]
    yield from _with_earlier_events(dated)
    yield from _old_reports(shuffled)
    further_shocks = [lead for lead in leads if tells_of_a_further_shock(lead.text)]
    yield from _with_main_shocks(further_shocks, shuffled)


def _telling_lead(article: Article) -> Article | None:
    """The lead sentence, if it names one event and its place, on a day that suits any text."""
    lead = excerpt(article, *lead_of(article))
    marks = [mark for mark in lead.marks if mark.slot]
    days = [lead.text[mark.start : mark.end] for mark in lead.marks if mark.label == "DATE"]
    if any(mark.event for mark in marks) or any(c.isdigit() for day in days for c in day):
        return None
    placed = {"EVENT_TYPE", "LOCATION"} < {mark.label for mark in marks}
    return lead if placed and article.role == "announcement" else None


def _round_up(one: Article, other: Article) -> Article:
    marks = [_of_event(mark, FRESH_EVENT) for mark in other.marks]
    mixed = _inserted(one, len(one.text), replace(other, marks=marks), "secondary")
    return replace(mixed, relevant=False, borderline="maybe", fresh=[FRESH_EVENT])


def _with_stray_headline(article: Article, other: Article) -> Article:
    """As a page has where a link to another story stands between its paragraphs."""
    headline = excerpt(other, 0, len(other.document.title or ""))
    headline.marks = [Mark(mark.start, mark.end, mark.label) for mark in headline.marks]
    after_lead = article.text.find("\n\n", lead_of(article)[1])
    return _inserted(article, after_lead, headline, "background")


def _with_earlier_events(articles: list[Article]) -> Iterator[Article]:
    """Each paragraph that recalls an earlier event, inside another story of the same country."""
    for n, article in enumerate(articles):
        hosts = (a for a in articles[n + 1 :] if a.answers == article.answers and not a.fresh)
        paragraph, host = _recalling_paragraph(article), next(hosts, None)
        if paragraph and host:
            at = host.text.find("\n\n", len(host.text) // 2)
            yield _inserted(host, at, paragraph, "secondary")


def _old_reports(articles: list[Article]) -> Iterator[Article]:
    """A paragraph that recalls one event, with its year and place, as an archive's text."""
    for paragraph in filter(None, map(_recalling_paragraph, articles)):
        slots = Counter(mark.slot for mark in paragraph.marks)
        if slots["date"] != 1 or not slots["type"] or not slots["location"] + slots["country"]:
            continue
        day = next(mark for mark in paragraph.marks if mark.slot == "date")
        if re.search(r"\d{4}", paragraph.text[day.start : day.end]):
            marks = [replace(mark, event=0) for mark in paragraph.marks]
            yield Article(paragraph.document, False, marks=marks, borderline="old")


def _with_main_shocks(further_shocks: list[Article], articles: list[Article]) -> Iterator[Article]:
    """A further shock's lead, then a follow-up's sentence on a toll, as the main shock's."""
    for n, article in enumerate(a for a in articles if a.role == "follow_up"):
        hosts = [lead for lead in further_shocks if _weekday(lead) == _weekday(article)]
        if hosts and (sentence := _toll_sentence(article)):
            yield _inserted(hosts[n % len(hosts)], -1, sentence, "secondary")


def _weekday(article: Article) -> int | None:
    """That of publication: between texts that share it, "Saturday" is as many days ago."""
    published = article.document.published
    return date.fromisoformat(published[:10]).weekday() if published else None


def _toll_sentence(article: Article) -> Article | None:
    """One that names no place, and whose toll is too large to be taken for an aftershock's."""
    for start, end in sentences_of(article):
        sentence = excerpt(article, start, end)
        marks = sentence.marks
        if any(mark.event or mark.qualifier or mark.label == "LOCATION" for mark in marks):
            continue
        if any(mark.slot == "deaths" and (mark.value or 0) >= GREAT_TOLL for mark in marks):
            named = any(mark.slot == "type" for mark in marks)
            sentence.marks = [_of_the_main_shock(mark, named) for mark in marks]
            return sentence
    return None


def _of_the_main_shock(mark: Mark, named: bool) -> Mark:
    if not named and isinstance(mark.value, float):
        return replace(mark, qualifier="sequence")
    return _of_event(mark, QUOTED_EVENT)


def _recalling_paragraph(article: Article) -> Article | None:
    for start, segment in article.segments:
        if segment != "secondary" or article.text[start - 2 : start] != "\n\n" or article.fresh:
            continue
        end = (article.text + "\n\n").index("\n\n", start)
        paragraph = excerpt(article, start, end)
        only_recalls = all(s == "secondary" for at, s in article.segments if start < at < end)
        if only_recalls and all(mark.event for mark in paragraph.marks if mark.slot):
            paragraph.marks = [_of_event(mark, QUOTED_EVENT) for mark in paragraph.marks]
            return paragraph
    return None


def _of_event(mark: Mark, event: int) -> Mark:
    """Without its value if it is a date, which another day of publication would change."""
    return replace(mark, event=event, value=None if mark.label == "DATE" else mark.value)


def _inserted(article: Article, at: int, paragraph: Article, segment: str) -> Article:
    """The article with one more paragraph, after the one that ends at that offset."""
    at = len(article.text) if at < 0 else at  # as `str.find` gives for the last paragraph
    start, shift = at + 2, len(paragraph.text) + 2
    text = f"{article.text[:at]}\n\n{paragraph.text}{article.text[at:]}"
    marks = [mark for mark in article.marks if mark.start < at]
    marks += [replace(m, start=m.start + start, end=m.end + start) for m in paragraph.marks]
    marks += [
        replace(m, start=m.start + shift, end=m.end + shift) for m in article.marks if m.start >= at
    ]
    segments = [(offset, name) for offset, name in article.segments if offset < at]
    segments.append((start, segment))
    segments += [(offset + shift, name) for offset, name in article.segments if offset >= at]
    document = replace(article.document, title=None, text=text)
    return replace(article, document=document, marks=marks, segments=segments)
