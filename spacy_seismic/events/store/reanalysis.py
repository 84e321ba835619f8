"""Runs a model over the stored texts again."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import fields
from typing import Any

from spacy_seismic.document import Document, Record
from spacy_seismic.events.store import decisions, migrations, text_reading
from spacy_seismic.events.store.changes import Changes

BATCH = 200
Extract = Callable[[list[Document]], Iterable[Record]]


def reanalyse(
    db: sqlite3.Connection,
    transaction: Callable[[], AbstractContextManager[Changes]],
    extract: Extract,
) -> int:
    """A batch per transaction, so that others may write meanwhile. How many records changed."""
    changed = last = 0
    while stored := text_reading.records_after(db, last, BATCH):
        records = list(extract([_document(record) for record in stored.values()]))
        with transaction() as changes:
            for (text_id, before), record in zip(stored.items(), records, strict=True):
                if record != before:
                    changes.texts.replace(text_id, record)
                    changed += 1
        last = max(stored)
    with transaction() as changes:
        migrations.release_inherited(changes)
    with transaction() as changes:
        for text_id in text_reading.restored_but_unplaced(db):
            decisions.place(changes, text_id)
    return changed


def _document(record: Record) -> Document:
    stated: dict[str, Any] = dict(record)
    return Document(**{f.name: stated[f.name] for f in fields(Document) if f.name in stated})
