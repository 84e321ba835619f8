"""Score each trained pipeline on the test split of its corpus, and hold it to committed floors."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any

import typer

from scripts.languages import package_folders
from spacy_seismic.extraction import Extractor
from spacy_seismic.learn.corpus_scores import score_articles, spacy_scores
from spacy_seismic.learn.examples import read_folder, split_of
from spacy_seismic.learn.inline import Article
from spacy_seismic.learn.language.folder import use
from spacy_seismic.paths import ASSETS, TRAINED
from spacy_seismic.scenario import Scenario
from spacy_seismic.tally import Figures, Tally, total

CORPUS = Path("corpus")
FLOORS = Path("tests/evaluate/floors.json")
METRICS = Path("build/metrics.json")
OVERALL = ("relevance", "slots", "entities", "sentences", "relations")
MARGIN = 2.0  # points of F, or the cost of one error if that is more
LEAST_ANSWERS = 10  # with fewer, a single error moves F so far that a floor means nothing
Floors = dict[str, dict[str, Any]]


def measure(trained: Path, write_meta: bool = False) -> dict[str, Figures]:
    metrics = {}
    packages = [use(folder)[1] for folder in package_folders()] if trained == TRAINED else []
    for folder in [*sorted(trained.glob("*_??")), *packages]:
        name, lang = folder.name.rsplit("_", 1)
        if (CORPUS / name / lang).is_dir():
            scenario = Scenario.read(ASSETS / name / "scenario.yml")
            articles = read_folder(CORPUS / name / lang, scenario)
            tested = [article for article in articles if split_of(article) == "test"]
            extractor = Extractor(folder)
            figures = score_articles(tested, extractor)
            if write_meta:
                write_performance(folder, spacy_scores(extractor.pipeline(lang), tested))
            metrics[folder.name] = {"digest": digest(tested)} | figures
    return metrics


def write_performance(folder: Path, scores: dict[str, Any]) -> None:
    """A learnt pipeline keeps its cross-validated scores, which rest on more texts."""
    meta = json.loads((folder / "meta.json").read_bytes())
    if "folds" not in meta.get("performance", {}):
        meta["performance"] = scores
        (folder / "meta.json").write_text(json.dumps(meta, indent=2) + "\n")


def digest(articles: list[Article]) -> str:
    """Of what the figures rest on, whatever the files' names and order."""
    described = (
        (a.text, a.document.published, a.relevant, a.answers, a.segments, _marks(a))
        for a in articles
    )
    return hashlib.sha256("".join(sorted(map(json.dumps, described))).encode()).hexdigest()[:16]


def _marks(article: Article) -> list[tuple[Any, ...]]:
    return [(m.start, m.end, m.label, m.slot, m.event, m.value) for m in article.marks]


def gated(figures: Figures) -> dict[str, Figures]:
    """The figures that rest on enough answers. The slots with too few are pooled."""
    rows = {name: figures[name] for name in OVERALL if name in figures}
    rare = []
    for slot, row in figures["by_slot"].items():
        if row["possible"] >= LEAST_ANSWERS:
            rows[f"slots.{slot}"] = row
        else:
            rare.append(Tally(**{count.name: row[count.name] for count in fields(Tally)}))
    rows["slots.rare"] = total(rare).figures()
    return {name: row for name, row in rows.items() if row["possible"] >= LEAST_ANSWERS}


def floors_of(metrics: dict[str, Figures]) -> Floors:
    def floor(row: Figures) -> float:
        return max(round(row["f"] - max(MARGIN, 100 / row["possible"] + 0.1), 1), 0)

    return {
        pipeline: {"digest": figures["digest"]}
        | {"f": {name: floor(row) for name, row in gated(figures).items()}}
        for pipeline, figures in metrics.items()
    }


def failures(metrics: dict[str, Figures], floors: Floors) -> Iterator[str]:
    for pipeline in sorted(metrics.keys() | floors.keys()):
        if pipeline not in metrics:
            yield f"{pipeline} has floors, but no trained pipeline or no corpus"
        elif pipeline not in floors:
            yield f"{pipeline} has no floors"
        elif metrics[pipeline]["digest"] != floors[pipeline]["digest"]:
            yield f"{pipeline}: the test articles have changed since the floors were set"
        else:
            rows = gated(metrics[pipeline])
            for name, floor in floors[pipeline]["f"].items():
                if (f := rows.get(name, {}).get("f", 0)) < floor:
                    yield f"{pipeline}: {name} has F {f}, below its floor of {floor}"


def main(
    check: bool = typer.Option(False, "--check", help="Fail below a floor."),
    write_floors: bool = typer.Option(False, "--write-floors", help="Accept these figures."),
    write_meta: Annotated[bool, typer.Option("--write-meta", help="Fill meta.json.")] = False,
    trained: Path = TRAINED,
    out: Path = METRICS,
) -> None:
    metrics = measure(trained, write_meta)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(json.dumps(metrics, indent=1) + "\n")
    for pipeline, figures in metrics.items():
        scores = ", ".join(f"{name} {figures[name]['f']}" for name in OVERALL if name in figures)
        print(f"{pipeline}, F on {figures['texts']} test articles: {scores}")
    if write_floors:
        FLOORS.write_text(json.dumps(floors_of(metrics), indent=1) + "\n")
    if check and (failed := list(failures(metrics, json.loads(FLOORS.read_bytes())))):
        advice = "If that is intended, run: python -m scripts.evaluate --write-floors"
        raise SystemExit("\n".join([*failed, advice]))


if __name__ == "__main__":
    typer.run(main)
