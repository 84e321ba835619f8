"""`seismic monitor`: from sources to the store and the dashboard."""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import typer

from spacy_seismic.cli.console import Problems, reporting, say
from spacy_seismic.document import InputError
from spacy_seismic.paths import TRAINED

if TYPE_CHECKING:
    from spacy_seismic.events import Store
    from spacy_seismic.monitor import Source

DEFAULT_STORE = Path("seismic.db")


def monitor(
    addresses: list[str] | None = typer.Argument(
        None,
        metavar="[SOURCE]...",
        help="Feeds, pages, files and folders. None: an invented sample.",
    ),
    db: Path | None = typer.Option(None, metavar="FILE", help=f"The store ({DEFAULT_STORE})."),
    catalog: list[str] = typer.Option(
        [], metavar="FILE_OR_URL", help="A seismic catalogue to link to. May be repeated."
    ),
    sources: list[Path] = typer.Option([], metavar="FILE", help="A file with a source a line."),
    live: bool = typer.Option(False, "--live", help="Add the bundled list of real feeds."),
    every: float | None = typer.Option(
        None, min=0.1, metavar="SECONDS", help="Between polls (300 for a URL, 5 for a file)."
    ),
    follow: bool = typer.Option(True, help="Fetch the full text of promising feed items."),
    scenario: str | None = typer.Option(
        None, metavar="NAME_OR_DIR", help="The kind of event (the store's, or seismic)."
    ),
    reanalyse: bool = typer.Option(False, "--reanalyse", help="First redo the stored texts."),
    port: int = typer.Option(8000, min=0, max=65535, metavar="N", help="The dashboard's port."),
    once: bool = typer.Option(False, "--once", help="Take in what the sources hold, then exit."),
) -> None:
    """Collect, extract, cluster and store, and serve the dashboard."""
    from spacy_seismic.cli.options import extractor_for
    from spacy_seismic.events import Store
    from spacy_seismic.monitor import LIVE_SOURCES, Monitor, Source, lists_sources

    with reporting() as problems, ExitStack() as stack:
        listing = set(filter(lists_sources, addresses or ()))
        lists = [*sources, *map(Path, sorted(listing)), *([LIVE_SOURCES] if live else [])]
        polled = [Source(address, "catalog") for address in catalog]
        polled += [Source(address) for address in addresses or () if address not in listing]
        polled += _listed(lists, problems)
        sample = not (polled or lists or reanalyse)
        if db is None and sample:
            db = Path(stack.enter_context(TemporaryDirectory(prefix="seismic-"))) / "sample.db"
        db = db or DEFAULT_STORE
        scenario = scenario or _scenario_of(db)
        extractor = extractor_for(scenario)
        quakes = extractor.scenario.earthquakes
        if not quakes and (catalog or live or (sample and not db.exists())):
            raise typer.BadParameter("catalogues, --live and the sample are for earthquakes only")
        existed = db.exists()
        store = stack.enter_context(
            Store(db, extractor.scenario, create=not reanalyse or bool(polled))
        )
        shipped = all(folder.parent == TRAINED for folder in extractor.folders.values())
        store.remember_pipeline(scenario if shipped else str(Path(scenario).absolute()))
        if sample:
            polled = _sample(store, existed)
        elif polled and store.is_sample:
            raise InputError(str(db), "holds the invented sample; delete it, or name another --db")
        if reanalyse:
            say(f"{store.reanalyse(extractor.records):,} records changed.")

        polled = [replace(source, every=source.every or every) for source in polled]
        # A feed that fails for an hour is no reason to end a day's watch with an error.
        watch = Monitor(store, extractor, polled, problems.report if once else say, follow=follow)
        stack.callback(watch.stop)
        if once:
            taken = watch.once()
            holds = f"{store.count():,} events from {store.text_count():,} texts"
            say(f"{taken:,} new texts. The store holds {holds}.")
        else:
            from spacy_seismic.web import serve

            watch.start()
            serve(db, port=port, host="127.0.0.1")


def _listed(files: list[Path], problems: Problems) -> list["Source"]:
    from spacy_seismic.monitor import read_sources

    return [source for path in files for source in problems.sift(read_sources(path))]


def _scenario_of(db: Path) -> str:
    from spacy_seismic.events import Store

    if not db.is_file() or not db.stat().st_size:
        return "seismic"
    with Store(db) as store:
        return store.pipeline


def _sample(store: "Store", existed: bool) -> list["Source"]:
    """The sample's sources, unless the store is the user's own, which is then only shown."""
    from spacy_seismic.monitor import SAMPLE

    if existed and not store.is_sample:
        return []
    store.mark_as_sample()
    say("No source given: this is the bundled sample, whose quakes and papers are all invented.")
    return list(SAMPLE)
