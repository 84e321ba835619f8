"""Polls every source, each in a thread of its own, so that a dead one holds up no other."""

import threading
from collections.abc import Callable, Iterable

from spacy_seismic.collect import is_url
from spacy_seismic.collect.http.fetch import Fetcher
from spacy_seismic.document import InputError
from spacy_seismic.events import Store
from spacy_seismic.events.store.database import dumps
from spacy_seismic.monitor.desk import Desk, Extracts
from spacy_seismic.monitor.poller import Poller
from spacy_seismic.monitor.sources import Source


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
    ) -> None:
        self.desk, fetcher = Desk(store, extractor), fetcher or Fetcher()
        pollers = (Poller(source, self.desk, fetcher, report, follow) for source in sources)
        self.pollers = list({poller.name: poller for poller in pollers}.values())
        self._stopping = threading.Event()

    def once(self) -> int:
        """Poll each source once. How many texts were new."""
        before = sum(poller.taken for poller in self.pollers)
        for thread in self._start(repeat=False):
            thread.join()
        return sum(poller.taken for poller in self.pollers) - before

    def start(self) -> None:
        """Poll in the background until `stop`."""
        with self.desk.store(write=True) as store:
            names = dumps([poller.name for poller in self.pollers])
            forgotten = "DELETE FROM sources WHERE address NOT IN (SELECT value FROM json_each(?))"
            store.db.execute(forgotten, (names,))
            for poller in self.pollers:
                poller.health.save(store)
        self._start(repeat=True)

    def stop(self) -> None:
        """Once this returns, the store may be closed."""
        self._stopping.set()
        self.desk.close()

    def _start(self, repeat: bool) -> list[threading.Thread]:
        # Catalogue files go first and in order, since the first to list a quake gives its id.
        first = [p for p in self.pollers if p.source.kind == "catalog" and not is_url(p.name)]
        waits = {poller: poller.poll() for poller in first}
        threads = [
            threading.Thread(
                target=self._run, args=(poller, waits.get(poller), repeat), daemon=True
            )
            for poller in self.pollers
        ]
        for thread in threads:
            thread.start()
        return threads

    def _run(self, poller: Poller, wait: float | None, repeat: bool) -> None:
        wait = poller.poll() if wait is None else wait
        while repeat and poller.name != "-" and not self._stopping.wait(wait):
            wait = poller.poll()
