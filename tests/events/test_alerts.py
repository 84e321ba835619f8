import gzip
from collections import Counter
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from spacy_seismic.events import Filter, Store
from spacy_seismic.events.store import alerts
from spacy_seismic.events.store.alerting import Alerting, first_fresh_day
from spacy_seismic.events.values.wording import sentence_of
from tests.events.records import only_event, report

TODAY = datetime.now(UTC).date()


def ago(days):
    return (TODAY - timedelta(days)).isoformat()


def quake(hour=0, place="Padang", struck=1, published=1, **slots):
    slots = {"date": ago(struck), "magnitude": 6.8} | slots
    return report(place, f"{ago(published)}T{hour:02}:00:00Z", **slots)


def raised(store):
    return alerts.latest(store.db, Filter(dismissed=None), 100)[::-1]


def kinds(store):
    return [alert.kind for alert in raised(store)]


def test_a_quake_s_life(store):
    steps = [
        ({"deaths": 0}, "new"),
        ({"tsunami_alert": "issued"}, "tsunami"),
        ({"deaths": 100}, "deaths"),
        ({"deaths": 110, "tsunami_alert": "lifted"}, None),
        ({"deaths": 124, "tsunami_alert": "issued"}, None),
        ({"deaths": 125}, "toll"),
        ({"deaths": 150}, None),
    ]
    for hour, (slots, kind) in enumerate(steps):
        before = kinds(store)
        store.add([quake(hour, **slots)])
        assert kinds(store)[len(before) :] == ([kind] if kind else [])
    assert raised(store)[-1].message["heading"] == (
        "Toll up from 100: M6.8 Padang, Indonesia, 125 dead"
    )


@pytest.mark.parametrize(
    ("struck", "published", "deaths", "expected"),
    [(3, 2, 0, 1), (3, 0, 900, 1), (20, 0, 900, 1), (20, 0, 0, 0), (9, 9, 9, 0), (4000, 0, 9, 0)],
)
def test_what_is_old(store, struck, published, deaths, expected):
    store.add([quake(struck=struck, published=published, deaths=deaths)])
    assert len(raised(store)) == expected


def test_an_archive_s_rising_toll_and_undated_texts_are_no_news(store):
    for day, deaths in enumerate((5, 50, 500)):
        store.add([quake(struck=400, published=400 - day, deaths=deaths)])
    store.add([report("Rieti", None, magnitude=6.0, deaths=3)])
    assert (store.count(), kinds(store)) == (2, [])


def test_an_archive_is_replayed_on_request(store):
    store.alerts_since = ago(400)
    store.add([quake(struck=400, published=400), quake(0, "Van", 500, 500)])
    assert kinds(store) == ["new"]


def test_decisions_are_no_news_and_later_texts_still_are(store):
    store.add([quake(deaths=10), quake(1, deaths=10), quake(0, "Van", deaths=90)])
    small, great = (row["id"] for row in store.all_events(sort="deaths"))
    store.correct(small, "deaths", "40")
    store.correct(small, "tsunami_alert", "issued")
    store.uncorrect(small, "deaths")
    part = store.split(small, [1])
    store.merge(small, part)
    store.merge(small, great)
    store.unmerge(great)
    store.correct(small, "deaths", "40")
    store.add([quake(2, deaths=42)])
    assert kinds(store) == ["new", "new"]
    store.add([quake(3, deaths=200)])
    assert raised(store)[-1].message["heading"].endswith("Padang, Indonesia, 200 dead")


def test_a_dismissed_event_is_silent_until_its_toll_rises(store):
    store.add([quake(deaths=10)])
    store.dismiss(only_event(store)["id"])
    store.add([quake(1, tsunami_alert="issued")])
    store.add([quake(2, deaths=30)])
    assert kinds(store) == ["new", "toll"]


def test_analysing_again_is_no_news(store):
    first = quake(deaths=10)
    store.add([first])
    events = quake(0, "Van", deaths=80)["events"]
    assert store.reanalyse(lambda documents: [first | {"events": events}]) == 1
    store.add([quake(1, "Van", deaths=80)])
    assert kinds(store) == ["new"]


def test_a_migration_is_no_news(tmp_path):
    saved = Path(__file__).with_name("store-format-1.sqlite.gz")
    (path := tmp_path / "old.db").write_bytes(gzip.decompress(saved.read_bytes()))
    with Store(path) as store:
        assert store.count() and not kinds(store)


def test_an_earlier_text_founds_no_second_alert(store):
    store.add([quake(5, "Sumatra", struck=2, published=0, deaths=10)])
    store.add([quake(5, "Padang", struck=2, published=2, deaths=2)])
    assert (store.count(), kinds(store)) == (1, ["new"])


def test_a_swarm_is_announced_once_and_again_when_it_grows(store):
    for hour, size in enumerate((3.1, 2.5, 3.4, 2.9, 3.3, 4.4, 5.2)):
        time = {"value": f"{3 * hour:02}:00", "utc": f"{ago(1)}T{3 * hour:02}:00:00Z"}
        store.add([quake(3 * hour + 1, "Rieti", magnitude=size, time=time)])
    assert store.count() == 7
    sizes = [alert.message["heading"].split()[2] for alert in raised(store)]
    assert sizes == ["M3.1", "M4.4", "M5.2"]


def test_an_alert_stands_or_falls_with_its_cause(store):
    with pytest.raises(KeyError), store.transaction():
        store.add([quake()])
        assert kinds(store) == ["new"]
        raise KeyError
    assert kinds(store) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It shook. The U.S. Navy saw 12 dead in St. Louis. Aid came.", None),
        ("It was a 6.1. The U.S. Navy saw 12 dead in St. Louis.\nAid came", None),
        ("word " * 50 + "12 dead" + " word" * 50, "… word word 12 dead word word …"),
    ],
)
def test_a_figure_s_sentence(text, expected):
    fill = {"start": text.index("12"), "end": text.index("12") + 7}
    sentence = "".join(sentence_of(fill, {"text": text}, 12 if expected else 100))
    assert sentence == (expected or "The U.S. Navy saw 12 dead in St. Louis.")


def test_a_toll_that_was_revised_down_rises_from_there(store):
    for hour, deaths in enumerate((100, {"value": 60, "revised": True}, 70, 80)):
        store.add([quake(hour, deaths=deaths)])
    assert [alert.message["heading"].split(":")[0] for alert in raised(store)] == [
        "New quake",
        "Toll up from 60",
    ]


def test_a_row_founded_again_under_a_new_id_is_no_news(store):
    store.add([quake(0, deaths=10), quake(1, deaths=10)])
    row, moves = only_event(store), Counter({"ev-new": 2})
    alerting = Alerting(store.db, store.scenario, first_fresh_day())
    alerting.note("ev-new", None, row)
    alerting.settle({row["id"]: moves})
    assert kinds(store) == ["new"]


def test_a_slight_shock_placed_more_vaguely_is_not_announced_again(store):
    store.add([quake(2, magnitude=4.5)])
    store.add([quake(9, "Sumatra", struck=0, published=0, magnitude=3.4)])
    assert (store.count(), kinds(store)) == (2, ["new"])


def test_a_merge_is_no_rise_in_the_toll(store):
    store.add([quake(deaths=10), quake(0, "Van", deaths=20)])
    lesser, greater = store.all_events(sort="deaths")
    merged = store.event(store.merge(lesser["id"], greater["id"]))
    assert (merged["slots"]["deaths"]["value"], merged["alerted"]) == (20, lesser["alerted"])
