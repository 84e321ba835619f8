"""How many examples each way of choosing saves against random choice, at equal F.

Half of a marked corpus is the pool, and the other half is scored. The corpora and the scoring are
those of `marked_texts`; the learner is the quick one that `seismic annotate` retrains.
"""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import typer
from spacy.scorer import PRFScore

from benchmarks.marked_texts import halves, scored
from spacy_seismic.learn.active import Chooser, doubt
from spacy_seismic.learn.inline import Article
from spacy_seismic.learn.teaching import QUICK, Trainer
from spacy_seismic.pipeline.learnt.weights import Array

STEPS = 16  # the model is taught again after each sixteenth of the pool
WORTH: dict[str, Callable[[Chooser], Array]] = {
    "random": lambda chooser: -np.arange(len(chooser.doubts)),  # the pool is shuffled
    "diversity": lambda chooser: -chooser.settled,
    "representativeness": Chooser.worth,  # with equal doubts
    "uncertainty": lambda chooser: chooser.doubts,
    "combined": Chooser.worth,
}
ASKS_THE_MODEL = ("uncertainty", "combined")
Point = tuple[int, int, float]  # texts, marks, F


def curve(
    strategy: str, trainer: Trainer, pool: list[Article], test: list[Article], steps: list[int]
) -> Iterator[Point]:
    chooser, free = Chooser([article.text for article in pool]), list(range(len(pool)))
    chosen: list[Article] = []
    for step in range(1, max(steps) + 1):
        while len(chosen) < len(pool) * step // STEPS:
            best = max(free, key=WORTH[strategy](chooser).__getitem__)
            free.remove(best)
            chooser.mark(best)
            chosen.append(pool[best])
        asks = strategy in ASKS_THE_MODEL and step < max(steps)
        if asks or step in steps:
            nlp = trainer.train(chosen)
        if asks:
            chooser.doubts[free] = [doubt(trainer.guess(nlp, pool[n].text)) for n in free]
        if step in steps:
            total = sum(scored(trainer, nlp, test)["values"].values(), PRFScore())
            yield len(chosen), sum(len(article.marks) for article in chosen), 100 * total.fscore


def reaching(points: Array, f: float) -> Array | None:
    """Where the curve first reaches this F, on straight lines between its points."""
    for before, after in zip([points[0], *points], points, strict=False):
        if after[2] >= f:
            rise = after[2] - before[2]
            return before + (after - before) * ((f - before[2]) / rise if rise else 0)
    return None


def report(points: Array, random: Array) -> None:
    print(
        "  " + "; ".join(f"{n:.0f} texts, {marks:.0f} marks: F {f:.1f}" for n, marks, f in points)
    )
    for goal in random if points is not random else ():
        outcome = "not reached"
        if (point := reaching(points, goal[2])) is not None:
            texts, marks, _ = 1 - point / goal
            outcome = f"{point[0]:.0f} texts, saving {texts:.0%} of texts and {marks:.0%} of marks"
            outcome += " or more" if point[0] == points[0][0] else ""
        print(f"  the F of {goal[0]:.0f} random texts: {outcome}")


def main(
    corpus: Path,
    strategy: list[str] = typer.Option(list(WORTH)[1:], help="May be repeated."),
    seeds: int = 5,
    step: list[int] = typer.Option([2, 4, 6, 8], help="Sixteenths of the pool at which to score."),
    random_step: list[int] = typer.Option([2, 4, 8, STEPS], help="The same, for random choice."),
) -> None:
    splits = [halves(corpus, seed) for seed in range(seeds)]
    trainer = Trainer("en", splits[0][0], settings=QUICK)
    means = {}
    for name in ("random", *strategy):
        steps = random_step if name == "random" else step
        curves = np.array([list(curve(name, trainer, *split[1:], steps)) for split in splits])
        means[name] = curves.mean(axis=0)
        print(f"{name} ({time.process_time():.0f} s of CPU so far)")
        print(f"  last F by seed: {curves[:, -1, 2].round(1)}")
        report(means[name], means["random"])


if __name__ == "__main__":
    typer.run(main)
