"""What the dashboard and the exports ask of the store. All answers are plain JSON data."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import orjson

from spacy_seismic.document import Record
from spacy_seismic.events import sequences
from spacy_seismic.events.claims import claims_by_slot
from spacy_seismic.events.store.database import Database
from spacy_seismic.events.store.filters import Filter, matching, ordering
from spacy_seismic.events.store.summaries import reports_of
from spacy_seismic.events.tolls import toll_history

Row = dict[str, Any]
"""An event: `id`, `title`, `day`, `slots`... docs/events.md lists the fields."""
SHOWN = Filter()


class NotFound(LookupError):
    """No event or text has that id."""


@dataclass(frozen=True, slots=True)
class Page:
    items: list[dict[str, Any]]
    total: int


class Reader(Database):
    def events(
        self,
        where: Filter = SHOWN,
        *,
        sort: str = "day",
        descending: bool = True,
        limit: int = 50,
        offset: int = 0,
    ) -> Page:
        """`sort` is a slot, or day, title, texts, sources, changed or alerted."""
        test, values = where.to_sql(by_day=sort == "day")
        order = ordering(sort, descending, self.scenario)
        with self.transaction(write=False):
            rows = self.db.execute(
                f"SELECT * FROM events WHERE {test} ORDER BY {order} LIMIT ? OFFSET ?",
                (*values, limit, offset),
            )
            return Page([self._row(row) for row in rows], self.count(where))

    def count(self, where: Filter = SHOWN) -> int:
        test, values = where.to_sql()
        return self.db.execute(f"SELECT count(*) FROM events WHERE {test}", values).fetchone()[0]

    def all_events(self, where: Filter = SHOWN) -> Iterator[Row]:
        """Oldest first, in a stable order, without holding them all in memory."""
        test, values = where.to_sql()
        order = ordering("day", False, self.scenario)
        rows = self.db.execute(f"SELECT * FROM events WHERE {test} ORDER BY {order}", values)
        return map(self._row, rows)

    def event(self, event_id: str) -> Row:
        """Its row, with `reports`, `claims` by slot, `tolls` by slot and its `sequence`.

        The id of an event that was merged away gives the event that it went into.
        """
        with self.transaction(write=False):
            stored = self._stored(event_id)
            row = self._row(stored)
            reports = reports_of(self.db, row["id"])
            claims = claims_by_slot(reports, self.scenario)
            main = self._stored(row["main_shock"]) if row["main_shock"] else stored
            after = sequences.aftershocks(self.db, main)
            return row | {
                "reports": [
                    {key: getattr(report, key) for key in _REPORT_FIELDS}
                    | {"copy_of": report.original and report.original.text_id}
                    for report in reports
                ],
                "claims": {
                    name: [claim.to_fill() | {"repeated": claim.repeated} for claim in rivals]
                    for name, rivals in claims.items()
                },
                "tolls": {
                    name: [c.to_fill() | {"credible": taken} for c, taken in toll_history(rivals)]
                    for name, rivals in claims.items()
                    if self.scenario.slots[name].type == "count"
                },
                "sequence": [self._row(shock) for shock in (main, *after)] if after else [],
            }

    def text(self, text_id: int) -> Record:
        """Its record, with `text_id`, `received`, `filtered` and the `event_ids` that it is in."""
        row = self.db.execute("SELECT * FROM texts WHERE id = ?", (text_id,)).fetchone()
        if row is None:
            raise NotFound(f"no text {text_id}")
        return self._text(row)

    def filtered_texts(
        self,
        search: str | None = None,
        *,
        near_misses: bool = False,
        limit: int = 50,
        offset: int = 0,
    ) -> Page:
        """The texts judged irrelevant, last in first. A near miss has a word for an event."""
        test = "filtered AND relevance > 0" if near_misses else "filtered"
        values = list(filter(None, [matching(search)]))
        if values:
            test += " AND id IN (SELECT rowid FROM text_words(?))"
        with self.transaction(write=False):
            page = f"SELECT * FROM texts WHERE {test} ORDER BY id DESC LIMIT ? OFFSET ?"
            rows = self.db.execute(page, (*values, limit, offset))
            total = self.db.execute(f"SELECT count(*) FROM texts WHERE {test}", values).fetchone()
            return Page([self._text(row) for row in rows], total[0])

    def reports_on(self, catalog_id: str) -> list[Record]:
        """The texts about a catalogue's quake."""
        events = self.all_events(Filter(catalog_id=catalog_id))
        return [self.text(r.text_id) for event in events for r in reports_of(self.db, event["id"])]

    def countries(self) -> list[str]:
        """The codes of those that have an event on show."""
        query = "SELECT DISTINCT country FROM events WHERE dismissed = 0 AND country NOT NULL"
        return sorted(row[0] for row in self.db.execute(query))

    def text_count(self) -> int:
        return self.db.execute("SELECT coalesce(max(id), 0) FROM texts").fetchone()[0]

    def last_change(self) -> str | None:
        """The latest `changed` of any event: it moves whenever a listing would."""
        latest = "SELECT max(changed) FROM events WHERE dismissed = ?"
        stamps = (self.db.execute(latest, (flag,)).fetchone()[0] for flag in (0, 1))
        return max(filter(None, stamps), default=None)

    def sources(self) -> list[dict[str, Any]]:
        """The health of each source, with the fields of `monitor.health.Health`."""
        rows = self.db.execute("SELECT health FROM sources ORDER BY address")
        return [orjson.loads(row[0]) for row in rows]

    def decided_texts(self) -> Iterator[Record]:
        """For training: the texts of dismissed and corrected events, and the restored ones.

        Each has `decision`: whether it is `relevant`, and its event's `corrections`.
        """
        rows = self.db.execute(
            """SELECT texts.*, min(dismissed) AS dismissed, corrections
            FROM texts JOIN reports ON text_id = texts.id JOIN events ON events.id = event
            WHERE kept GROUP BY texts.id ORDER BY texts.id"""
        )
        for row in rows:
            record, corrections = self._text(row), orjson.loads(row["corrections"])
            if row["dismissed"] or corrections or not record.get("relevant"):
                decision = {"relevant": not row["dismissed"], "corrections": corrections}
                yield record | {"decision": decision}

    def _stored(self, event_id: str) -> sqlite3.Row:
        query = """SELECT * FROM events
            WHERE id = coalesce((SELECT event FROM aliases WHERE id = :id), :id)"""
        if row := self.db.execute(query, {"id": event_id}).fetchone():
            return row
        raise NotFound(f"no event {event_id}")

    def _row(self, row: sqlite3.Row) -> Row:
        return {
            "id": row["id"],
            **orjson.loads(row["summary"]),
            "main_shock": sequences.main_shock(self.db, row),
            "corrected": list(orjson.loads(row["corrections"])),
            "dismissed": bool(row["dismissed"]),
            **{name: row[name] for name in ("created", "changed", "alerted")},
        }

    def _text(self, row: sqlite3.Row) -> Record:
        query = "SELECT event FROM reports WHERE text_id = ? AND event NOT NULL ORDER BY position"
        return orjson.loads(row["record"]) | {
            "text_id": row["id"],
            "received": row["received"],
            "filtered": bool(row["filtered"]),
            "event_ids": [event for (event,) in self.db.execute(query, (row["id"],))],
        }


_REPORT_FIELDS = ("text_id", "position", "opens", "title", "lang", "source", "published")
