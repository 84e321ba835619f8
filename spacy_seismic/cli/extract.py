"""`seismic extract`: one record per document."""

import typer

from spacy_seismic.cli.console import reporting, write_json_lines


def extract(inputs: list[str] = typer.Argument(help="Files, folders, URLs, or -.")) -> None:
    """Write one record per document, in input order."""
    from spacy_seismic.collect import read
    from spacy_seismic.extraction import Extractor

    with reporting() as problems:
        write_json_lines(Extractor().records(problems.sift(read(inputs))))
