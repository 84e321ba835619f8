"""Makes a file ready for use as a store: a new one is laid out, and an old one migrated."""

import sqlite3

from spacy_seismic.events.store import database, migrations
from spacy_seismic.events.store.database import StoreError
from spacy_seismic.scenario import Scenario


def prepare(db: sqlite3.Connection, name: str, wanted: Scenario | None) -> Scenario:
    """Returns the store's scenario. Each test is made again under the lock, for other processes."""
    if database.is_empty(db):
        db.execute("PRAGMA journal_mode = WAL")
        with database.transaction(db, name, write=True):
            if database.is_empty(db):
                database.create_tables(db, wanted or database.quake_scenario())
    if database.format_version(db, name) == 1:
        with database.transaction(db, name, write=True):
            if database.format_version(db, name) == 1:
                migrations.from_format_1(db)
    saved = database.saved_scenario(db)
    if wanted and wanted.name != saved.name:
        raise StoreError(name, f"it holds {saved.name} events, not {wanted.name}; use another --db")
    if wanted and wanted != saved:
        with database.transaction(db, name, write=True):
            database.save_scenario(db, wanted)
    return wanted or saved
