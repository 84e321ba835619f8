"""Speed as ratios of CPU time, beside `fr_core_news_sm` and trafilatura. Unix only.

    python -m benchmarks.speed NEWS PAGES [--only reports|wire|pages|start-up]

NEWS holds LANG/more.jsonl.gz and LANG/docs.jsonl (texts with a word for a quake) and
fr/wire.jsonl.gz (a general wire). PAGES holds saved pages, as */*.html.gz.
Both sides read the same texts. Each figure comes from a fresh fork, since a text that has been
met before flatters the tokenizer tenfold, and is the better of two.
"""

import gzip
import subprocess
import sys
from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

import spacy
import trafilatura
import typer
from spacy.language import Language
from threadpoolctl import threadpool_limits

from benchmarks import news_files
from benchmarks.timing import Work, in_a_fork, seconds, seismic
from spacy_seismic import languages
from spacy_seismic.collect import read
from spacy_seismic.document import Document, analysed_text
from spacy_seismic.extraction import Extractor

BASELINE = "fr_core_news_sm"
WARM_UP, WARM, COLD = 40, 200, 85  # texts
BASELINE_TEXTS = 40  # of those; its cost for a word hardly varies
TRIES = 2
FIRST_RESULT = """
import resource, sys, spacy
spacy.load(sys.argv[1])("Un séisme de magnitude 5,8 a fait 14 morts lundi à Agadir.")
usage = resource.getrusage(resource.RUSAGE_SELF)
print(f"{usage.ru_utime + usage.ru_stime:.1f} s", end=", ")
print(next(line.split()[1] for line in open("/proc/self/status") if "VmHWM" in line), "kB")
"""


def documents_in(*paths: Path) -> list[Document]:
    return [item for item in read(paths) if isinstance(item, Document)]


def words_in(documents: Iterable[Document]) -> int:
    return sum(len(analysed_text(each.title, each.text).split()) for each in documents)


def best(work: Work, warm_up: Work) -> float:
    return min(seconds(work, warm_up) for _ in range(TRIES))


def pipe(nlp: Language, documents: list[Document]) -> None:
    def made(document: Document) -> spacy.tokens.Doc:
        doc = nlp.make_doc(analysed_text(document.title, document.text))
        doc._.published = document.published
        return doc

    deque(nlp.pipe(map(made, documents)), 0)


def words_a_second(name: str, warm_up: list[Document], timed: list[Document]) -> float:
    load = cache(partial(spacy.load, name))  # in the fork, which would else pay to copy its pages
    return words_in(timed) / best(lambda: pipe(load(), timed), lambda: pipe(load(), warm_up))


def baseline_speed(baseline: Language, warm_up: list[Document], timed: list[Document]) -> float:
    sample = timed[:BASELINE_TEXTS]
    before = partial(pipe, baseline, warm_up)
    return words_in(sample) / seconds(partial(pipe, baseline, sample), before)


def reports_first(documents: list[Document]) -> list[Document]:
    """Where a language has too few reports, other texts with a word for a quake make them up."""
    relevant = {record["id"] for record in Extractor().relevant_records(documents)}
    return sorted(documents, key=lambda document: document.id not in relevant)


def reports(news: Path, baseline: Language, langs: Iterable[str]) -> None:
    for lang in langs:
        documents = documents_in(news / lang / "more.jsonl.gz", news / lang / "docs.jsonl")
        documents = in_a_fork(partial(reports_first, documents))
        warm = documents[:WARM_UP], documents[WARM_UP : WARM_UP + WARM]
        for state, (warm_up, timed) in {"warm": warm, "cold": ([], documents[:COLD])}.items():
            speed = words_a_second(f"seismic_{lang}", warm_up, timed)
            reference = baseline_speed(baseline, warm_up, timed)
            show(f"nlp.pipe, {lang}, {state}, {len(timed)} texts", speed, reference)


def wire(news: Path, baseline: Language, folder: Path) -> None:
    stated = documents_in(news / "fr" / "wire.jsonl.gz")
    others = documents_in(news / "fr" / "docs.jsonl")
    unstated = [replace(document, lang=None) for document in stated]
    reference = baseline_speed(baseline, stated[-WARM_UP:], stated)
    for name, documents, options in (
        ("a wire that states its language", stated, []),
        ("a wire that states none", unstated, []),
        ("a wire that states none, --relevant-only", unstated, ["--relevant-only"]),
    ):
        warm_up = [replace(document, lang=documents[0].lang) for document in others]
        speed = extraction_speed(folder / name, warm_up, documents, options)
        show(f"extract, {name}", speed, reference)


def extraction_speed(
    folder: Path, warm_up: list[Document], timed: list[Document], options: list[str]
) -> float:
    folder.mkdir()
    work = partial(seismic, "extract", news_files.write(folder / "timed", timed), *options)
    before = partial(seismic, "extract", news_files.write(folder / "other", warm_up), *options)
    return words_in(timed) / best(work, before)


def crawl(news: Path, pages: Path, folder: Path) -> None:
    saved = [gzip.decompress(file.read_bytes()) for file in sorted(pages.glob("*/*.html.gz"))]
    (files := folder / "pages").mkdir()
    for number, page in enumerate(saved):
        (files / f"{number}.html").write_bytes(page)
    (warc := folder / "pages.warc").write_bytes(news_files.warc_of(saved))
    others = [news / "fr" / "pages", *(news / code / "docs.jsonl" for code in ("en", "es"))]

    def clean(paths: Iterable[Path]) -> None:
        for path in paths:
            trafilatura.extract(path.read_bytes(), include_comments=False)

    reference = best(lambda: clean(files.iterdir()), lambda: clean(others[0].iterdir()))
    for name, target, options in (
        ("as files", files, []),
        ("as files, --relevant-only", files, ["--relevant-only"]),
        ("as WARC, --relevant-only", warc, ["--relevant-only"]),
    ):
        before = partial(seismic, "extract", *others, *options)
        cost = best(partial(seismic, "extract", target, *options), before)
        print(
            f"extract, {len(saved)} pages {name}: {1000 * cost / len(saved):.1f} ms a page, "
            f"{reference / cost:.1f} times trafilatura's speed"
        )


def show(work: str, speed: float, reference: float) -> None:
    ratio = f"{speed / reference:.1f} times {reference:,.0f}"
    print(f"{work}: {speed:,.0f} words/s, {ratio}", flush=True)


def start_up() -> None:
    for name in (*(f"seismic_{lang}" for lang in languages.installed()), BASELINE):
        print(f"{name}, from python to the first result: ", end="", flush=True)
        subprocess.run([sys.executable, "-c", FIRST_RESULT, name], check=True)


def main(
    news: Path, pages: Path, only: list[str] = typer.Option([]), lang: list[str] = typer.Option([])
) -> None:
    parts = only or ["reports", "wire", "pages", "start-up"]
    threadpool_limits(1)
    baseline = spacy.load(BASELINE)
    with TemporaryDirectory() as folder:
        if "wire" in parts:
            wire(news, baseline, Path(folder))
        if "pages" in parts:
            crawl(news, pages, Path(folder))
    if "reports" in parts:
        reports(news, baseline, lang or languages.installed())
    if "start-up" in parts:
        start_up()


if __name__ == "__main__":
    typer.run(main)
