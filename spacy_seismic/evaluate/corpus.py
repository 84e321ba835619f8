"""Scores a pipeline on annotated articles: their marks give the keys."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from spacy_seismic.evaluate.keys import UNSCORED, Key, KeyEvent
from spacy_seismic.evaluate.report import Run, figures_of
from spacy_seismic.evaluate.scorer import judge
from spacy_seismic.extraction import Extractor
from spacy_seismic.learn.examples import annotated_doc
from spacy_seismic.pipeline import marks
from spacy_seismic.pipeline.analysis import analysis
from spacy_seismic.pipeline.gold import gold_of
from spacy_seismic.scenario import Scenario
from spacy_seismic.tally import Figures, merged, total

if TYPE_CHECKING:
    from spacy_seismic.learn.inline import Article, Mark

IN_WORDS = ("text", "place", "date")  # types whose marks are answers even without a value


def key_of(article: "Article", scenario: Scenario) -> Key:
    """Where events have a date, the others are earlier ones, and only the main one is keyed."""
    key = {"id": article.document.id, "relevant": article.relevant, "event": article.event}
    if article.borderline == "maybe":
        return key | {"relevant": None}
    if not article.relevant:
        return key
    numbers = sorted({0} | {mark.event for mark in article.marks})
    if scenario.slot_of_type("date"):
        return key | {"slots": _key_event(article, 0, scenario)}
    return key | {"events": [_key_event(article, number, scenario) for number in numbers]}


def _key_event(article: "Article", number: int, scenario: Scenario) -> KeyEvent:
    by_slot: dict[str | None, list[Mark]] = defaultdict(list)
    for mark in article.marks:
        if mark.event == number:
            by_slot[mark.slot].append(mark)
    # With no smaller place, the country's name is the location.
    place, country = scenario.slot_of_type("place"), scenario.slot_of_type("country")
    if place and country and not by_slot[place]:
        by_slot[place] = by_slot[country]
    event: KeyEvent = {}
    for name, slot in scenario.slots.items():
        values: list[Any] = [mark.value for mark in by_slot[name] if mark.value is not None]
        if not values and slot.type in IN_WORDS:
            values = [article.text[mark.start : mark.end] for mark in by_slot[name]]
        if number == 0 and name in article.answers:
            values += article.answers[name]
        if slot.type != "point":
            vague = not values and (by_slot[name] or name == country)
            event[name] = UNSCORED if vague else list(dict.fromkeys(values))
    return event


def score_articles(articles: Sequence["Article"], extractor: Extractor) -> Figures:
    """The figures of `seismic score`, and those of the entities, sentences and relations."""
    scenario = extractor.scenario
    records = {r["id"]: r for r in extractor.records(article.document for article in articles)}
    figures = figures_of(Run(judge([key_of(a, scenario) for a in articles], records, scenario)))
    docs = [
        nlp(annotated_doc(nlp, article))
        for article in articles
        if article.relevant
        for nlp in [extractor.pipeline(str(records[article.document.id]["lang"]))]
    ]
    for name, parts, score in (
        ("entities", "by_label", marks.marked_entities),
        ("sentences", "by_segment", marks.marked_segments),
        ("relations", "by_relation", marks.marked_relations),
    ):
        tallies = merged(score(analysis(doc), gold_of(doc)) for doc in docs)
        figures[name] = total(tallies.values()).figures()
        figures[parts] = {label: tally.figures() for label, tally in sorted(tallies.items())}
    return figures
