"""`seismic annotate`: mark examples in a browser, the most useful first."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from spacy_seismic.cli.console import reporting
from spacy_seismic.cli.learn import in_one_language, patterns_beside, scenario_file
from spacy_seismic.cli.options import DAY_FIRST, FIELDS, input_options
from spacy_seismic.document import Document, InputError

if TYPE_CHECKING:
    from spacy_seismic.collect import Options
    from spacy_seismic.learn.inline import Article

LONGEST_TEXT = 100_000


def annotate(
    texts: list[str] = typer.Argument(
        metavar="TEXTS...", help="The texts to choose from: any input of seismic extract."
    ),
    examples: Path = typer.Option(
        metavar="FILE", dir_okay=False, help="The .jsonl file to save in, new or to be continued."
    ),
    scenario: Path | None = typer.Option(
        None,
        metavar="FILE_OR_FOLDER",
        exists=True,
        help="The slots, as for seismic learn. Default: named in the page.",
    ),
    lang: str | None = typer.Option(None, help="The texts' language. Default: identified."),
    day_first: bool | None = DAY_FIRST,
    fields: list[str] = FIELDS,
    port: int = typer.Option(8001, min=0, max=65535, metavar="N", help="The page's port."),
) -> None:
    """Mark examples for `seismic learn` in a page that guesses, and learns as you go."""
    from spacy_seismic.learn.teaching import QUICK, Trainer
    from spacy_seismic.scenario import Scenario
    from spacy_seismic.web import LOOPBACK
    from spacy_seismic.web.annotation.app import create_annotator
    from spacy_seismic.web.annotation.example_file import ExampleFile
    from spacy_seismic.web.annotation.session import MarkingSession
    from spacy_seismic.web.local import run

    options = input_options(day_first, fields)
    with reporting() as problems:
        file = scenario_file(scenario)
        declared = Scenario.read(file) if file else None
        lang, pool = in_one_language(list(problems.sift(_unmarked(texts, options))), lang)
        if not pool:
            raise InputError(", ".join(texts), "no text to mark")
        for article in pool:
            article.document = replace(article.document, lang=lang)
        trainer = Trainer(lang, declared, patterns_beside(file, lang), QUICK)
        session = MarkingSession(pool, ExampleFile(examples, declared, options), trainer)
        run(create_annotator(session), "The annotation page", LOOPBACK, port)


def _unmarked(inputs: list[str], options: "Options") -> Iterator["Article | InputError"]:
    from spacy_seismic.collect import read
    from spacy_seismic.collect.rows import from_mapping
    from spacy_seismic.learn.inline import Article

    for item in read(inputs, day_first=options.day_first, fields=dict(options.columns)):
        # As it will be read back from the examples, so that its offsets hold.
        item = from_mapping(item.id, asdict(item)) if isinstance(item, Document) else item
        if isinstance(item, InputError):
            yield item
        elif (size := len(Article(item).text)) > LONGEST_TEXT:
            yield InputError(item.id, f"{size:,} characters, past the limit of {LONGEST_TEXT:,}")
        else:
            yield Article(item)
