"""Polls one source."""

import os
from collections.abc import Callable, Iterator
from itertools import islice
from time import time
from urllib.parse import urlsplit

from spacy_seismic.collect import Stream, expand, is_url
from spacy_seismic.collect.fields import Item
from spacy_seismic.collect.formats import split_stream
from spacy_seismic.collect.http.fetch import Fetcher, FetchError
from spacy_seismic.collect.pieces import batches, items_of
from spacy_seismic.collect.streams import opened
from spacy_seismic.document import Document, InputError
from spacy_seismic.events import Quake, StoreError, read_catalogue
from spacy_seismic.events.instants import iso, seconds
from spacy_seismic.events.store.texts import digest_of
from spacy_seismic.monitor import following
from spacy_seismic.monitor.desk import Desk
from spacy_seismic.monitor.health import Health
from spacy_seismic.monitor.sources import Source

BATCH = 200
URL_SECONDS, FILE_SECONDS = 300, 5
LONGEST_BACK_OFF_SECONDS = 3600


class Poller:
    def __init__(
        self,
        source: Source,
        desk: Desk,
        fetcher: Fetcher,
        report: Callable[[InputError], None],
        follow: bool = True,
    ) -> None:
        self.source, self.desk, self.fetcher = source, desk, fetcher
        self.report, self.follow = report, follow
        address = source.address
        self.name = address if is_url(address) or address == "-" else os.path.abspath(address)
        with desk.store() as store:
            self.health = Health.load(store, self.name, source.kind)
            self._own_files = [os.path.abspath(store.name) + end for end in ("", "-wal", "-shm")]
        self.taken = 0  # new texts, since the start
        self._faults: dict[str, None] = {}  # this poll's, in order
        self._earlier: dict[str, None] = {}
        self._faulty_files: dict[str, tuple[str, list[str]]] = {}
        self._links_left = False

    def poll(self) -> float:
        """Take in what is new, and return the seconds to wait. A lasting fault is reported once."""
        self._earlier, self._faults, self._links_left = self._faults, {}, False
        health, pause, failed = self.health, 0.0, True
        try:
            failed = not (self._poll_url() if is_url(self.name) else self._poll_files())
        except InputError as error:
            self._fault(error)
            pause = getattr(error, "retry_after", None) or 0.0
        except Exception as error:  # whatever one source sends, the others go on
            self._fault(InputError(self.name, f"could not be read ({error!r})"))
        health.failures = health.failures + 1 if failed else 0
        wait = self.source.every or (URL_SECONDS if is_url(self.name) else FILE_SECONDS)
        if is_url(self.name):
            backed_off = wait * 2 ** min(max(health.failures - 1, 0), 12)
            wait = max(wait, pause, min(backed_off, LONGEST_BACK_OFF_SECONDS))
        health.status = "failing" if failed else "partial" if self._faults else "ok"
        health.error = next(iter(self._faults), None)
        health.last_poll, health.next_poll = iso(time()), iso(time() + wait)
        health.last_success = health.last_success if failed else health.last_poll
        health.not_before = iso(time() + pause) if pause else None
        try:
            with self.desk.store(write=True) as store:
                health.save(store)
        except StoreError as error:
            self._fault(error)
        return wait

    def _fault(self, error: InputError) -> None:
        if str(error) not in self._earlier and str(error) not in self._faults:
            self.report(error)
        self._faults[str(error)] = None

    def _poll_url(self) -> bool:
        health = self.health
        if (pause := (seconds(health.not_before) or 0) - time()) > 0:
            refusal = FetchError(self.name, f"the site asked for a pause until {health.not_before}")
            refusal.retry_after = pause
            raise refusal
        response = self.fetcher.get(self.name, etag=health.etag, last_modified=health.last_modified)
        if response.not_modified:
            if health.status == "partial" and health.error:
                self._faults = self._earlier or {health.error: None}
            return True
        usable = self._take(response.stream(), self.name)
        # With validators, an unchanged source would never be read again.
        done = usable and not self._links_left
        health.etag = response.etag if done else None
        health.last_modified = response.last_modified if done else None
        return usable

    def _poll_files(self) -> bool:
        if self.name == "-":
            with opened("-") as stream:
                return self._take(stream, "-")
        if os.path.isdir(self.name) and not os.listdir(self.name):
            return True
        outcomes = []
        for path in expand([self.name]):
            if isinstance(path, InputError):
                self._fault(path)
            elif path not in self._own_files:
                outcomes.append(self._poll_file(path))
        return any(outcomes) or not self._faults

    def _poll_file(self, path: str) -> bool:
        try:
            status = os.stat(path)
        except OSError as error:
            self._fault(InputError(path, error.strerror or str(error)))
            return False
        stamp = f"{status.st_mtime_ns} {status.st_size}"
        key = os.fsencode(path).decode(errors="backslashreplace")
        if self.desk.has_read(key, stamp):
            return True
        stamp_at_fault, faults = self._faulty_files.pop(key, ("", []))
        if stamp_at_fault == stamp:
            self._faults |= dict.fromkeys(faults)
            self._faulty_files[key] = (stamp, faults)
            return self.health.status != "failing"
        before, usable = len(self._faults), False
        try:
            with opened(path) as stream:
                usable = self._take(stream, key)
        except StoreError:
            raise
        except InputError as error:
            self._fault(error)
        if self._links_left:
            return usable
        if len(self._faults) > before:
            self._faulty_files[key] = (stamp, list(self._faults)[before:])
        else:
            self.desk.note_read(key, stamp)
        return usable

    def _take(self, stream: Stream, origin: str) -> bool:
        """Whether the input was of any use: it held something readable, or no fault."""
        if self.source.kind == "catalog":
            return self._take_catalogue(stream, origin)
        follow = self.follow and following.is_feed(stream)
        read = faulty = False
        for batch in _batches(stream, live=origin == "-"):
            documents = [item for item in batch if isinstance(item, Document)]
            for item in batch:
                if isinstance(item, InputError):
                    self._fault(item)
            read, faulty = read or bool(documents), faulty or len(documents) < len(batch)
            if follow:
                self._take_feed_items(documents, origin)
            else:
                self._store(documents)
        return read or not faulty

    def _take_catalogue(self, stream: Stream, origin: str) -> bool:
        entries = list(read_catalogue(stream))
        quakes = [entry for entry in entries if isinstance(entry, Quake)]
        for entry in entries:
            if isinstance(entry, InputError):
                self._fault(entry)
        with self.desk.store(write=True) as store:
            store.add_catalogue(origin, quakes)
        self.health.items = len(quakes)
        return bool(quakes) or not entries

    def _take_feed_items(self, items: list[Document], feed: str) -> None:
        items = [item for item in items if not self.desk.has_seen(_followed(item))]
        promising = [i for i in items if following.is_teaser(i) and self.desk.could_be_relevant(i)]
        self._store([item for item in items if item not in promising])
        unreachable = set()
        for item in promising:
            host, page = urlsplit(item.url or "").netloc, None
            try:
                if host not in unreachable:
                    page = following.full_text(item, feed, self.fetcher)
            except FetchError as error:
                if "robots.txt" not in error.cause:  # which is the site's right, and no fault
                    self._fault(InputError(error.place, f"{error.cause}; the summary is used"))
                if following.may_pass(error):
                    unreachable.add(host)
            if host in unreachable:
                self._links_left = True
                self._store([] if self.desk.holds(item) else [item])
            else:
                # A consent page or a paywall has no word for an event.
                sound = page and self.desk.could_be_relevant(
                    Document("", page.text, lang=page.lang)
                )
                self._store([page if page and sound else item], [_followed(item)])

    def _store(self, documents: list[Document], seen: list[str] | None = None) -> None:
        taken, faults = self.desk.take(documents, seen or ())
        for fault in faults:
            self._fault(fault)
        if taken:
            self.taken += taken
            self.health.items += taken
            self.health.last_new = iso(time())


def _batches(stream: Stream, live: bool) -> Iterator[list[Item]]:
    """What a pipe has sent does not wait for enough to fill a batch."""
    pieces = split_stream(stream)
    for items in map(items_of, batches(pieces) if live else [pieces]):
        while batch := list(islice(items, BATCH)):
            yield batch


def _followed(item: Document) -> str:
    return f"followed {digest_of(item)}"
