"""`seismic cluster`: the same records, with their event and its catalogue entry."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

import typer

from spacy_seismic.cli.console import Problems, reporting, with_progress, write_json_lines
from spacy_seismic.cli.options import CATALOG, DAY_FIRST, extractor_for

if TYPE_CHECKING:
    from spacy_seismic.events.quakes.catalogue_files import Listing


def cluster(
    records: list[str] = typer.Argument(
        metavar="RECORDS", help="The output of seismic extract, or - for standard input."
    ),
    catalog: list[str] = CATALOG,
    day_first: bool | None = DAY_FIRST,
    scenario: str | None = typer.Option(
        None, metavar="NAME_OR_DIR", help="The kind of event (told from the records' slots)."
    ),
) -> None:
    """Give each relevant record its `cluster` and, if a catalogue has its quake, `catalog_id`."""
    from spacy_seismic import events
    from spacy_seismic.events.record_files import read_records

    chosen = extractor_for(scenario).scenario if scenario else None
    with reporting() as problems:
        catalogues = {name: partial(_listings, name, day_first, problems) for name in catalog}
        found = with_progress(problems.sift(read_records(records)), "records")
        write_json_lines(events.cluster(found, catalogues, chosen))


def _listings(
    address: str, day_first: bool | None, problems: Problems, published: list[tuple[float, float]]
) -> Iterator["Listing"]:
    from spacy_seismic.events.quakes.catalogue_service import listings_at

    for listing in listings_at(address, published, day_first):
        for fault in listing.faults:
            problems.report(fault)
        yield listing
