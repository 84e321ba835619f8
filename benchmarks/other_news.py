"""A learnt scenario's speed on news about something else, beside `fr_core_news_sm`.

    python -m benchmarks.other_news NEWS.jsonl aviation rail management

Both read the same texts. Start-up and the first text that passes the screen are left out. Reading
the file is counted, and so is compiling the patterns that the later texts need.
"""

from collections.abc import Iterator
from pathlib import Path

import spacy
import typer

from benchmarks.timing import seconds
from spacy_seismic.collect import read
from spacy_seismic.document import Document, analysed_text
from spacy_seismic.extraction import Extractor

BASELINE = "fr_core_news_sm"
BASELINE_TEXTS = 40
WARM_UP = 10


def main(news: Path, scenarios: list[str], lang: str = "en") -> None:
    texts = [analysed_text(document.title, document.text) for document in _documents(news, lang)]
    baseline, sample = spacy.load(BASELINE), texts[WARM_UP : WARM_UP + BASELINE_TEXTS]
    list(baseline.pipe(texts[:WARM_UP]))
    baseline_speed = _words(sample) / seconds(lambda: list(baseline.pipe(sample)))
    for scenario in scenarios:
        passing, speed = _measured(Extractor(scenario), news, lang, texts)
        print(f"{scenario}: {speed / baseline_speed:.0f} times; {passing} of {len(texts)} pass")


def _measured(extractor: Extractor, news: Path, lang: str, texts: list[str]) -> tuple[int, float]:
    """How many texts pass the screen, and the words read in a second."""
    passing = list(filter(extractor.could_be_relevant, _documents(news, lang)))
    list(extractor.records(passing[:1]))
    spent = seconds(lambda: list(extractor.records(_documents(news, lang))))
    return len(passing), _words(texts) / spent


def _documents(news: Path, lang: str) -> Iterator[Document]:
    return (item for item in read(news, lang=lang) if isinstance(item, Document))


def _words(texts: list[str]) -> int:
    return sum(len(text.split()) for text in texts)


if __name__ == "__main__":
    typer.run(main)
