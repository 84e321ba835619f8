"""Turn the earthquake corpus into DocBins, split by event, with each ruler's findings.

`train` and `dev` hold the texts that teach slots, and `text_only` the others, which teach only
relevance and roles. The test split is left out, since `scripts.evaluate` reads it as text.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import spacy
import typer
from spacy.tokens import DocBin

from spacy_seismic.learn.examples import annotated_doc, read_folder, split_of
from spacy_seismic.learn.excerpts import excerpts, passing_mentions
from spacy_seismic.learn.inline import Article
from spacy_seismic.learn.mixtures import mixtures
from spacy_seismic.paths import ASSETS
from spacy_seismic.pipeline.features import tells_of_a_further_shock
from spacy_seismic.scenario import Scenario

CORPUS = Path("corpus/seismic")
SCENARIO = Scenario.read(ASSETS / "seismic" / "scenario.yml")
PARTS = ("train", "dev", "text_only")


def parts_and_texts(articles: list[Article], ruler: Any) -> Iterator[tuple[str, Article]]:
    """The articles, and the further examples that are made from them."""
    used = [article for article in articles if split_of(article) != "test"]
    for article in used:
        part = split_of(article) if article.teaches_slots else "text_only"
        yield part, article
        # Confidences are calibrated on `dev`, and an undated excerpt's day cannot equal its mark's.
        for excerpt in excerpts(article):
            yield "train" if part == "train" else "text_only", excerpt
    trained_on = [article for article in used if split_of(article) == "train"]
    for mixture in mixtures(trained_on, lambda text: tells_of_a_further_shock(ruler.match(text))):
        yield "train", mixture
    for mention in passing_mentions(used, ruler.could_name_event):
        yield "text_only", mention


def main(out: Path, languages: list[str]) -> None:
    for lang in languages:
        tokenizer = {"@tokenizers": "seismic.Tokenizer.v1"}
        nlp = spacy.blank(lang, config={"nlp": {"tokenizer": tokenizer}})
        ruler: Any = nlp.add_pipe("seismic_ruler")
        bins = {part: DocBin(["ENT_IOB", "ENT_TYPE"], store_user_data=True) for part in PARTS}
        for part, text in parts_and_texts(list(read_folder(CORPUS / lang, SCENARIO)), ruler):
            if part != "text_only" or ruler.could_name_event(text.text):
                bins[part].add(nlp(annotated_doc(nlp, text)))
        for part, docs in bins.items():
            (out / part).mkdir(parents=True, exist_ok=True)
            docs.to_disk(out / part / f"{lang}.spacy")


if __name__ == "__main__":
    typer.run(main)
