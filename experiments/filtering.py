"""The relevance filter's options, each fitted on the corpus as the shipped one is."""

from collections.abc import Iterable
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from spacy.tokens import Doc

from experiments import paper
from experiments.doc_tables import Rows
from experiments.extraction import p_cell
from experiments.news import News
from scripts import convert
from scripts.assemble import analysed, lemma_table, samples_of
from spacy_seismic.pipeline.analysis import analysis
from spacy_seismic.pipeline.relevance.component import Relevance
from spacy_seismic.pipeline.relevance.fit import fit_relevance
from spacy_seismic.tally import Tally, percent, total

UNTUNED = 0.5


def options(sets: list[News]) -> Rows:
    samples = []
    with TemporaryDirectory() as folder:
        convert.main(Path(folder), [news.lang for news in sets])
        for news, part in product(sets, convert.PARTS):
            samples += samples_of(analysed(news.nlp, Path(folder), part))
    lemmas = {news.lang: lemma_table(news.lang) for news in sets}
    shipped = [text.relevance for news in sets for text in news.judged(news.records)]
    texts = {news.lang: _scored_texts(news) for news in sets}
    rows: list[list[object]] = [["", "P", "R", "F", "p", "paper's F"]]
    rows.append(["as shipped", *total(shipped).prf(), None, None])
    for (units, weighting), published in paper.FILTER.items():
        fitted = fit_relevance(samples, lemmas if units == "lemmas" else None, weighting)
        for threshold, f in zip((UNTUNED, None), published, strict=True):
            tallies = [t for lang in texts for t in _decide(fitted[lang], threshold, texts[lang])]
            at = threshold or f"tuned ({fitted[sets[0].lang]['threshold']})"
            name = f"{units}, {weighting}, {at}"
            rows.append([name, *total(tallies).prf(), p_cell(tallies, shipped), f])
    return rows


def _scored_texts(news: News) -> list[tuple[Doc, bool]]:
    documents = {document.id: document for document in news.documents}
    keys = (text.key for text in news.judged(news.records))
    return [(news.analyse(documents[key["id"]]), key["relevant"]) for key in keys]


def _decide(
    fitted: dict[str, Any], threshold: float | None, texts: Iterable[tuple[Doc, bool]]
) -> list[Tally]:
    component = Relevance("seismic_relevance", "seismic", threshold)
    component.restore(fitted)
    return [Tally.of_choice(relevant, component(doc)._.relevant) for doc, relevant in texts]


def irrelevant_rows(sets: list[News]) -> Rows:
    unfiltered, filtered = [], []
    for news in sets:
        rows = [relevant for doc, relevant in _scored_texts(news) if analysis(doc)["events"]]
        unfiltered.append(percent(rows.count(False), len(rows)))
        kept = total(text.relevance for text in news.judged(news.records))
        filtered.append(percent(kept.spurious, kept.actual))
    return [
        ["", *(news.name for news in sets), "paper"],
        ["any text with an event", *unfiltered, paper.IRRELEVANT_ROWS],
        ["with the filter", *filtered, None],
    ]
