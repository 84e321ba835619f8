import pytest

from tests.events.records import mention, only_event, padang, report

NONE_YET = {"value": 0, "bound": "none_yet"}
SEVERAL = {"value": None, "bound": "vague"}
DOZENS, HUNDREDS = ({"value": None, "order": order} for order in (10, 100))


def preferred(store, slot):
    fill = only_event(store)["slots"][slot]
    return fill.get("order") or fill["value"]


@pytest.mark.parametrize(
    ("tolls", "expected"),
    [
        ([NONE_YET, 3, 12], 12),
        ([12, 31, 28], 31),
        ([12, 31, 28, 28], 28),
        ([12, 802, 802, {"value": 452, "revised": True}, 802], 452),
        ([5000, 6600, 100, 60], 6600),
        ([NONE_YET, SEVERAL], None),
        ([12, NONE_YET], 12),
        ([45, DOZENS], 45),
        ([45, HUNDREDS], 100),
        ([HUNDREDS, 240], 240),
        ([1234, {"value": 1200, "bound": "at_least"}], 1234),
        ([140, 150, 9], 150),
        ([140, 150, 60, 62], 62),
        ([12, 14, 230_000], 14),
        ([12, 14, 30_000, 31_000], 31_000),
        ([12, {"value": 500, "confidence": 0.2}], 12),
    ],
)
def test_the_latest_credible_toll(store, tolls, expected):
    records = [padang(f"2026-03-{10 + n}", deaths=toll) for n, toll in enumerate(tolls)]
    store.add(reversed(records))
    assert preferred(store, "deaths") == expected
    assert len(only_event(store)["tolls"]["deaths"]) == len(tolls)


def test_a_late_reprint_is_one_source_and_no_news(store):
    dispatch = padang("2026-03-10", deaths=12)
    reprint = padang("2026-03-12", deaths=12, about={"text": f"(Agency) {dispatch['text']}"})
    store.add([dispatch, padang("2026-03-11", deaths=20), reprint])
    event = only_event(store)
    assert (event["texts"], event["sources"], preferred(store, "deaths")) == (3, 2, 20)
    assert [each["copy_of"] for each in event["reports"]] == [None, None, 1]


def test_an_aid_story_updates_the_toll_of_the_event_that_it_names(store):
    aid = mention("Padang", "2026-04-02", date="2026-03-10", magnitude=6.7, deaths=178)
    store.add([aid, mention("Sumatra", "2026-04-03", deaths=900), mention("Rieti", "2026-03-11")])
    assert store.count() == 0
    store.add([padang(deaths=140)])
    assert (preferred(store, "deaths"), preferred(store, "magnitude")) == (178, 6.8)


def test_other_slots_go_by_agreement_and_local_time_wins(store):
    utc = {"value": "23:15", "zone": "UTC", "utc": "2026-03-09T23:15:00Z"}
    store.add(
        [
            padang(magnitude=6.7, date="2026-03-09", time=utc, damage=False),
            padang(time={"value": "06:15", "zone": "local"}, damage=True),
            report("Sumatra", "2026-03-11", date="2026-03-10", magnitude=6.8, damage=False),
        ]
    )
    values = [
        preferred(store, slot) for slot in ("date", "time", "magnitude", "damage", "epicentre")
    ]
    assert values == ["2026-03-10", "06:15", 6.8, True, [-0.95, 100.35]]
    assert only_event(store)["utc"] == "2026-03-09T23:15:00Z"


def test_only_a_new_event_or_a_rising_toll_alerts(store):
    store.add([padang(deaths=12)])
    first = only_event(store)["alerted"]
    store.add([padang(deaths=12)])
    assert only_event(store)["alerted"] == first
    store.add([padang("2026-03-11", deaths=13)])
    assert only_event(store)["alerted"] > first
