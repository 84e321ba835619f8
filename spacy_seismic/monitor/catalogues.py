"""Polls a catalogue: a file, a list at an address, or an FDSN event service."""

from time import time

from spacy_seismic.collect import is_url
from spacy_seismic.collect.http.fetch import FetchError
from spacy_seismic.collect.streams import Openable
from spacy_seismic.events.quakes.catalogue import STRETCH_SECONDS
from spacy_seismic.events.quakes.catalogue_files import Listing, read_listing
from spacy_seismic.events.quakes.catalogue_service import (
    EventService,
    Period,
    joined,
    outside,
    periods_for,
)
from spacy_seismic.events.store.catalogues import Catalogue
from spacy_seismic.monitor.poller import Context, Poller
from spacy_seismic.monitor.sources import Source

CLOCK_MARGIN_SECONDS = 600  # between this machine's clock and the service's, and for its caches


class CataloguePoller(Poller):
    def _take_in(self) -> bool:
        if is_url(self.name):
            response = self._fetch()
            if response is None:
                return True
            listing = self._take(response.stream(), self.name)
            if _is_usable(listing):
                self._keep_validators(response)
        elif self.name == "-":
            listing = self._take("-", self.name)
        else:
            return self._take_files()
        for fault in listing.faults:
            self.fault(fault)
        return _is_usable(listing)

    def _take_files(self) -> bool:
        for file in self._changed_files():
            listing = self._take(file.path, file.key)
            file.is_due, file.is_usable, file.faults = False, _is_usable(listing), listing.faults
            if not file.faults:
                with self.shared.sources(write=True) as sources:
                    sources.note_read([(file.key, file.stamp)])
        return self._folder.is_usable

    def _take(self, target: Openable, name: str) -> Listing:
        listing = read_listing(target, self.context.options.day_first)
        with self.shared.store(write=True) as store:
            whole = not listing.faults
            store.add_catalogue(name, listing.quakes, removals=listing.removals, whole=whole)
        self.health.items = len(listing.quakes)
        return listing


class ServicePoller(Poller):
    """Asks once for each period that the texts need, and afterwards only for updates."""

    def __init__(self, source: Source, name: str, context: Context) -> None:
        super().__init__(source, name, context)
        self._service = EventService(source.address, context.fetcher)

    def missing_periods(self) -> list[Period]:
        with self.shared.store() as store:
            wanted = periods_for(store.published_periods())
        return list(outside(wanted, self.health.periods))

    def _take_in(self) -> bool:
        health, started = self.health, time()
        if health.periods and health.updated and not self._update(health.updated):
            return False
        health.updated = started
        for period in self.missing_periods():
            if not self._take(period):
                return False
            health.periods = joined([*health.periods, period])
        return True

    def _update(self, since: float) -> bool:
        whole_span = self.health.periods[0][0], self.health.periods[-1][1]
        recent = max(whole_span[0], since - STRETCH_SECONDS), whole_span[1]
        try:
            usable = self._take(whole_span, since - CLOCK_MARGIN_SECONDS)
        except FetchError as error:
            if error.status not in (400, 422):
                raise
            # The standard lets a service do without `updatedafter`.
            return recent[0] >= recent[1] or self._take(recent)
        if usable and since < whole_span[1]:  # new quakes came as updates, and cover their time
            start = max(recent[0], self.health.periods[-1][0])
            with self.shared.store(write=True) as store:
                listed = Catalogue(store.db).between(start, recent[1])
                store.add_catalogue(self.name, [q for q in listed if q.catalog == self.name])
        return usable

    def _take(self, period: Period, updated_after: float | None = None) -> bool:
        is_new = updated_after is None
        for page in self._service.pages(period, updated_after):
            for fault in page.faults:
                self.fault(fault)
            if not _is_usable(page):
                return False
            with self.shared.store(write=True) as store:
                store.add_catalogue(self.name, page.quakes, removals=page.removals, covers=is_new)
            self.health.items += len(page.quakes) if is_new else 0
        return True


def _is_usable(listing: Listing) -> bool:
    return bool(listing.quakes or listing.removals) or not listing.faults
