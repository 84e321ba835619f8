import sqlite3

import pytest

from spacy_seismic.events import Filter, NotFound, Store, StoreError
from spacy_seismic.scenario import Scenario, Slot
from tests.events.records import mention, only_event, padang, report


@pytest.fixture
def three(store):
    store.add(
        [
            padang(deaths=12),
            report("Rieti", "2026-05-04", date="2026-05-04", magnitude=4.4, deaths=0),
            report("Khoy", "2026-07-15", date="2026-07-15", deaths={"value": None, "order": 100}),
        ]
    )
    return store


def places(page):
    return [row["slots"]["location"]["value"] for row in page.items]


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        (Filter(), ["Khoy", "Rieti", "Padang"]),
        (Filter(since="2026-05-04", until="2026-05-04"), ["Rieti"]),
        (Filter(country="id"), ["Padang"]),
        (Filter(min_magnitude=5), ["Padang"]),
        (Filter(max_magnitude=5), ["Rieti"]),
        (Filter(min_deaths=100), ["Khoy"]),
        (Filter(search="INDONÉS"), ["Padang"]),
        (Filter(search='"rieti* (quake'), ["Rieti"]),
        (Filter(dismissed=True), []),
    ],
)
def test_filters(three, where, expected):
    page = three.events(where)
    assert (places(page), page.total) == (expected, len(expected))


def test_unknown_values_sort_last_either_way(three):
    assert places(three.events(sort="magnitude")) == ["Padang", "Rieti", "Khoy"]
    assert places(three.events(sort="magnitude", descending=False)) == ["Rieti", "Padang", "Khoy"]
    assert places(three.events(sort="location", limit=1, offset=1)) == ["Padang"]
    with pytest.raises(ValueError, match="cannot sort"):
        three.events(sort="id; DROP TABLE events")


def test_changed_since(three):
    visit = three.last_change()
    three.add([padang("2026-03-11", deaths=40)])
    assert places(three.events(Filter(changed_since=visit))) == ["Padang"]


def test_a_text_taken_in_twice_changes_nothing(store):
    record = padang(deaths=12)
    assert store.add([record]) == 1
    before = list(store.db.iterdump())
    assert store.add([record, record | {"id": "./another/path:1"}]) == 0
    assert list(store.db.iterdump()) == before


def test_an_updated_page_replaces_its_claim_and_the_old_version_stays_out(store):
    page = {"id": "https://paper.example/quake"}
    old, new = padang(deaths=12, about=page), padang("2026-03-11", deaths=9, about=page)
    store.add([old])
    first = only_event(store)["id"]
    store.add([new])
    store.add([old])
    event = only_event(store)
    assert (event["id"], [claim["value"] for claim in event["claims"]["deaths"]]) == (first, [9])


def test_another_story_under_a_reused_id_replaces_nothing(store):
    same = {"id": "today.jsonl:1", "source": "wire"}
    store.add([padang(about=same), report("Rieti", "2026-05-04", about=same)])
    assert store.count() == store.text_count() == 2


def test_filtered_texts_can_be_searched_and_restored(store):
    missed = mention("Rieti", "2026-05-04", magnitude=4.4) | {"text": "La terre a tremblé"}
    store.add([missed, mention(None, "2026-05-04") | {"relevance": 0}])
    assert (store.filtered_texts().total, store.count()) == (2, 0)
    assert store.filtered_texts(near_misses=True).total == 1
    (found,) = store.filtered_texts("TREMBLE").items
    event = store.event(store.restore(found["text_id"]))
    assert event["slots"]["magnitude"]["value"] == 4.4
    assert store.filtered_texts().total == 1


def test_an_aftershock_lies_under_its_main_shock(store):
    after = report("Padang", "2026-03-12", date="2026-03-12", magnitude=5.4, type="aftershock")
    store.add([after, padang(), report("Ambon", "2026-03-11", magnitude=5.0)])
    aftershock, ambon, main = store.events().items
    assert [row["main_shock"] for row in (aftershock, ambon, main)] == [main["id"], None, None]
    sequence = store.event(aftershock["id"])["sequence"]
    assert [row["id"] for row in sequence] == [main["id"], aftershock["id"]]


def test_wrong_ids(store):
    with pytest.raises(NotFound):
        store.event("ev0")
    with pytest.raises(NotFound):
        store.restore(7)


def test_a_reader_sees_the_last_commit_while_a_write_is_open(store):
    store.add([padang()])
    with store.transaction(), Store(store.name) as reader:
        store.add([report("Rieti", "2026-05-04")])
        assert reader.events().total == 1


def test_a_full_disk_loses_nothing_committed(store):
    store.add([padang()])
    pages = store.db.execute("PRAGMA page_count").fetchone()[0]
    store.db.execute(f"PRAGMA max_page_count = {pages}")
    batch = [padang() for _ in range(50)]
    with pytest.raises(StoreError, match="disk is full"):
        store.add(batch)
    assert only_event(store)["texts"] == 1
    store.db.execute(f"PRAGMA max_page_count = {pages * 100}")
    assert store.add(batch) == 50


def test_files_that_are_not_this_store_are_refused_untouched(tmp_path, store):
    (tmp_path / "notes.db").write_text("some notes " * 50)
    other = sqlite3.connect(tmp_path / "other.db")
    other.execute("CREATE TABLE t (a)")
    other.close()
    store.db.execute("PRAGMA user_version = 99")
    for name, cause in [
        ("notes.db", "not a database"),
        ("other.db", "not an event store"),
        ("events.db", "version 99"),
        ("absent.db", "no such store"),
    ]:
        with pytest.raises(StoreError, match=cause):
            Store(tmp_path / name, create=False)
    assert (tmp_path / "notes.db").read_text() == "some notes " * 50


def test_a_store_remembers_its_scenario(tmp_path, store):
    rail = Scenario("rail", {"line": Slot("text", "LINE")})
    Store(tmp_path / "rail.db", rail).close()
    with Store(tmp_path / "rail.db") as again:
        assert again.scenario == rail
    with pytest.raises(StoreError, match="holds seismic events"):
        Store(store.name, rail)
