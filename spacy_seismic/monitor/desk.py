"""Where the sources' threads hand in their texts, one thread at a time."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Protocol

from spacy_seismic.document import Document, InputError, Record
from spacy_seismic.events import Store
from spacy_seismic.events.store.texts import digest_of


class Extracts(Protocol):
    def records(self, documents: Iterable[Document]) -> Iterable[Record]: ...

    def could_be_relevant(self, document: Document) -> bool: ...


class Desk:
    """Neither the store nor a spaCy pipeline may serve two threads at once."""

    def __init__(self, store: Store, extractor: Extracts) -> None:
        self._store, self._extractor = store, extractor
        self._lock = threading.RLock()

    @contextmanager
    def store(self, write: bool = False) -> Iterator[Store]:
        with self._lock, self._store.transaction(write):
            yield self._store

    def could_be_relevant(self, document: Document) -> bool:
        with self._lock:
            return self._extractor.could_be_relevant(document)

    def has_seen(self, digest: str) -> bool:
        return self._knows("SELECT 1 FROM seen WHERE digest = ?", digest)

    def holds(self, document: Document) -> bool:
        """Whether some version of it is stored."""
        return self._knows("SELECT 1 FROM texts WHERE document_id = ?", document.id)

    def has_read(self, path: str, stamp: str) -> bool:
        return self._knows("SELECT 1 FROM files WHERE path = ? AND stamp = ?", path, stamp)

    def note_read(self, path: str, stamp: str) -> None:
        with self.store(write=True) as store:
            store.db.execute("REPLACE INTO files VALUES (?, ?)", (path, stamp))

    def take(
        self, documents: list[Document], seen: Iterable[str] = ()
    ) -> tuple[int, list[InputError]]:
        """Store the new ones, and note the `seen` digests with them. How many, and the faults."""
        with self._lock:
            with self.store():
                fresh = [each for each in documents if not self.has_seen(digest_of(each))]
            records, faults = self._analyse(fresh)
            with self.store(write=True) as store:
                store.db.executemany("INSERT OR IGNORE INTO seen VALUES (?)", zip(seen))
                return store.add(records), faults

    def close(self) -> None:
        """Wait for the batch in hand, and let no other start."""
        self._lock.acquire()

    def _knows(self, query: str, *values: str) -> bool:
        with self.store() as store:
            return bool(store.db.execute(query, values).fetchone())

    def _analyse(self, documents: list[Document]) -> tuple[list[Record], list[InputError]]:
        """A text that breaks the pipeline costs only itself."""
        try:
            return list(self._extractor.records(documents)), []
        except Exception as error:
            if len(documents) == 1:
                return [], [InputError(documents[0].id, f"could not be analysed ({error!r})")]
        each = [self._analyse([document]) for document in documents]
        return [r for records, _ in each for r in records], [
            f for _, faults in each for f in faults
        ]
