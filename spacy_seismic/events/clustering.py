"""Clusters a set of records in one go, with the logic of the store."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from tempfile import TemporaryFile

import orjson

from spacy_seismic.document import Record
from spacy_seismic.events.instants import DAY_SECONDS, seconds
from spacy_seismic.events.quakes.catalogue import Quake
from spacy_seismic.events.quakes.catalogue_files import Listing
from spacy_seismic.events.record_files import scenario_of
from spacy_seismic.events.store.database import dumps
from spacy_seismic.events.store.store import Store
from spacy_seismic.events.store.text_reading import placings
from spacy_seismic.events.store.texts import digest_of
from spacy_seismic.scenario import Scenario

EVENTS_TO_TELL_SCENARIO = 2000
_ADDED = ("cluster", "clusters", "catalog_id")

Listings = Callable[[list[tuple[float, float]]], Iterable[Listing]]
"""A catalogue that is read once it is known in what periods the texts were published."""


def cluster(
    records: Iterable[Record],
    catalogues: Mapping[str, Sequence[Quake] | Listings] | None = None,
    scenario: Scenario | None = None,
) -> Iterator[Record]:
    """The same records, in order, each relevant one with `cluster` and, if found, `catalog_id`.

    One that reports several events also has `clusters`, an id for each.
    """
    with TemporaryFile() as spool:
        for record in records:
            bare = {key: value for key, value in record.items() if key not in _ADDED}
            spool.write(orjson.dumps(bare, option=orjson.OPT_APPEND_NEWLINE))

        def again() -> Iterator[Record]:
            spool.seek(0)
            return map(orjson.loads, spool)

        events = (event for record in again() for event in record.get("events") or ())
        scenario = scenario or scenario_of(list(islice(events, EVENTS_TO_TELL_SCENARIO)))
        with Store(None, scenario) as store, Store(None, scenario) as leftovers:
            _add_catalogues(store, catalogues or {}, again())
            store.add(_to_store(record) for record in again() if record.get("relevant"))
            # Follow-ups that open no row still tell of some event, often of the same one.
            unplaced = store.unplaced_texts(limit=-1).items
            leftovers.add(text | {"announces": 0.5} for text in unplaced)
            for record in again():
                yield _with_placing(store, leftovers, record) if record.get("relevant") else record


def _add_catalogues(
    store: Store, catalogues: Mapping[str, Sequence[Quake] | Listings], records: Iterable[Record]
) -> None:
    if not catalogues:
        return
    times = {seconds(record.get("published")) for record in records if record.get("relevant")}
    published = [(time, time + DAY_SECONDS) for time in times if time is not None]
    for name, catalogue in catalogues.items():
        for listing in catalogue(published) if callable(catalogue) else [Listing(list(catalogue))]:
            store.add_catalogue(name, listing.quakes, removals=listing.removals)


def _to_store(record: Record) -> Record:
    """Under its digest, no text is taken for a new version of another."""
    record = record | {"text": record.get("text") or dumps(record.get("events"))}
    return record | {"id": digest_of(record)}


def _with_placing(store: Store, leftovers: Store, record: Record) -> Record:
    """A report that fits no other is a cluster of its own."""
    digest = _to_store(record)["id"]
    found = placings(store.db, digest)
    if not any(event for event, _ in found):
        found = placings(leftovers.db, digest)
    clusters = [event or f"tx{digest[:10]}{n or ''}" for n, (event, _) in enumerate(found)]
    record["cluster"] = clusters[0]
    if len(clusters) > 1:
        record["clusters"] = clusters
    if catalog_id := found[0][1]:
        record["catalog_id"] = catalog_id
    return record
