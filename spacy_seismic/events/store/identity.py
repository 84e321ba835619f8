"""Gives each shock a lasting event id, and moves the reports to the events of their shocks."""

import hashlib
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable

from spacy_seismic.events.instants import now
from spacy_seismic.events.resolve.settling import pin_of
from spacy_seismic.events.store.database import dumps
from spacy_seismic.events.store.pending import Pending

_AMONG = "IN (SELECT value FROM json_each(?))"


def heir_of(db: sqlite3.Connection, event_id: str) -> str:
    """The event that this one went into, or else itself."""
    row = db.execute("SELECT event FROM aliases WHERE id = ?", (event_id,)).fetchone()
    return row[0] if row else event_id


def new_event(db: sqlite3.Connection, report_ids: Iterable[int]) -> str:
    """Named after its first text, so that the same texts give the same id in any order."""
    rows = db.execute(
        f"""SELECT NOT opens, coalesce(instant, 1e18), json_extract(report, '$.digest'), position
        FROM reports WHERE id {_AMONG}""",
        (dumps(list(report_ids)),),
    )
    seed = str(min(map(tuple, rows), default=())[1:])
    taken = "SELECT 1 FROM events WHERE id = :id UNION SELECT 1 FROM aliases WHERE id = :id"
    while True:
        seed = hashlib.blake2b(seed.encode(), digest_size=5).hexdigest()
        if not db.execute(taken, {"id": (event := f"ev{seed}")}).fetchone():
            db.execute("INSERT INTO events (id, created) VALUES (?, ?)", (event, now()))
            return event


def move_all(db: sqlite3.Connection, event: str, heir: str) -> None:
    db.execute("UPDATE claims SET event = ? WHERE event = ?", (heir, event))
    repeating = "UPDATE reports SET toll_event = ? WHERE toll_event = ? AND toll_event != event"
    db.execute(repeating, (heir, event))
    own = """UPDATE reports SET event = :heir,
        toll_event = iif(toll_event = event, :heir, toll_event) WHERE event = :event"""
    db.execute(own, {"heir": heir, "event": event})


def retire(db: sqlite3.Connection, event: str, heir: str | None) -> None:
    """Remove the event, leaving its id to lead to its heir."""
    numbers = "SELECT number FROM events WHERE id = ?"
    db.execute(f"DELETE FROM event_words WHERE rowid IN ({numbers})", (event,))
    db.execute("DELETE FROM events WHERE id = ?", (event,))
    if heir:
        db.execute("UPDATE shock_events SET event = ? WHERE event = ?", (heir, event))
        db.execute("UPDATE aliases SET event = ? WHERE event = ?", (heir, event))
        db.execute("INSERT INTO aliases VALUES (?, ?)", (event, heir))
    else:
        db.execute("DELETE FROM shock_events WHERE event = ?", (event,))


class Identities:
    def __init__(self, db: sqlite3.Connection, pending: Pending) -> None:
        self.db, self.pending = db, pending
        self.moves: dict[str, Counter[str]] = defaultdict(Counter)

    def settle(self) -> None:
        """Leaves in `pending.events` those whose rows must be derived again."""
        query = f"SELECT id, shock, toll_shock FROM sightings WHERE id {_AMONG}"
        sightings = self.db.execute(query, (dumps(list(self.pending.sightings)),)).fetchall()
        keys = {key for row in sightings for key in row[1:] if key} | self.pending.shocks
        events = self._events_of(keys)
        self.pending.events.update(events[key] for key in self.pending.shocks if key in events)
        for sighting, shock, toll_shock in sightings:
            self._move(sighting, events.get(shock), events.get(toll_shock))
        for event in sorted(self.pending.events):
            if not self.db.execute("SELECT 1 FROM reports WHERE event = ?", (event,)).fetchone():
                heirs = self.moves[event].most_common(1)
                retire(self.db, event, heirs[0][0] if heirs else None)
                self.pending.events.remove(event)

    def _events_of(self, keys: set[str]) -> dict[str, str]:
        events, unnamed = {}, []
        for key in sorted(keys):
            if not self._first("SELECT 1 FROM sightings WHERE shock = ?", key):
                self.db.execute("DELETE FROM shock_events WHERE key = ?", (key,))
            elif pin := pin_of(key):
                events[key] = self._name(key, heir_of(self.db, pin))
            elif event := self._first("SELECT event FROM shock_events WHERE key = ?", key):
                events[key] = event
            else:
                unnamed.append(key)
        members = {key: self._members(key) for key in unnamed}
        for key in sorted(unnamed, key=lambda key: -len(members[key])):
            event = self._sharing_entry(key) or self._inherited(members[key])
            events[key] = self._name(key, event or new_event(self.db, members[key]))
        return events

    def _members(self, key: str) -> dict[int, str | None]:
        """The shock's reports, each with the event that it was in."""
        query = """SELECT reports.id, event FROM sightings
            JOIN reports ON reports.sighting = sightings.id WHERE shock = ?"""
        return dict(self.db.execute(query, (key,)).fetchall())

    def _sharing_entry(self, key: str) -> str | None:
        """Texts far apart in time may each find one catalogue entry."""
        query = """SELECT event FROM shocks AS ours JOIN shocks AS theirs USING (entry)
            JOIN shock_events ON shock_events.key = theirs.key JOIN events ON events.id = event
            WHERE ours.key = ? AND coalesce(events.catalog_id, entry) = entry
            ORDER BY theirs.step"""
        return self._first(query, key)

    def _inherited(self, members: dict[int, str | None]) -> str | None:
        """The event that most of the reports were in, unless another shock goes on under it."""
        for event, _ in Counter(filter(None, members.values())).most_common():
            if not self._first("SELECT 1 FROM shock_events WHERE event = ?", event):
                return self._first("SELECT id FROM events WHERE id = ?", event)
        return None

    def _name(self, key: str, event: str) -> str:
        self.db.execute("REPLACE INTO shock_events VALUES (?, ?)", (key, event))
        return event

    def _move(self, sighting: int, event: str | None, toll_event: str | None) -> None:
        query = """SELECT id, event, toll_event FROM reports
            WHERE sighting = ? AND (event IS NOT ? OR toll_event IS NOT ?)"""
        for report, *before in self.db.execute(query, (sighting, event, toll_event)).fetchall():
            update = "UPDATE reports SET event = ?, toll_event = ? WHERE id = ?"
            self.db.execute(update, (event, toll_event, report))
            update = "UPDATE claims SET event = iif(is_harm, ?, ?) WHERE report = ?"
            self.db.execute(update, (toll_event, event, report))
            self.pending.events.update(filter(None, (*before, event, toll_event)))
            if before[0] and event:
                self.moves[before[0]][event] += 1

    def _first(self, query: str, *values: str) -> str | None:
        row = self.db.execute(query, values).fetchone()
        return row[0] if row else None
