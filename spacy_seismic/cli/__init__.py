"""The `seismic` command. Its modules import heavy libraries only inside their commands."""

import typer

from spacy_seismic.cli import (
    annotate,
    cluster,
    export,
    extract,
    language,
    learn,
    monitor,
    report,
    score,
    users,
)

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # plain help starts in half the time, and cuts no word
)


@app.callback()
def seismic() -> None:
    """One sourced row per earthquake from the news, in several languages."""


for command in (
    monitor.monitor,
    extract.extract,
    cluster.cluster,
    export.export,
    report.report,
    score.score,
    learn.learn,
    annotate.annotate,
):
    # Left to itself, the list of commands would cut each summary at the end of a line.
    app.command(short_help=(command.__doc__ or "").partition("\n")[0])(command)
app.add_typer(users.app, name="users")
app.add_typer(language.app, name="language")
