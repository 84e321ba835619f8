"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING

import typer

from spacy_seismic.document import InputError

if TYPE_CHECKING:
    from spacy_seismic.collect import Options
    from spacy_seismic.extraction import Extractor

DEFAULT_STORE = Path("seismic.db")
STORE = typer.Option(DEFAULT_STORE, metavar="FILE", help="The store.")
CATALOG = typer.Option(
    [], metavar="FILE_OR_URL", help="A seismic catalogue to link to. May be repeated."
)
ARCHIVE = typer.Option(False, "--archive", help="Keep reports of events of any age.")
DAY_FIRST = typer.Option(
    None, "--day-first/--month-first", help="How to read 03/04/2024, where nothing else tells."
)
FIELDS = typer.Option(
    [],
    "--field",
    metavar="FIELD=COLUMN",
    help="As in text=Story. May be repeated.",
)


def extractor_for(scenario: str, archive: bool = False) -> "Extractor":
    from spacy_seismic.extraction.parallel import extractor

    try:
        return extractor(scenario, archive)
    except InputError as error:
        raise typer.BadParameter(str(error), param_hint="--scenario") from None


def input_options(
    day_first: bool | None, fields: list[str], lang: str | None = None, published: str | None = None
) -> "Options":
    from spacy_seismic.collect import Options, language_code, parse_published

    try:
        published = published and parse_published(published, day_first)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--published") from None
    if lang and len(language_code(lang) or "") != 2:
        raise typer.BadParameter("give a two-letter code, such as fr", param_hint="--lang")
    return Options(language_code(lang), published, day_first, tuple(map(_column, fields)))


def _column(written: str) -> tuple[str, str]:
    from spacy_seismic.collect.rows import FIELD_NAMES, column_key

    name, _, column = written.partition("=")
    for field, names in FIELD_NAMES.items():
        if column_key(name) in names and column.strip():
            return field, column.strip()
    cause = f"write FIELD=COLUMN, where FIELD is one of {', '.join(FIELD_NAMES)}"
    raise typer.BadParameter(cause, param_hint="--field")
