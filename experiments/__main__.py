"""Rerun the paper's experiments on real texts, and rewrite their tables."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import typer

from experiments import clustering, extraction, filtering, transfer
from experiments.doc_tables import Rows, rewrite
from experiments.muc4 import systems
from experiments.news import News
from experiments.timex import calendar_days
from spacy_seismic.cli.console import reporting, say
from spacy_seismic.document import InputError
from spacy_seismic.extraction import Extractor
from spacy_seismic.languages import built_in

ON_NEWS: dict[str, Callable[[list[News]], Rows]] = {
    "texts": extraction.texts_table,
    "entities": extraction.entities,
    "segmentation": extraction.segmentation,
    "strategies": extraction.strategies,
    "slots-by-segmentation": extraction.slots_by_segmentation,
    "slots-by-reference": extraction.slots_by_reference,
    "stages": extraction.stages,
    "cleaning": extraction.cleaning,
    "calibration": extraction.calibration,
    "irrelevant-rows": filtering.irrelevant_rows,
    "filter": filtering.options,
    "clustering": clustering.methods,
}


def main(
    news: Path = typer.Argument(help="Holds LANG/docs.jsonl and LANG/keys.jsonl."),
    timex: Path | None = typer.Option(None, exists=True, help="A folder of TIMEX3 corpora."),
    muc4: Path | None = typer.Option(None, exists=True, help="MUC-4's TST3 key and responses."),
    only: list[str] = typer.Option([], help="Just this table. May be repeated."),
    page: Path = typer.Option(Path("experiments/results.md"), help="Holds the tables."),
) -> None:
    """Rerun the experiments, from the repository's root, and rewrite their tables."""
    with reporting(), ThreadPoolExecutor() as background:
        extractor = Extractor()
        sets = [News(news / lang, extractor) for lang in built_in() if (news / lang).is_dir()]
        if not sets:
            raise InputError(str(news), f"holds no folder named {' or '.join(built_in())}")
        tables: dict[str, Callable[[], Rows]] = {n: partial(f, sets) for n, f in ON_NEWS.items()}
        if timex:
            tables["timex"] = partial(calendar_days, timex, extractor)
        if muc4:
            tables["muc4"] = partial(systems, muc4)
        if unknown := set(only) - {*tables, "transfer"}:
            raise typer.BadParameter(f"no table '{min(unknown)}' among {', '.join(tables)}")
        if not only or "transfer" in only:
            training = background.submit(transfer.train_on_the_others)
            tables["transfer"] = lambda: transfer.unseen_language(sets, training.result())
        for name in only or tables:
            start = time.monotonic()
            rewrite(page, name, tables[name]())
            say(f"{page}: {name}, {time.monotonic() - start:.0f} s")


if __name__ == "__main__":
    typer.run(main)
