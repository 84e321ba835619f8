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

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def seismic() -> None:
    """One sourced row per earthquake from the news, in several languages."""


app.command()(monitor.monitor)
app.command()(extract.extract)
app.command()(cluster.cluster)
app.command()(export.export)
app.command()(report.report)
app.command()(score.score)
app.command()(learn.learn)
app.command()(annotate.annotate)
app.add_typer(users.app, name="users")
app.add_typer(language.app, name="language")
