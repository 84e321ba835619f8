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
        ([288, 294, 288, 288], 294),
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


def test_a_page_stamped_before_the_quake_does_not_start_the_toll(store):
    time = {"value": "19:07", "utc": "2026-03-10T12:07:00Z"}
    tolls = {"07:00": 290, "13:00": 12, "15:00": 40}
    store.add([padang(f"2026-03-10T{at}:00Z", time=time, deaths=n) for at, n in tolls.items()])
    assert [claim["value"] for claim in only_event(store)["tolls"]["deaths"]] == [12, 40]


def share(value, place, country):
    return {"value": value, "share": True, "place": {"value": place, "country": country}}


def test_a_share_is_a_floor_and_countries_add_up(store):
    shares = [share(900, "Van", "TR"), share(2000, "Turkey", "TR"), share(300, "Iran", "IR")]
    shares.append(share(10, "California", "US"))  # its nationals among the dead
    for deaths in (1500, *shares):
        store.add([report("Van", date="2026-03-10", magnitude=6.8, deaths=deaths)])
    toll = only_event(store)["slots"]["deaths"]
    assert (toll["value"], toll["bound"]) == (2300, "at_least")
    assert [part["value"] for part in toll["parts"]] == [2000, 900, 300]


@pytest.mark.parametrize("tolls", [(288, {"value": 300, "bound": "about"}), (288, 300), (300, 288)])
def test_a_count_is_preferred_to_the_figure_that_rounds_it(store, tolls):
    store.add([padang(f"2026-03-{10 + n}", deaths=toll) for n, toll in enumerate(tolls)])
    assert preferred(store, "deaths") == 288


@pytest.mark.parametrize(("toll", "shown"), [(900, 900), (90_000, None)])
def test_a_lone_toll_beyond_the_magnitude_is_doubted_or_left_out(store, toll, shown):
    store.add([padang(magnitude=5.3, deaths=toll)])
    event = only_event(store)
    assert (event["slots"].get("deaths", {}).get("value"), event["doubtful"]) == (shown, True)


def test_felt_places_are_plausible_and_listed_once(store):
    def place(name, lat, lon):
        return {"value": name, "lat": lat, "lon": lon}

    lists = [[place("Singapore", 1.29, 103.85), place("Paris", 48.85, 2.35)]]
    lists += [[place("Singapour", 1.29, 103.85), {"value": "Breaking"}]]
    records = [padang() for _ in lists]
    for record, places in zip(records, lists, strict=True):
        record["events"][0]["felt_in"] = places
    store.add(records)
    assert [(fill["lat"], fill["lon"]) for fill in only_event(store)["slots"]["felt_in"]] == [
        (1.29, 103.85)
    ]


def test_the_title_is_about_the_quake_itself(store):
    first = padang(deaths=12, about={"title": "Quake of 6.8 hits Padang", "announces": 0.99})
    store.add(
        [first, padang("2026-03-12", deaths=12, about={"title": "Singer gives", "announces": 0})]
    )
    assert only_event(store)["title"] == first["title"]


def test_a_great_event_is_read_by_sample_and_opened_by_page(store):
    store.add(
        [padang(f"2026-03-{10 + n // 100}T{n % 100 // 5:02}:30:00Z", deaths=n) for n in range(400)]
    )
    (row,) = store.events().items
    assert (row["texts"], row["sources"], row["slots"]["deaths"]["value"]) == (400, 400, 399)
    assert len(store.event(row["id"], limit=20)["reports"]) < 150
    pages = [store.reports(row["id"], limit=250, offset=at).items for at in (0, 250)]
    assert len({each["text_id"] for page in pages for each in page}) == 400


def test_an_unplaced_follow_up_joins_a_quake_that_is_reported_later(store):
    store.add([report("Padang", "2026-03-11", about={"announces": 0.01})])
    assert store.unplaced_texts().total == 1
    store.add([padang("2026-03-13")])
    assert (store.unplaced_texts().total, only_event(store)["texts"]) == (0, 2)


def headed(title, published, **fills):
    """Each fill is given as its value and its words in the title."""
    slots = {name: {"value": value, "text": text} for name, (value, text) in fills.items()}
    return padang(published, about={"title": title, "announces": 0.99}, **slots)


def test_a_title_never_gives_a_count_that_the_row_does_not(store):
    store.add([headed("Quake of 6.8 leaves 284 dead", "2026-03-11", deaths=(284, "284 dead"))])
    assert only_event(store)["title"] == "Quake of 6.8 leaves 284 dead"
    store.add([headed("295 dead, 20 hurt", "2026-03-12", deaths=(295, "295"), injured=(20, "20"))])
    store.correct(only_event(store)["id"], "injured", "900")
    assert only_event(store)["title"] == "M6.8 Padang, Indonesia"
    store.add([headed("Strong quake in the night", "2026-03-10")])
    assert only_event(store)["title"] == "Strong quake in the night"


def follow_up(place=None, day=12, **slots):
    return report(place, f"2026-03-{day}", about={"announces": 0.01}, **slots)


def told_by_place():
    return [padang(deaths=290), follow_up(deaths=14), follow_up(deaths=share(90, "Padang", "ID"))]


def test_a_count_beside_one_place_s_toll_is_that_place_s(store):
    families = {"value": 10_000, "unit": "families"}
    store.add([*told_by_place(), follow_up(deaths=14, homeless=families)])
    homeless = only_event(store)["slots"]["homeless"]
    assert (homeless["value"], homeless["bound"], homeless["share"]) == (10_000, "at_least", True)
    store.add([follow_up(day=13, deaths=295, homeless=90_000)])
    homeless = only_event(store)["slots"]["homeless"]
    assert (homeless["value"], homeless.get("share"), homeless.get("unit")) == (90_000, None, None)


def test_a_share_yields_to_a_later_whole_that_several_give(store):
    bulletins = [follow_up(day=14, deaths=295, affected=115_000) for _ in range(3)]
    store.add([*told_by_place(), follow_up("Padang", affected=200_000), *bulletins])
    assert preferred(store, "affected") == 115_000


def test_the_loss_of_a_disaster_is_neither_one_town_s_nor_one_paper_s(store):
    in_town = [follow_up("Padang", loss=10**6) for _ in range(2)]
    store.add([*told_by_place(), *in_town, follow_up(loss=10**9)])
    assert "loss" not in only_event(store)["slots"]
    store.add([follow_up(loss=10**9)])
    assert preferred(store, "loss") == 10**9


def test_early_denials_and_single_stories_are_no_counts_of_a_disaster(store):
    early = padang(injured=NONE_YET, damage=False)
    store.add([early, follow_up(deaths=900, missing=40), follow_up(rescued=1, homeless=SEVERAL)])
    slots = only_event(store)["slots"]
    assert slots.keys() & {"injured", "damage", "missing", "rescued", "homeless"} == {"missing"}


def test_a_revision_that_is_told_late_lowers_nothing(store):
    revised = {"value": 202, "revised": True}
    tolls = enumerate((400, revised, 320, revised, 320))
    store.add([padang(f"2026-03-{10 + n}", missing=toll) for n, toll in tolls])
    assert preferred(store, "missing") == 320


def test_a_lone_late_magnitude_is_no_rival(store):
    store.add([padang(), padang(), padang(magnitude=6.5), follow_up("Padang", 15, magnitude=7.1)])
    event = only_event(store)
    assert event["texts"] == 4
    assert {claim["value"] for claim in event["claims"]["magnitude"]} == {6.5, 6.8}


def test_a_country_that_felt_it_is_listed_once(store):
    records = [padang(), padang()]
    for lat, record in enumerate(records):
        place = {"value": "Malaysia", "kind": "country", "country": "MY", "lat": lat, "lon": 102}
        record["events"][0]["felt_in"] = [place]
    store.add(records)
    assert len(only_event(store)["slots"]["felt_in"]) == 1


def test_a_lifted_alert_stays_lifted(store):
    states = enumerate(("none", "issued", "lifted", "issued"))
    for hour, state in states:
        store.add([padang(f"2026-03-10T1{hour}:00:00Z", tsunami_alert=state)])
    assert preferred(store, "tsunami_alert") == "lifted"


def test_the_sampled_history_of_a_toll_does_not_fall_to_a_town_s(store):
    first = [padang(f"2026-03-10T1{n}:00:00Z", deaths=130 + n) for n in range(4)]
    towns = [padang(f"2026-03-10T20:{n:02}:00Z", deaths=60, injured=900) for n in range(3)]
    later = [padang(f"2026-03-12T10:{n % 60:02}:00Z", deaths=290) for n in range(130)]
    store.add(first + towns + later)
    steps = store.event(only_event(store)["id"], limit=5)["tolls"]["deaths"]
    assert [step["value"] for step in steps if step["credible"]][:5] == [130, 131, 132, 133, 290]
