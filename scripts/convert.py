"""Turn the earthquake corpus into DocBins, split by event, with each ruler's findings."""

from pathlib import Path

import spacy
import typer
from spacy.tokens import DocBin

from spacy_seismic.learn.examples import annotated_doc, read_folder, split_of
from spacy_seismic.learn.excerpts import excerpts
from spacy_seismic.paths import ASSETS
from spacy_seismic.scenario import Scenario

CORPUS = Path("corpus/seismic")
SCENARIO = Scenario.read(ASSETS / "seismic" / "scenario.yml")


def main(out: Path, languages: list[str]) -> None:
    for lang in languages:
        tokenizer = {"@tokenizers": "seismic.Tokenizer.v1"}
        nlp = spacy.blank(lang, config={"nlp": {"tokenizer": tokenizer}})
        nlp.add_pipe("seismic_ruler")
        bins = {split: DocBin([], store_user_data=True) for split in ("train", "dev", "test")}
        for article in read_folder(CORPUS / lang, SCENARIO):
            if article.relevant:  # the others teach only the relevance filter
                split = split_of(article)
                for text in [article, *(excerpts(article) if split == "train" else [])]:
                    bins[split].add(nlp(annotated_doc(nlp, text)))
        for split, docs in bins.items():
            (out / split).mkdir(parents=True, exist_ok=True)
            docs.to_disk(out / split / f"{lang}.spacy")


if __name__ == "__main__":
    typer.run(main)
