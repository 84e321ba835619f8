"""Foreshocks, aftershocks and swarms, which must not take one another's values."""

import pytest

from spacy_seismic.events import Filter, Quake
from spacy_seismic.events.instants import seconds
from tests.events.records import padang, report

NEWS, FOLLOW_UP = {"announces": 0.99}, {"announces": 0.01}


def at(clock, day="2026-03-10"):
    return {"value": clock, "zone": "UTC", "utc": f"{day}T{clock}:00Z"}


def entry(clock, magnitude):
    return Quake(clock, seconds(f"2026-03-10T{clock}Z"), -0.95, 100.35, magnitude=magnitude)


def column(store, slot):
    rows = store.all_events(sort="magnitude")
    return [(row["magnitude"], row["slots"].get(slot, {}).get("value")) for row in rows]


@pytest.mark.parametrize("is_listed", [False, True])
@pytest.mark.parametrize("is_timed", [False, True])
@pytest.mark.parametrize("said", [{}, {"magnitude": 5.4}])
def test_the_toll_of_a_day_goes_to_its_greater_shock(store, is_listed, is_timed, said):
    if is_listed:
        store.add_catalogue("list", [entry("02:16:00", 5.4), entry("05:37:00", 6.3)])
    for clock, published, size, texts in (("02:16", "03", 5.4, 8), ("05:37", "06", 6.3, 1)):
        slots = {"magnitude": size} | ({"time": at(clock)} if is_timed else {})
        store.add(padang(f"2026-03-10T{published}:00Z", about=NEWS, **slots) for _ in range(texts))
    store.add([report("Padang", "2026-03-10T14:00Z", date="2026-03-10", deaths=9, **said)])
    assert column(store, "deaths") == [(5.4, None), (6.3, 9)]


def test_a_foreshock_keeps_the_dead_counted_before_the_main_shock(store):
    store.add([padang("2026-03-10T03:00Z", magnitude=5.4, deaths=2, about=NEWS)])
    store.add([padang("2026-03-10T06:00Z", time=at("05:37"), about=NEWS)])
    assert column(store, "deaths") == [(5.4, 2), (6.8, None)]


@pytest.mark.parametrize(("slot", "value"), [("homeless", 25_000), ("loss", 7e9), ("fire", True)])
def test_harm_beyond_a_slight_aftershock_is_the_main_shock_s(store, slot, value):
    slots = {"date": "2026-03-12", "magnitude": 4.2, slot: value}
    store.add([padang(), report("Padang", "2026-03-12", about=NEWS, **slots)])
    assert column(store, slot) == [(4.2, None), (6.8, value)]


def test_an_aftershock_does_not_take_the_day_of_its_main_shock(store):
    store.add([padang(), padang("2026-03-13T15:00Z", magnitude=4.2, about=NEWS)])
    assert [row["day"] for row in store.all_events()] == ["2026-03-10", "2026-03-13"]


def test_a_slight_quake_that_is_reported_late_keeps_its_day(store):
    store.add([padang("2026-03-13T15:00Z", magnitude=4.2, about=NEWS)])
    assert [row["day"] for row in store.all_events()] == ["2026-03-10"]


def test_a_shock_is_not_the_one_that_was_reported_before_it_struck(store):
    day = {"date": "2026-03-12", "about": NEWS}
    morning = [report("Padang", "2026-03-12T02:00Z", magnitude=4.2, **day) for _ in range(8)]
    time = at("15:21", "2026-03-12")
    night = report("Padang", "2026-03-12T15:40Z", magnitude=4.5, time=time, **day)
    store.add([padang(deaths=200), *morning, night])
    assert [row["texts"] for row in store.all_events(sort="magnitude")] == [8, 1, 1]


def test_a_day_a_week_before_an_aftershock_draws_no_follow_up_to_it(store):
    aftershock = report("Padang", "2026-03-11", date="2026-03-11", magnitude=3.0, about=NEWS)
    misdated = report("Padang", "2026-03-13", date="2026-03-04", about=FOLLOW_UP)
    store.add([padang(deaths=200), padang(deaths=200), aftershock, misdated])
    assert [row["texts"] for row in store.all_events(sort="magnitude")] == [1, 3]


def test_a_catalogue_tells_apart_the_shocks_of_a_swarm_by_their_minute(store):
    shocks = {"11:08": 4.7, "11:10": 4.8, "11:13": 4.7}
    store.add_catalogue("list", [entry(f"{clock}:20", size) for clock, size in shocks.items()])
    store.add(padang(time=at(clock), magnitude=size) for clock, size in shocks.items())
    assert [row["catalog"]["id"][:5] for row in store.all_events()] == list(shocks)


def test_a_disaster_known_only_from_follow_ups_has_one_row(store):
    store.add([report("Van", "2026-03-11", deaths=3, about=FOLLOW_UP)])
    store.add([report("Van", "2026-03-13", deaths=9000, about=FOLLOW_UP)])
    store.add([report("Van", "2026-03-16", magnitude=7.4, about={"announces": 0.8})])
    assert store.count() == 1


def test_aftershocks_can_be_left_out(store):
    after = report("Padang", "2026-03-12", date="2026-03-12", magnitude=4.2, about=NEWS)
    store.add([padang(), after, report("Rieti", "2026-03-12", magnitude=3.0)])
    for wanted, sizes in ((True, [4.2]), (False, [3.0, 6.8])):
        rows = list(store.all_events(Filter(aftershock=wanted), sort="magnitude"))
        assert [row["magnitude"] for row in rows] == sizes
        assert all(bool(row["main_shock"]) == wanted for row in rows)


def test_a_disaster_first_heard_of_days_later_draws_its_follow_ups(store):
    day = "2026-03-15T12:00Z"
    main = [padang(day, magnitude=7.4, deaths=290, about=FOLLOW_UP) for _ in range(2)]
    slight = report("Padang", day, date="2026-03-15", magnitude=2.3, about=NEWS)
    abroad = report("Van", day, date="2026-03-15", magnitude=6.9, about=NEWS)
    vague = [report(place, day, about=FOLLOW_UP) for place in ("Padang", None) * 4]
    store.add([*main, slight, abroad, *vague])
    assert [row["texts"] for row in store.all_events(sort="magnitude")] == [1, 1, 10]


def test_a_great_quake_retold_under_a_later_day_is_no_twin(store):
    store.add_catalogue("list", [entry("03:00:00", 7.4)])
    store.add([report("Padang", "2026-03-14", date="2026-03-14", magnitude=7.4, about=NEWS)])
    assert [(row["day"], bool(row["catalog"])) for row in store.all_events()] == [
        ("2026-03-10", True)
    ]
