"""Fitting a language's relevance filter and role classifier, and scoring the result."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from spacy.language import Language

from spacy_seismic import languages
from spacy_seismic.folding import fold
from spacy_seismic.learn.corpus_scores import spacy_scores
from spacy_seismic.learn.examples import annotated_doc, read_folder, split_of
from spacy_seismic.learn.excerpts import excerpts, passing_mentions
from spacy_seismic.learn.inline import Article
from spacy_seismic.learn.language.folder import write_json
from spacy_seismic.learn.language.gaps import faults
from spacy_seismic.loading import load_package, wordless_filter
from spacy_seismic.paths import ASSETS
from spacy_seismic.pipeline.analysis import analysis
from spacy_seismic.pipeline.gold import gold_of
from spacy_seismic.pipeline.relevance.fit import Sample, fit_relevance
from spacy_seismic.scenario import Scenario

STEM_LETTERS = 6  # words that begin alike share a weight, which needs no table of lemmas
LEAST_AGREEMENT = 0.75  # below it, the corpus teaches something that the shipped filter cannot see


def read_corpus(folder: Path, lang: str) -> list[Article]:
    articles = read_folder(folder, Scenario.read(ASSETS / "seismic" / "scenario.yml"))
    return [replace(a, document=replace(a.document, lang=lang)) for a in articles]


def build(lang: str, data: Path, articles: list[Article]) -> dict[str, Any]:
    """Write the filter, unless the articles are too few. Gives the scores on a tenth kept aside."""
    if found := faults(lang):
        raise found[0]
    taught = [article for article in articles if split_of(article) != "test"]
    tested = [article for article in articles if split_of(article) == "test"]
    if fitted := _fit(lang, list(_samples(load_package(data), taught))):
        write_json(data / languages.FILTER_FILE, fitted)
    else:
        (data / languages.FILTER_FILE).unlink(missing_ok=True)
    scores = spacy_scores(load_package(data), tested) if tested else {}
    write_json(data / languages.META_FILE, languages.read_meta(data) | {"performance": scores})
    return scores


def _samples(nlp: Language, articles: list[Article]) -> Iterator[Sample]:
    ruler: Any = nlp.get_pipe("seismic_ruler")
    texts = [text for article in articles for text in (article, *excerpts(article))]
    texts += passing_mentions(articles, ruler.could_name_event)
    docs = (annotated_doc(nlp, text) for text in texts if ruler.could_name_event(text.text))
    for doc in nlp.pipe(docs, disable=["seismic_relevance"]):
        if analysis(doc)["events"]:
            yield Sample.annotated(doc, gold_of(doc))


def _fit(lang: str, samples: list[Sample]) -> dict[str, Any]:
    stems = {word: fold(word)[:STEM_LETTERS] for sample in samples for word in sample.words}
    fitted = fit_relevance(samples, {lang: stems})[lang] if samples else {}
    if not fitted:
        return {}
    shipped = wordless_filter()
    # A question that the corpus has too few answers to is left to the shipped filter.
    for name, head in shipped["heads"].items():
        fitted["heads"].setdefault(name, head | {"words": dict.fromkeys(fitted["words"], 0)})
    if _agreement(shipped, samples) < LEAST_AGREEMENT:
        return fitted
    return fitted | _mean_of(fitted, shipped)


def _agreement(shipped: dict[str, Any], samples: list[Sample]) -> float:
    """The share of the corpus that the shipped filter judges rightly."""
    right = []
    for sample in samples:
        if sample.relevant is not None:
            margin = shipped["bias"] + sum(shipped["traits"].get(t, 0) for t in sample.traits)
            right.append((margin > 0) == sample.relevant)
    return sum(right) / len(right)


def _mean_of(own: dict[str, Any], shipped: dict[str, Any]) -> dict[str, Any]:
    """A few hundred texts teach the words, but the shipped filter knows the cues better."""
    mean: dict[str, Any] = {
        name: round((own[name] + shipped[name]) / 2, 3) for name in ("bias", "threshold")
    }
    for table in ("words", "traits"):
        mean[table] = {
            name: round((own[table].get(name, 0) + shipped[table].get(name, 0)) / 2, 3)
            for name in sorted({*own[table], *shipped[table]})
        }
    return mean
