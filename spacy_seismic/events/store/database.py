"""The store's SQLite file: its format, and transactions on it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

import orjson

from spacy_seismic.document import InputError
from spacy_seismic.events.store.filters import sort_keys
from spacy_seismic.paths import ASSETS
from spacy_seismic.scenario import Scenario

FORMAT_VERSION = 1
APPLICATION_ID = 0x53454953  # "SEIS"
LOCK_SECONDS = 60


class StoreError(InputError):
    """The file cannot be opened or written. What was committed before is safe."""


def dumps(value: Any) -> str:
    return orjson.dumps(value).decode()


def quake_scenario() -> Scenario:
    return Scenario.read(ASSETS / "seismic" / "scenario.yml")


class Database:
    """One connection, for one thread at a time. Opening another is cheap."""

    def __init__(
        self, path: str | Path | None, scenario: Scenario | None = None, *, create: bool = True
    ) -> None:
        """With no path the store is temporary. A new store is for quakes, unless told otherwise."""
        self.name = str(path or "the temporary store")
        if path and not create and not Path(path).is_file():
            raise StoreError(self.name, "no such store; `seismic monitor --db` makes one")
        with self._explained():
            self.db = sqlite3.connect(
                path or "", timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False
            )
        self.db.row_factory = sqlite3.Row
        try:
            with self._explained():
                self.scenario = self._prepare(scenario)
        except BaseException:
            self.db.close()
            raise

    @property
    def is_sample(self) -> bool:
        """Whether it holds the invented sample, which must never pass for news."""
        return bool(self.db.execute("SELECT 1 FROM settings WHERE name = 'sample'").fetchone())

    def mark_as_sample(self) -> None:
        with self.transaction():
            self.db.execute("REPLACE INTO settings VALUES ('sample', 'yes')")

    @property
    def pipeline(self) -> str:
        """The name or folder of the scenario that last analysed its texts."""
        saved = self.db.execute("SELECT value FROM settings WHERE name = 'pipeline'").fetchone()
        return os.fsdecode(saved[0]) if saved else self.scenario.name

    def remember_pipeline(self, name_or_folder: str) -> None:
        if name_or_folder != self.pipeline:
            with self.transaction():
                saved = (os.fsencode(name_or_folder),)
                self.db.execute("REPLACE INTO settings VALUES ('pipeline', ?)", saved)

    def close(self) -> None:
        self.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @contextmanager
    def transaction(self, write: bool = True) -> Iterator[None]:
        """All or nothing; for reading, one state of the store. An inner one joins the outer."""
        if self.db.in_transaction:
            yield
            return
        with self._explained():
            self.db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                yield
                self.db.commit()
            finally:
                self.db.rollback()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise StoreError(self.name, str(error)) from error

    def _prepare(self, wanted: Scenario | None) -> Scenario:
        if self._is_empty():
            self.db.execute("PRAGMA journal_mode = WAL")
            with self.transaction():
                if self._is_empty():
                    self._create(wanted or quake_scenario())
        if self.db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise StoreError(self.name, "not an event store")
        if (version := self.db.execute("PRAGMA user_version").fetchone()[0]) != FORMAT_VERSION:
            cause = f"its format is version {version}, and this release reads {FORMAT_VERSION}"
            raise StoreError(self.name, cause)
        saved = self.db.execute("SELECT value FROM settings WHERE name = 'scenario'").fetchone()[0]
        scenario = Scenario.from_dict(orjson.loads(saved))
        if wanted and wanted.name != scenario.name:
            cause = f"it holds {scenario.name} events, not {wanted.name}; use another --db"
            raise StoreError(self.name, cause)
        if wanted and wanted != scenario:
            self._remember(wanted)
        return wanted or scenario

    def _is_empty(self) -> bool:
        return not self.db.execute("SELECT 1 FROM sqlite_master LIMIT 1").fetchone()

    def _create(self, scenario: Scenario) -> None:
        for path in sorted(Path(__file__).with_name("schema").glob("*.sql")):
            for statement in path.read_text("utf-8").split(";\n"):
                self.db.execute(statement)
        for number, key in enumerate(sort_keys(scenario).values()):
            self.db.execute(f"CREATE INDEX events_by_value_{number} ON events (dismissed, {key})")
        self.db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        self.db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        self._remember(scenario)

    def _remember(self, scenario: Scenario) -> None:
        self.db.execute(
            "REPLACE INTO settings VALUES ('scenario', ?)", (dumps(scenario.to_dict()),)
        )
