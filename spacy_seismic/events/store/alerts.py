"""The alerts that were raised, and those that each destination has yet to accept."""

import secrets
import sqlite3
import time
from collections.abc import Collection
from typing import Any, Literal, NamedTuple, TypedDict

import orjson

from spacy_seismic.events.instants import DAY_SECONDS, iso, now
from spacy_seismic.events.store.database import dumps, save_setting, setting
from spacy_seismic.events.store.filters import Filter
from spacy_seismic.events.store.reading import condition
from spacy_seismic.events.values.wording import Figure, one_line, when

Kind = Literal["new", "deaths", "toll", "tsunami", "source"]
HELD_SECONDS = 7 * DAY_SECONDS
_EVENT = "coalesce((SELECT event FROM aliases WHERE aliases.id = subject), subject)"
_PASSES = f"(kind = 'source' OR EXISTS (SELECT 1 FROM events WHERE id = {_EVENT} AND {{}}))"


class Message(TypedDict):
    """As things stood when it was raised."""

    heading: str
    lines: list[str]
    figures: list[Figure]
    is_grave: bool  # it tells of deaths, a tsunami, a strong quake or a source


class Alert(NamedTuple):
    number: int
    raised: str
    kind: Kind
    subject: str  # an event's id, or a source's address
    message: Message
    failures: int = 0  # of sending it to one destination


def raise_alert(
    db: sqlite3.Connection, kind: Kind, subject: str, message: Message, figure: float | None = None
) -> None:
    """In the transaction of its cause, so that neither is stored without the other."""
    insert = "INSERT INTO alerts (raised, kind, subject, figure, message) VALUES (?, ?, ?, ?, ?)"
    number = db.execute(insert, (now(), kind, subject, figure, dumps(message))).lastrowid
    db.execute("INSERT INTO outbox (destination, alert) SELECT key, ? FROM destinations", (number,))


def raise_source_down(db: sqlite3.Connection, address: str, error: str, since: str | None) -> None:
    """Once a day at most, however often it comes and goes."""
    recent = "SELECT 1 FROM alerts WHERE subject = ? AND raised > ?"
    if not db.execute(recent, (address, iso(time.time() - DAY_SECONDS))).fetchone():
        lines = [one_line(error), f"Last read: {when(since) if since else 'never'}"]
        heading = one_line(f"Source down: {address}")
        message = Message(heading=heading, lines=lines, figures=[], is_grave=True)
        raise_alert(db, "source", address, message)


def latest(db: sqlite3.Connection, where: Filter, limit: int) -> list[Alert]:
    test, values = condition(db, where, by_day=True)
    query = f"""SELECT number, raised, kind, {_EVENT}, message FROM alerts
        WHERE {_PASSES.format(test)} ORDER BY number DESC LIMIT ?"""
    return [_alert(*row) for row in db.execute(query, (*values, limit))]


def salt(db: sqlite3.Connection) -> bytes:
    """For the keys of this store's destinations."""
    if setting(db, "salt") is None:
        save_setting(db, "salt", secrets.token_bytes(16))
    return setting(db, "salt")


def send_to(db: sqlite3.Connection, keys: Collection[str]) -> None:
    """A new destination takes over what a dropped one was owed: its URL may have been mended."""
    known = {key for (key,) in db.execute("SELECT key FROM destinations")}
    dropped = dumps(sorted(known - set(keys)))
    for key in set(keys) - known:
        db.execute("INSERT INTO destinations VALUES (?)", (key,))
        inherit = """INSERT OR IGNORE INTO outbox SELECT ?, alert, 0, held FROM outbox
            WHERE destination IN (SELECT value FROM json_each(?))"""
        db.execute(inherit, (key, dropped))
    db.execute("DELETE FROM destinations WHERE key IN (SELECT value FROM json_each(?))", (dropped,))


class Outbox:
    def __init__(self, db: sqlite3.Connection, destination: str) -> None:
        self.db, self.destination = db, destination

    def is_empty(self) -> bool:
        query = "SELECT 1 FROM outbox WHERE destination = ?"
        return not self.db.execute(query, (self.destination,)).fetchone()

    def due(self, where: Filter) -> list[Alert]:
        """Oldest first. An event's last alert is held, in case it comes to pass the filters."""
        test, values = condition(self.db, where, by_day=True)
        query = f"""SELECT number, raised, kind, {_EVENT}, message, failures, held,
            {_PASSES.format(test)}, number = (
                SELECT max(number) FROM alerts AS later WHERE later.subject = alerts.subject
            ) FROM outbox JOIN alerts ON number = alert WHERE destination = ? ORDER BY alert"""
        due, oldest = [], iso(time.time() - HELD_SECONDS)
        rows = self.db.execute(query, (*values, self.destination)).fetchall()
        for *fields, held, passes, is_last in rows:
            alert = _alert(*fields)
            if held and (not is_last or alert.raised < oldest):
                self.remove([alert])
            elif passes:
                due.append(alert)
            elif not held:
                self._change("UPDATE outbox SET held = 1", [alert])
        return due

    def remove(self, alerts: list[Alert]) -> None:
        self._change("DELETE FROM outbox", alerts)

    def note_failure(self, alerts: list[Alert]) -> None:
        self._change("UPDATE outbox SET failures = failures + 1, held = 0", alerts)

    def _change(self, statement: str, alerts: list[Alert]) -> None:
        keys = [(self.destination, alert.number) for alert in alerts]
        self.db.executemany(f"{statement} WHERE destination = ? AND alert = ?", keys)


def _alert(*columns: Any) -> Alert:
    number, raised, kind, subject, message, *failures = columns
    return Alert(number, raised, kind, subject, orjson.loads(message), *failures)
