"""`seismic language`: start, check and build a language package."""

from pathlib import Path

import typer

from spacy_seismic.cli.console import reporting, say
from spacy_seismic.document import InputError

app = typer.Typer(no_args_is_help=True, help="Add a language, as a package of data.")
FOLDER = typer.Argument(help="The language's folder, which holds its pyproject.toml.")


@app.command()
def new(
    lang: str = typer.Argument(help="The new language's two letters."),
    folder: Path = FOLDER,
    source: str = typer.Option("en", "--from", help="The language whose patterns are copied."),
) -> None:
    """Start a language's folder from an installed language."""
    from spacy_seismic.learn.language.folder import start

    with reporting():
        start(lang.lower(), source.lower(), folder)
        say(f"Started {folder}. To see what to translate: seismic language check {folder}")


@app.command()
def check(folder: Path = FOLDER) -> None:
    """Say which entries are missing or not yet translated."""
    from spacy_seismic.learn.language.folder import use
    from spacy_seismic.learn.language.gaps import faults, gaps

    with reporting() as problems:
        lang, data = use(folder)
        for fault in faults(lang):
            problems.report(fault)
        if not problems.count:
            print("\n".join(gaps(lang, data)) or "Nothing is missing.")


@app.command()
def build(
    folder: Path = FOLDER,
    corpus: Path | None = typer.Option(None, help="Marked texts, if not in FOLDER/corpus."),
) -> None:
    """Fit the relevance filter and the role classifier on the language's corpus."""
    from spacy_seismic.languages import FILTER_FILE
    from spacy_seismic.learn.language import build as building
    from spacy_seismic.learn.language.folder import use

    with reporting():
        lang, data = use(folder)
        if corpus and not any(corpus.glob("*.txt")):
            raise InputError(str(corpus), "not a folder of .txt files")
        articles = building.read_corpus(corpus or folder / "corpus", lang)
        scores = building.build(lang, data, articles)
        if (data / FILTER_FILE).is_file():
            print(f"Fitted the filter of seismic_{lang} from {len(articles):,} texts.")
        else:
            print(f"{len(articles)} texts are too few for a filter; the shipped one will serve.")
        for name in ("slots", "relevance"):
            if (f := scores.get(f"{name}_f")) is not None:
                print(f"F of {name}, on the tenth of the texts that is kept aside: {100 * f:.1f}")
