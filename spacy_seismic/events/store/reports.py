"""Writes what each text says of each event, and counts the reports of each sighting."""

import re
import sqlite3
from collections import Counter
from textwrap import shorten
from zlib import crc32

from spacy_seismic.document import Event, Record, fill_of, fills_of, size_of
from spacy_seismic.events.instants import seconds
from spacy_seismic.events.resolve.reports import Told, reports_in
from spacy_seismic.events.resolve.sighting import Sighting, power_of_two
from spacy_seismic.events.slots import is_harm, is_toll
from spacy_seismic.events.store.database import dumps
from spacy_seismic.events.store.pending import Pending
from spacy_seismic.events.values import copies
from spacy_seismic.folding import name_key
from spacy_seismic.scenario import Scenario

RIVALS_PER_SHINGLE = 20  # a stock phrase is in every text, and proves nothing
_HOST = re.compile(r"https?://(?:[^/?#@]*@)?(?:www\.)?([^/?#]+)")


class Reports:
    def __init__(self, db: sqlite3.Connection, scenario: Scenario, pending: Pending) -> None:
        self.db, self.scenario, self.pending = db, scenario, pending

    def write(self, text_id: int, digest: str, record: Record | None, opens: bool) -> None:
        """Write the text's reports over its earlier ones, which keep their event and pin."""
        rows = self.db.execute("SELECT * FROM reports WHERE text_id = ?", (text_id,)).fetchall()
        earlier = {row["position"]: row for row in rows}
        for row in rows:
            self._remove(row)
        if record is None or not (told := reports_in(record, opens, self.scenario)):
            return
        dispatch = self._dispatch(text_id, record["text"] or record.get("title") or "")
        query = "SELECT position FROM detached WHERE text_id = ?"
        detached = {position for (position,) in self.db.execute(query, (text_id,))}
        for report in told:
            if report.sighting.opens or report.position not in detached:
                before = earlier.get(report.position)
                self._insert(text_id, digest, dispatch, record, report, before)

    def pin(self, rows: list[sqlite3.Row], pin: str | None, inherited: bool = False) -> None:
        """Hold these reports in an event or, with None, let them go."""
        for row in rows:
            sighting_id = row["sighting"]
            if row["pin"] != pin:
                query = "SELECT sighting FROM sightings WHERE id = ?"
                stored = self.db.execute(query, (sighting_id,)).fetchone()[0]
                self._count(sighting_id, -1)
                sighting_id = self._sighted(Sighting.from_json(stored)._replace(pin=pin))
            self.db.execute(
                "UPDATE reports SET pin = ?, inherited = ?, sighting = ? WHERE id = ?",
                (pin, inherited, sighting_id, row["id"]),
            )

    def _remove(self, row: sqlite3.Row) -> None:
        self.db.execute("DELETE FROM reports WHERE id = ?", (row["id"],))
        self.db.execute("DELETE FROM claims WHERE report = ?", (row["id"],))
        self.db.execute("DELETE FROM report_words WHERE rowid = ?", (row["id"],))
        self._count(row["sighting"], -1)
        self.pending.events.update(filter(None, (row["event"], row["toll_event"])))

    def _insert(
        self,
        text_id: int,
        digest: str,
        dispatch: int,
        record: Record,
        told: Told,
        earlier: sqlite3.Row | None,
    ) -> None:
        event, pin, inherited = None, None, False
        if earlier:
            event, pin, inherited = earlier["event"], earlier["pin"], earlier["inherited"]
        opens, instant = told.sighting.opens, seconds(record.get("published"))
        host = _HOST.match(record.get("url") or "")
        source = record.get("source") or (host[1] if host else None)
        title = record.get("title") or shorten(record["text"][:400], 140, placeholder="…")
        slots = self._claimed(told.slots, opens)
        report = {
            "digest": digest,
            "title": title,
            "has_title": bool(record.get("title")),
            "source": source,
            "published": record.get("published"),
            "announces": told.sighting.announces,
            "slots": slots,
        }
        columns = {
            "text_id": text_id,
            "position": told.position,
            "opens": opens,
            "sighting": self._sighted(told.sighting._replace(pin=pin)),
            "event": event,
            "pin": pin,
            "inherited": inherited,
            "dispatch": dispatch,
            "instant": instant,
            "voice": source or digest,
            "lang": record.get("lang"),
            "report": dumps(report),
        }
        insert = f"INSERT INTO reports ({', '.join(columns)}) VALUES (:{', :'.join(columns)})"
        report_id = self.db.execute(insert, columns).lastrowid
        draw = told.sighting.announces + crc32(digest.encode()) / 2**32
        self._index(report_id or 0, slots, event, instant, draw)
        if opens or told.position == 0:
            words = _words(title, source, slots)
            self.db.execute(
                "INSERT INTO report_words (rowid, words) VALUES (?, ?)", (report_id, words)
            )

    def _claimed(self, event: Event, opens: bool) -> Event:
        """A mention speaks only for the counts."""
        known = {name: fills for name, fills in event.items() if name in self.scenario.slots}
        return {
            name: fills for name, fills in known.items() if opens or is_toll(name, self.scenario)
        }

    def _index(
        self, report_id: int, slots: Event, event: str | None, instant: float | None, draw: float
    ) -> None:
        claims = []
        for name in slots:
            fill, harms = fill_of(slots, name), is_harm(name, self.scenario)
            rank = (size_of(fill) or 0) + draw / 2 if is_toll(name, self.scenario) else draw
            claims.append((report_id, name, harms, event, instant, rank, bool(fill.get("revised"))))
        self.db.executemany("INSERT INTO claims VALUES (?, ?, ?, ?, ?, ?, ?)", claims)

    def _sighted(self, sighting: Sighting) -> int:
        """The sighting's id, with one more report counted."""
        text = sighting.to_json()
        row = self.db.execute("SELECT id FROM sightings WHERE sighting = ?", (text,)).fetchone()
        if row:
            sighting_id = row[0]
        else:
            insert = "INSERT INTO sightings (sighting, step) VALUES (?, ?)"
            sighting_id = self.db.execute(insert, (text, sighting.step)).lastrowid
        self._count(sighting_id, 1)
        self.pending.sightings.add(sighting_id)
        return sighting_id

    def _count(self, sighting_id: int, change: int) -> None:
        """Only a count that doubles or halves can alter what its step settles."""
        query = "SELECT step, reports FROM sightings WHERE id = ?"
        step, before = self.db.execute(query, (sighting_id,)).fetchone()
        update = "UPDATE sightings SET reports = ? WHERE id = ?"
        self.db.execute(update, (before + change, sighting_id))
        if power_of_two(before) != power_of_two(before + change):
            self.pending.steps.add(step)

    def _dispatch(self, text_id: int, text: str) -> int:
        """The stored text that this one copies, or else its own id."""
        hashes = copies.sketch(text)
        query = """SELECT dispatch, sketch_size FROM shingles WHERE hash = ?
            ORDER BY dispatch DESC LIMIT ?"""
        shared: Counter[tuple[int, int]] = Counter()
        for value in hashes:
            shared.update(map(tuple, self.db.execute(query, (value, RIVALS_PER_SHINGLE))))
        for (dispatch, size), count in shared.most_common(1):
            if copies.are_copies(count, len(hashes), size):
                return dispatch
        rows = [(value, text_id, len(hashes)) for value in hashes]
        self.db.executemany("REPLACE INTO shingles VALUES (?, ?, ?)", rows)
        return text_id


def _words(title: str, source: str | None, slots: Event) -> str:
    phrases = [title, source]
    for name in slots:
        for fill in fills_of(slots, name):
            phrases += [fill.get("value"), fill.get("region")]
    return name_key(" ".join(phrase for phrase in phrases if isinstance(phrase, str)))
