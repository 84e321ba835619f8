"""`seismic extract`: one record per document."""

import gc
import os
import sys
from collections import Counter
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import orjson
import typer

from spacy_seismic.cli.console import Problems, reporting, say, say_skipped, with_progress
from spacy_seismic.cli.options import ARCHIVE, DAY_FIRST, FIELDS, extractor_for, input_options

if TYPE_CHECKING:
    from spacy_seismic.extraction.parallel import Job

COLLECT_GARBAGE_AFTER = 50_000  # new objects


def extract(
    inputs: list[str] = typer.Argument(
        metavar="INPUT...", help="Files, folders, URLs, or - for standard input."
    ),
    lang: str | None = typer.Option(None, help="Language of the documents that state none."),
    published: str | None = typer.Option(
        None, metavar="DATE", help="Publication date of the documents that state none."
    ),
    day_first: bool | None = DAY_FIRST,
    fields: list[str] = FIELDS,
    archive: bool = ARCHIVE,
    relevant_only: bool = typer.Option(
        False, "--relevant-only", help="Write only the relevant records, which is much quicker."
    ),
    scenario: str = typer.Option("seismic", metavar="NAME_OR_DIR", help="The kind of event."),
    jobs: int = typer.Option(1, min=1, max=256, metavar="N", help="Number of processes."),
    html: Path | None = typer.Option(
        None, metavar="FILE", help="Also write the texts, with their evidence highlighted."
    ),
    scheduler: str | None = typer.Option(None, metavar="ADDRESS", help="Run on a Dask cluster."),
    out: Path | None = typer.Option(
        None, metavar="DIR", help="With --scheduler: the folder for one output per input."
    ),
) -> None:
    """Write one record per document: a table on a terminal, JSON Lines when piped."""
    if (scheduler is None) != (out is None):
        raise typer.BadParameter("--scheduler and --out go together")
    if scheduler and (html or jobs > 1 or "-" in inputs):
        raise typer.BadParameter("--scheduler takes no --html, --jobs or standard input")
    if scheduler and not find_spec("distributed"):
        raise typer.BadParameter("--scheduler needs Dask: pip install '.[dask]'")
    # The models are too small for numpy's threads to help, and they spin on the other jobs' cores.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    # Loading spaCy makes many lasting objects, and the default would search them again and again.
    gc.set_threshold(COLLECT_GARBAGE_AFTER)
    with reporting() as problems:
        from spacy_seismic.extraction.parallel import Job

        options = input_options(day_first, fields, lang, published)
        job = Job(scenario, options, archive, relevant_only)
        extractor_for(scenario, archive)
        if scheduler and out:
            skipped = _run_on_cluster(job, inputs, scheduler, out, problems)
        else:
            skipped = _run_here(job, inputs, jobs, html, problems)
        say_skipped(skipped)


def _run_here(
    job: "Job", inputs: list[str], jobs: int, html: Path | None, problems: Problems
) -> Counter[str]:
    from spacy_seismic.collect import split
    from spacy_seismic.collect.streams import stdin_is_silent
    from spacy_seismic.extraction import parallel

    skipped: Counter[str] = Counter()
    on_terminal = sys.stdout.isatty()
    with ExitStack() as stack:
        views = []
        if html:
            from spacy_seismic.cli.evidence_page import evidence_page

            views.append(stack.enter_context(evidence_page(html, problems)))
        if on_terminal:
            from spacy_seismic.cli.record_table import record_table

            views.append(stack.enter_context(record_table()))
        results = parallel.run(
            job, split(inputs, job.options), jobs, lambda: "-" in inputs and stdin_is_silent()
        )
        for lines, tally in with_progress(results, "documents", size=lambda r: r[1].records):
            for error in tally.errors:
                problems.report(error)
            skipped += tally.skipped
            if not on_terminal:
                sys.stdout.buffer.write(lines)
                sys.stdout.buffer.flush()
            for show in views:
                for line in lines.splitlines():
                    show(orjson.loads(line))
    return skipped


def _run_on_cluster(
    job: "Job", inputs: list[str], scheduler: str, out: Path, problems: Problems
) -> Counter[str]:
    from spacy_seismic.extraction import distributed

    skipped: Counter[str] = Counter()
    written = 0
    for tally in with_progress(distributed.run(job, inputs, scheduler, out), "inputs"):
        for error in tally.errors:
            problems.report(error)
        skipped += tally.skipped
        written += tally.records
    say(f"{written:,} new records in {out}")
    return skipped
