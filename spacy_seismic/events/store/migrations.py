"""Brings a store that an earlier release wrote to the present format, in one transaction."""

import sqlite3
from collections import defaultdict
from dataclasses import replace

import orjson

from spacy_seismic.collect.redaction import without_secrets
from spacy_seismic.document import Record, fill_of, size_of
from spacy_seismic.events.slots import is_toll
from spacy_seismic.events.store.changes import Changes
from spacy_seismic.events.store.database import create_tables, dumps, quake_scenario, saved_scenario
from spacy_seismic.events.store.reading import claimed_values
from spacy_seismic.events.store.sources import Sources
from spacy_seismic.events.store.texts import digest_of
from spacy_seismic.scenario import Scenario


def from_format_1(db: sqlite3.Connection) -> None:
    """Each event keeps its id and its texts, which are held in it until they are analysed again."""
    scenario = saved_scenario(db)
    if scenario.earthquakes:
        scenario = replace(scenario, slots=scenario.slots | quake_scenario().slots)
    # A restored text had no pin, yet a row of such texts alone is the analyst's decision.
    query = """SELECT text_id, position, event,
            pin IS NOT NULL OR min(kept OR NOT opens) OVER (PARTITION BY event) AS decided
        FROM reports JOIN texts ON texts.id = text_id"""
    placings = db.execute(query).fetchall()
    _reshape(db, scenario)
    _remove_secrets_of_catalogues(db)
    Sources(db).remove_secrets()
    changes = Changes(db, scenario)
    for (text_id,) in db.execute("SELECT id FROM texts").fetchall():
        changes.texts.replace(text_id, _without_secrets(db, text_id, changes.texts.record(text_id)))
    _hold(changes, placings)
    alerted = db.execute("SELECT alerted, dismissed, id FROM events").fetchall()
    changes.settle()
    # The new rules may read a higher toll in the same texts, which is no news.
    restore = """UPDATE events SET alerted = ?, dismissed = ?, revived = 0, dismissed_toll = deaths
        WHERE id = ?"""
    db.executemany(restore, map(tuple, alerted))
    _note_replaced_tolls(db, scenario)


def release_inherited(changes: Changes) -> None:
    """Let the texts of a migrated store find their events anew."""
    query = "SELECT id, sighting, pin FROM reports WHERE inherited"
    changes.reports.pin(changes.db.execute(query).fetchall(), None)


def _reshape(db: sqlite3.Connection, scenario: Scenario) -> None:
    for table in ("reports", "nodes", "reaches"):
        db.execute(f"DROP TABLE {table}")
    db.execute("DROP INDEX events_by_band")
    db.execute("ALTER TABLE texts ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0")
    db.execute("ALTER TABLE events DROP COLUMN sighting")
    for column in ("dismissed_toll REAL", "revived INTEGER NOT NULL DEFAULT 0", "link TEXT"):
        db.execute(f"ALTER TABLE events ADD COLUMN {column}")
    create_tables(db, scenario)


def _remove_secrets_of_catalogues(db: sqlite3.Connection) -> None:
    for (name,) in db.execute("SELECT name FROM catalogs").fetchall():
        if (clean := without_secrets(name)) != name:
            for table, column in (
                ("catalogs", "name"),
                ("quakes", "catalog"),
                ("coverage", "catalog"),
            ):
                db.execute(
                    f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?", (clean, name)
                )
                db.execute(f"DELETE FROM {table} WHERE {column} = ?", (name,))


def _without_secrets(db: sqlite3.Connection, text_id: int, record: Record) -> Record:
    clean = record.copy()
    if isinstance(record["id"], str):
        clean["id"] = without_secrets(record["id"])
    if url := record.get("url"):
        clean["url"] = without_secrets(url)
    if clean != record:
        db.execute("UPDATE texts SET document_id = ? WHERE id = ?", (str(clean["id"]), text_id))
        db.execute("INSERT OR IGNORE INTO seen VALUES (?)", (digest_of(clean),))
    return clean


def _hold(changes: Changes, placings: list[sqlite3.Row]) -> None:
    groups: dict[tuple[str, bool], list[sqlite3.Row]] = defaultdict(list)
    query = "SELECT id, sighting, pin FROM reports WHERE text_id = ? AND position = ?"
    for text_id, position, event, decided in placings:
        if event:
            groups[event, not decided] += changes.db.execute(query, (text_id, position))
    for (event, inherited), rows in groups.items():
        changes.reports.pin(rows, event, inherited)


def _note_replaced_tolls(db: sqlite3.Connection, scenario: Scenario) -> None:
    """So that only a toll reported from now on is flagged beside a correction."""
    query = "SELECT id, corrections FROM events WHERE corrections != '{}'"
    changes = Changes(db, scenario)
    for event, stored in db.execute(query).fetchall():
        corrections, claimed = orjson.loads(stored), claimed_values(db, scenario, event)
        for name, fill in corrections.items():
            if fill and is_toll(name, scenario):
                fill["replaced"] = size_of(fill_of(claimed, name)) or 0
        db.execute("UPDATE events SET corrections = ? WHERE id = ?", (dumps(corrections), event))
        changes.pending.events.add(event)
    changes.settle()
