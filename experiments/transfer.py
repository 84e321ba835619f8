"""Do the trained components carry over to a language that they never saw?"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import spacy
from spacy.language import Language

from experiments.doc_tables import Rows
from experiments.extraction import p_cell, slots
from experiments.news import News
from spacy_seismic.evaluate.significance import interval
from spacy_seismic.tally import total

SEEN, UNSEEN = ("fr", "en"), "es"


def train_on_the_others() -> Language:
    """The project's own steps, in other processes, so that they can run beside the experiments."""
    with TemporaryDirectory() as folder:
        docs, model = Path(folder, "docs"), Path(folder, "model")
        paths = ["--paths.train", docs / "train", "--paths.dev", docs / "dev"]
        for step in (
            ["scripts.convert", docs, *SEEN],
            ["spacy", "train", "configs/train.cfg", *paths, "--output", model],
        ):
            subprocess.run(
                [sys.executable, "-m", *map(str, step)],
                stdout=subprocess.DEVNULL,
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
                check=True,
            )
        return spacy.load(model / "model-last")


def unseen_language(sets: list[News], trained: Language) -> Rows:
    rows: list[list[object]] = [["trained on", "P", "R", "F", "95% interval of F", "p"]]
    for news in (news for news in sets if news.lang == UNSEEN):
        shipped = slots(news.unfiltered(news.reports))
        carried = slots(news.unfiltered(news.reports, dict(trained.pipeline)))
        for name, units in (("French and English", carried), ("all three, as shipped", shipped)):
            bounds = "{} to {}".format(*interval(units))
            rows.append([name, *total(units).prf(), bounds, p_cell(units, shipped)])
    return rows
