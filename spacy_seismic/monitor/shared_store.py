"""The store and the extractor, shared by the sources' threads."""

import threading
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from spacy_seismic.document import Document, InputError, Record
from spacy_seismic.events import Store
from spacy_seismic.events.store.sources import Sources
from spacy_seismic.events.store.texts import digest_of

BATCH_TEXTS, BATCH_CHARACTERS = 1000, 2_000_000


class Extracts(Protocol):
    def records(self, documents: Iterable[Document]) -> Iterable[Record]: ...

    def could_be_relevant(self, document: Document) -> bool: ...


@dataclass(slots=True)
class Batch:
    """Texts, and the notes that they were read, which are committed together."""

    documents: list[Document] = field(default_factory=list)
    files: list[tuple[str, str]] = field(default_factory=list)  # for `Sources.note_read`
    items: list[tuple[str, str, str]] = field(default_factory=list)  # for `Sources.note_items`
    characters: int = 0

    @property
    def is_full(self) -> bool:
        return len(self.documents) >= BATCH_TEXTS or self.characters >= BATCH_CHARACTERS


class Taken(NamedTuple):
    new: int
    skipped: Counter[str]  # of the new texts, by language
    faults: list[InputError]


class SharedStore:
    """Neither the store nor a spaCy pipeline may serve two threads at once."""

    def __init__(self, store: Store, extractor: Extracts) -> None:
        self._store, self._extractor = store, extractor
        self._lock = threading.RLock()

    @contextmanager
    def store(self, write: bool = False) -> Iterator[Store]:
        with self._lock, self._store.transaction(write):
            yield self._store

    @contextmanager
    def sources(self, write: bool = False) -> Iterator[Sources]:
        with self.store(write) as store:
            yield Sources(store.db)

    def could_be_relevant(self, document: Document) -> bool:
        with self._lock:
            return self._extractor.could_be_relevant(document)

    def take(self, batch: Batch) -> Taken:
        with self._lock:
            records, faults = self._analyse(self._unseen(batch.documents))
            with self.sources(write=True) as sources:
                sources.note_read(batch.files)
                sources.note_items(batch.items)
                new = self._store.add(records)
        skipped = Counter(str(record["lang"]) for record in records if record.get("skipped"))
        return Taken(new, skipped, faults)

    def close(self) -> None:
        """Wait for the batch in hand, and let no other start."""
        self._lock.acquire()

    def _unseen(self, documents: list[Document]) -> list[Document]:
        """With the later versions of each, which must replace it again."""
        found, ids = [], set()
        with self.sources() as sources:
            for document in documents:
                if document.id in ids or not sources.has_seen(digest_of(document)):
                    found.append(document)
                    ids.add(document.id)
        return found

    def _analyse(self, documents: list[Document]) -> tuple[list[Record], list[InputError]]:
        """A text that breaks the pipeline costs only itself."""
        try:
            return list(self._extractor.records(documents)), []
        except InputError:  # a fault in the user's patterns: the texts wait for its mending
            raise
        except Exception as error:
            if len(documents) == 1:
                return [], [InputError(documents[0].id, f"could not be analysed ({error!r})")]
        middle = len(documents) // 2
        records, faults = self._analyse(documents[:middle])
        more_records, more_faults = self._analyse(documents[middle:])
        return records + more_records, faults + more_faults
