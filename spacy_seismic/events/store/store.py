"""The event store: texts go in, the analyst decides, events come out."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any, Self, TypeVar

from spacy_seismic.document import Document, Record, fills_of
from spacy_seismic.events.instants import DAY_SECONDS
from spacy_seismic.events.quakes.catalogue import Quake
from spacy_seismic.events.store import (
    database,
    decisions,
    history,
    migrations,
    reading,
    samples,
    text_reading,
)
from spacy_seismic.events.store.alerting import first_fresh_day
from spacy_seismic.events.store.catalogues import Catalogue
from spacy_seismic.events.store.changes import Changes
from spacy_seismic.events.store.database import StoreError
from spacy_seismic.events.store.filters import Filter
from spacy_seismic.events.store.identity import heir_of
from spacy_seismic.events.store.reading import FullRow, Page
from spacy_seismic.events.store.sources import Sources
from spacy_seismic.events.store.steps import mark_period
from spacy_seismic.events.store.text_reading import StoredText
from spacy_seismic.events.values.row import Link, Row
from spacy_seismic.events.values.wording import in_words
from spacy_seismic.scenario import Scenario

BATCH = 200
SHOWN = Filter()
Answer = TypeVar("Answer")


class Store:
    """One connection, for one thread at a time. Opening another is cheap.

    Each method is one transaction. Those that take an id raise `NotFound` for a wrong one.
    """

    def __init__(
        self, path: str | Path | None, scenario: Scenario | None = None, *, create: bool = True
    ) -> None:
        """With no path the store is temporary. A new store is for quakes, unless told otherwise."""
        self.name = str(path or "the temporary store")
        self.user: str | None = None  # in whose name decisions are recorded
        self.alerts_since: str | None = (
            None  # the day from which texts are news, if not the clock's
        )
        self.db = database.connect(path, self.name, create)
        try:
            with database.explained(self.name):
                self.scenario = self._prepare(scenario)
        except BaseException:
            self.db.close()
            raise

    def close(self) -> None:
        self.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def transaction(self, write: bool = True) -> AbstractContextManager[None]:
        """All or nothing; for reading, one state of the store. An inner one joins the outer."""
        return database.transaction(self.db, self.name, write)

    # Taking in

    def add(self, records: Iterable[Record]) -> int:
        """How many were new, or new versions of stored texts."""
        with self._changes() as changes:
            changes.first_fresh_day = first_fresh_day(self.alerts_since)
            return sum(map(changes.texts.add, records))

    def add_catalogue(self, name: str, quakes: Sequence[Quake], **options: Any) -> None:
        """The options are those of `Catalogue.add`."""
        if not self.scenario.earthquakes:
            raise StoreError(name, f"catalogues list quakes, not {self.scenario.name} events")
        with self._changes() as changes:
            if period := Catalogue(self.db).add(name, quakes, **options):
                mark_period(self.db, changes.pending, *period)

    def reanalyse(self, extract: Callable[[list[Document]], Iterable[Record]]) -> int:
        """Run a model over every stored text, a batch per transaction. How many records changed."""
        changed = last = 0
        while stored := self._read(text_reading.records_after, last, BATCH):
            records = list(extract([_document(record) for record in stored.values()]))
            with self._changes() as changes:
                for (text_id, before), record in zip(stored.items(), records, strict=True):
                    if record != before:
                        changes.texts.replace(text_id, record)
                        changed += 1
            last = max(stored)
        with self._changes() as changes:
            migrations.release_inherited(changes)
        with self._changes() as changes:
            for text_id in text_reading.restored_but_unplaced(self.db):
                decisions.place(changes, text_id)
        return changed

    # Decisions

    def dismiss(self, event_id: str, dismissed: bool = True) -> None:
        """Hide an event until more deaths are reported. `dismissed=False` undoes that."""
        with self._changes() as changes:
            decisions.dismiss(changes, event_id, dismissed)
            self._note(event_id, "dismiss", "dismissed it" if dismissed else "brought it back")

    def correct(self, event_id: str, slot: str, value: Any) -> None:
        """Set a slot, from a value or its typed form; None empties it. May raise ValueError."""
        with self.transaction():
            with self._changes() as changes:
                decisions.correct(changes, event_id, slot, value)
            fills = fills_of(self.event(event_id, 0)["slots"], slot)
            now = ", ".join(map(in_words, fills))
            text = f"corrected {slot} to {now}" if fills else f"emptied {slot}"
            self._note(event_id, "correct", text)

    def uncorrect(self, event_id: str, slot: str) -> None:
        """Go back to the value that the claims give."""
        with self._changes() as changes:
            decisions.uncorrect(changes, event_id, slot)
            self._note(event_id, "uncorrect", f"undid the correction of {slot}")

    def link(self, event_id: str, catalog_id: str | None) -> None:
        """Link the event to this catalogue entry or, with None, to none."""
        with self._changes() as changes:
            decisions.link(changes, event_id, catalog_id or decisions.NO_LINK)
            self._note(event_id, "link", f"linked it to {catalog_id or 'no catalogue entry'}")

    def relink(self, event_id: str) -> None:
        """Go back to the link that the texts give."""
        with self._changes() as changes:
            decisions.link(changes, event_id, None)
            self._note(event_id, "relink", "left its link to the texts")

    def merge(self, event_id: str, other_id: str, *, corrections: bool = True) -> str:
        """Move the other event's texts into the first, whose id is returned.

        Its `corrections` come too, for the slots in which the first has none.
        """
        with self._changes() as changes:
            self._note(event_id, "merge", f"merged {other_id} into it")
            return decisions.merge(changes, event_id, other_id, corrections)

    def unmerge(self, other_id: str) -> None:
        """Give an event that was merged away its id, its texts and its decisions back."""
        with self._changes() as changes:
            self._note(other_id, "unmerge", f"undid the merge of {other_id}")
            decisions.unmerge(changes, other_id)
            self._note(other_id, "unmerge", "made it an event of its own again")

    def split(
        self, event_id: str, text_ids: Collection[int], *, corrections: decisions.Fate = "stay"
    ) -> str:
        """Move some of an event's texts to a new event, whose id is returned.

        Mentions alone make no event: they are detached, and the old id is returned.
        """
        with self._changes() as changes:
            old = heir_of(self.db, event_id)
            new = decisions.split(changes, old, text_ids, corrections)
            if new == old:
                self._note(old, "split", f"detached {len(text_ids)} of its texts")
            else:
                self._note(old, "split", f"moved {len(text_ids)} of its texts to {new}")
                self._note(new, "split", f"split it from {old}")
            return new

    def reattach(self, event_id: str, text_ids: Collection[int]) -> None:
        """Put mentions that were detached into this event."""
        with self._changes() as changes:
            decisions.reattach(changes, event_id, text_ids)
            self._note(event_id, "reattach", f"put back {len(text_ids)} of its texts")

    def restore(self, text_id: int, record: Record | None = None) -> str:
        """Count a filtered-out or unplaced text as a report, and return its event's id.

        Its slots are those of the event that it mentions, unless a fuller `record` is given.
        """
        with self.transaction():
            self.text(text_id)
            with self._changes() as changes:
                changes.texts.set_kept(text_id, True, record)
            with self._changes() as changes:
                event_id = decisions.place(changes, text_id)
                self._note(event_id, "restore", f"restored text {text_id}")
                return event_id

    def unrestore(self, text_id: int) -> None:
        """Go back to the model's verdict on a text."""
        with self._changes() as changes:
            for event_id in self.text(text_id)["event_ids"]:
                self._note(event_id, "unrestore", f"undid the restoring of text {text_id}")
            decisions.release(changes, text_id)

    # Events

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
        with self.transaction(write=False):
            rows = reading.rows(self.db, self.scenario, where, sort, descending, limit, offset)
            return Page(list(rows), self.count(where))

    def all_events(
        self, where: Filter = SHOWN, *, sort: str = "day", descending: bool = False
    ) -> Iterator[Row]:
        """Oldest first, in a stable order, without holding them all in memory."""
        return self._read(reading.rows, self.scenario, where, sort, descending)

    def count(self, where: Filter = SHOWN) -> int:
        return self._read(reading.count, where)

    def event(self, event_id: str, limit: int | None = None) -> FullRow:
        """Its row, with `reports`, `claims` by slot, `tolls` by slot and its `sequence`.

        A `limit` keeps to that many of the latest reports, and those that the row rests on.
        The id of an event that was merged away gives the event that it went into.
        """
        with self.transaction(write=False):
            return reading.full_row(self.db, self.scenario, event_id, limit)

    def reports(self, event_id: str, *, limit: int = 50, offset: int = 0) -> Page:
        """A page of an event's reports, counted back from the latest."""
        with self.transaction(write=False):
            event = reading.stored_event(self.db, event_id)
            page = samples.page_of_reports(self.db, self.scenario, event["id"], limit, offset)
            return Page(reading.listed(page), event["texts"])

    def nearby_entries(self, event_id: str) -> list[Link]:
        """The catalogue's entries that it could be linked to."""
        return self._read(reading.nearby_entries, event_id)

    def countries(self) -> list[str]:
        """The codes of those that have an event on show."""
        return self._read(reading.countries)

    def last_change(self) -> str | None:
        """The latest `changed` of any event: it moves whenever a listing would."""
        return self._read(reading.last_change)

    # Texts

    def text(self, text_id: int) -> StoredText:
        """Its record, with `text_id`, `received`, `filtered` and the `event_ids` that it is in."""
        return self._read(text_reading.text, text_id)

    def versions(self, text_id: int) -> list[StoredText]:
        """The text's other versions, which count for nothing."""
        return self._read(text_reading.versions, text_id)

    def text_count(self) -> int:
        return self._read(text_reading.count)

    def filtered_texts(
        self,
        search: str | None = None,
        *,
        near_misses: bool = False,
        limit: int = 50,
        offset: int = 0,
    ) -> Page:
        """The texts judged irrelevant, last in first. A near miss has a word for an event."""
        kind = text_reading.NEAR_MISSES if near_misses else text_reading.FILTERED
        with self.transaction(write=False):
            return text_reading.page(self.db, kind, search, limit, offset)

    def unplaced_texts(
        self, search: str | None = None, *, limit: int = 50, offset: int = 0
    ) -> Page:
        """The relevant texts that fit no event, and say too little to open one."""
        with self.transaction(write=False):
            return text_reading.page(self.db, text_reading.UNPLACED, search, limit, offset)

    def reports_on(self, catalog_id: str) -> list[StoredText]:
        """The texts about a catalogue's quake."""
        events = self.all_events(Filter(catalog_id=catalog_id))
        reports = [report for row in events for report in self.event(row["id"])["reports"]]
        return [self.text(report["text_id"]) for report in reports]

    def decided_texts(self) -> Iterator[StoredText]:
        """For training: the texts of dismissed and corrected events, and the restored ones.

        Each has `decision`: whether it is `relevant`, and its event's `corrections`.
        """
        return text_reading.decided(self.db)

    def published_periods(self) -> list[tuple[float, float]]:
        """The stretches of time, in seconds since 1970, in which reports were published."""
        periods: list[tuple[float, float]] = []
        for day in self._read(text_reading.published_days):
            start = float(day * DAY_SECONDS)
            if periods and periods[-1][1] == start:
                start = periods.pop()[0]
            periods.append((start, (day + 1) * DAY_SECONDS))
        return periods

    # The store itself

    def sources(self) -> list[dict[str, Any]]:
        """The health of each source, with the fields of `monitor.health.Health`."""
        return Sources(self.db).shown()

    @property
    def is_sample(self) -> bool:
        """Whether it holds the invented sample, which must never pass for news."""
        return bool(database.setting(self.db, "sample"))

    def mark_as_sample(self) -> None:
        with self.transaction():
            database.save_setting(self.db, "sample", "yes")

    @property
    def pipeline(self) -> str:
        """The name or folder of the scenario that last analysed its texts."""
        return os.fsdecode(database.setting(self.db, "pipeline") or self.scenario.name)

    def remember_pipeline(self, name_or_folder: str) -> None:
        if name_or_folder != self.pipeline:
            with self.transaction():
                database.save_setting(self.db, "pipeline", os.fsencode(name_or_folder))

    def _note(self, event_id: str, action: str, text: str) -> None:
        history.note(self.db, heir_of(self.db, event_id), self.user, action, text)

    def _read(self, query: Callable[..., Answer], *arguments: Any) -> Answer:
        with database.explained(self.name):
            return query(self.db, *arguments)

    @contextmanager
    def _changes(self) -> Iterator[Changes]:
        with self.transaction():
            changes = Changes(self.db, self.scenario)
            yield changes
            changes.settle()

    def _prepare(self, wanted: Scenario | None) -> Scenario:
        if database.is_empty(self.db):
            self.db.execute("PRAGMA journal_mode = WAL")
            with self.transaction():
                if database.is_empty(self.db):  # another process may have been first
                    database.create_tables(self.db, wanted or database.quake_scenario())
        if database.format_version(self.db, self.name) == 1:
            with self.transaction():
                if database.format_version(self.db, self.name) == 1:
                    migrations.from_format_1(self.db)
        saved = database.saved_scenario(self.db)
        if wanted and wanted.name != saved.name:
            cause = f"it holds {saved.name} events, not {wanted.name}; use another --db"
            raise StoreError(self.name, cause)
        if wanted and wanted != saved:
            with self.transaction():
                database.save_scenario(self.db, wanted)
        return wanted or saved


def _document(record: Record) -> Document:
    stated: dict[str, Any] = dict(record)
    return Document(**{f.name: stated[f.name] for f in fields(Document) if f.name in stated})
