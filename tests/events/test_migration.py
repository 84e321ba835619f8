"""A store that release 0.1.0 wrote: the sample, with one decision of each kind."""

import gzip
import json
import sqlite3
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import pytest

from spacy_seismic.events import Filter, Store, StoreError, export
from spacy_seismic.events.store import migrations
from spacy_seismic.extraction.parallel import extractor

RELEASED = Path(__file__).with_name("store-format-1.sqlite.gz")
HELD = json.loads(Path(__file__).with_name("store-format-1.json").read_text("utf-8"))
EVERY_EVENT = Filter(dismissed=None)


@pytest.fixture
def path(tmp_path):
    (tmp_path / "old.db").write_bytes(gzip.decompress(RELEASED.read_bytes()))
    return tmp_path / "old.db"


def decisions(row):
    corrected = {name: row["slots"][name]["value"] for name in row["corrected"]}
    return {"dismissed": row["dismissed"], "corrected": corrected}


def test_it_opens_with_every_text_decision_and_id(path):
    with Store(path) as store:
        assert {row["id"] for row in store.all_events(EVERY_EVENT)} == set(HELD["events"])
        for event_id, held in HELD["events"].items():
            event = store.event(event_id)
            assert set(held["texts"]) <= {report["text_id"] for report in event["reports"]}
            assert decisions(event) == {name: held[name] for name in ("dismissed", "corrected")}
        for former, heir in HELD["merged"].items():
            assert store.event(former)["id"] == heir
        assert store.text_count() == HELD["texts"]
        assert [text["text_id"] for text in store.decided_texts()] == HELD["decided"]


def test_the_links_of_undecided_events_stand(path):
    with Store(path) as store:
        for event_id, held in HELD["events"].items():
            if held["catalog_id"] and not held["corrected"] and held["texts"][1:]:
                assert store.event(event_id)["catalog"]["id"] == held["catalog_id"]


def test_reanalysing_brings_it_up_to_date_and_keeps_the_decisions(path):
    with Store(path) as store:
        assert store.reanalyse(extractor("seismic").records) > 0
        for event_id, held in HELD["events"].items():
            assert decisions(store.event(event_id)) == {
                name: held[name] for name in ("dismissed", "corrected")
            }
        assert "role" in store.text(1)
        assert not store.db.execute("SELECT 1 FROM reports WHERE inherited").fetchone()


def test_the_secrets_that_it_held_reach_no_export(path):
    assert b"SECRET" in path.read_bytes()
    with Store(path) as store:
        for format in ("csv", "jsonl", "geojson"):
            assert b"SECRET" not in b"".join(export(store, format, EVERY_EVENT))


def test_a_migration_that_fails_leaves_the_file_as_it_was(path, monkeypatch):
    def fail(*_):
        raise sqlite3.OperationalError("disk I/O error")

    with monkeypatch.context() as patched:
        patched.setattr(migrations, "_note_replaced_tolls", fail)
        with pytest.raises(StoreError, match="disk"):
            Store(path)
    with Store(path) as store:
        assert store.count(EVERY_EVENT) == len(HELD["events"])


def with_only_restorations(path):
    """The release pinned nothing when a text was restored. Gives that text's id."""
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE reports SET pin = NULL")
        db.execute("UPDATE events SET corrections = '{}', dismissed = 0")
        db.execute("UPDATE texts SET kept = 0 WHERE json_extract(record, '$.relevant')")
        return db.execute("SELECT id FROM texts WHERE kept").fetchone()[0]


def test_a_restored_text_keeps_its_row_whatever_a_new_model_says(path):
    def find_nothing(documents):
        nothing = {"relevant": False, "relevance": 0.0, "events": []}
        return [asdict(document) | nothing for document in documents]

    text_id = with_only_restorations(path)
    with Store(path) as store:
        store.reanalyse(find_nothing)
        assert store.text(text_id)["event_ids"]


def test_a_restored_text_stays_with_the_other_texts_of_its_event(path):
    text_id = with_only_restorations(path)
    with Store(path) as store:
        store.reanalyse(extractor("seismic").records)
        assert store.text(text_id)["event_ids"] == store.text(1)["event_ids"]
