"""The event store: texts go in, the analyst decides, events come out."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, Self, TypeVar

from spacy_seismic.document import Record
from spacy_seismic.events.quakes.catalogue import Quake
from spacy_seismic.events.store import (
    database,
    decisions,
    opening,
    reading,
    reanalysis,
    text_reading,
)
from spacy_seismic.events.store.alerting import first_fresh_day
from spacy_seismic.events.store.catalogues import Catalogue
from spacy_seismic.events.store.changes import Changes
from spacy_seismic.events.store.database import StoreError
from spacy_seismic.events.store.filters import Filter
from spacy_seismic.events.store.reading import FullRow, ListedReport, Page
from spacy_seismic.events.store.sources import Sources
from spacy_seismic.events.store.steps import mark_period
from spacy_seismic.events.store.text_reading import StoredText
from spacy_seismic.events.values.row import Link, Row
from spacy_seismic.scenario import Scenario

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
        # The day from which texts are news, if not the clock's.
        self.alerts_since: str | None = None
        self.db = database.connect(path, self.name, create)
        try:
            with database.explained(self.name):
                self.scenario = opening.prepare(self.db, self.name, scenario)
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

    def reanalyse(self, extract: reanalysis.Extract) -> int:
        """Run a model over every stored text, a batch per transaction. How many records changed."""
        return self._run(reanalysis.reanalyse, self._changes, extract)

    # Decisions

    def dismiss(self, event_id: str, dismissed: bool = True) -> None:
        """Hide an event until more deaths are reported. `dismissed=False` undoes that."""
        with self._changes() as changes:
            decisions.dismiss(changes, event_id, dismissed)

    def correct(self, event_id: str, slot: str, value: Any) -> None:
        """Set a slot, from a value or its typed form; None empties it. May raise ValueError."""
        with self._changes() as changes:
            decisions.correct(changes, event_id, slot, value)

    def uncorrect(self, event_id: str, slot: str) -> None:
        """Go back to the value that the claims give."""
        with self._changes() as changes:
            decisions.uncorrect(changes, event_id, slot)

    def link(self, event_id: str, catalog_id: str | None) -> None:
        """Link the event to this catalogue entry or, with None, to none."""
        with self._changes() as changes:
            decisions.link(changes, event_id, catalog_id or decisions.NO_LINK)

    def relink(self, event_id: str) -> None:
        """Go back to the link that the texts give."""
        with self._changes() as changes:
            decisions.link(changes, event_id, None)

    def merge(self, event_id: str, other_id: str, *, corrections: bool = True) -> str:
        """Move the other event's texts into the first, whose id is returned.

        Its `corrections` come too, for the slots in which the first has none.
        """
        with self._changes() as changes:
            return decisions.merge(changes, event_id, other_id, corrections)

    def unmerge(self, other_id: str) -> None:
        """Give an event that was merged away its id, its texts and its decisions back."""
        with self._changes() as changes:
            decisions.unmerge(changes, other_id)

    def split(
        self, event_id: str, text_ids: Collection[int], *, corrections: decisions.Fate = "stay"
    ) -> str:
        """Move some of an event's texts to a new event, whose id is returned.

        Mentions alone make no event: they are detached, and the old id is returned.
        """
        with self._changes() as changes:
            return decisions.split(changes, event_id, text_ids, corrections)

    def reattach(self, event_id: str, text_ids: Collection[int]) -> None:
        """Put mentions that were detached into this event."""
        with self._changes() as changes:
            decisions.reattach(changes, event_id, text_ids)

    def restore(self, text_id: int, record: Record | None = None) -> str:
        """Count a filtered-out or unplaced text as a report, and return its event's id.

        Its slots are those of the event that it mentions, unless a fuller `record` is given.
        """
        with self.transaction():
            self.text(text_id)
            with self._changes() as changes:
                changes.texts.set_kept(text_id, True, record)
            with self._changes() as changes:
                return decisions.restore(changes, text_id)

    def unrestore(self, text_id: int) -> None:
        """Go back to the model's verdict on a text."""
        with self._changes() as changes:
            decisions.unrestore(changes, text_id)

    # Events

    def events(
        self,
        where: Filter = SHOWN,
        *,
        sort: str = "day",
        descending: bool = True,
        limit: int = 50,
        offset: int = 0,
    ) -> Page[Row]:
        """`sort` is a slot, or day, title, texts, sources, changed or alerted."""
        with self.transaction(write=False):
            rows = reading.rows(self.db, self.scenario, where, sort, descending, limit, offset)
            return Page(list(rows), self.count(where))

    def all_events(
        self, where: Filter = SHOWN, *, sort: str = "day", descending: bool = False
    ) -> Iterator[Row]:
        """Oldest first, in a stable order, without holding them all in memory."""
        return self._run(reading.rows, self.scenario, where, sort, descending)

    def count(self, where: Filter = SHOWN) -> int:
        return self._run(reading.count, where)

    def event(self, event_id: str, limit: int | None = None) -> FullRow:
        """Its row, with `reports`, `claims` by slot, `tolls` by slot and its `sequence`.

        A `limit` keeps to that many of the latest reports, and those that the row rests on.
        The id of an event that was merged away gives the event that it went into.
        """
        with self.transaction(write=False):
            return reading.full_row(self.db, self.scenario, event_id, limit)

    def reports(self, event_id: str, *, limit: int = 50, offset: int = 0) -> Page[ListedReport]:
        """A page of an event's reports, counted back from the latest."""
        with self.transaction(write=False):
            return reading.page_of_reports(self.db, self.scenario, event_id, limit, offset)

    def nearby_entries(self, event_id: str) -> list[Link]:
        """The catalogue's entries that it could be linked to."""
        return self._run(reading.nearby_entries, event_id)

    def countries(self) -> list[str]:
        """The codes of those that have an event on show."""
        return self._run(reading.countries)

    def last_change(self) -> str | None:
        """The latest `changed` of any event: it moves whenever a listing would."""
        return self._run(reading.last_change)

    # Texts

    def text(self, text_id: int) -> StoredText:
        """Its record, with `text_id`, `received`, `filtered` and the `event_ids` that it is in."""
        return self._run(text_reading.text, text_id)

    def versions(self, text_id: int) -> list[StoredText]:
        """The text's other versions, which count for nothing."""
        return self._run(text_reading.versions, text_id)

    def text_count(self) -> int:
        return self._run(text_reading.count)

    def filtered_texts(
        self,
        search: str | None = None,
        *,
        near_misses: bool = False,
        limit: int = 50,
        offset: int = 0,
    ) -> Page[StoredText]:
        """The texts judged irrelevant, last in first. A near miss has a word for an event."""
        kind = text_reading.NEAR_MISSES if near_misses else text_reading.FILTERED
        with self.transaction(write=False):
            return text_reading.page(self.db, kind, search, limit, offset)

    def unplaced_texts(
        self, search: str | None = None, *, limit: int = 50, offset: int = 0
    ) -> Page[StoredText]:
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
        return self._run(text_reading.published_periods)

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

    def _run(self, query: Callable[..., Answer], *arguments: Any) -> Answer:
        with database.explained(self.name):
            return query(self.db, *arguments)

    @contextmanager
    def _changes(self) -> Iterator[Changes]:
        with self.transaction():
            changes = Changes(self.db, self.scenario, self.user)
            yield changes
            changes.settle()
