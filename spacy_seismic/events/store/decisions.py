"""The analyst's decisions. Each pins the event's texts to it, so that no later run undoes it."""

import sqlite3
from collections.abc import Collection
from typing import Any, cast

import orjson

from spacy_seismic.document import fill_of, size_of
from spacy_seismic.events.instants import now
from spacy_seismic.events.store import identity
from spacy_seismic.events.store.catalogues import Catalogue
from spacy_seismic.events.store.changes import Changes
from spacy_seismic.events.store.database import dumps
from spacy_seismic.events.store.reading import NotFound, claimed_values, stored_event
from spacy_seismic.events.values.claims import SourcedFill, is_toll
from spacy_seismic.events.values.corrections import Corrections, corrected

NO_LINK = ""


def dismiss(changes: Changes, event_id: str, dismissed: bool) -> None:
    row = stored_event(changes.db, event_id)
    _decide(changes, row, dismissed=dismissed, dismissed_toll=row["deaths"], revived=False)


def correct(changes: Changes, event_id: str, slot: str, value: Any) -> None:
    row = stored_event(changes.db, event_id)
    fills = corrected(slot, value, changes.scenario, row["country"])
    if is_toll(slot, changes.scenario) and fills[slot]:
        claimed = claimed_values(changes.db, changes.scenario, row["id"])
        cast(SourcedFill, fills[slot])["replaced"] = size_of(fill_of(claimed, slot)) or 0
    _decide(changes, row, corrections=dumps(_corrections(row) | fills))


def uncorrect(changes: Changes, event_id: str, slot: str) -> None:
    row = stored_event(changes.db, event_id)
    corrections = _corrections(row)
    corrections.pop(slot, None)
    _decide(changes, row, corrections=dumps(corrections))


def link(changes: Changes, event_id: str, catalog_id: str | None) -> None:
    """`NO_LINK` clears it, and None leaves it to the resolver."""
    row = stored_event(changes.db, event_id)
    if catalog_id:
        if (entry := Catalogue(changes.db).find(catalog_id)) is None:
            raise NotFound(f"no catalogue entry {catalog_id}")
        taken = "SELECT id FROM events WHERE catalog_id = ? AND id != ?"
        if other := changes.db.execute(taken, (entry.id, row["id"])).fetchone():
            raise ValueError(
                f"{catalog_id} is linked to {other[0]}: merge the two, or clear that link"
            )
    _decide(changes, row, link=catalog_id)


def merge(changes: Changes, event_id: str, other_id: str) -> str:
    kept, other = stored_event(changes.db, event_id), stored_event(changes.db, other_id)
    if kept["id"] == other["id"]:
        raise ValueError("an event cannot be merged with itself")
    _decide(changes, other)
    corrections = dumps(_corrections(other) | _corrections(kept))
    link = other["link"] if kept["link"] is None else kept["link"]
    _decide(changes, kept, corrections=corrections, link=link)
    changes.pending.events.remove(other["id"])
    identity.move_all(changes.db, other["id"], kept["id"])
    identity.retire(changes.db, other["id"], kept["id"])
    return kept["id"]


def split(changes: Changes, event_id: str, text_ids: Collection[int]) -> str:
    db, old = changes.db, stored_event(changes.db, event_id)
    _decide(changes, old)
    rows = _reports(db, old["id"])
    leaving = [row for row in rows if row["text_id"] in text_ids]
    staying = [row for row in rows if row["text_id"] not in text_ids]
    if not leaving or not any(row["opens"] for row in staying):
        raise ValueError("choose some of the event's texts, and leave at least one report")
    new = _merged_away(db, leaving, staying, old["id"])
    new = new or identity.new_event(db, [row["id"] for row in leaving])
    changes.reports.pin(leaving, new)
    return new


def place(changes: Changes, text_id: int) -> str:
    """The text's event. One that fits none gets an event of its own."""
    query = "SELECT id, sighting, pin, event FROM reports WHERE text_id = ? ORDER BY position"
    report = changes.db.execute(query, (text_id,)).fetchone()
    if report["event"]:
        return report["event"]
    event = identity.new_event(changes.db, [report["id"]])
    changes.reports.pin([report], event)
    return event


def release(changes: Changes, text_id: int) -> None:
    query = "SELECT id, sighting, pin FROM reports WHERE text_id = ?"
    changes.reports.pin(changes.db.execute(query, (text_id,)).fetchall(), None)
    changes.texts.set_kept(text_id, False)


def _merged_away(
    db: sqlite3.Connection, leaving: list[sqlite3.Row], staying: list[sqlite3.Row], event: str
) -> str | None:
    """A split that undoes a merge gives the texts their event's id back."""
    pins = {row["pin"] for row in leaving} - {row["pin"] for row in staying} - {event}
    if not pins:
        return None
    former = min(pins)
    db.execute("DELETE FROM aliases WHERE id = ?", (former,))
    db.execute("INSERT INTO events (id, created) VALUES (?, ?)", (former, now()))
    return former


def _corrections(row: sqlite3.Row) -> Corrections:
    return orjson.loads(row["corrections"])


def _reports(db: sqlite3.Connection, event_id: str) -> list[sqlite3.Row]:
    query = "SELECT id, text_id, opens, sighting, pin, inherited FROM reports WHERE event = ?"
    return db.execute(query, (event_id,)).fetchall()


def _decide(changes: Changes, event: sqlite3.Row, **columns: Any) -> None:
    db, event_id = changes.db, event["id"]
    columns["changed"] = now()
    assignments = ", ".join(f"{name} = :{name}" for name in columns)
    db.execute(f"UPDATE events SET {assignments} WHERE id = :id", columns | {"id": event_id})
    loose = [row for row in _reports(db, event_id) if row["pin"] is None or row["inherited"]]
    changes.reports.pin(loose, event_id)
    opening = "SELECT text_id FROM reports WHERE event = ? AND opens"
    db.execute(f"UPDATE texts SET kept = 1 WHERE id IN ({opening}) AND NOT kept", (event_id,))
    # Later texts are matched against the event as it now stands.
    query = """SELECT DISTINCT sightings.id, step FROM reports
        JOIN sightings ON sightings.id = reports.sighting WHERE event = ?"""
    for sighting, step in db.execute(query, (event_id,)):
        changes.pending.sightings.add(sighting)
        changes.pending.steps.add(step)
    changes.pending.events.add(event_id)
