"""Which of a source's files are to be read: those that have changed, and are whole."""

import os
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from spacy_seismic.collect import expand
from spacy_seismic.document import InputError
from spacy_seismic.monitor.shared_store import SharedStore

QUIET_SECONDS = 2.0  # a file that has not changed for so long is taken to be whole
LONGEST_WAIT_SECONDS = 10.0
_BY_LINES = (".jsonl", ".ndjson")  # half a line is never taken for a text


@dataclass(slots=True)
class File:
    path: str
    stamp: str  # its date and size
    unchanged_since: float
    is_due: bool = True
    is_usable: bool = True
    is_growing: bool = False
    faults: list[InputError] = field(default_factory=list)

    @property
    def key(self) -> str:
        return printable_path(self.path)

    @property
    def is_quiet(self) -> bool:
        return time.time() - self.unchanged_since >= QUIET_SECONDS


class Folder:
    """A folder, or a single file."""

    def __init__(self, path: str, shared: SharedStore) -> None:
        self._path, self._shared = path, shared
        self._files: dict[str, File] = {}
        with shared.store() as store:
            self._own = [os.path.abspath(store.name) + end for end in ("", "-wal", "-shm")]

    @property
    def is_usable(self) -> bool:
        return not self._files or any(file.is_usable for file in self._files.values())

    def files(self, wait: bool) -> Iterator[File]:
        """Those that are due or have faults. With `wait`, a file may hold up the rest."""
        self._look()
        for file in list(self._files.values()):
            if file.is_due and wait:
                file = self._files[file.path] = self._when_quiet(file)
            if file.is_due and not file.is_quiet:
                if file.path.lower().endswith(_BY_LINES):
                    # Read what a growing file has; its faults count once it is at rest.
                    yield File(file.path, "", 0.0, is_growing=True)
                elif wait:
                    yield _unreadable(file.path, "it is still being written")
            elif file.is_due or file.faults:
                yield file

    def read_again(self) -> None:
        """After a failure of the store, which lost what was read last."""
        self._files.clear()

    def _look(self) -> None:
        paths = list(expand([self._path]))
        if os.path.isdir(self._path) and [getattr(p, "place", None) for p in paths] == [self._path]:
            paths = [] if os.access(self._path, os.R_OK) else paths  # an inbox may be empty
        before, self._files = self._files, {}
        for path in paths:
            if isinstance(path, InputError):
                self._files[path.place] = _unreadable(path.place, path.cause)
            elif path not in self._own:
                self._files[path] = _as_it_stands(path, before.get(path))
        with self._shared.sources() as sources:
            for file in self._files.values():
                file.is_due = file.is_due and not sources.has_read(file.key, file.stamp)

    @staticmethod
    def _when_quiet(file: File) -> File:
        deadline = time.monotonic() + LONGEST_WAIT_SECONDS
        while file.is_due and not file.is_quiet and time.monotonic() < deadline:
            time.sleep(QUIET_SECONDS / 10)
            file = _as_it_stands(file.path, file)
        return file


def printable_path(path: str) -> str:
    return os.fsencode(path).decode(errors="backslashreplace")


def _as_it_stands(path: str, earlier: File | None) -> File:
    try:
        status = os.stat(path)
    except OSError as error:
        return _unreadable(path, error.strerror or str(error))
    stamp = f"{status.st_mtime_ns} {status.st_size}"
    if earlier and earlier.stamp == stamp:
        return earlier
    # A copy may carry its original's date as it grows, and another machine's clock may be ahead.
    return File(path, stamp, time.time() if earlier else min(status.st_mtime, time.time()))


def _unreadable(path: str, cause: str) -> File:
    return File(path, "", 0.0, is_due=False, is_usable=False, faults=[InputError(path, cause)])
