"""Build each language's pipeline around the trained components, and fit what remains."""

import shutil
from importlib.metadata import version
from pathlib import Path
from typing import Any, cast

import spacy
import typer
from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.util import load_config, load_model_from_config

from spacy_seismic.learn.fit.calibration import fit_calibration
from spacy_seismic.pipeline.analysis import analysis
from spacy_seismic.pipeline.component import Component
from spacy_seismic.pipeline.gold import gold_of
from spacy_seismic.pipeline.relevance.fit import Sample, fit_relevance

SOURCES = [
    {"name": "spacy-seismic corpus (model-written, model-labelled)", "license": "MIT"},
    {"name": "GeoNames", "url": "https://www.geonames.org", "license": "CC BY 4.0"},
    {
        "name": "Natural Earth",
        "url": "https://www.naturalearthdata.com",
        "license": "Public domain",
    },
    {"name": "spacy-lookups-data", "author": "Explosion", "license": "MIT"},
]


def unfitted(lang: str, trained: Path) -> Language:
    config = load_config("configs/pipeline.cfg", {"nlp.lang": lang})
    nlp, source = load_model_from_config(config, auto_fill=True), spacy.load(trained)
    for name in source.pipe_names:
        nlp.add_pipe(name, source=source, before="seismic_template")
    nlp.meta |= {
        "name": "seismic",
        "version": version("spacy-seismic"),
        "description": "Fills the earthquake template from news.",
        "requirements": [f"spacy-seismic=={version('spacy-seismic')}"],
        "license": "MIT",
        "sources": SOURCES,
    }
    return nlp


def analysed(nlp: Language, docs: Path, part: str) -> list[Doc]:
    """That part of the converted corpus, through the components that follow the ruler."""
    converted = DocBin().from_disk(docs / part / f"{nlp.lang}.spacy").get_docs(nlp.vocab)
    return list(nlp.pipe(converted, disable=["seismic_ruler"]))


def samples_of(docs: list[Doc]) -> list[Sample]:
    return [Sample.annotated(doc, gold_of(doc)) for doc in docs if analysis(doc)["events"]]


def lemma_table(lang: str) -> dict[str, str]:
    """spaCy's own tables keep only the hashes of the words, so read the file that fills them."""
    import spacy_lookups_data
    from spacy.util import load_language_data

    table: Any = load_language_data(getattr(spacy_lookups_data, lang)["lemma_lookup"])
    lemmas = {word: found if isinstance(found, str) else found[0] for word, found in table.items()}
    return {word: lemma for word, lemma in lemmas.items() if word.isalpha() and word.islower()}


def main(
    trained: Path,
    out: Path,
    languages: list[str],
    docs: Path = Path("build/docs"),
    units: str = "lemmas",
    weighting: str = "tfidf",
) -> None:
    """`docs` are the converted ones; `units`, words or lemmas; `weighting`, presence or tfidf."""
    pipelines = {lang: unfitted(lang, trained) for lang in languages}
    held_out = [doc for nlp in pipelines.values() for doc in analysed(nlp, docs, "dev")]
    calibration, samples = fit_calibration(held_out), samples_of(held_out)
    for nlp in pipelines.values():
        for part in ("train", "text_only"):
            samples += samples_of(analysed(nlp, docs, part))
    lemmas = {lang: lemma_table(lang) for lang in languages} if units == "lemmas" else None
    filters = fit_relevance(samples, lemmas, weighting)
    for lang, nlp in pipelines.items():
        fitted: dict[str, Any] = {
            "template": {"calibration": calibration},
            "relevance": filters[lang],
        }
        fresh = unfitted(lang, trained)  # its vocabulary has not seen the corpus
        for name, data in fitted.items():
            cast(Component, fresh.get_pipe(f"seismic_{name}")).restore(data)
        save(fresh, out / f"seismic_{nlp.lang}")


def save(nlp: Language, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.parent.mkdir(parents=True, exist_ok=True)
    nlp.to_disk(folder, exclude=["vocab"])


if __name__ == "__main__":
    typer.run(main)
