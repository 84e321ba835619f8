"""Timing in a fork, so that no cache has met the texts in an earlier measurement. Unix only."""

import gc
import multiprocessing
import os
import resource
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from spacy_seismic.cli import app

Work = Callable[[], object]
_work: Work  # reaches the fork without being pickled


def _do_the_work() -> object:
    return _work()


def in_a_fork(work: Work) -> Any:
    global _work
    _work = work
    gc.freeze()  # or a collection of all that was loaded would fall into some measurements
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as fork:
        return fork.submit(_do_the_work).result()


def cpu_seconds() -> float:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def seconds(work: Work, warm_up: Work = lambda: None) -> float:
    """Of CPU, with that of any process that the work starts."""

    def timed() -> float:
        warm_up()
        start = cpu_seconds()
        work()
        return cpu_seconds() - start

    return in_a_fork(timed)


def seismic(*arguments: object, out: Path | str = os.devnull) -> None:
    with open(out, "w", encoding="utf-8") as output, TemporaryFile("w+") as messages:
        with redirect_stdout(output), redirect_stderr(messages):
            status = app(list(map(str, arguments)), standalone_mode=False)
        messages.seek(0)
        assert not status, messages.read()
