"""The analyst's decisions, each with its line in the event's history.

Each pins the event's texts to it, so that no later run undoes it.
"""

import sqlite3
from collections.abc import Collection
from typing import Any, Literal, cast

import orjson

from spacy_seismic.document import fill_of, size_of
from spacy_seismic.events.instants import now
from spacy_seismic.events.slots import is_toll
from spacy_seismic.events.store import history, identity, text_reading
from spacy_seismic.events.store.catalogues import Catalogue
from spacy_seismic.events.store.changes import Changes
from spacy_seismic.events.store.database import dumps
from spacy_seismic.events.store.reading import NotFound, claimed_values, stored_event
from spacy_seismic.events.values.claims import SourcedFill
from spacy_seismic.events.values.corrections import Corrections, corrected
from spacy_seismic.events.values.wording import in_words

NO_LINK = ""
Fate = Literal["stay", "move", "copy"]  # of an event's corrections, when it is split


def dismiss(changes: Changes, event_id: str, dismissed: bool) -> None:
    row = stored_event(changes.db, event_id)
    _decide(changes, row, dismissed=dismissed, dismissed_toll=row["deaths"], revived=False)
    _note(changes, event_id, "dismiss", "dismissed it" if dismissed else "brought it back")


def correct(changes: Changes, event_id: str, slot: str, value: Any) -> None:
    row = stored_event(changes.db, event_id)
    near = None if row["lat"] is None else (row["lat"], row["lon"])
    last_published = orjson.loads(row["summary"])["last_published"]
    fills = corrected(slot, value, changes.scenario, near, last_published)
    if is_toll(slot, changes.scenario) and fills[slot]:
        claimed = claimed_values(changes.db, changes.scenario, row["id"])
        cast(SourcedFill, fills[slot])["replaced"] = size_of(fill_of(claimed, slot)) or 0
    _decide(changes, row, corrections=dumps(_corrections(row) | fills))
    given = fills[slot] or []
    words = ", ".join(map(in_words, given if isinstance(given, list) else [given]))
    text = f"corrected {slot} to {words}" if given else f"emptied {slot}"
    _note(changes, event_id, "correct", text)


def uncorrect(changes: Changes, event_id: str, slot: str) -> None:
    row = stored_event(changes.db, event_id)
    corrections = _corrections(row)
    corrections.pop(slot, None)
    _decide(changes, row, corrections=dumps(corrections))
    _note(changes, event_id, "uncorrect", f"undid the correction of {slot}")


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
    if catalog_id is None:
        _note(changes, event_id, "relink", "left its link to the texts")
    else:
        _note(changes, event_id, "link", f"linked it to {catalog_id or 'no catalogue entry'}")


def merge(changes: Changes, event_id: str, other_id: str, with_corrections: bool) -> str:
    db = changes.db
    kept, other = stored_event(db, event_id), stored_event(db, other_id)
    if kept["id"] == other["id"]:
        raise ValueError("an event cannot be merged with itself")
    _note(changes, event_id, "merge", f"merged {other_id} into it")
    _decide(changes, other)
    offered = _corrections(other) if with_corrections else {}
    brought = {name: fills for name, fills in offered.items() if name not in _corrections(kept)}
    link = other["link"] if kept["link"] is None else kept["link"]
    aliases = db.execute("SELECT id FROM aliases WHERE event = ?", (other["id"],))
    state = {"event": dict(other), "brought": brought, "aliases": [row[0] for row in aliases]}
    db.execute("REPLACE INTO merges VALUES (?, ?)", (other["id"], dumps(state)))
    _decide(changes, kept, corrections=dumps(brought | _corrections(kept)), link=link)
    changes.pending.events.remove(other["id"])
    identity.move_all(db, other["id"], kept["id"])
    identity.retire(db, other["id"], kept["id"])
    return kept["id"]


def unmerge(changes: Changes, other_id: str) -> None:
    db, kept = changes.db, stored_event(changes.db, other_id)
    stored = db.execute("SELECT state FROM merges WHERE id = ?", (other_id,)).fetchone()
    if stored is None or kept["id"] == other_id:
        raise ValueError(f"{other_id} has not been merged into another event")
    _note(changes, kept["id"], "unmerge", f"undid the merge of {other_id}")
    state = orjson.loads(stored[0])
    other, corrections = state["event"], _corrections(kept)
    for name, fills in state["brought"].items():
        if name in corrections and corrections[name] == fills:
            del corrections[name]
    link = None if other["link"] and kept["link"] == other["link"] else kept["link"]
    # Texts that came while the two were one are left unpinned, to find their own event.
    update = "UPDATE events SET corrections = ?, link = ?, changed = ? WHERE id = ?"
    db.execute(update, (dumps(corrections), link, now(), kept["id"]))
    _match_again(changes, kept["id"])
    db.execute("DELETE FROM merges WHERE id = ?", (other_id,))
    db.execute("DELETE FROM aliases WHERE id = ?", (other_id,))
    for alias in state["aliases"]:
        db.execute("UPDATE aliases SET event = ? WHERE id = ?", (other_id, alias))
    other["summary"] = "{}"  # to be derived again, and not announced as new
    db.execute(f"INSERT INTO events ({', '.join(other)}) VALUES (:{', :'.join(other)})", other)
    changes.pending.events.add(other_id)
    _note(changes, other_id, "unmerge", "made it an event of its own again")


def split(changes: Changes, event_id: str, text_ids: Collection[int], corrections: Fate) -> str:
    db, old = changes.db, stored_event(changes.db, event_id)
    _decide(changes, old)
    rows = _reports(db, old["id"])
    leaving = [row for row in rows if row["text_id"] in text_ids]
    staying = [row for row in rows if row["text_id"] not in text_ids]
    if not leaving or not any(row["opens"] for row in staying):
        raise ValueError("choose some of the event's texts, and leave at least one report")
    if not any(row["opens"] for row in leaving):
        _detach(changes, leaving)
        _note(changes, old["id"], "split", f"detached {len(text_ids)} of its texts")
        return old["id"]
    new = _merged_away(db, leaving, staying, old["id"])
    new = new or identity.new_event(db, [row["id"] for row in leaving])
    changes.reports.pin(leaving, new)
    update = "UPDATE events SET corrections = ? WHERE id = ?"
    if corrections != "stay":
        db.execute(update, (old["corrections"], new))
    if corrections == "move":
        db.execute(update, ("{}", old["id"]))
    _note(changes, old["id"], "split", f"moved {len(text_ids)} of its texts to {new}")
    _note(changes, new, "split", f"split it from {old['id']}")
    return new


def reattach(changes: Changes, event_id: str, text_ids: Collection[int]) -> None:
    db, event = changes.db, stored_event(changes.db, event_id)
    for text_id in text_ids:
        query = "DELETE FROM detached WHERE text_id = ? RETURNING position"
        positions = db.execute(query, (text_id,)).fetchall()
        if not positions:
            raise ValueError(f"text {text_id} has not been detached")
        changes.texts.replace(text_id, changes.texts.record(text_id))
        query = "SELECT id, sighting, pin FROM reports WHERE text_id = ? AND position = ?"
        for (position,) in positions:
            changes.reports.pin(db.execute(query, (text_id, position)).fetchall(), event["id"])
    _decide(changes, event)
    _note(changes, event_id, "reattach", f"put back {len(text_ids)} of its texts")


def restore(changes: Changes, text_id: int) -> str:
    """Once the text is kept, and settled."""
    event_id = place(changes, text_id)
    _note(changes, event_id, "restore", f"restored text {text_id}")
    return event_id


def place(changes: Changes, text_id: int) -> str:
    """The text's event. One that fits none, or only a dismissed one, gets an event of its own."""
    query = "SELECT id, sighting, pin, event FROM reports WHERE text_id = ? ORDER BY position"
    report = changes.db.execute(query, (text_id,)).fetchone()
    if report["event"] and not stored_event(changes.db, report["event"])["dismissed"]:
        return report["event"]
    event = identity.new_event(changes.db, [report["id"]])
    changes.reports.pin([report], event)
    return event


def unrestore(changes: Changes, text_id: int) -> None:
    for event_id in text_reading.text(changes.db, text_id)["event_ids"]:
        _note(changes, event_id, "unrestore", f"undid the restoring of text {text_id}")
    query = "SELECT id, sighting, pin FROM reports WHERE text_id = ?"
    changes.reports.pin(changes.db.execute(query, (text_id,)).fetchall(), None)
    changes.texts.set_kept(text_id, False)


def _note(changes: Changes, event_id: str, action: str, text: str) -> None:
    history.note(changes.db, identity.heir_of(changes.db, event_id), changes.user, action, text)


def _detach(changes: Changes, mentions: list[sqlite3.Row]) -> None:
    """A mention says too little to be an event of its own."""
    for row in mentions:
        text_id = row["text_id"]
        changes.db.execute("REPLACE INTO detached VALUES (?, ?)", (text_id, row["position"]))
        changes.texts.replace(text_id, changes.texts.record(text_id))


def _merged_away(
    db: sqlite3.Connection, leaving: list[sqlite3.Row], staying: list[sqlite3.Row], event: str
) -> str | None:
    """A split that undoes a merge gives the texts their event's id back."""
    pins = {row["pin"] for row in leaving} - {row["pin"] for row in staying} - {event}
    if not pins:
        return None
    former = min(pins)
    db.execute("DELETE FROM aliases WHERE id = ?", (former,))
    db.execute("DELETE FROM merges WHERE id = ?", (former,))
    db.execute("INSERT INTO events (id, created) VALUES (?, ?)", (former, now()))
    return former


def _corrections(row: sqlite3.Row) -> Corrections:
    return orjson.loads(row["corrections"])


def _reports(db: sqlite3.Connection, event_id: str) -> list[sqlite3.Row]:
    query = """SELECT id, text_id, position, opens, sighting, pin, inherited FROM reports
        WHERE event = ?"""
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
    _match_again(changes, event_id)


def _match_again(changes: Changes, event_id: str) -> None:
    """Texts are matched against the event as it now stands."""
    query = """SELECT DISTINCT sightings.id, step FROM reports
        JOIN sightings ON sightings.id = reports.sighting WHERE event = ?"""
    for sighting, step in changes.db.execute(query, (event_id,)):
        changes.pending.sightings.add(sighting)
        changes.pending.steps.add(step)
    changes.pending.events.add(event_id)
