"""Times every interface on the corpus: `python -m benchmarks.interfaces [--lang CODE]`.

Each figure comes from a fork of one warmed-up process, so start-up is left out, and no cache has
met the texts in an earlier measurement. Unix only.
"""

import subprocess
import sys
from collections import deque
from collections.abc import Iterator
from functools import cache, partial
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib import import_module
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import typer
from threadpoolctl import threadpool_limits

from benchmarks import dashboard, news_files
from benchmarks.timing import Work, seconds, seismic
from spacy_seismic import languages
from spacy_seismic.cli.export import Format
from spacy_seismic.document import Document, analysed_text
from spacy_seismic.events import Store
from spacy_seismic.extraction.parallel import extractor
from spacy_seismic.learn.corpus_scores import key_of
from spacy_seismic.learn.inline import Article
from spacy_seismic.learn.inline_writer import write_inline
from spacy_seismic.monitor.notifier import destinations
from spacy_seismic.web.dashboard import create_dashboard

TEXTS, STORED, WIRE, EXAMPLES, WARM_UP = 20, 200, 2000, 5, 20
SCALES = (1, 10)
LAZY_MODULES = (
    *(f"collect.readers.{name}" for name in ("pages", "feeds", "wires", "warc", "mail", "pdf")),
    *("learn.teaching", "evaluate.evaluation", "web.report"),
)
Row = tuple[str, str, Work]  # the interface, its usual input, and the work to time


class Destination(BaseHTTPRequestHandler):
    """A webhook that takes every alert."""

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_: object) -> None:
        pass


@cache
def webhook() -> str:
    server = HTTPServer(("127.0.0.1", 0), Destination)
    Thread(target=server.serve_forever, daemon=True).start()
    return f"json://127.0.0.1:{server.server_port}"


def extraction(folder: Path, lang: str, articles: list[Article], scale: int) -> Iterator[Row]:
    nlp = extractor("seismic").pipeline(lang)
    reports = [article.document for article in articles if article.relevant][: TEXTS * scale]
    texts = [analysed_text(report.title, report.text) for report in reports]
    usual = f"{TEXTS} reports"
    yield "`nlp(text)`", usual, lambda: deque(map(nlp, texts), 0)
    yield "`nlp.pipe`", usual, lambda: deque(nlp.pipe(texts), 0)
    for format in news_files.FORMATS:
        files = news_files.write(folder / format, reports, format)
        yield f"`extract`, {format}", usual, partial(seismic, "extract", files)

    stories, usual = news_files.wire(articles, WIRE * scale), f"{WIRE:,} texts"
    wire = partial(seismic, "extract", news_files.write(folder / "wire", stories))
    yield "`extract`, a wire", usual, wire
    yield "the same with `--relevant-only`", usual, partial(wire, "--relevant-only")


def events(folder: Path, articles: list[Article], scale: int) -> Iterator[Row]:
    documents = news_files.retold([article.document for article in articles], STORED * scale)
    news, usual = news_files.write(folder / "news", documents), f"{STORED} texts"
    records, db = folder / "records.jsonl", folder / "events.db"
    yield (
        "`extract`, reports and look-alikes",
        usual,
        partial(seismic, "extract", news, out=records),
    )
    yield "`cluster`", usual, partial(seismic, "cluster", records)
    yield "`monitor --once`", usual, partial(seismic, "monitor", news, "--once", "--db", db)
    alerts = ["--db", folder / "alerts.db", "--alerts-since", "1990-01-01", "--notify", webhook()]
    yield (
        "the same, sending every alert",
        usual,
        partial(seismic, "monitor", news, "--once", *alerts),
    )
    for format in Format:
        export = partial(seismic, "export", "--db", db, "--format", format)
        yield f"`export`, {format}", "their store", export
    yield "`export --claims`", "their store", partial(seismic, "export", "--db", db, "--claims")
    with Store(db) as store:
        pages = dashboard.pages(store)
        greatest = max(store.all_events(), key=lambda row: row["texts"])
    yield "`report`", "its most told event", partial(seismic, "report", greatest["id"], "--db", db)
    client = create_dashboard(str(db)).test_client()
    for page, addresses in pages.items():
        yield f"dashboard, {page}", "their store", partial(dashboard.load, client, addresses)


def judging(folder: Path, lang: str, articles: list[Article], scale: int) -> Iterator[Row]:
    keys, records = folder / "keys", folder / "scored"
    scenario = extractor("seismic").scenario
    lines = [(each.document, news_files.json_lines([key_of(each, scenario)])) for each in articles]
    # A key that points to words of the text, for lack of a value, cannot be read from a file.
    lines = [(document, line) for document, line in lines if b'"words"' not in line]
    keyed, written = zip(*lines[: TEXTS * scale], strict=True)
    keys.write_bytes(b"".join(written))
    news = news_files.write(folder / "keyed", list(keyed))
    seconds(partial(seismic, "extract", news, out=records))
    yield "`score`", f"{TEXTS} texts", partial(seismic, "score", keys, records)
    examples = [article for article in articles if article.relevant][: EXAMPLES * scale]
    (marked := folder / "examples.txt").write_text("".join(map(write_inline, examples)), "utf-8")
    learn = partial(seismic, "learn", marked, "--lang", lang, "--out", folder / "learnt")
    yield "`learn`", f"{EXAMPLES} examples", learn


def warm_up(documents: list[Document]) -> None:
    deque(extractor("seismic").records([*documents, Document("", documents[0].text)]), 0)
    for module in LAZY_MODULES:
        import_module(f"spacy_seismic.{module}")
    destinations([webhook()])  # Apprise imports all its services for the first one


def start_up(*arguments: str, text: str = "") -> str:
    command = [Path(sys.executable).with_name("seismic"), *arguments]
    run = partial(subprocess.run, command, input=text.encode(), capture_output=True, check=True)
    return f"`seismic {' '.join(arguments)}` {1000 * seconds(run):,.0f} ms"


def main(lang: list[str] = typer.Option([])) -> None:
    lang = lang or list(languages.installed())
    threadpool_limits(1)
    table: dict[str, list[str]] = {}
    for code in lang:
        articles = news_files.articles(code)
        warm_up([article.document for article in articles[:WARM_UP]])
        articles = articles[WARM_UP:]
        for scale in SCALES:
            with TemporaryDirectory() as name:
                folder = Path(name)
                for interface, usual, work in chain(
                    extraction(folder, code, articles, scale),
                    events(folder, articles, scale),
                    judging(folder, code, articles, scale),
                ):
                    cost = 1000 * seconds(work)
                    table.setdefault(interface, [usual]).append(f"{cost:,.0f}")
    header = ["Usual input", *(cell for code in lang for cell in (code, "× 10"))]
    for first, cells in {"Milliseconds": header, "---": ["---"] * len(header), **table}.items():
        print("|", " | ".join([first, *cells]), "|")
    first_record = start_up("extract", "-", "--lang", "en", text="A quake hit Lima.")
    print(f"\nStart-up: {start_up('--help')}; {first_record} for one report.")


if __name__ == "__main__":
    typer.run(main)
