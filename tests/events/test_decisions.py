import pytest

from spacy_seismic.events import Filter, NotFound, Quake
from spacy_seismic.events.instants import seconds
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


def test_deaths_bring_a_dismissed_event_back_marked(store):
    store.add([padang(deaths=0)])
    event = only_event(store)["id"]
    store.dismiss(event)
    store.add([padang("2026-03-11", deaths=30)])
    assert (only_event(store)["id"], only_event(store)["revived"]) == (event, True)
    store.dismiss(event)
    store.add([padang("2026-03-12", deaths=30)])
    assert store.count() == 0


def test_a_toll_well_above_a_corrected_one_is_flagged_beside_it(store):
    store.add([padang(deaths=120)])
    store.correct(only_event(store)["id"], "deaths", "12")
    store.add([padang("2026-03-11", deaths=125)])
    assert not only_event(store)["doubtful"]
    store.add([padang("2026-03-12", deaths=400)])
    deaths = only_event(store)["slots"]["deaths"]
    assert (deaths["value"], deaths["later"]["value"], only_event(store)["doubtful"]) == (
        12,
        400,
        True,
    )


def test_new_texts_are_matched_against_the_corrected_values(store):
    store.add([report("Rieti", date="2026-03-10", magnitude=3.1)])
    event = only_event(store)["id"]
    store.correct(event, "magnitude", "6.8")
    store.correct(event, "location", "Padang")
    store.add([padang(deaths=12)])
    assert (only_event(store)["id"], only_event(store)["texts"]) == (event, 2)


def test_the_analyst_sets_and_clears_a_link(store):
    main = Quake("q1", seconds("2026-03-09T23:15:00"), -0.7, 99.9, magnitude=6.9)
    store.add_catalogue("list", [main, main._replace(id="q2", time=main.time + 900, magnitude=5.1)])
    store.add([padang()])
    event = only_event(store)["id"]
    assert [entry["id"] for entry in store.nearby_entries(event)] == ["q1", "q2"]
    store.link(event, "q2")
    assert (only_event(store)["catalog"]["id"], only_event(store)["magnitude"]) == ("q2", 5.1)
    store.correct(event, "magnitude", "7.0")
    assert only_event(store)["magnitude"] == 7.0
    store.link(event, None)
    store.add([padang(deaths=3)])
    assert (only_event(store)["catalog"], only_event(store)["texts"]) == (None, 2)
    store.relink(event)
    assert only_event(store)["catalog"]["id"] == "q1"
    with pytest.raises(NotFound):
        store.link(event, "q9")


def test_undoing_a_merge_gives_the_old_id_back(store):
    store.add([padang(), report("Ambon", date="2026-03-10", magnitude=6.6)])
    kept, gone = (row["id"] for row in store.events().items)
    texts = [each["text_id"] for each in store.event(gone)["reports"]]
    store.merge(kept, gone)
    assert store.split(kept, texts) == gone == store.event(gone)["id"]


def test_an_unplaced_text_can_be_given_a_row(store):
    store.add([report("Rieti", about={"announces": 0.01})])
    (text,) = store.unplaced_texts().items
    assert store.restore(text["text_id"]) == only_event(store)["id"]
    store.unrestore(text["text_id"])
    assert (store.count(), store.unplaced_texts().total) == (0, 1)


@pytest.mark.parametrize("is_listed", [False, True])
def test_an_older_text_that_arrives_after_a_decision_joins_its_event(store, is_listed):
    if is_listed:
        struck = seconds("2026-03-10T03:00:00Z")
        store.add_catalogue("list", [Quake("q1", struck, -0.95, 100.35, magnitude=6.8)])
    store.add([padang("2026-03-12", deaths=40)])
    store.correct(only_event(store)["id"], "deaths", "45")
    store.add([padang("2026-03-10"), padang("2026-03-11", deaths=12)])
    event = only_event(store)
    assert (event["texts"], bool(event["catalog"])) == (3, is_listed)
