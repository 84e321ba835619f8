"""What the dashboard and the learner ask about texts."""

import sqlite3
from collections.abc import Iterator
from typing import TypedDict, cast

import orjson

from spacy_seismic.document import Record
from spacy_seismic.events.instants import DAY_SECONDS
from spacy_seismic.events.store.reading import NotFound, Page
from spacy_seismic.events.store.search import matching
from spacy_seismic.events.values.corrections import Corrections

FILTERED = "filtered"
NEAR_MISSES = "filtered AND relevance > 0"
UNPLACED = """id IN (SELECT text_id FROM reports WHERE event IS NULL AND opens)
    AND NOT EXISTS (SELECT 1 FROM reports WHERE text_id = texts.id AND opens AND event NOT NULL)"""


class Labels(TypedDict):
    """What the analyst's decisions say of a text."""

    relevant: bool
    corrections: Corrections


class StoredText(Record, total=False):
    text_id: int
    received: str
    filtered: bool
    event_ids: list[str]
    decision: Labels


def text(db: sqlite3.Connection, text_id: int) -> StoredText:
    row = db.execute("SELECT * FROM texts WHERE id = ?", (text_id,)).fetchone()
    if row is None:
        raise NotFound(f"no text {text_id}")
    return _text(db, row)


def versions(db: sqlite3.Connection, text_id: int) -> list[StoredText]:
    query = """SELECT record, received FROM versions WHERE text_id = :id
        AND digest != (SELECT digest FROM texts WHERE id = :id) ORDER BY received"""
    found = []
    for record, received in db.execute(query, {"id": text_id}):
        found.append(cast(StoredText, orjson.loads(record) | {"received": received}))
    return found


def page(
    db: sqlite3.Connection, test: str, search: str | None, limit: int, offset: int
) -> Page[StoredText]:
    """Last in first."""
    values = list(filter(None, [matching(search)]))
    if values:
        test += " AND id IN (SELECT rowid FROM text_words(?))"
    query = f"SELECT * FROM texts WHERE {test} ORDER BY id DESC LIMIT ? OFFSET ?"
    items = [_text(db, row) for row in db.execute(query, (*values, limit, offset))]
    return Page(items, db.execute(f"SELECT count(*) FROM texts WHERE {test}", values).fetchone()[0])


def count(db: sqlite3.Connection) -> int:
    return db.execute("SELECT coalesce(max(id), 0) FROM texts").fetchone()[0]


def records_after(db: sqlite3.Connection, text_id: int, limit: int) -> dict[int, Record]:
    query = "SELECT id, record FROM texts WHERE id > ? ORDER BY id LIMIT ?"
    return {row["id"]: orjson.loads(row["record"]) for row in db.execute(query, (text_id, limit))}


def decided(db: sqlite3.Connection) -> Iterator[StoredText]:
    rows = db.execute(
        """SELECT texts.*, min(dismissed) AS dismissed, corrections
        FROM texts JOIN reports ON text_id = texts.id JOIN events ON events.id = event
        WHERE kept AND opens GROUP BY texts.id ORDER BY texts.id"""
    )
    for row in rows:
        record, corrections = _text(db, row), orjson.loads(row["corrections"])
        if row["dismissed"] or corrections or not record.get("relevant"):
            record["decision"] = {"relevant": not row["dismissed"], "corrections": corrections}
            yield record


def restored_but_unplaced(db: sqlite3.Connection) -> list[int]:
    return [text_id for (text_id,) in db.execute(f"SELECT id FROM texts WHERE kept AND {UNPLACED}")]


def placings(db: sqlite3.Connection, digest: str) -> list[tuple[str | None, str | None]]:
    """The event and catalogue entry of each event that the text reports."""
    query = """SELECT event, catalog_id FROM texts JOIN reports ON text_id = texts.id
        LEFT JOIN events ON events.id = event WHERE digest = ? AND opens ORDER BY position"""
    return [(event, catalog_id) for event, catalog_id in db.execute(query, (digest,))]


def published_periods(db: sqlite3.Connection) -> list[tuple[float, float]]:
    """The runs of days on which the reports were published, or their old quakes struck."""
    query = "SELECT DISTINCT step FROM sightings WHERE step < '' ORDER BY step"
    periods: list[tuple[float, float]] = []
    for (day,) in db.execute(query):
        start = float(day * DAY_SECONDS)
        if periods and periods[-1][1] == start:
            start = periods.pop()[0]
        periods.append((start, (day + 1) * DAY_SECONDS))
    return periods


def _text(db: sqlite3.Connection, row: sqlite3.Row) -> StoredText:
    query = "SELECT event FROM reports WHERE text_id = ? AND event NOT NULL ORDER BY position"
    record: StoredText = orjson.loads(row["record"])
    record["text_id"], record["received"] = row["id"], row["received"]
    record["filtered"] = bool(row["filtered"])
    record["event_ids"] = list(dict.fromkeys(event for (event,) in db.execute(query, (row["id"],))))
    if row["withdrawn"]:
        record["withdrawn"] = True
    return record
