"""Takes records into the store, and brings the events that they touch up to date."""

import hashlib
import re
import sqlite3
from collections import Counter, defaultdict
from dataclasses import asdict
from textwrap import shorten

import orjson

from spacy_seismic.document import Document, Event, Record
from spacy_seismic.events import copies
from spacy_seismic.events.forest import Forest
from spacy_seismic.events.grouping import Member, group
from spacy_seismic.events.instants import now, seconds
from spacy_seismic.events.sighting import is_about_quakes, sight_all
from spacy_seismic.events.store.database import dumps
from spacy_seismic.events.store.summaries import summarise
from spacy_seismic.folding import fold
from spacy_seismic.scenario import Scenario

_WORLDWIDE_ID = re.compile(r"https?://|urn:|tag:|nitf:")


def digest_of(text: Document | Record) -> str:
    """What makes a text the same text, whatever file or line it came from."""
    fields = asdict(text) if isinstance(text, Document) else text
    content = [fields.get(name) for name in ("title", "text", "published", "source", "url")]
    return hashlib.blake2b(orjson.dumps(content), digest_size=12).hexdigest()


class Intake:
    """The changes of one transaction. `settle` ends them."""

    def __init__(self, db: sqlite3.Connection, scenario: Scenario) -> None:
        self.db, self.scenario = db, scenario
        self.forest = Forest(db)
        self.stale: set[str] = set()  # events to derive again

    def add(self, record: Record) -> bool:
        """Whether the record was new, or a new version of a stored text."""
        digest = digest_of(record)
        if not self.db.execute("INSERT OR IGNORE INTO seen VALUES (?)", (digest,)).rowcount:
            return False
        rows = self.db.execute(
            "SELECT id, record FROM texts WHERE document_id = ? ORDER BY id DESC LIMIT 20",
            (str(record["id"]),),
        )
        for text_id, stored in rows.fetchall():
            earlier = orjson.loads(stored)
            if _same_story(earlier, record):
                before, after = seconds(earlier.get("published")), seconds(record.get("published"))
                if before and after and after < before:
                    return False
                self.replace(text_id, record)
                return True
        added = self.db.execute(
            "INSERT INTO texts VALUES (NULL, ?, ?, ?, ?, ?, 0, ?)",
            (str(record["id"]), digest, now(), *_verdict(record, False), dumps(record)),
        )
        self._index(added.lastrowid or 0, record)
        self._report(added.lastrowid or 0, digest, record, kept=False)
        return True

    def replace(self, text_id: int, record: Record) -> None:
        query = "SELECT kept, digest, record FROM texts WHERE id = ?"
        kept, old_digest, stored = self.db.execute(query, (text_id,)).fetchone()
        if (digest := digest_of(record)) != old_digest:
            self.db.execute(
                "INSERT INTO text_words (text_words, rowid, words) VALUES ('delete', ?, ?)",
                (text_id, _searchable(orjson.loads(stored))),
            )
            self._index(text_id, record)
        self.db.execute(
            "UPDATE texts SET digest = ?, filtered = ?, relevance = ?, record = ? WHERE id = ?",
            (digest, *_verdict(record, kept), dumps(record), text_id),
        )
        self._report(text_id, digest, record, kept)

    def settle(self) -> None:
        self.forest.settle()
        members, parents = self._members()
        known = {name for member in members for name in (member.event, member.pin) if name}
        events = self.db.execute(
            "SELECT id, dismissed FROM events WHERE id IN (SELECT value FROM json_each(?))"
            " ORDER BY number",
            (dumps(list(known)),),
        ).fetchall()
        dismissed = {event for event, is_dismissed in events if is_dismissed}
        placed = group(members, parents, [event for event, _ in events], dismissed, self.new_event)
        moves: dict[str | None, Counter[str | None]] = defaultdict(Counter)
        for member in members:
            if (event := placed[member.report]) != member.event:
                self.db.execute("UPDATE reports SET event = ? WHERE id = ?", (event, member.report))
                self.stale.update(filter(None, (event, member.event)))
                moves[member.event][event] += 1
        for event in sorted(self.stale):
            if self.db.execute("SELECT 1 FROM reports WHERE event = ?", (event,)).fetchone():
                summarise(self.db, self.scenario, event)
            else:
                self._retire(event, next((heir for heir, _ in moves[event].most_common()), None))

    def new_event(self, members: list[Member]) -> str:
        """Named after its first text, so that the same texts give the same id in any order."""
        rows = self.db.execute(
            """SELECT json_extract(report, '$.published'), json_extract(report, '$.digest'),
            position FROM reports WHERE id IN (SELECT value FROM json_each(?))""",
            (dumps([member.report for member in members if member.opens]),),
        )
        seed = str(min((seconds(published) or 1e18, *rest) for published, *rest in rows))
        taken = "SELECT 1 FROM events WHERE id = :id UNION SELECT 1 FROM aliases WHERE id = :id"
        while True:
            seed = hashlib.blake2b(seed.encode(), digest_size=5).hexdigest()
            if not self.db.execute(taken, {"id": (event := f"ev{seed}")}).fetchone():
                self.db.execute("INSERT INTO events (id, created) VALUES (?, ?)", (event, now()))
                return event

    def _members(self) -> tuple[list[Member], dict[int, int | None]]:
        """The reports of the touched trees, and of every tree that shares an event with them."""
        members: list[Member] = []
        parents: dict[int, int | None] = {}
        nodes, events, visited = set(self.forest.touched), set(self.stale), set()
        while nodes or events:
            visited |= events
            nodes.update(row[0] for row in self._reports("node", "event", events))
            trees = self.forest.trees(nodes - parents.keys())
            parents |= trees
            found = [
                Member(*row)
                for row in self._reports("id, node, opens, event, pin", "node", set(trees))
            ]
            members += found
            nodes, events = set(), {member.event for member in found if member.event} - visited
        return members, parents

    def _reports(self, columns: str, key: str, wanted: set[str] | set[int]) -> sqlite3.Cursor:
        query = f"SELECT {columns} FROM reports WHERE {key} IN (SELECT value FROM json_each(?))"
        return self.db.execute(query, (dumps(list(wanted)),))

    def _retire(self, event: str, heir: str | None) -> None:
        number = self.db.execute("SELECT number FROM events WHERE id = ?", (event,)).fetchone()[0]
        self.db.execute("DELETE FROM event_words WHERE rowid = ?", (number,))
        self.db.execute("DELETE FROM events WHERE number = ?", (number,))
        if heir:
            self.db.execute("UPDATE aliases SET event = ? WHERE event = ?", (heir, event))
            self.db.execute("INSERT INTO aliases VALUES (?, ?)", (event, heir))

    def _index(self, text_id: int, record: Record) -> None:
        insert = "INSERT INTO text_words (rowid, words) VALUES (?, ?)"
        self.db.execute(insert, (text_id, _searchable(record)))

    def _report(self, text_id: int, digest: str, record: Record, kept: bool) -> None:
        """Write the text's reports over its earlier ones, which keep their event and pin."""
        query = "SELECT node, event FROM reports WHERE text_id = ?"
        earlier = self.db.execute(query, (text_id,)).fetchall()
        opens = bool(record.get("relevant") or kept)
        events = self._events_in(record, opens)
        sightings = sight_all(record, events, self.scenario, opens)
        about = _about(record, digest) if events else {}
        for position, (event, sighting) in enumerate(zip(events, sightings, strict=True)):
            self.db.execute(
                """INSERT INTO reports (text_id, position, opens, node, report)
                VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
                SET opens = excluded.opens, node = excluded.node, report = excluded.report""",
                (
                    text_id,
                    position,
                    opens,
                    self.forest.plant(sighting),
                    dumps(about | {"slots": event}),
                ),
            )
        if earlier:
            surplus = "DELETE FROM reports WHERE text_id = ? AND position >= ?"
            self.db.execute(surplus, (text_id, len(events)))
        for node, event_id in earlier:
            self.forest.prune(node)
            self.stale.update(filter(None, [event_id]))

    def _events_in(self, record: Record, opens: bool) -> list[Event]:
        events = record.get("events") or list(filter(None, [record.get("mentioned")]))
        # The other quakes in a report are quoted from the past.
        events = events[:1] if is_about_quakes(self.scenario) else events
        return events or ([{}] if opens else [])


def _verdict(record: Record, kept: bool) -> tuple[bool, float]:
    return not (record.get("relevant") or kept), record.get("relevance") or 0.0


def _searchable(record: Record) -> str:
    return fold(" ".join(record.get(name) or "" for name in ("title", "source", "text"))[:2000])


def _about(record: Record, digest: str) -> Record:
    """The fields of a `Report` that describe its text."""
    host = re.match(r"https?://(?:www\.)?([^/?#]+)", record.get("url") or "")
    return {
        "digest": digest,
        "title": record.get("title") or shorten(record["text"][:400], 140, placeholder="…"),
        "lang": record.get("lang"),
        "source": record.get("source") or (host[1] if host else None),
        "published": record.get("published"),
        "sketch": copies.sketch(record["text"] or record.get("title") or ""),
    }


def _same_story(earlier: Record, later: Record) -> bool:
    """An id such as "1" or "news.csv:2" comes back on other stories, which must replace nothing."""
    if _WORLDWIDE_ID.match(str(later["id"])):
        return True
    if later.get("url") and earlier.get("url"):
        return later["url"] == earlier["url"]
    if later.get("source") != earlier.get("source"):
        return False
    ours, theirs = (set(fold(record["text"]).split()) for record in (earlier, later))
    same_title = later.get("title") and later["title"] == earlier.get("title")
    return len(ours & theirs) >= (0.4 if same_title else 0.7) * max(min(len(ours), len(theirs)), 1)
