"""Clusters a set of records in one go, with the logic of the store."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from tempfile import TemporaryFile

import orjson

from spacy_seismic.document import Record
from spacy_seismic.events.catalogue import Quake
from spacy_seismic.events.intake import digest_of
from spacy_seismic.events.store import Store
from spacy_seismic.scenario import Scenario

_ADDED = ("cluster", "clusters", "catalog_id")


def cluster(
    records: Iterable[Record],
    catalogues: Mapping[str, Sequence[Quake]] | None = None,
    scenario: Scenario | None = None,
) -> Iterator[Record]:
    """The same records, in order, each relevant one with `cluster` and, if found, `catalog_id`.

    One that reports several events also has `clusters`, an id for each.
    """
    with Store(None, scenario) as store, TemporaryFile() as spool:
        for name, quakes in (catalogues or {}).items():
            store.add_catalogue(name, quakes)

        def relevant() -> Iterator[Record]:
            for record in records:
                spool.write(orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE))
                if record.get("relevant"):
                    # Under its digest, no text is taken for a new version of another.
                    yield record | {"id": digest_of(record)}

        store.add(relevant())
        spool.seek(0)
        for line in spool:
            record = {key: value for key, value in orjson.loads(line).items() if key not in _ADDED}
            yield record | (_placing(store, record) if record.get("relevant") else {})


def _placing(store: Store, record: Record) -> Record:
    rows = store.db.execute(
        """SELECT event, catalog_id FROM texts JOIN reports ON text_id = texts.id
        JOIN events ON events.id = event WHERE document_id = ? ORDER BY position""",
        (digest_of(record),),
    ).fetchall()
    clusters = [event for event, _ in rows] if len(rows) > 1 else None
    found = zip(_ADDED, (rows[0]["event"], clusters, rows[0]["catalog_id"]), strict=True)
    return {key: value for key, value in found if value}
