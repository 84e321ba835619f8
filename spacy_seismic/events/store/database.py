"""The store's SQLite file: its format, its settings, and transactions on it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import orjson

from spacy_seismic.document import InputError
from spacy_seismic.events.store.filters import sort_keys
from spacy_seismic.events.store.sequences import is_in_reach
from spacy_seismic.paths import ASSETS
from spacy_seismic.scenario import Scenario

FORMAT_VERSION = 2
APPLICATION_ID = 0x53454953  # "SEIS"
LOCK_SECONDS = 60
OLDEST_SQLITE = (3, 35)
_DAMAGED = "the store is damaged ({}): restore it from a backup, or start a new one"


class StoreError(InputError):
    """The file cannot be opened or written. What was committed before is safe."""


def dumps(value: Any) -> str:
    return orjson.dumps(value).decode()


@cache
def quake_scenario() -> Scenario:
    return Scenario.read(ASSETS / "seismic" / "scenario.yml")


def connect(path: str | Path | None, name: str, create: bool) -> sqlite3.Connection:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed = ".".join(map(str, OLDEST_SQLITE))
        cause = (
            f"a store needs SQLite {needed} or later, and this Python has {sqlite3.sqlite_version}"
        )
        raise StoreError(name, cause)
    if path and not create and not (Path(path).is_file() and Path(path).stat().st_size):
        raise StoreError(name, "no such store; `seismic monitor --db` makes one")
    with explained(name):
        db = sqlite3.connect(
            path or "", timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False
        )
    db.row_factory = sqlite3.Row
    db.create_function("is_in_reach", 5, is_in_reach, deterministic=True)
    return db


@contextmanager
def transaction(db: sqlite3.Connection, name: str, write: bool) -> Iterator[None]:
    if db.in_transaction:
        yield
        return
    with explained(name):
        db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        try:
            yield
            db.commit()
        finally:
            db.rollback()


@contextmanager
def explained(name: str) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        is_damaged = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT
        raise StoreError(name, _DAMAGED.format(error) if is_damaged else str(error)) from error
    except orjson.JSONDecodeError as error:
        raise StoreError(name, _DAMAGED.format("a stored value cannot be read")) from error


def is_empty(db: sqlite3.Connection) -> bool:
    return not db.execute("SELECT 1 FROM sqlite_master LIMIT 1").fetchone()


def format_version(db: sqlite3.Connection, name: str) -> int:
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise StoreError(name, "not an event store")
    version = db.execute("PRAGMA user_version").fetchone()[0]
    if not 1 <= version <= FORMAT_VERSION:
        cause = f"its format is version {version}, and this release reads up to {FORMAT_VERSION}"
        raise StoreError(name, cause)
    return version


def create_tables(db: sqlite3.Connection, scenario: Scenario) -> None:
    """Those that the file lacks."""
    for path in sorted(Path(__file__).with_name("schema").glob("*.sql")):
        for statement in path.read_text("utf-8").split(";\n"):
            db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    save_scenario(db, scenario)


def saved_scenario(db: sqlite3.Connection) -> Scenario:
    return Scenario.from_dict(orjson.loads(setting(db, "scenario")))


def save_scenario(db: sqlite3.Connection, scenario: Scenario) -> None:
    """With an index for each slot that rows can be sorted by."""
    save_setting(db, "scenario", dumps(scenario.to_dict()))
    indexes = "SELECT name FROM sqlite_master WHERE name GLOB 'events_by_value_*'"
    for (index,) in db.execute(indexes).fetchall():
        db.execute(f"DROP INDEX {index}")
    for number, key in enumerate(sort_keys(scenario).values()):
        db.execute(f"CREATE INDEX events_by_value_{number} ON events (dismissed, {key})")


def setting(db: sqlite3.Connection, name: str) -> Any:
    row = db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
    return row[0] if row else None


def save_setting(db: sqlite3.Connection, name: str, value: str | bytes) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))
