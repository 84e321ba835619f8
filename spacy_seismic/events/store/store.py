"""The event store: texts go in, the analyst decides, events come out."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from typing import Any

import orjson

from spacy_seismic.document import Document, Record
from spacy_seismic.events.corrections import corrected
from spacy_seismic.events.grouping import Member
from spacy_seismic.events.instants import now
from spacy_seismic.events.quakes.catalogue import Quake
from spacy_seismic.events.sighting import is_about_quakes
from spacy_seismic.events.store.catalogues import Catalogue
from spacy_seismic.events.store.database import StoreError, dumps
from spacy_seismic.events.store.intake import Intake
from spacy_seismic.events.store.reading import Reader
from spacy_seismic.events.store.summaries import relink

BATCH = 200


class Store(Reader):
    """Each method is one transaction. Those that take an id raise `NotFound` for a wrong one.

    A decision on an event pins its texts to it, so that no later run can undo the decision.
    """

    def add(self, records: Iterable[Record]) -> int:
        """How many were new, or new versions of stored texts."""
        with self._intake() as intake:
            return sum(map(intake.add, records))

    def add_catalogue(self, name: str, quakes: Sequence[Quake], **options: Any) -> None:
        """The options are those of `Catalogue.add`."""
        if not is_about_quakes(self.scenario):
            raise StoreError(name, f"catalogues list quakes, not {self.scenario.name} events")
        with self.transaction():
            if period := Catalogue(self.db).add(name, quakes, **options):
                relink(self.db, self.scenario, *period)

    def reanalyse(self, extract: Callable[[list[Document]], Iterable[Record]]) -> int:
        """Run a model over every stored text, a batch per transaction. How many records changed."""
        changed = last = 0
        page = "SELECT id, record FROM texts WHERE id > ? ORDER BY id LIMIT ?"
        while rows := self.db.execute(page, (last, BATCH)).fetchall():
            stored = [orjson.loads(record) for _, record in rows]
            documents = [
                Document(**{f.name: r.get(f.name) for f in fields(Document)}) for r in stored
            ]
            records = list(extract(documents))
            with self._intake() as intake:
                for (text_id, before), record in zip(rows, records, strict=True):
                    if dumps(record) != before:
                        intake.replace(text_id, record)
                        changed += 1
            last = rows[-1]["id"]
        return changed

    def dismiss(self, event_id: str, dismissed: bool = True) -> None:
        """Hide an event, and the texts that join it later. `dismissed=False` undoes that."""
        with self.transaction():
            self._decide(self._stored(event_id)["id"], "dismissed", dismissed)

    def correct(self, event_id: str, slot: str, value: Any) -> None:
        """Set a slot, from a value or its typed form; None empties it. May raise ValueError."""
        with self._intake() as intake:
            row = self._stored(event_id)
            fills = corrected(slot, value, self.scenario, row["country"])
            before = orjson.loads(row["corrections"])
            self._decide(row["id"], "corrections", dumps(before | fills))
            intake.stale.add(row["id"])

    def uncorrect(self, event_id: str, slot: str) -> None:
        """Go back to the value that the claims give."""
        with self._intake() as intake:
            row = self._stored(event_id)
            corrections = orjson.loads(row["corrections"])
            corrections.pop(slot, None)
            self._decide(row["id"], "corrections", dumps(corrections))
            intake.stale.add(row["id"])

    def merge(self, event_id: str, other_id: str) -> str:
        """Move the other event's texts and corrections into the first, whose id is returned."""
        with self._intake() as intake:
            kept, other = self._stored(event_id), self._stored(other_id)
            if kept["id"] == other["id"]:
                raise ValueError("an event cannot be merged with itself")
            corrections = orjson.loads(other["corrections"]) | orjson.loads(kept["corrections"])
            self._decide(kept["id"], "corrections", dumps(corrections))
            self._pin(other["id"], kept["id"])
            intake.stale |= {kept["id"], other["id"]}
        return kept["id"]

    def split(self, event_id: str, text_ids: Collection[int]) -> str:
        """Move some of an event's texts to a new event, whose id is returned."""
        with self._intake() as intake:
            old = self._stored(event_id)["id"]
            query = "SELECT id, node, opens, event, pin, text_id FROM reports WHERE event = ?"
            rows = self.db.execute(query, (old,)).fetchall()
            leaving = [Member(*row[:5]) for row in rows if row["text_id"] in text_ids]
            if not 0 < sum(m.opens for m in leaving) < sum(row["opens"] for row in rows):
                raise ValueError("choose some of the event's reports, and leave at least one")
            self._pin(old, old)
            new = intake.new_event(leaving)
            moves = [(new, member.report) for member in leaving]
            self.db.executemany("UPDATE reports SET pin = ? WHERE id = ?", moves)
            intake.stale.add(old)
        return new

    def restore(self, text_id: int, record: Record | None = None) -> str:
        """Count a filtered-out text as relevant, and return its event's id.

        Its slots are those of the event that it mentions, unless a fuller `record` is given.
        """
        with self.transaction():
            self.text(text_id)
            with self._intake() as intake:
                keep = "UPDATE texts SET kept = 1 WHERE id = ? RETURNING record"
                (stored,) = self.db.execute(keep, (text_id,)).fetchall()[0]
                intake.replace(text_id, record or orjson.loads(stored))
            return self.text(text_id)["event_ids"][0]

    def unrestore(self, text_id: int) -> None:
        """Go back to the model's verdict on a text."""
        with self._intake() as intake:
            self.text(text_id)
            self.db.execute("UPDATE reports SET pin = NULL WHERE text_id = ?", (text_id,))
            release = "UPDATE texts SET kept = 0 WHERE id = ? RETURNING record"
            (stored,) = self.db.execute(release, (text_id,)).fetchall()[0]
            intake.replace(text_id, orjson.loads(stored))

    @contextmanager
    def _intake(self) -> Iterator[Intake]:
        with self.transaction():
            intake = Intake(self.db, self.scenario)
            yield intake
            intake.settle()

    def _decide(self, event_id: str, column: str, value: Any) -> None:
        update = f"UPDATE events SET {column} = ?, changed = ? WHERE id = ?"
        self.db.execute(update, (value, now(), event_id))
        self._pin(event_id, event_id)

    def _pin(self, event_id: str, target: str) -> None:
        self.db.execute("UPDATE reports SET pin = ? WHERE event = ?", (target, event_id))
        self.db.execute(
            "UPDATE texts SET kept = 1"
            " WHERE id IN (SELECT text_id FROM reports WHERE event = ? AND opens)",
            (event_id,),
        )
