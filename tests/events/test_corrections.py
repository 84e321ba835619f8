"""What an analyst types, and what undoing a decision gives back."""

import random

import pytest

from spacy_seismic.events import Filter, Store
from spacy_seismic.events.store.database import quake_scenario
from spacy_seismic.events.values.corrections import corrected
from tests.events.records import groups, mention, only_event, padang, report

LOCAL = {"value": "11:00", "zone": "local", "utc": "2026-03-10T04:00:00Z"}


@pytest.fixture
def store():
    with Store(None) as opened:
        yield opened


@pytest.mark.parametrize(
    ("slot", "typed", "expected"),
    [
        ("deaths", "≥ 1,281", {"value": 1281, "bound": "at_least"}),
        ("deaths", "At least 12", {"value": 12, "bound": "at_least"}),
        ("deaths", "12+", {"value": 12, "bound": "at_least"}),
        ("deaths", "~300", {"value": 300, "bound": "about"}),
        ("deaths", "200 – 300", {"value": 200, "low": 200, "high": 300}),
        ("deaths", "none yet", {"value": 0, "bound": "none_yet"}),
        ("deaths", "hundreds", {"value": None, "order": 100}),
        ("homeless", "3,000 families", {"value": 3000, "unit": "families"}),
        ("magnitude", "6,5", {"value": 6.5}),
        ("loss", "8.6 billion USD", {"value": 8.6e9, "currency": "USD"}),
        ("loss", "1,200,000", {"value": 1.2e6}),
        ("time", "4h17", {"value": "04:17", "zone": "local"}),
        ("time", "01:17 gmt", {"value": "01:17", "zone": "UTC"}),
        ("country", "Turquie", {"value": "TR"}),
        ("location", "Visso, Italy", {"value": "Visso", "country": "IT"}),
        ("location", "Qotur", {"country": "IR"}),
        ("location", {"name": "Qotur", "at": (31, 31)}, {"country": "EG"}),
    ],
)
def test_typed_values(slot, typed, expected):
    fill = corrected(slot, typed, quake_scenario(), near=(38.5, 44.9))[slot]
    assert expected.items() <= fill.items()


@pytest.mark.parametrize(
    ("slot", "typed"),
    [
        ("magnitude", "45"),
        ("depth_km", "7000"),
        ("date", "2202-03-10"),
        ("deaths", "300-200"),
        ("time", "11:00 Mars/Base"),
        ("location", "Xqzzvw"),
        ("deaths", {"name": "Van", "at": None}),
    ],
)
def test_what_cannot_be_is_refused(slot, typed):
    with pytest.raises(ValueError, match=slot):
        corrected(slot, typed, quake_scenario())


def test_anything_typed_is_read_or_refused_by_name():
    rng, scenario = random.Random(0), quake_scenario()
    pieces = [*"0179,.:-+~≥ h/", "12", "2026-03-10", "UTC", "billion", "Van", "families", "\0"]
    for _ in range(3000):
        slot = rng.choice(list(scenario.slots))
        try:
            assert slot in corrected(slot, "".join(rng.choices(pieces, k=3)), scenario)
        except ValueError as error:
            assert str(error).startswith(slot)


@pytest.mark.parametrize(
    ("slot", "typed", "utc"),
    [
        ("date", "2026-03-09", "2026-03-09T04:00:00Z"),
        ("time", "05:30", "2026-03-09T22:30:00Z"),
        ("time", "05:30 UTC", "2026-03-10T05:30:00Z"),
        ("location", "Ambon", "2026-03-10T02:00:00Z"),
        ("date", None, None),
    ],
)
def test_the_instant_is_worked_out_again(store, slot, typed, utc):
    store.add([padang(time=LOCAL)])
    store.correct(only_event(store)["id"], slot, typed)
    assert only_event(store)["utc"] == utc


def test_an_undone_merge_leaves_both_as_they_were(store):
    store.add([padang(), *(report(p, date="2026-03-10", magnitude=6) for p in ("Van", "Rieti"))])
    first, second, third = (row["id"] for row in store.events().items)
    store.merge(second, third)
    store.correct(second, "deaths", "≥ 4")
    store.correct(first, "injured", "9")
    moving = {"changed": None, "history": None}
    before = [store.event(each) | moving for each in (first, second)]
    store.merge(first, second)
    assert set(only_event(store)["corrected"]) == {"deaths", "injured"}
    store.unmerge(second)
    assert [store.event(each) | moving for each in (first, second)] == before
    store.unmerge(third)
    assert [len(group) for group in groups(store)] == [1, 1, 1]
    with pytest.raises(ValueError, match="not been merged"):
        store.unmerge(third)


def test_a_text_that_came_during_a_merge_finds_its_own_event(store):
    store.add([padang(), report("Van", date="2026-03-10", magnitude=6)])
    kept, gone = (store.text(text_id)["event_ids"][0] for text_id in (1, 2))
    store.merge(kept, gone)
    store.add([report("Van", "2026-03-11", date="2026-03-10", magnitude=6)])
    store.unmerge(gone)
    assert store.text(3)["event_ids"] == [gone]


@pytest.mark.parametrize(
    ("fate", "expected"), [("stay", [1, 0]), ("move", [0, 1]), ("copy", [1, 1])]
)
def test_the_corrections_of_a_split_event(store, fate, expected):
    store.add([padang(), padang()])
    old = only_event(store)["id"]
    store.correct(old, "deaths", "4")
    new = store.split(old, [2], corrections=fate)
    assert [len(store.event(each)["corrected"]) for each in (old, new)] == expected


def test_a_detached_mention_stays_out_until_it_is_put_back(store):
    store.add([padang(deaths=12), mention("Padang", "2026-03-12", deaths=20)])
    event = only_event(store)["id"]
    assert store.split(event, [2]) == event
    records = [store.text(1), store.text(2)]
    store.reanalyse(lambda documents: records)
    assert (only_event(store)["texts"], only_event(store)["slots"]["deaths"]["value"]) == (1, 12)
    store.reattach(event, [2])
    assert only_event(store)["slots"]["deaths"]["value"] == 20


@pytest.mark.parametrize(
    ("search", "expected"),
    [
        ("Turkey", ["TR"]),
        ("Turquía 7,8", ["TR"]),
        ("M7.8", ["TR"]),
        ("magnitude 6", ["ID"]),
        ("M 6.8 turkey", []),
        ("Athens", ["IT"]),
        ("7.85", []),
    ],
)
def test_search_knows_magnitudes_and_every_name_of_a_place(store, search, expected):
    athens = report("Rieti", magnitude=4, about={"title": "Secousse ressentie à Athènes"})
    store.add([padang(), report("Van", magnitude=7.8), athens])
    assert [row["country"] for row in store.events(Filter(search=search)).items] == expected
