"""An FDSN event service, imitated on loopback."""

import json
import time

import pytest

from spacy_seismic.collect.http import fetch
from spacy_seismic.events.instants import iso, seconds
from spacy_seismic.events.quakes import catalogue_service
from spacy_seismic.events.store.catalogues import Catalogue
from spacy_seismic.monitor import Source, watch
from tests.monitor.test_commands import lines, seismic
from tests.monitor.test_polling import line
from tests.waiting import wait_until

PATH = "/fdsnws/event/1/query"
STRUCK = seconds("2026-03-10T00:10:00")


class Service:
    """Writes text only, as most do. `quakes` holds an id, a time and the time of its update."""

    def __init__(self):
        self.quakes = [(f"q{n}", STRUCK - n * 86_400, 0) for n in range(60)]
        self.asked, self.lacks, self.most = [], {"includedeleted"}, 20_000

    def __call__(self, query):
        if unknown := self.lacks & query.keys():
            return 400, {}, f"Error 400: Bad Request\n\nUnknown {min(unknown)}\n\nUsage details: x"
        self.asked.append(query)
        start, end = seconds(query["starttime"]), seconds(query["endtime"])
        since = seconds(query.get("updatedafter")) or -1
        found = [q for q in self.quakes if start <= q[1] <= end and q[2] > since]
        found = sorted(found, key=lambda quake: quake[1])[: int(query.get("limit", 10**6))]
        if len(found) > self.most:
            return 413, {}, "Too much"
        rows = "".join(f"{name}|{iso(at)}|-1.1|100.1|6.1\n" for name, at, _ in found)
        return f"#EventID|Time|Latitude|Longitude|Magnitude\n{rows}" if found else (204, {}, "")


@pytest.fixture
def service(site):
    site.pages = {PATH: Service(), "/news": line(1, 12)}
    return site.pages[PATH]


@pytest.fixture
def poll(site, watching):
    """Each call is a new run of the monitor."""
    catalogue = Source(f"{site.url}/fdsnws/event/1/", "catalog")
    return lambda: watching(catalogue, f"{site.url}/news").once()


def held(store):
    return len(Catalogue(store.db).between(0, 4e9))


def test_the_texts_period_is_asked_for_once_and_then_only_updates(service, poll, store, faults):
    poll()
    [query] = service.asked
    assert (query["starttime"][:10], query["endtime"][:10]) == ("2026-02-08", "2026-03-12")
    assert (held(store), len(store.reports_on("q0"))) == (31, 1)
    poll()
    service.quakes.append(("late", STRUCK - 7200, time.time()))
    poll()
    assert ["updatedafter" in query for query in service.asked] == [False, True, True]
    assert (held(store), faults) == (32, [])
    assert {source["status"] for source in store.sources()} == {"ok"}


def test_new_texts_ask_only_for_their_own_period(site, service, poll):
    poll()
    site.pages["/news"] = line(2, 12).replace("2026-03-10", "2026-03-01")
    poll()
    query = service.asked[-1]
    assert (query["starttime"][:10], query["endtime"][:10]) == ("2026-01-30", "2026-02-08")


@pytest.mark.parametrize("lacks", [set(), {"limit", "updatedafter"}])
def test_a_long_list_comes_in_parts(service, poll, store, faults, monkeypatch, lacks):
    monkeypatch.setattr(catalogue_service, "PAGE", 8)
    service.most, service.lacks = 8, lacks
    poll()
    poll()
    assert (held(store), faults) == (31, [])


def test_a_refusal_shows_the_service_s_reason(service, poll, store, faults):
    service.lacks = {"minmagnitude"}
    poll()
    assert [fault.cause for fault in faults] == ["HTTP 400 Bad Request: Unknown minmagnitude"]


def test_no_content_is_an_empty_list(site, service, watching, store, faults):
    watching(Source(f"{site.url}{PATH}?starttime=1999-01-01&endtime=1999-02-01", "catalog")).once()
    assert (faults, store.sources()[0]["status"]) == ([], "ok")


def test_texts_that_come_later_wake_the_service(site, service, watching, monkeypatch):
    monkeypatch.setattr(watch, "GLANCE_SECONDS", 0.02)
    news, site.pages["/news"] = site.pages["/news"], (204, {}, "")
    monitor = watching(Source(site.url + PATH, "catalog"), Source(f"{site.url}/news", every=0.05))
    monitor.start()
    wait_until(lambda: all(poller.health.last_poll for poller in monitor.pollers))
    site.pages["/news"] = news
    wait_until(lambda: monitor.pollers[0].health.periods)
    monitor.stop()
    assert len(service.asked) == 1


def test_cluster_asks_a_service_too(site, service, monkeypatch):
    monkeypatch.setattr(fetch.time, "sleep", lambda _: None)
    records = seismic("extract", "-", input=line(1, 12)).stdout
    [record] = lines(seismic("cluster", "-", "--catalog", site.url + PATH, input=records))
    assert record["catalog_id"] == "q0"


def test_the_first_catalogue_gives_the_id_though_it_answers_last(site, watching, store):
    def listing(name, delay):
        def answer(_):
            time.sleep(delay)
            about = {"time": STRUCK * 1000, "mag": 6.1}
            feature = {"id": name, "properties": about, "geometry": {"coordinates": [100.1, -1.1]}}
            return json.dumps({"features": [feature]})

        return answer

    site.pages = {"/a": listing("slow", 0.3), "/b": listing("quick", 0), "/news": line(1, 12)}
    catalogues = [Source(f"{site.url}/{name}", "catalog") for name in "ab"]
    watching(*catalogues, f"{site.url}/news").once()
    assert store.events().items[0]["catalog"]["id"] == "slow"
