"""Lets several monitors share a store's destinations. The system frees a lock after a crash."""

from collections.abc import Iterable
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout


class DestinationLocks:
    def __init__(self, store: Path) -> None:
        store = store.resolve()
        self._folder = store.with_name(f".{store.name}-locks")  # hidden, so never read as news
        self._named: list[BaseFileLock] = []

    def sending(self, key: str) -> BaseFileLock:
        """To hold from reading what the destination is owed until that is noted as sent."""
        return FileLock(self._folder / f"{key}.sending")

    def name(self, keys: Iterable[str]) -> set[str]:
        """Mark these as in use until `release`. Returns them with those that others use."""
        in_use = set(keys)
        for key in in_use:
            if lock := _taken(self._folder / f"{key}.named"):
                self._named.append(lock)
        for path in self._folder.glob("*.named"):
            if path.stem in in_use:
                continue
            if lock := _taken(path):
                lock.release()
            else:
                in_use.add(path.stem)
        return in_use

    def release(self) -> None:
        while self._named:
            self._named.pop().release()


def _taken(path: Path) -> BaseFileLock | None:
    """None if another monitor holds it."""
    lock = FileLock(path, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return None
    return lock
