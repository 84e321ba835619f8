"""`seismic monitor`: from sources to the store and the dashboard."""

from contextlib import ExitStack
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import typer

from spacy_seismic.cli import alert_options
from spacy_seismic.cli.console import reporting, say, say_skipped
from spacy_seismic.cli.options import (
    ARCHIVE,
    CATALOG,
    DAY_FIRST,
    DEFAULT_STORE,
    FIELDS,
    extractor_for,
    input_options,
)
from spacy_seismic.document import InputError
from spacy_seismic.paths import TRAINED

if TYPE_CHECKING:
    from spacy_seismic.events import Store
    from spacy_seismic.extraction import Extractor
    from spacy_seismic.monitor import Monitor
    from spacy_seismic.monitor.notifier import Notifier


def monitor(
    addresses: list[str] | None = typer.Argument(
        None,
        metavar="SOURCE",
        help="Feeds, pages, files and folders. None: an invented sample.",
    ),
    db: Path | None = typer.Option(None, metavar="FILE", help=f"The store ({DEFAULT_STORE})."),
    catalog: list[str] = CATALOG,
    sources: list[Path] = typer.Option([], metavar="FILE", help="A file with a source a line."),
    live: bool = typer.Option(False, "--live", help="Add the bundled list of real feeds."),
    every: float | None = typer.Option(
        None, min=0.1, metavar="SECONDS", help="Between polls (300 for a URL, 5 for a file)."
    ),
    follow: bool = typer.Option(True, help="Fetch the full text of promising feed items."),
    day_first: bool | None = DAY_FIRST,
    fields: list[str] = FIELDS,
    archive: bool = ARCHIVE,
    scenario: str | None = typer.Option(
        None, metavar="NAME_OR_DIR", help="The kind of event (the store's, or seismic)."
    ),
    reanalyse: bool = typer.Option(False, "--reanalyse", help="First redo the stored texts."),
    port: int = typer.Option(8000, min=0, max=65535, metavar="N", help="The dashboard's port."),
    host: str = alert_options.HOST,
    public_url: str | None = alert_options.PUBLIC_URL,
    notify: list[str] = alert_options.NOTIFY,
    notify_filter: str = alert_options.NOTIFY_FILTER,
    alerts_since: datetime | None = alert_options.ALERTS_SINCE,
    once: bool = typer.Option(False, "--once", help="Take in, send the alerts, then exit."),
) -> None:
    """Collect, extract, cluster and store, and serve the dashboard."""
    from spacy_seismic.cli.monitor_sources import live_sources, named_sources, sample_sources
    from spacy_seismic.events import Store
    from spacy_seismic.monitor import Monitor

    options = input_options(day_first, fields)
    destinations = alert_options.destinations_of(notify)
    alerted = alert_options.filter_of(notify_filter)
    if notify_filter and not destinations:
        cause = "there is nowhere to send alerts: add --notify URL, or set SEISMIC_NOTIFY"
        raise typer.BadParameter(cause, param_hint="--notify-filter")
    with reporting() as problems, ExitStack() as stack:
        if public_url or not once:
            alert_options.check_serving(None if once else db or DEFAULT_STORE, host, public_url)
        wants_sample = not (addresses or catalog or sources or live or reanalyse)
        if db is None and wants_sample:
            db = Path(stack.enter_context(TemporaryDirectory(prefix="seismic-"))) / "sample.db"
        db = db or DEFAULT_STORE
        is_new = not db.exists()
        scenario = scenario or _scenario_of(db)
        extractor = extractor_for(scenario, archive)
        polled = named_sources(catalog, addresses or [], sources, problems)
        if not extractor.scenario.earthquakes and (catalog or live or (wants_sample and is_new)):
            raise typer.BadParameter("catalogues, --live and the sample are for earthquakes only")
        if live:
            polled += live_sources(extractor)

        create = bool(polled) or not reanalyse
        store = stack.enter_context(Store(db, extractor.scenario, create=create))
        store.remember_pipeline(_lasting_name(scenario, extractor))
        if wants_sample and (is_new or store.is_sample):
            polled = sample_sources(store)
        elif polled and store.is_sample:
            raise InputError(str(db), "holds the invented sample; delete it, or name another --db")
        if alerts_since:
            store.alerts_since = alerts_since.date().isoformat()
        if reanalyse:
            say(f"{store.reanalyse(extractor.records):,} records changed.")

        polled = [replace(source, every=source.every or every) for source in polled]
        # A feed that fails for an hour is no reason to end a day's watch with an error.
        report = problems.report if once else say
        watch = Monitor(store, extractor, polled, report, follow=follow, options=options)
        stack.callback(watch.stop)
        notifier = None
        if destinations:
            from spacy_seismic.monitor.notifier import Notifier

            notifier = Notifier(db, destinations, alerted, report, public_url)
            stack.callback(notifier.stop)
        if once:
            _take_in_once(watch, store, notifier)
        else:
            from spacy_seismic.web import serve

            if notifier:
                notifier.start()
            watch.start()
            serve(db, port, host, public_url)


def _take_in_once(watch: "Monitor", store: "Store", notifier: "Notifier | None") -> None:
    taken = watch.once()
    holds = f"{_counted(store.count(), 'event')} from {_counted(store.text_count(), 'text')}"
    say(f"{_counted(taken, 'new text')}. The store holds {holds}.")
    say_skipped(watch.skipped)
    if notifier:
        from spacy_seismic.events.instants import day_text
        from spacy_seismic.events.store.alerting import first_fresh_day

        is_all_sent = notifier.once()
        say(f"Alert messages sent: {notifier.sent:,}.")
        if taken and is_all_sent and not notifier.sent:
            first = day_text(first_fresh_day(store.alerts_since))
            say(f"Texts from before {first} raise no alert; --alerts-since DAY replays them.")


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _lasting_name(scenario: str, extractor: "Extractor") -> str:
    """What will name the same scenario from another folder."""
    shipped = any(folder.parent == TRAINED for folder in extractor.folders.values())
    return scenario if shipped else str(Path(scenario).absolute())


def _scenario_of(db: Path) -> str:
    from spacy_seismic.events import Store

    if not db.is_file() or not db.stat().st_size:
        return "seismic"
    with Store(db) as store:
        return store.pipeline
