from random import Random
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_seismic.events import Store, affinity, cluster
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


def test_a_misplaced_report_joins_only_a_deadly_quake_of_its_day_and_size():
    namesake = padang(deaths=4)
    namesake["events"][0]["epicentre"]["value"] = [-6.5, 106.0]
    assert [labels([padang(deaths=toll), namesake]) for toll in (2, 0)] == [[0, 0], [0, 1]]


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


def test_reports_that_say_nothing_stay_apart_unless_they_are_copies():
    blank = report(None, None)
    assert labels([blank, report(None, None), blank | {"source": "another"}]) == [0, 1, 0]


def test_with_no_known_place_the_names_in_the_lead_count():
    leads = [
        "A quake hit Upper Vale near Blue Ridge on Monday, Reuters said.",
        "Homes fell in Upper Vale, by Blue Ridge, in a tremor.",
        "A quake hit Stonebury on Monday, Reuters said.",
    ]
    assert labels([report(None, about={"text": lead, "title": None}) for lead in leads]) == [
        0,
        0,
        1,
    ]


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


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(reports, max_size=12), reports, st.randoms())
def test_neither_order_nor_a_replaced_version_changes_the_events(records, draft, random):
    records = [record | {"id": f"urn:{record['id']}"} for record in records]
    shuffled = random.sample(records, len(records))
    with Store(None) as at_once, Store(None) as one_by_one:
        at_once.add(records)
        drafts = [draft | {"id": r["id"], "published": r["published"]} for r in records[:1]]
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


def test_a_crowd_gives_the_same_trees_in_any_order():
    rng = Random(0)
    records, drafts = list(crowd(150, rng)), list(crowd(60, rng))
    drafts = [draft | {"published": "2026-03-10"} for draft in drafts]
    edges = "SELECT a.sighting, b.sighting FROM nodes a LEFT JOIN nodes b ON b.id = a.parent"
    with Store(None) as at_once, Store(None) as one_by_one:
        at_once.add(records)
        for record in drafts + rng.sample(records, len(records)):
            one_by_one.add([record])
        assert len(groups(at_once)) == 2
        assert groups(at_once) == groups(one_by_one)
        assert {*map(tuple, at_once.db.execute(edges))} == {
            *map(tuple, one_by_one.db.execute(edges))
        }


def test_comparisons_grow_no_faster_than_a_crowd():
    def comparisons(count):
        with patch.object(affinity, "affinity", wraps=affinity.affinity) as compare:
            list(cluster(crowd(count, Random(0))))
        return compare.call_count

    assert comparisons(1000) < 5 * comparisons(200)
