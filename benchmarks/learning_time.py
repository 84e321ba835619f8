"""Time learning from the longest reports of a corpus folder, and running what was learnt."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from spacy_seismic.learn.examples import read_folder
from spacy_seismic.learn.teaching import learn
from spacy_seismic.paths import ASSETS
from spacy_seismic.scenario import Scenario


@contextmanager
def timed(what: str, texts: list[str]) -> Iterator[None]:
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    words = sum(len(text.split()) for text in texts)
    print(f"{what}, {words:,} words: {wall:.1f} s, {cpu:.1f} s of CPU", flush=True)


def main(
    folder: Path = typer.Argument(Path("corpus/seismic/en")), size: list[int] = typer.Option([100])
) -> None:
    scenario = Scenario.read(ASSETS / folder.parent.name / "scenario.yml")
    reports = [article for article in read_folder(folder, scenario) if article.relevant]
    reports.sort(key=lambda article: -len(article.text))
    texts = [article.text for article in reports]
    for count in size:
        with timed(f"learn from {count} texts", texts[:count]):
            nlp = learn(reports[:count], scenario, lang=folder.name)
    texts = texts[:100]
    with timed(f"run on {len(texts)} texts", texts):
        list(nlp.pipe(texts))
    with timed("run on them joined into one", texts):
        nlp("\n\n".join(texts))


if __name__ == "__main__":
    typer.run(main)
