"""Who decided what about an event, and when."""

import sqlite3
from typing import TypedDict, cast

from spacy_seismic.events.instants import now


class Decision(TypedDict):
    at: str
    user: str | None
    action: str
    text: str  # "corrected deaths to 12"


def note(db: sqlite3.Connection, event_id: str, user: str | None, action: str, text: str) -> None:
    insert = "INSERT INTO history (event, at, user, action, text) VALUES (?, ?, ?, ?, ?)"
    db.execute(insert, (event_id, now(), user, action, text))


def decisions_on(db: sqlite3.Connection, event_id: str) -> list[Decision]:
    """Oldest first, with those on the events that were merged into it."""
    query = """SELECT at, user, action, text FROM history
        WHERE event IN (SELECT :id UNION SELECT id FROM aliases WHERE event = :id)
        ORDER BY number"""
    return [cast(Decision, dict(row)) for row in db.execute(query, {"id": event_id})]
