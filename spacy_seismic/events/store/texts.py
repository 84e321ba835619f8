"""Texts in the store: every version is kept, and one of each story counts."""

import hashlib
import sqlite3
from dataclasses import asdict
from typing import cast

import orjson

from spacy_seismic.document import Document, Record
from spacy_seismic.events.instants import now, seconds
from spacy_seismic.events.store.database import dumps
from spacy_seismic.events.store.reports import Reports
from spacy_seismic.events.values.stories import is_same_story, supersedes
from spacy_seismic.folding import fold

RIVAL_STORIES = 20  # the latest texts under one id that a new one is compared with


def digest_of(text: Document | Record) -> str:
    """What makes a text the same text, whatever file or line it came from."""
    fields = asdict(text) if isinstance(text, Document) else dict(text)
    content = [fields.get(name) for name in ("title", "text", "published", "source", "url")]
    if fields.get("withdrawn"):
        content.append(fields["id"])
    return hashlib.blake2b(orjson.dumps(content), digest_size=12).hexdigest()


class Texts:
    def __init__(self, db: sqlite3.Connection, reports: Reports) -> None:
        self.db, self.reports = db, reports

    def add(self, record: Record) -> bool:
        """Whether the record was new, or a new version of a stored text."""
        digest = digest_of(record)
        if not self.db.execute("INSERT OR IGNORE INTO seen VALUES (?)", (digest,)).rowcount:
            return False
        rivals = self.db.execute(
            "SELECT * FROM texts WHERE document_id = ? ORDER BY id DESC LIMIT ?",
            (str(record["id"]), RIVAL_STORIES),
        ).fetchall()
        if record.get("withdrawn"):
            self._withdraw(rivals, record)
        for row in rivals:
            stored = orjson.loads(row["record"])
            if stored.get("withdrawn") and not _is_later(record, stored):
                self._insert(record, digest, withdrawn=True)
                return True
            is_live = not (row["withdrawn"] or record.get("withdrawn"))
            if is_live and is_same_story(stored, record, self.reports.scenario):
                if _is_later(stored, record) and supersedes(stored, record):
                    self._keep_version(row["id"], digest, now(), dumps(record))
                    return False
                if supersedes(record, stored):
                    self._supersede(row, record)
                    return True
        self._insert(record, digest, withdrawn=bool(record.get("withdrawn")))
        return True

    def replace(self, text_id: int, record: Record) -> None:
        """Write over the text's record: a new analysis of it, or a new version."""
        row = self.db.execute("SELECT * FROM texts WHERE id = ?", (text_id,)).fetchone()
        if (digest := digest_of(record)) != row["digest"]:
            self.db.execute(
                "INSERT INTO text_words (text_words, rowid, words) VALUES ('delete', ?, ?)",
                (text_id, _searchable(orjson.loads(row["record"]))),
            )
            self._index(text_id, record)
        opens = bool(record.get("relevant") or row["kept"]) and not row["withdrawn"]
        self.db.execute(
            "UPDATE texts SET digest = ?, filtered = ?, relevance = ?, record = ? WHERE id = ?",
            (digest, not opens, record.get("relevance") or 0, dumps(record), text_id),
        )
        self.reports.write(text_id, digest, None if row["withdrawn"] else record, opens)

    def set_kept(self, text_id: int, kept: bool, record: Record | None = None) -> None:
        """The analyst's word that it is relevant, or the end of that."""
        update = "UPDATE texts SET kept = ?, withdrawn = withdrawn AND NOT ? WHERE id = ?"
        self.db.execute(update, (kept, kept, text_id))
        self.replace(text_id, record or self.record(text_id))

    def record(self, text_id: int) -> Record:
        stored = self.db.execute("SELECT record FROM texts WHERE id = ?", (text_id,)).fetchone()
        return cast(Record, orjson.loads(stored[0]))

    def _insert(self, record: Record, digest: str, withdrawn: bool) -> None:
        opens = bool(record.get("relevant")) and not withdrawn
        relevance = record.get("relevance") or 0
        added = self.db.execute(
            "INSERT INTO texts VALUES (NULL, ?, ?, ?, ?, ?, 0, ?, ?)",
            (str(record["id"]), digest, now(), not opens, relevance, dumps(record), withdrawn),
        )
        text_id = added.lastrowid or 0
        self._index(text_id, record)
        if not withdrawn and (opens or record.get("mentioned")):
            self.reports.write(text_id, digest, record, opens)

    def _supersede(self, row: sqlite3.Row, record: Record) -> None:
        self._keep_version(row["id"], row["digest"], row["received"], row["record"])
        if not _is_later(record, orjson.loads(row["record"])):
            # Nothing but their order tells which is the newer, so a return to this one counts.
            self.db.execute("DELETE FROM seen WHERE digest = ?", (row["digest"],))
        self.db.execute("UPDATE texts SET received = ? WHERE id = ?", (now(), row["id"]))
        self.replace(row["id"], record)

    def _keep_version(self, text_id: int, digest: str, received: str, record: str) -> None:
        insert = "INSERT OR IGNORE INTO versions VALUES (?, ?, ?, ?)"
        self.db.execute(insert, (text_id, digest, received, record))

    def _withdraw(self, rows: list[sqlite3.Row], notice: Record) -> None:
        for row in rows:
            stored = orjson.loads(row["record"])
            if not _is_later(stored, notice):
                self.db.execute("UPDATE texts SET withdrawn = 1 WHERE id = ?", (row["id"],))
                self.replace(row["id"], stored)

    def _index(self, text_id: int, record: Record) -> None:
        insert = "INSERT INTO text_words (rowid, words) VALUES (?, ?)"
        self.db.execute(insert, (text_id, _searchable(record)))


def _is_later(record: Record, other: Record) -> bool:
    ours, theirs = seconds(record.get("published")), seconds(other.get("published"))
    return ours is not None and theirs is not None and ours > theirs


def _searchable(record: Record) -> str:
    parts = (record.get("title"), record.get("source"), record.get("text"))
    return fold(" ".join(part or "" for part in parts)[:2000])
