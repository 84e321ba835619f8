"""`seismic report`: a situation report on one event."""

import sys
from pathlib import Path

import typer

from spacy_seismic.cli.console import reporting
from spacy_seismic.cli.options import STORE
from spacy_seismic.document import InputError


def report(
    name: str = typer.Argument(metavar="ID", help="An event's id, or its catalogue id."),
    db: Path = STORE,
) -> None:
    """Write a situation report on one event to standard output, as one HTML page."""
    from spacy_seismic.events import NotFound, Store
    from spacy_seismic.web.report import situation_report

    with reporting(), Store(db, create=False) as store:
        try:
            sys.stdout.buffer.write(situation_report(store, name.strip()).encode())
        except NotFound as error:
            hint = "`seismic export --search WORDS` gives the events' ids"
            raise InputError(name, f"{error}; {hint}") from None
