"""`seismic score`: records against answer keys."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer

from spacy_seismic.cli.console import printable, reporting, say, write_json_lines
from spacy_seismic.cli.options import extractor_for


def _file(description: str) -> Any:
    return typer.Option(None, metavar="FILE", help=description)


def score(
    keys: str = typer.Argument(metavar="KEYS", help="The answer keys, as JSON Lines."),
    records: str | None = typer.Argument(
        None, metavar="RECORDS", help="The output of seismic extract or cluster, or - for a pipe."
    ),
    against: str | None = _file("Another run's records: is the difference real?"),
    agreement: str | None = _file("Other keys for the same texts. RECORDS may then be left out."),
    links: str | None = _file("Each text's right catalog_id."),
    spans: str | None = _file("Labelled entities and sentences."),
    scenario: str | None = typer.Option(
        None, metavar="NAME_OR_DIR", help="What made the records (a shipped one is recognised)."
    ),
    stages: bool = typer.Option(True, help="Rerun the pipeline to find the stage of each error."),
    errors: bool = typer.Option(False, "--errors", help="List each error."),
    as_json: bool = typer.Option(False, "--json", help="Print the figures as JSON."),
    html: Path | None = typer.Option(
        None, metavar="FILE", help="Also write a page with the curves, and each error in its text."
    ),
) -> None:
    """Score records against answer keys, and say which stage each error comes from."""
    if not records and (not agreement or against or links or spans):
        raise typer.BadParameter("give the records to score", param_hint="RECORDS")
    from spacy_seismic.evaluate.evaluation import Files, evaluate
    from spacy_seismic.evaluate.html_report import SIGNATURE, html_report
    from spacy_seismic.evaluate.report import error_figures

    extractor = extractor_for(scenario) if scenario else None
    with reporting() as problems:
        written = html.read_bytes() if html and html.is_file() else b""
        if written and not written.startswith(SIGNATURE.encode()):
            raise typer.BadParameter(f"{html} holds something else", param_hint="--html")
        files = Files(keys, records, against, agreement, links, spans)
        figures, found = evaluate(files, problems.report, extractor, stages)
        if stages and records and "stages" not in figures:
            say("Give --scenario to learn which stage each error comes from.")
        if errors:
            figures["errors"] = [error_figures(error) for error in found]
        if as_json:
            write_json_lines([figures])
        else:
            for line in _lines(figures):
                print(printable(line))
        if html:
            title = f"{Path(records or agreement or '').name} against {Path(keys).name}"
            html.write_text(html_report(title, figures, found), "utf-8", newline="\n")


def _lines(figures: dict[str, Any]) -> Iterator[str]:
    from spacy_seismic.evaluate.tables import as_lines, error_summary, tables_of

    for error in figures.get("errors", []):
        wanted, given = error_summary(error)
        stage = f" [{error['stage']}]" if error["stage"] else ""
        yield f"{error['id']} {error['slot']} {error['outcome']}{stage}: key {wanted}, got {given}"
    for number, table in enumerate(tables_of(figures)):
        if number or figures.get("errors"):
            yield ""
        yield from as_lines(table)
