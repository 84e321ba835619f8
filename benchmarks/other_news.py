"""A learnt scenario's speed on news about something else, beside `fr_core_news_sm`.

    python -m benchmarks.other_news NEWS.jsonl aviation rail management

Both read the same texts. Start-up is left out, and reading the file is counted.
"""

import time
from itertools import islice
from pathlib import Path

import spacy
import typer

from spacy_seismic.collect import read
from spacy_seismic.document import Document, analysed_text
from spacy_seismic.extraction import Extractor

BASELINE = "fr_core_news_sm"
BASELINE_TEXTS = 40
WARM_UP = 10


def main(news: Path, scenarios: list[str], lang: str = "en") -> None:
    documents = [item for item in read(news, lang=lang) if isinstance(item, Document)]
    texts = [analysed_text(document.title, document.text) for document in documents]
    words = [len(text.split()) for text in texts]
    baseline = spacy.load(BASELINE)
    list(baseline.pipe(texts[:WARM_UP]))
    timed = slice(WARM_UP, WARM_UP + BASELINE_TEXTS)
    start = time.process_time()
    list(baseline.pipe(texts[timed]))
    baseline_speed = sum(words[timed]) / (time.process_time() - start)
    for scenario in scenarios:
        extractor = Extractor(scenario)
        ruler = extractor.pipeline(lang).get_pipe("seismic_ruler")
        passing = [text for text in texts if ruler.could_name_event(text)]  # type: ignore[attr-defined]
        list(extractor.pipeline(lang).pipe(islice(passing, 1)))  # patterns compile on first use
        start = time.process_time()
        items = (item for item in read(news, lang=lang) if isinstance(item, Document))
        kept = sum(bool(record["relevant"]) for record in extractor.records(items))
        ratio = sum(words) / (time.process_time() - start) / baseline_speed
        print(f"{scenario}: {ratio:.0f} times; of {len(texts)}, {len(passing)} pass, {kept} kept")


if __name__ == "__main__":
    typer.run(main)
