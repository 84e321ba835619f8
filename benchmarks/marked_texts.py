"""Learn from half of a marked corpus, with no written rule, and score the other half.

The corpus is JSON Lines with offsets: the CMU seminar announcements, or Califf's job postings.
Every slot is declared as a list of texts, so that each occurrence can be scored.
"""

import random
import time
from collections import defaultdict
from pathlib import Path

import typer
from spacy.language import Language
from spacy.scorer import PRFScore

from spacy_seismic.learn.fit.components import LEARNERS, Settings
from spacy_seismic.learn.formats import read_examples
from spacy_seismic.learn.inline import Article
from spacy_seismic.learn.teaching import Trainer
from spacy_seismic.matching.grammar import as_list
from spacy_seismic.pipeline.analysis import analysis
from spacy_seismic.pipeline.learnt.kernels import Kernel
from spacy_seismic.pipeline.template.strategies import LINKED
from spacy_seismic.scenario import Scenario, Slot

Scores = dict[str, PRFScore]


def halves(corpus: Path, seed: int) -> tuple[Scenario, list[Article], list[Article]]:
    articles = [article for article in read_examples([corpus]) if isinstance(article, Article)]
    names = sorted({mark.slot for article in articles for mark in article.marks if mark.slot})
    scenario = Scenario(corpus.stem, {name: Slot("text", name.upper(), True) for name in names})
    random.Random(seed).shuffle(articles)
    return scenario, articles[: len(articles) // 2], articles[len(articles) // 2 :]


def scored(trainer: Trainer, nlp: Language, articles: list[Article]) -> dict[str, Scores]:
    """Occurrences need their exact offsets. Values are a text's set, whatever case and spacing."""
    occurrences: Scores = defaultdict(PRFScore)
    values: Scores = defaultdict(PRFScore)
    for article in articles:
        found = analysis(trainer.guess(nlp, article.text))
        event = next(iter(found["events"]), {})
        for slot in nlp.meta["performance"]["slots_per_type"]:
            marked = {(mark.start, mark.end) for mark in article.marks if mark.slot == slot}
            links = (x for x in found["relations"] if x["slot"] == slot and x["score"] >= LINKED)
            spans = (found["mentions"][link["tail"]] for link in links)
            occurrences[slot].score_set({(span["start"], span["end"]) for span in spans}, marked)
            values[slot].score_set(
                {_plain(fill["text"]) for fill in as_list(event.get(slot, []))},
                {_plain(article.text[start:end]) for start, end in marked},
            )
    return {"occurrences": occurrences, "values": values}


def _plain(text: str) -> str:
    return " ".join(text.lower().split())


def report(results: dict[str, Scores]) -> None:
    for unit, scores in results.items():
        pooled = sum(scores.values(), PRFScore()).fscore
        mean = sum(score.fscore for score in scores.values()) / len(scores)
        by_slot = ", ".join(f"{slot} {100 * score.fscore:.1f}" for slot, score in scores.items())
        print(
            f"  by {unit}: pooled F {100 * pooled:.1f}, mean F {100 * mean:.1f}; {by_slot}",
            flush=True,
        )


def main(
    corpus: Path,
    seed: list[int] = typer.Option([0], help="Of the split; may be repeated."),
    size: list[int] = typer.Option([], help="Learn from only so many texts; may be repeated."),
    learner: list[str] = typer.Option(list(LEARNERS)),
    general: str | None = None,
) -> None:
    kernel = Kernel(Kernel().parts + ("parse",) * bool(general))
    trainer = Trainer(
        "en", halves(corpus, 0)[0], settings=Settings(tuple(learner), kernel, general)
    )
    for split in seed:
        _, training, test = halves(corpus, split)
        for count in size or [len(training)]:
            started = time.process_time()
            nlp = trainer.train(training[:count])
            seconds = time.process_time() - started
            print(f"split {split}, {count} texts, learnt in {seconds:.0f} s of CPU")
            report(scored(trainer, nlp, test))


if __name__ == "__main__":
    typer.run(main)
