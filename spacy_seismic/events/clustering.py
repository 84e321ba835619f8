"""Clusters a set of records in one go, with the logic of the store."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from tempfile import TemporaryFile

import orjson

from spacy_seismic.document import Record
from spacy_seismic.events.quakes.catalogue import Quake
from spacy_seismic.events.record_files import scenario_of
from spacy_seismic.events.store.database import dumps
from spacy_seismic.events.store.intake import digest_of
from spacy_seismic.events.store.store import Store
from spacy_seismic.scenario import Scenario

EVENTS_TO_TELL_SCENARIO = 2000
_ADDED = ("cluster", "clusters", "catalog_id")


def cluster(
    records: Iterable[Record],
    catalogues: Mapping[str, Sequence[Quake]] | None = None,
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
        with Store(None, scenario) as store:
            for name, quakes in (catalogues or {}).items():
                store.add_catalogue(name, quakes)
            store.add(_to_store(record) for record in again() if record.get("relevant"))
            for record in again():
                yield record | (_placing(store, record) if record.get("relevant") else {})


def _to_store(record: Record) -> Record:
    """Under its digest, no text is taken for a new version of another."""
    record = record | {"text": record.get("text") or dumps(record.get("events"))}
    return record | {"id": digest_of(record)}


def _placing(store: Store, record: Record) -> Record:
    rows = store.db.execute(
        """SELECT event, catalog_id FROM texts JOIN reports ON text_id = texts.id
        JOIN events ON events.id = event WHERE document_id = ? ORDER BY position""",
        (_to_store(record)["id"],),
    ).fetchall()
    clusters = [event for event, _ in rows] if len(rows) > 1 else None
    found = zip(_ADDED, (rows[0]["event"], clusters, rows[0]["catalog_id"]), strict=True)
    return {key: value for key, value in found if value}
