import csv
import io
import re
from pathlib import Path

import feedparser
import pytest

from spacy_seismic.web.dashboard import create_dashboard
from tests.web.news import MARKUP, id_of, padang, story


def places(client, query=""):
    rows = client.get(f"/api/events?{query}").json["items"]
    return [row["slots"]["location"]["value"] for row in rows]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", "Rieti Khoy Padang Ambon"),
        ("sort=deaths&order=asc", "Rieti Khoy Padang Ambon"),
        ("sort=deaths", "Padang Khoy Rieti Ambon"),
        ("limit=2&offset=1", "Khoy Padang"),
        ("country=id&since=&search=", "Padang Ambon"),
        ("since=2026-03-10&until=2026-03-12", "Khoy Padang"),
        ("min_magnitude=5", "Padang"),
        ("min_deaths=100", "Khoy Padang"),
        ("search=ital", "Rieti"),
        ('search=" OR *', ""),
        ("catalog_id=us1", "Padang"),
    ],
)
def test_listing(client, query, expected):
    assert places(client, query) == expected.split()


@pytest.mark.parametrize(
    "query",
    [
        "since=March",
        "min_magnitude=nan",
        f"min_deaths={10**30}",
        "limit=501",
        "offset=-1",
        "country=Italy",
        "sort=colour",
        "min_death=3",
    ],
)
def test_a_wrong_parameter_is_named(client, query):
    answer = client.get(f"/api/events?{query}")
    assert answer.status_code == 400
    assert query.partition("=")[0] in answer.json["error"]


@pytest.mark.parametrize("path", ["events/ev0", "texts/99", f"texts/{10**30}", "export/pdf"])
def test_what_is_not_there(client, path):
    answer = client.get(f"/api/{path}")
    assert (answer.status_code, list(answer.json)) == (404, ["error"])


@pytest.mark.parametrize(
    ("action", "body", "cause"),
    [
        ("correct", {"slot": "deaths", "value": "many"}, "a whole number"),
        ("correct", {"slot": "colour", "value": "red"}, "no slot"),
        ("correct", {"slot": "deaths"}, "value"),
        ("correct", {"slot": "felt_in", "value": 3}, "felt_in"),
        ("split", {"text_ids": [1, 2]}, "leave at least one"),
        ("split", [], "the request"),
    ],
)
def test_a_wrong_decision_changes_nothing(client, store, action, body, cause):
    before = store.last_change()
    answer = client.post(f"/api/events/{id_of(store, 'Padang')}/{action}", json=body)
    assert answer.status_code == 400
    assert cause in answer.json["error"]
    assert store.last_change() == before


def test_dismissed_events_are_listed_on_request(client, store):
    client.post(f"/api/events/{id_of(store, 'Khoy')}/dismiss", json={})
    assert "Khoy" not in places(client)
    assert places(client, "dismissed=true") == ["Khoy"]
    assert len(places(client, "dismissed=all")) == 4
    assert len(client.get("/api/points").json["items"]) == 3


def test_exports_follow_the_filters(client):
    answer = client.get("/api/export/csv?country=ID")
    assert [row["location"] for row in csv.DictReader(io.StringIO(answer.text))] == [
        "Ambon",
        "Padang",
    ]
    assert len(client.get("/api/export/geojson?min_deaths=1").json["features"]) == 2


def test_the_sample_is_marked_wherever_it_goes(client, store):
    store.mark_as_sample()
    assert "invented" in client.head("/api/export/csv").headers["Content-Disposition"]
    entries = feedparser.parse(client.get("/feed.atom").data).entries
    assert [entry.title[:17] for entry in entries] == ["[Invented sample]"] * 4


def test_the_feed_announces_a_rising_toll_and_no_other_change(client, store):
    def entry():
        feed = feedparser.parse(client.get("/feed.atom?min_magnitude=6").data)
        assert (feed.version, feed.bozo) == ("atom10", False)
        return feed.entries[0]

    first = entry()
    assert first.link == f"http://localhost/events/{id_of(store, 'Padang')}"
    store.add([padang("2026-03-12T08:00:00Z", 140, "Nothing has changed.")])
    assert entry().id == first.id
    store.add([padang("2026-03-13T08:00:00Z", 210)])
    assert entry().id != first.id
    assert entry().title == "Toll up from 140: M6.9 Padang, Indonesia, 210 dead"
    assert "leaving 210 dead." in entry().summary


def test_the_feed_keeps_markup_as_text(client, store):
    store.add([story("Van", "2026-05-01", "It shook.", f"Van\x0b{MARKUP}")])
    feed = feedparser.parse(client.get("/feed.atom?country=TR").data)
    assert not feed.bozo
    assert feed.entries[0].summary_detail.type == "text/plain"
    assert f"Van {MARKUP}" in feed.entries[0].summary


def test_a_store_that_has_gone_is_reported_and_not_made_again(client, store):
    store.close()
    Path(store.name).unlink()
    assert client.get("/api/status").status_code == 503
    assert not Path(store.name).exists()


def test_the_manual_lists_every_route(store):
    manual = (Path(__file__).parents[2] / "docs" / "dashboard.md").read_text("utf-8")
    rules = [rule.rule for rule in create_dashboard(store.name).url_map.iter_rules()]
    routes = {re.sub("<.*>", "*", rule) for rule in rules if rule.startswith("/api/")}
    listed = re.findall(r"`(?:GET|POST) (/api/[\w/-]+)", manual)
    assert {re.sub("[A-Z]+", "*", route) for route in listed} == routes
