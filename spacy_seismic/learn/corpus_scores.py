"""Scores a pipeline on annotated articles: their marks give the keys."""

from collections.abc import Sequence
from typing import Any

from spacy.language import Language

from spacy_seismic.evaluate.report import Run, figures_of
from spacy_seismic.evaluate.scorer import judge
from spacy_seismic.extraction import Extractor
from spacy_seismic.learn.examples import annotated_doc, example_of
from spacy_seismic.learn.inline import Article
from spacy_seismic.learn.scores import key_of
from spacy_seismic.pipeline import marks
from spacy_seismic.pipeline.analysis import analysis
from spacy_seismic.pipeline.gold import gold_of
from spacy_seismic.tally import Figures, merged, total


def score_articles(articles: Sequence[Article], extractor: Extractor) -> Figures:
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


def spacy_scores(nlp: Language, articles: Sequence[Article]) -> dict[str, Any]:
    """For `nlp.meta["performance"]`: what `nlp.evaluate` gives, but for the machine's speed."""
    scores = nlp.evaluate([example_of(annotated_doc(nlp, article)) for article in articles])
    return _rounded({name: score for name, score in scores.items() if name != "speed"})


def _rounded(scores: Any) -> Any:
    if isinstance(scores, dict):
        return {name: _rounded(score) for name, score in scores.items() if score is not None}
    return round(scores, 4) if isinstance(scores, float) else scores
