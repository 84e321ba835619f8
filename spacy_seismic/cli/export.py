"""`seismic export`: one entry per event."""

import sys
from datetime import datetime
from enum import StrEnum
from pathlib import Path

import typer

from spacy_seismic.cli.console import reporting, say
from spacy_seismic.cli.options import STORE
from spacy_seismic.document import InputError


class Format(StrEnum):
    csv = "csv"
    jsonl = "jsonl"
    geojson = "geojson"
    quakeml = "quakeml"
    parquet = "parquet"


def export(
    db: Path = STORE,
    format: Format = typer.Option(Format.csv, case_sensitive=False),
    search: str | None = typer.Option(None, metavar="WORDS", help="In headlines and places."),
    since: datetime | None = typer.Option(
        None, formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="First day."
    ),
    until: datetime | None = typer.Option(
        None, formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="Last day."
    ),
    country: str | None = typer.Option(None, metavar="CODE", help="Two letters, such as ID."),
    min_magnitude: float | None = typer.Option(None, metavar="M", help="The least magnitude."),
    min_deaths: int | None = typer.Option(
        None, min=0, max=10**9, metavar="N", help="The least toll."
    ),
    catalog_id: str | None = typer.Option(None, metavar="ID", help="A catalogue's quake."),
    dismissed: bool = typer.Option(False, "--dismissed", help="Include dismissed events."),
    claims: bool = typer.Option(False, "--claims", help="One entry per stated value instead."),
    sort: str = typer.Option("day", metavar="SLOT", help="Numbers go from the greatest down."),
    descending: bool | None = typer.Option(None, "--descending/--ascending", show_default=False),
) -> None:
    """Write one entry per event to standard output, oldest first."""
    from spacy_seismic import events
    from spacy_seismic.events.store.catalogues import Catalogue
    from spacy_seismic.places import country_place

    if country and not country_place(country.upper()):
        raise typer.BadParameter("use a two-letter code, such as ID", param_hint="--country")
    if since and until and since > until:
        raise typer.BadParameter("it is later than --until", param_hint="--since")
    if format == Format.parquet and sys.stdout.isatty():
        raise typer.BadParameter("Parquet is not text: add `> FILE`", param_hint="--format")
    where = events.Filter(
        search=search,
        since=since.date().isoformat() if since else None,
        until=until.date().isoformat() if until else None,
        country=country,
        min_magnitude=min_magnitude,
        min_deaths=min_deaths,
        catalog_id=catalog_id,
        dismissed=None if dismissed else False,
    )
    with reporting(), events.Store(db, create=False) as store, store.transaction(write=False):
        if catalog_id is not None and not Catalogue(store.db).find(catalog_id):
            raise InputError(catalog_id, "no catalogue entry has this id")
        try:
            pieces = events.export(
                store, format, where, claims=claims, sort=sort, descending=descending
            )
        except ValueError as error:
            raise typer.BadParameter(str(error)) from None
        if catalog_id and not store.count(where):
            say(f"The catalogue lists {catalog_id}, but no event on show is linked to it.")
        if store.is_sample:
            say("These events are the bundled sample: all are invented.")
        sys.stdout.buffer.writelines(pieces)
