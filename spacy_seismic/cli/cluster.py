"""`seismic cluster`: the same records, with their event and its catalogue entry."""

import typer

from spacy_seismic.cli.console import reporting, with_progress, write_json_lines


def cluster(
    records: list[str] = typer.Argument(
        metavar="RECORDS...", help="The output of seismic extract, or - for standard input."
    ),
    catalog: list[str] = typer.Option(
        [], metavar="FILE_OR_URL", help="A seismic catalogue to link to. May be repeated."
    ),
    scenario: str | None = typer.Option(
        None, metavar="NAME_OR_DIR", help="The kind of event (told from the records' slots)."
    ),
) -> None:
    """Give each relevant record its `cluster` and, if a catalogue has its quake, `catalog_id`."""
    from spacy_seismic import events
    from spacy_seismic.cli.options import extractor_for
    from spacy_seismic.collect import is_url
    from spacy_seismic.collect.http.fetch import Fetcher, FetchError
    from spacy_seismic.events.record_files import read_records

    chosen = extractor_for(scenario).scenario if scenario else None
    with reporting() as problems:
        catalogues = {}
        for name in catalog:
            try:
                target = Fetcher().get(name).stream() if is_url(name) else name
                catalogues[name] = list(problems.sift(events.read_catalogue(target)))
            except FetchError as error:
                problems.report(error)
        found = with_progress(problems.sift(read_records(records)), "records")
        write_json_lines(events.cluster(found, catalogues, chosen))
