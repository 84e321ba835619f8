"""What polling any source involves: when to do it, its faults and its health."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from time import time

from spacy_seismic.collect import Options, is_url
from spacy_seismic.collect.http.fetch import Fetcher, FetchError, Response
from spacy_seismic.collect.problems import SUMMARY_LINES, Faults, shortened
from spacy_seismic.collect.redaction import without_secrets
from spacy_seismic.document import InputError
from spacy_seismic.events import StoreError
from spacy_seismic.events.instants import iso, seconds
from spacy_seismic.events.store.alerts import raise_source_down
from spacy_seismic.monitor.files import File, Folder
from spacy_seismic.monitor.health import Health
from spacy_seismic.monitor.shared_store import SharedStore
from spacy_seismic.monitor.sources import Source

URL_SECONDS, FILE_SECONDS = 300, 5
LONGEST_BACK_OFF_SECONDS = 3600
FAILURES_TO_ALERT = 3  # polls in a row
LISTED_FAULTS = 50  # of one poll


@dataclass(frozen=True, slots=True)
class Context:
    """What all the pollers share."""

    shared: SharedStore
    fetcher: Fetcher
    report: Callable[[InputError], None]
    options: Options
    follow: bool


def name_of(address: str) -> str:
    if is_url(address) or address == "-":
        return without_secrets(address)
    return os.path.abspath(address)


class Poller:
    """A subclass takes in what the source holds."""

    def __init__(self, source: Source, name: str, context: Context) -> None:
        self.source, self.name, self.context, self.shared = source, name, context, context.shared
        with self.shared.sources() as sources:
            self.health = Health.load(sources, name, source.kind)
        self.every = source.every or (URL_SECONDS if is_url(name) else FILE_SECONDS)
        self.taken = 0  # new texts, since the start
        self.is_last_poll = False  # so that a file that is being written is waited for
        self._folder = Folder(name, self.shared)
        self._faults = Faults(LISTED_FAULTS)
        self._messages: dict[str, None] = {}  # this poll's, in order
        self._earlier: dict[str, None] = {}

    def poll(self) -> float:
        """Take in what is new, and return the seconds to wait. A lasting fault is reported once."""
        self._earlier, self._messages, self._faults = self._messages, {}, Faults(LISTED_FAULTS)
        taken, pause, usable = self.taken, 0.0, False
        try:
            self._respect_pause()
            usable = self._take_in()
        except FetchError as error:
            self._say(error)
            pause = error.retry_after or 0.0
        except InputError as error:
            self._say(error)
        except Exception as error:  # whatever one source sends, the others go on
            self._say(InputError(self.name, f"could not be read ({error!r})"))
        for line in self._faults.summary():
            self._say(line)
        if self.taken > taken:
            self.health.note_new_texts(time())
        return self._note_poll(usable, pause)

    def fault(self, error: InputError) -> None:
        if self._faults.add(error):
            self._say(error)

    def _take_in(self) -> bool:
        """Whether the source was of any use: it held something readable, or no fault."""
        raise NotImplementedError

    def _fetch(self) -> Response | None:
        """None if it has not changed."""
        health = self.health
        response = self.context.fetcher.get(
            self.source.address, etag=health.etag, last_modified=health.last_modified
        )
        if response.not_modified:
            if health.status == "partial" and health.error:
                self._messages = self._earlier or {health.error: None}
            return None
        health.etag = health.last_modified = None
        return None if response.status == 204 else response

    def _keep_validators(self, response: Response) -> None:
        """Only once it is all taken in: with them, an unchanged source is never read again."""
        self.health.etag, self.health.last_modified = response.etag, response.last_modified

    def _changed_files(self) -> Iterator[File]:
        """The caller reads each, and notes its faults on it. They stand until it changes."""
        for file in self._folder.files(wait=self.is_last_poll):
            if file.is_due:
                yield file
                file.faults = shortened(file.faults, LISTED_FAULTS - SUMMARY_LINES - 1)
            for error in () if file.is_growing else file.faults:
                self.fault(error)

    def _say(self, error: InputError) -> None:
        error = InputError(without_secrets(error.place), without_secrets(error.cause))
        if str(error) not in self._earlier and str(error) not in self._messages:
            self.context.report(error)
        self._messages[str(error)] = None

    def _respect_pause(self) -> None:
        until = self.health.not_before
        if (pause := (seconds(until) or 0) - time()) > 0:
            refusal = FetchError(self.name, f"the site asked for a pause until {until}")
            refusal.retry_after = pause
            raise refusal

    def _note_poll(self, usable: bool, pause: float) -> float:
        health, now, wait = self.health, time(), self.every
        health.failures = 0 if usable else health.failures + 1
        if is_url(self.name):
            backed_off = wait * 2 ** min(max(health.failures - 1, 0), 12)
            wait = max(wait, pause, min(backed_off, LONGEST_BACK_OFF_SECONDS))
        health.error = next(iter(self._messages), None)
        if not usable:
            health.status = "failing"
        elif self._messages:
            health.status = "partial"
        else:
            health.status = "silent" if health.is_silent(now, self.every) else "ok"
        health.last_poll, health.next_poll = iso(now), iso(now + wait)
        health.last_success = health.last_poll if usable else health.last_success
        health.not_before = iso(now + pause) if pause else None
        try:
            with self.shared.sources(write=True) as sources:
                health.save(sources)
                if health.failures == FAILURES_TO_ALERT:
                    error = health.error or "it gives nothing that can be read"
                    raise_source_down(sources.db, self.name, error, health.last_success)
        except StoreError as error:
            self._say(error)
        return wait
