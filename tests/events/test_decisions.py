import pytest

from spacy_seismic.events import Filter
from tests.events.records import groups, only_event, padang, report


def ids(*records):
    return frozenset(record["id"] for record in records)


def test_a_dismissal_holds_as_texts_arrive_until_undone(store):
    store.add([padang()])
    event = only_event(store)["id"]
    store.dismiss(event)
    store.add([padang(time={"value": "06:15", "utc": "2026-03-09T23:15:00Z"}), padang(injured=3)])
    assert store.count() == 0
    store.dismiss(event, False)
    assert (only_event(store)["id"], only_event(store)["texts"]) == (event, 3)


def test_a_dismissed_event_swallows_none_on_show(store):
    store.add([padang(magnitude=7.2), padang(magnitude=6.2)])
    greater, lesser = store.events(sort="magnitude").items
    store.dismiss(greater["id"])
    store.add([padang(magnitude=6.7)])
    assert [row["id"] for row in store.events().items] == [lesser["id"]]


def test_a_correction_outlasts_new_claims(store):
    store.add([padang(deaths=12, injured=5)])
    event = only_event(store)["id"]
    store.correct(event, "deaths", "1 200")
    store.correct(event, "injured", None)
    store.add([padang("2026-03-11", deaths=30)])
    slots = only_event(store)["slots"]
    assert (slots["deaths"]["value"], "injured" in slots) == (1200, False)
    first = next(store.decided_texts())
    assert first["decision"]["corrections"]["deaths"]["value"] == 1200
    store.uncorrect(event, "deaths")
    assert only_event(store)["slots"]["deaths"]["value"] == 30


def test_a_corrected_place_moves_the_event(store):
    store.add([padang()])
    store.correct(only_event(store)["id"], "location", "Lima")
    (row,) = store.events(Filter(country="PE")).items
    assert (round(row["lat"]), round(row["lon"])) == (-12, -77)


@pytest.mark.parametrize(
    ("slot", "typed"),
    [
        ("deaths", "-1"),
        ("deaths", "1.5"),
        ("magnitude", "nan"),
        ("date", "01/02/2026"),
        ("time", "25:00"),
        ("country", "Narnia"),
        ("epicentre", "95, 0"),
        ("damage", "maybe"),
        ("colour", "red"),
    ],
)
def test_a_bad_correction_names_the_slot(store, slot, typed):
    store.add([padang()])
    with pytest.raises(ValueError, match=slot):
        store.correct(only_event(store)["id"], slot, typed)


def test_a_merge_takes_in_later_texts_on_either_side(store):
    store.add([padang(), report("Ambon", date="2026-03-10", magnitude=6.6)])
    kept, gone = (row["id"] for row in store.events().items)
    store.merge(kept, gone)
    store.add([padang(), report("Ambon", date="2026-03-10", magnitude=6.7), report("Ambon")])
    assert (only_event(store)["texts"], store.event(gone)["id"]) == (5, kept)


def test_a_split_is_respected_by_later_texts(store):
    first, second, later = padang(), padang(magnitude=6.4), padang(magnitude=6.4)
    store.add([first, second])
    old = only_event(store)["id"]
    with pytest.raises(ValueError, match="leave at least one"):
        store.split(old, [1, 2])
    new = store.split(old, [2])
    store.add([later])
    assert groups(store) == {ids(first), ids(second, later)}
    assert store.event(new)["texts"] == 2


def test_a_better_model_keeps_the_decisions(store):
    records = [padang(deaths=12), report("Rieti", "2026-05-04"), report("Khoy", "2026-07-15")]
    store.add(records)
    _, rieti, main = (row["id"] for row in store.events().items)
    store.dismiss(rieti)
    store.correct(main, "magnitude", "7,0")
    better = [
        records[0] | {"events": padang(deaths=21)["events"]},
        *(record | {"relevant": False, "events": []} for record in records[1:]),
    ]
    assert store.reanalyse(lambda documents: better[: len(documents)]) == 3
    event = only_event(store)
    assert event["id"] == main
    assert [event["slots"][name]["value"] for name in ("magnitude", "deaths")] == [7.0, 21]
    assert store.event(rieti)["dismissed"]
