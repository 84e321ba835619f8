"""Speed beside `fr_core_news_sm`, in one process and one run.

    python -m benchmarks.speed NEWS

NEWS holds LANG/more.jsonl.gz (texts with a word for a quake) and fr/wire.jsonl.gz (a general wire).
No text is timed twice with one pipeline, since a repeated text flatters the tokenizer tenfold.
"""

import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import orjson
import spacy
import typer
from spacy.language import Language
from spacy.tokens import Doc

from spacy_seismic import languages
from spacy_seismic.collect import split
from spacy_seismic.document import Record, analysed_text
from spacy_seismic.extraction import parallel

BASELINE = "fr_core_news_sm"
WARM_UP = 40  # texts
BASELINE_WIRE_TEXTS = 150
FIRST_RESULT = """
import resource, sys, spacy
spacy.load(sys.argv[1])("Un séisme de magnitude 5,8 a fait 14 morts lundi à Agadir.")
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def extracted(path: Path) -> list[Record]:
    """By another process, so that this one's caches have not met the texts."""
    command = [str(Path(sys.executable).with_name("seismic")), "extract", str(path)]
    output = subprocess.run(command, capture_output=True, check=True).stdout
    return [orjson.loads(line) for line in output.splitlines()]


def text_of(record: Record) -> str:
    return analysed_text(record["title"], record["text"])


def words_per_second(records: list[Record], work: Callable[[], Iterable[object]]) -> float:
    start = time.process_time()
    for _ in work():
        pass
    seconds = time.process_time() - start
    return sum(len(text_of(record).split()) for record in records) / seconds


def piped(nlp: Language, warm_up: list[Record], records: list[Record]) -> float:
    def docs(batch: list[Record]) -> Iterable[Doc]:
        for record in batch:
            doc = nlp.make_doc(text_of(record))
            doc._.published = record["published"]
            yield doc

    list(nlp.pipe(docs(warm_up)))
    return words_per_second(records, lambda: nlp.pipe(docs(records)))


def first_result(name: str) -> str:
    start = time.perf_counter()
    output = subprocess.run(
        [sys.executable, "-c", FIRST_RESULT, name], capture_output=True, check=True
    )
    return f"{time.perf_counter() - start:.1f} s, {int(output.stdout) / 1024:.0f} MB"


def main(news: Path) -> None:
    for name in ("seismic_fr", BASELINE):
        print(f"{name}, from python to the first result: {first_result(name)}")
    ours = {lang: spacy.load(f"seismic_{lang}") for lang in languages.built_in()}
    baseline, reference = spacy.load(BASELINE), 0.0
    for lang, nlp in ours.items():
        records = extracted(news / lang / "more.jsonl.gz")
        warm_up, reports = records[:WARM_UP], [r for r in records[WARM_UP:] if r["relevant"]]
        reference = reference or piped(baseline, warm_up, reports)  # French comes first
        speed = piped(nlp, warm_up, reports)
        print(
            f"seismic_{lang}, nlp.pipe on {len(reports)} reports: {speed:,.0f} words/s, "
            f"{speed / reference:.1f} times {BASELINE}'s {reference:,.0f}"
        )
    wire = news / "fr" / "wire.jsonl.gz"
    records, job = extracted(wire), parallel.Job()
    list(parallel.run(job, split([news / "fr" / "docs.jsonl"])))  # start-up
    speed = words_per_second(records, lambda: parallel.run(job, split([wire])))
    reference = piped(baseline, [], records[:BASELINE_WIRE_TEXTS])
    print(
        f"seismic extract on a wire of {len(records):,} texts: {speed:,.0f} words/s, "
        f"{speed / reference:.0f} times {BASELINE}'s {reference:,.0f}"
    )


if __name__ == "__main__":
    typer.run(main)
