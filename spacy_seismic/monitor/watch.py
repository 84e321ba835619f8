"""Polls every source, each in a thread of its own, so that a dead one holds up no other."""

import os
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable

from spacy_seismic.collect import Options, is_url
from spacy_seismic.collect.http.fetch import Fetcher
from spacy_seismic.collect.options import DEFAULTS
from spacy_seismic.document import InputError
from spacy_seismic.events import Store
from spacy_seismic.events.quakes.catalogue_service import is_event_service
from spacy_seismic.events.store.catalogues import Catalogue
from spacy_seismic.monitor.catalogues import CataloguePoller, ServicePoller
from spacy_seismic.monitor.files import printable_path
from spacy_seismic.monitor.news import NewsPoller
from spacy_seismic.monitor.poller import Context, Poller, name_of
from spacy_seismic.monitor.shared_store import Extracts, SharedStore
from spacy_seismic.monitor.sources import Source

GLANCE_SECONDS = 2.0  # between looks at whether new texts need more of an event service


class Monitor:
    def __init__(
        self,
        store: Store,
        extractor: Extracts,
        sources: Iterable[Source],
        report: Callable[[InputError], None],
        *,
        fetcher: Fetcher | None = None,
        follow: bool = True,
        options: Options = DEFAULTS,
    ) -> None:
        self.shared = SharedStore(store, extractor)
        context = Context(self.shared, fetcher or Fetcher(), report, options, follow)
        self.pollers = [_poller(source, name, context) for name, source in _named(sources).items()]
        self._stopping = threading.Event()

    @property
    def taken(self) -> int:
        """New texts, since the start."""
        return sum(poller.taken for poller in self.pollers)

    @property
    def skipped(self) -> Counter[str]:
        """Those of them in languages that are not read."""
        news = (poller for poller in self.pollers if isinstance(poller, NewsPoller))
        return sum((poller.skipped for poller in news), Counter())

    def once(self) -> int:
        """Poll each source once. How many texts were new."""
        before = self.taken
        for poller in self.pollers:
            poller.is_last_poll = True
        done = self._poll_catalogue_files()
        services = [poller for poller in self.pollers if isinstance(poller, ServicePoller)]
        others = [poller for poller in self.pollers if poller not in (*done, *services)]
        for group in (others, services):  # a service is asked for what the texts need
            for thread in [_started(poller.poll) for poller in group]:
                thread.join()
        return self.taken - before

    def start(self) -> None:
        """Poll in the background until `stop`."""
        if not self.pollers:
            return
        with self.shared.sources(write=True) as sources:
            sources.show_only([poller.name for poller in self.pollers])
            for poller in self.pollers:
                poller.is_last_poll = False
                poller.health.save(sources)
        done = self._poll_catalogue_files()
        for poller in self.pollers:
            _started(self._watch, poller, poller.every if poller in done else 0.0)

    def stop(self) -> None:
        """Once this returns, the store may be closed."""
        self._stopping.set()
        self.shared.close()

    def _poll_catalogue_files(self) -> list[Poller]:
        """In the order given, since the first catalogue to list a quake gives its id."""
        done = []
        for poller in self.pollers:
            if poller.source.kind != "catalog":
                continue
            if is_url(poller.name) or os.path.isfile(poller.name):
                with self.shared.store(write=True) as store:
                    Catalogue(store.db).register(printable_path(poller.name))
            if not is_url(poller.name):
                poller.poll()
                done.append(poller)
        return done

    def _watch(self, poller: Poller, wait: float) -> None:
        while self._wait(poller, wait):
            wait = poller.poll()
            if poller.name == "-":
                return

    def _wait(self, poller: Poller, seconds: float) -> bool:
        """False if the monitor stops. An event service is woken by texts of a new period."""
        if not isinstance(poller, ServicePoller) or poller.health.failures:
            return not self._stopping.wait(seconds)
        deadline, taken = time.monotonic() + seconds, -1
        while not self._stopping.wait(min(GLANCE_SECONDS, max(deadline - time.monotonic(), 0))):
            if time.monotonic() >= deadline:
                return True
            before, taken = taken, self.taken
            if taken != before and poller.missing_periods():
                return True
        return False


def _named(sources: Iterable[Source]) -> dict[str, Source]:
    """Each source once. Two addresses may differ only by a key, which no name shows."""
    by_address = {
        s.address if is_url(s.address) else os.path.abspath(s.address): s for s in sources
    }
    named, uses = {}, Counter[str]()
    for source in by_address.values():
        uses[name := name_of(source.address)] += 1
        named[name if uses[name] == 1 else f"{name}#{uses[name]}"] = source
    return named


def _poller(source: Source, name: str, context: Context) -> Poller:
    if source.kind != "catalog":
        return NewsPoller(source, name, context)
    if is_event_service(source.address):
        return ServicePoller(source, name, context)
    return CataloguePoller(source, name, context)


def _started(work: Callable[..., object], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread
