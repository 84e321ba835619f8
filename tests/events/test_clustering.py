from random import Random
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_seismic.events import Store, cluster
from spacy_seismic.events.instants import iso, seconds
from spacy_seismic.events.resolve import choice
from tests.events.records import PLACES, groups, only_event, padang, report


def at(clock, utc):
    return {"value": clock, "utc": f"2026-05-04T{utc}:00Z"}


def labels(records):
    found = [record["cluster"] for record in cluster(records)]
    return [list(dict.fromkeys(found)).index(label) for label in found]


def test_a_toll_with_no_date_joins_the_main_shock_not_its_aftershock():
    aftershock = report("Padang", "2026-03-12", date="2026-03-12", magnitude=5.4, type="aftershock")
    assert labels([padang(deaths=12), aftershock, report("Padang", "2026-03-13", deaths=140)]) == [
        0,
        1,
        0,
    ]


def test_an_aftershock_of_the_same_day_stays_apart():
    records = [padang(), padang(magnitude=6.4, type="aftershock"), padang(magnitude=6.7)]
    assert labels(records) == [0, 1, 0]


def test_a_toll_that_is_given_the_day_of_its_count():
    later = report("Padang", "2026-03-13", date="2026-03-13", deaths=140)
    assert labels([padang(deaths=12), later]) == [0, 0]


def test_a_text_with_no_date_at_all_joins_only_a_quake_at_its_very_place():
    dated = report("Khoy", date="2026-03-10", magnitude=6.8, deaths=20)
    undated = [report(place, None, magnitude=6.8, deaths=30) for place in ("Khoy", "Van")]
    assert [labels([dated, each]) for each in undated] == [[0, 0], [0, 1]]


def test_a_few_deaths_after_thousands_belong_to_the_new_quake():
    again = padang("2026-03-18", date="2026-03-18", deaths=0)
    toll = report("Padang", "2026-03-19", magnitude=6.8, deaths=4)
    assert labels([padang("2026-03-11", deaths=2400), again, toll]) == [0, 1, 1]


def test_a_town_taken_for_its_namesake_joins_the_quake_near_the_other():
    def at(name, lat, lon, country, **slots):
        place = {"value": name, "lat": lat, "lon": lon, "country": country, "kind": "city"}
        return report(None, location=place, **slots)

    quake = [at("Pereira", 4.8, -75.7, "CO", magnitude=7.4, deaths=n) for n in (20, 40, 90)]
    elsewhere = [at("Sevilla", 37.4, -6.0, "ES", deaths=9), at("Kobe", 34.7, 135.2, "JP", deaths=9)]
    assert labels(quake + elsewhere) == [0, 0, 0, 0, 1]


def test_two_quakes_in_one_town_on_one_day():
    early, late = (
        {"date": "2026-05-04", "time": at(*t)} for t in [("03:20", "01:20"), ("19:45", "17:45")]
    )
    records = [
        report("Rieti", "2026-05-04", magnitude=4.4, **early),
        report("Rieti", "2026-05-04", magnitude=4.5, **late),
        report("Rieti", "2026-05-04", date="2026-05-04"),
        report("Rieti", "2026-05-05", magnitude=4.4, **late),
    ]
    found = labels(records)
    assert found[0] != found[1] == found[3]


def test_one_quake_in_two_countries_and_two_in_one():
    day = {"published": "2026-07-15", "date": "2026-07-15", "magnitude": 5.9}
    assert labels([report(place, **day) for place in ("Khoy", "Van", "Padang", "Ambon")]) == [
        0,
        0,
        1,
        2,
    ]


def test_reports_that_say_nothing_are_unplaced_and_stay_apart(store):
    blanks = [report(None, None), report(None)]
    store.add(blanks)
    assert (store.count(), store.unplaced_texts().total, labels(blanks)) == (0, 2, [0, 1])


def test_a_place_that_the_gazetteer_lacks_counts_by_its_name():
    names = ("Upper Vale", "UPPER VALE", "Stonebury")
    assert labels([report(None, location=name, magnitude=4.4) for name in names]) == [0, 0, 1]


def test_the_id_stays_as_better_texts_arrive(store):
    store.add([report("Sumatra", "2026-03-11", deaths=12, magnitude=6.8)])
    first = only_event(store)["id"]
    store.add([padang(deaths=3)])
    assert only_event(store)["id"] == first


def test_irrelevant_records_pass_through():
    record = report(about={"relevant": False, "events": []})
    assert list(cluster([record])) == [record]


def test_another_scenario_goes_by_its_wording():
    def move(person, firm):
        event = {"person": {"value": person}, "firm": {"value": firm}, "post": {"value": "chair"}}
        return report(None, about={"events": [event]})

    records = [move("Ann Lee", "Acme Corp"), move("Lee", "Acme"), move("Bo Roy", "Zenith")]
    both = report(about={"events": records[0]["events"] + records[2]["events"]})
    assert labels(records) == [0, 0, 1]
    first, _, third, last = cluster([*records, both])
    assert last["clusters"] == [first["cluster"], third["cluster"]]


def test_two_events_of_one_text_stay_two():
    move = {"person": {"value": "Ann Lee"}, "firm": {"value": "Acme"}}
    events = [move | {"post": {"value": post}} for post in ("president", "vice president")]
    (record,) = cluster([report(about={"events": events})])
    assert len(set(record["clusters"])) == 2


def test_a_crash_lies_at_its_site_not_at_its_origin():
    def crash(origin, site):
        first, second = (report(place)["events"][0]["location"] for place in (origin, site))
        event = {"origin": first, "place": [second], "date": {"value": "2026-03-10"}}
        return report(about={"events": [event]})

    assert labels([crash("Van", "Rieti"), crash("Ambon", "Rieti"), crash("Van", "Padang")]) == [
        0,
        0,
        1,
    ]


days = st.sampled_from([f"2026-03-{day}" for day in (10, 11, 12, 15)])
reports = st.builds(
    lambda place, published, slots: report(place, published, **slots),
    st.sampled_from([*list(PLACES)[:3], None]),
    days | st.none(),
    st.fixed_dictionaries(
        {},
        optional={
            "date": days,
            "magnitude": st.sampled_from([5.4, 6.0, 6.4, 6.8]),
            "deaths": st.sampled_from([0, 3, 140]),
        },
    ),
)


def draft_of(record):
    event = record["events"][0] | {"deaths": {"value": 77}}
    return record | {"text": f"{record['text']} draft", "events": [event]}


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(reports, max_size=12), st.randoms())
def test_neither_order_nor_a_replaced_version_changes_the_events(records, random):
    records = [record | {"id": f"urn:{record['id']}"} for record in records]
    shuffled = random.sample(records, len(records))
    with Store(None) as at_once, Store(None) as one_by_one:
        at_once.add(records)
        drafts = [draft_of(record) for record in records[:1]]
        for record in drafts + shuffled:
            one_by_one.add([record])
        assert groups(at_once) == groups(one_by_one)
    ids = [{r["id"]: r["cluster"] for r in cluster(order)} for order in (records, shuffled)]
    assert ids[0] == ids[1]


def crowd(count, rng):
    """Reports on two quakes of one day and town, and undated tolls, which differ in details."""
    for number in range(count):
        day, deaths = f"2026-03-{rng.randint(10, 14)}", rng.choice((3, 30, 300))
        size = round(rng.choice((4.5, 7.0)) + rng.uniform(-0.15, 0.15), 1)
        record = padang(day, magnitude=size, deaths=deaths * (size > 6))
        record = record if number % 4 else report("Padang", day, deaths=deaths)
        record["events"][0]["epicentre"]["value"][0] += rng.uniform(0, 0.5)
        yield record | {"id": f"urn:{number}"}


def test_a_crowd_gives_the_same_rows_in_any_order():
    rng = Random(0)
    records = list(crowd(130, rng))
    drafts = [draft_of(record) for record in records[:20]]
    with Store(None) as at_once, Store(None) as one_by_one:
        at_once.add(records)
        for record in drafts + rng.sample(records, len(records)):
            one_by_one.add([record])
        assert len(groups(at_once)) == 2
        assert groups(at_once) == groups(one_by_one)
        assert rows(at_once) == rows(one_by_one)


def rows(store):
    return [values(row) for row in store.all_events(sort="magnitude")]


def values(row):
    slots = {name: fill["value"] for name, fill in row["slots"].items()}
    return slots, [row[name] for name in ("day", "lat", "lon", "texts", "sources", "title")]


def comparisons(records):
    with patch.object(choice, "odds", wraps=choice.odds) as compare:
        found = labels(records)
    return compare.call_count, len(set(found))


def test_comparisons_grow_no_faster_than_a_crowd():
    few, many = (comparisons(crowd(count, Random(0)))[0] for count in (200, 1000))
    assert many < 5 * few


def test_unrelated_events_of_another_scenario_cost_no_more_as_they_pile_up():
    def moves(count):
        for n in range(count):
            names = {"person": f"Ann P{n}", "firm": f"F{n} Corp", "post": "chair"}
            event = {slot: {"value": value} for slot, value in names.items()}
            yield report(None, None, about={"events": [event]})

    (few, _), (many, found) = comparisons(moves(100)), comparisons(moves(400))
    assert (found, many < 5 * few) == (400, True)


def test_slight_shocks_whose_minutes_agree_are_two():
    def shock(clock, utc):
        return report("Rieti", "2026-05-04", date="2026-05-04", magnitude=4.3, time=at(clock, utc))

    assert labels([shock("03:08", "01:08"), shock("10:08", "08:08")]) == [0, 1]


def test_an_undated_toll_opens_a_row_where_no_catalogue_can_date_it(store):
    store.add([report("Padang", None, deaths=140, about={"announces": 0.01})])
    assert "no text gives its day" in only_event(store)["doubts"]


def test_a_known_toll_mourned_abroad_opens_no_row(store):
    store.add([padang(deaths=40), report("Rieti", "2026-03-12", deaths=40, about={"announces": 0})])
    assert only_event(store)["country"] == "ID"


def test_a_feared_toll_in_a_headline_opens_no_second_row(store):
    feared = report("Sumatra", "2026-03-11", deaths=5000, about={"announces": 0.9})
    store.add([padang(magnitude=6.0, deaths=250), feared])
    assert only_event(store)["slots"]["deaths"]["value"] == 250


def test_a_strong_quake_is_found_by_its_day_weeks_later():
    assert labels([padang(magnitude=6.2), padang("2026-04-05", magnitude=6.2)]) == [0, 0]


def test_follow_ups_that_open_no_row_still_form_a_cluster():
    places = ("Padang", "Padang", "Rieti")
    assert labels([report(place, about={"announces": 0.01}) for place in places]) == [0, 0, 1]


def swarm(count):
    for number in range(count):
        instant = iso(seconds("2026-05-04") + number * 13 * 60 + 60)
        time = {"value": instant[11:16], "zone": "UTC", "utc": instant}
        yield report("Rieti", instant, date=instant[:10], time=time, magnitude=4 + number % 5 / 10)


def test_a_swarm_gives_a_row_for_each_shock_at_a_linear_cost():
    (few, found), (many, more_found) = comparisons(swarm(100)), comparisons(swarm(400))
    assert (found, more_found) == (100, 400)
    assert many < 6 * few


def test_a_vast_country_does_not_take_in_its_neighbour_s_quake():
    china = {"value": "China", "kind": "country", "country": "CN", "lat": 35, "lon": 104}
    islamabad = {"value": "Islamabad", "country": "PK", "lat": 33.7, "lon": 73.1}
    there = {"country": "CN", "epicentre": {"value": [35, 104], "radius_km": 2400}}
    day = {"date": "2026-03-10", "magnitude": 5.9}
    records = [report(None, location=islamabad, **day)]
    assert labels([*records, report(None, "2026-03-11", location=china, **there, **day)]) == [0, 1]
