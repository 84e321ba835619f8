"""Learn the shipped scenarios, other than earthquakes, from their corpora."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import typer

from scripts.assemble import SOURCES
from spacy_seismic.learn.assembly import save
from spacy_seismic.learn.examples import read_folder, split_of
from spacy_seismic.learn.inline import Article
from spacy_seismic.learn.teaching import learn
from spacy_seismic.paths import ASSETS
from spacy_seismic.scenario import Scenario

CORPUS = Path("corpus")
SHIPPED = ["aviation", "rail", "management"]
BORROWED = 30  # reports from each other scenario


def other_events(name: str, lang: str) -> Iterator[Article]:
    """The other scenarios' reports, as negatives: a plane crash reads much like a train crash."""
    for folder in sorted(CORPUS.glob(f"*/{lang}")):
        if (other := folder.parent.name) != name:
            scenario = Scenario.read(ASSETS / other / "scenario.yml")
            reports = [article for article in read_folder(folder, scenario) if article.relevant]
            for report in reports[:: max(len(reports) // BORROWED, 1)][:BORROWED]:
                yield Article(report.document, relevant=False)


def main(out: Path, names: list[str] = typer.Argument(None, help="NAME, or NAME_LANG.")) -> None:
    for wanted in names or SHIPPED:
        name, _, only = wanted.partition("_")
        scenario = Scenario.read(ASSETS / name / "scenario.yml")
        for folder in sorted((CORPUS / name).glob(only or "??")):
            written = [*(ASSETS / name).glob(f"{folder.name}.yml")]
            articles = [a for a in read_folder(folder, scenario) if split_of(a) != "test"]
            articles += other_events(name, folder.name)
            nlp = learn(articles, scenario, written, lang=folder.name)
            nlp.meta |= {"license": "MIT", "sources": SOURCES[:3]}
            shutil.rmtree(out / f"{name}_{folder.name}", ignore_errors=True)  # or it keeps edits
            save(nlp, out / f"{name}_{folder.name}")
            scores = nlp.meta["performance"]
            by_slot = (f"{slot} {100 * s['f']:.0f}" for slot, s in scores["slots_per_type"].items())
            print(
                f"{name}_{folder.name}: F {100 * scores['slots_f']:.1f} on its own corpus;",
                *by_slot,
            )


if __name__ == "__main__":
    typer.run(main)
