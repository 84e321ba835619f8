"""Extraction by batches, in this process or in several, with the order kept."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache

import orjson

from spacy_seismic.collect.options import DEFAULTS, Options
from spacy_seismic.collect.pieces import Piece, batches, items_of
from spacy_seismic.document import InputError
from spacy_seismic.extraction.extractor import Extractor

BATCHES_AHEAD = 4  # for each process; this bounds the memory in use


@dataclass(slots=True)
class Tally:
    records: int = 0
    skipped: Counter[str] = field(default_factory=Counter)  # by language
    errors: list[InputError] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        self.records += other.records
        self.skipped += other.skipped
        self.errors += other.errors


@dataclass(frozen=True, slots=True)
class Job:
    """What a process must know to turn pieces of input into records."""

    scenario: str = "seismic"
    options: Options = DEFAULTS
    archive: bool = False
    relevant_only: bool = False

    def run(self, batch: list[Piece]) -> tuple[bytes, Tally]:
        """The records as JSON Lines, which cost far less than objects to pass between processes."""
        reader = extractor(self.scenario, self.archive)
        is_wanted = reader.could_name_event if self.relevant_only else None
        tally, documents, lines = Tally(), [], []
        for item in items_of(batch, self.options, is_wanted):
            if isinstance(item, InputError):
                tally.errors.append(item)
            else:
                documents.append(item)
        records = reader.relevant_records if self.relevant_only else reader.records
        for record in records(documents):
            if record.get("skipped"):
                tally.skipped[record.get("lang") or "unknown"] += 1
                if self.relevant_only:
                    continue
            lines.append(orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE))
        tally.records = len(lines)
        return b"".join(lines), tally


def extractor(scenario: str, archive: bool = False) -> Extractor:
    """One for each process, so that each pipeline is loaded once."""
    return _extractor(scenario, archive)


@cache
def _extractor(scenario: str, archive: bool) -> Extractor:
    return Extractor(scenario, archive)


def run(
    job: Job,
    pieces: Iterable[Piece],
    processes: int = 1,
    stalled: Callable[[], bool] = lambda: False,
) -> Iterator[tuple[bytes, Tally]]:
    """Each batch's JSON Lines and tally, in input order.

    `stalled` says whether the next piece would be long in coming, so that no result waits for it.
    """
    if processes == 1:
        yield from map(job.run, batches(pieces))
        return
    pool = ProcessPoolExecutor(processes, initializer=_follow_parent)
    pending: deque[Future[tuple[bytes, Tally]]] = deque()
    most = BATCHES_AHEAD * processes
    try:
        for batch in batches(pieces):
            with _ctrl_c_held_back():
                pending.append(pool.submit(job.run, batch))
            while pending and (pending[0].done() or len(pending) >= most or stalled()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool as error:
        raise InputError("--jobs", "a process died, perhaps for lack of memory") from error
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process started meanwhile inherits this, and so cannot be interrupted as it starts up."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
