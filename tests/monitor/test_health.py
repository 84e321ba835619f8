"""Sources that are down, silent, half-written or keyed."""

import json
import time
from pathlib import Path

import pytest

from spacy_seismic.events import FORMATS
from spacy_seismic.monitor import Source, files, poller
from tests.monitor.test_commands import seismic
from tests.monitor.test_polling import LEAD, feed, health, line, page, toll

FILES = Path(__file__).parent.parent / "cases" / "files"
COFFEE = feed(("Coffee prices ease", "/coffee"))


def html(text):
    return f"<html><head><title>Earthquake Watch</title></head><body><p>{text}</p></body></html>"


@pytest.mark.parametrize(
    ("path", "before", "answer"),
    [
        ("news", COFFEE, html("Our site is moving house.")),
        ("rss", None, html("Our site is moving house.")),
        ("news", None, html("We are down for maintenance.")),
        ("news", page(12), "Service temporairement indisponible."),
        ("news", None, json.dumps({"title": "Service Unavailable", "status": 503})),
    ],
    ids=["was-a-feed", "named-as-a-feed", "notice", "was-a-page", "json"],
)
def test_a_maintenance_page_is_a_failure_and_no_news(site, store, watching, path, before, answer):
    if before:
        site.pages[f"/{path}"] = before
        watching(f"{site.url}/{path}").once()
    site.pages[f"/{path}"] = answer
    for _ in range(2):
        assert watching(f"{site.url}/{path}").once() == 0
        assert health(store)[path]["status"] == "failing"
    site.pages[f"/{path}"] = COFFEE
    watching(f"{site.url}/{path}").once()
    assert health(store)[path]["status"] == "ok"


def test_a_source_that_is_silent_far_longer_than_usual(site, store, watching, monkeypatch):
    monitor, start = watching(f"{site.url}/feed"), time.time()

    def status_at(hours, story):
        monkeypatch.setattr(poller, "time", lambda: start + hours * 3600)
        site.pages["/feed"] = feed((f"Coffee {story}", f"/{story}"))
        monitor.once()
        return health(store)["feed"]["status"]

    polls = [(0, 0), (1, 1), (2, 2), (12, 2), (48, 2), (49, 3)]
    assert [status_at(*each) for each in polls] == ["ok", "ok", "ok", "ok", "silent", "ok"]


def test_showing_a_store_or_watching_another_source_erases_no_history(site, store, watching):
    site.pages = {"/feed": (429, {"Retry-After": "900"}, ""), "/other": COFFEE}
    watching(f"{site.url}/feed").once()
    before = store.sources()
    watching().start()
    assert store.sources() == before
    other = watching(f"{site.url}/other")
    other.start()
    other.stop()
    assert list(health(store)) == ["other"]
    watching(f"{site.url}/feed").once()
    assert site.asked.count(("/feed", 429)) == 1


def test_a_link_that_changes_at_each_poll_is_followed_once(site, store, watching):
    site.pages["/quake"] = lambda _: page(12)
    for visit, new in ((1, 1), (2, 0)):
        site.pages["/feed"] = feed((LEAD, f"/quake?visit={visit}"))
        assert watching(f"{site.url}/feed").once() == new
    assert (store.text_count(), toll(store)) == (1, 12)


def test_a_cancelled_dispatch_leaves_the_table_and_not_the_store(store, watching):
    watching(FILES / "g2-v1.xml").once()
    assert toll(store) == 40
    watching(FILES / "g2-v2-canceled.xml").once()
    assert store.count() == 0
    assert "Padang" in store.text(1)["text"]


def test_a_growing_file_ends_on_its_last_version(tmp_path, store, watching):
    wire = tmp_path / "wire.jsonl"
    versions = line("urn:a:1", 12) + line("urn:a:1", 21)
    for content in (versions, versions + json.dumps({"text": "Coffee prices ease."})):
        wire.write_text(content)
        watching(wire).once()
    assert toll(store) == 21


class Clock:
    """Stands still but for sleeps, so that a busy machine cannot make a file look at rest."""

    def __init__(self):
        self.now, self.meanwhile = 0.0, []

    def time(self):
        return self.now

    monotonic = time

    def sleep(self, seconds):
        self.now += seconds
        if self.meanwhile:
            self.meanwhile.pop()()


def test_a_file_is_read_only_once_it_is_whole(tmp_path, store, watching, faults, monkeypatch):
    monkeypatch.setattr(files, "QUIET_SECONDS", 1.0)
    clock = Clock()
    monkeypatch.setattr(files, "time", clock)
    inbox = tmp_path / "inbox"
    inbox.mkdir()
    (inbox / "a.txt").write_text(f"{LEAD}, killing 1")
    (inbox / "b.txt.part").write_text("Half")
    (inbox / "c.jsonl").write_text('{"text": "Coffee prices ease."}\n{"text": "Tea')
    monitor = watching(inbox)
    monitor.pollers[0].poll()
    assert (store.text_count(), faults) == (1, [])
    (inbox / "c.jsonl").unlink()
    (inbox / "a.txt").write_text(f"{LEAD}, killing 12")
    clock.meanwhile.append(lambda: (inbox / "a.txt").write_text(f"{LEAD}, killing 120 people."))
    assert monitor.once() == 1
    assert store.text(2)["text"].endswith("120 people.")


def test_small_files_share_a_transaction(tmp_path, store, watching):
    for number in range(40):
        (tmp_path / f"{number}.txt").write_text(f"Coffee prices ease by {number} cents.")
    statements = []
    store.db.set_trace_callback(statements.append)
    assert watching(tmp_path).once() == 40
    assert statements.count("BEGIN IMMEDIATE") <= 2


@pytest.mark.parametrize("command", [["extract"], ["monitor", "--once"]])
def test_many_bad_rows_give_a_summary_and_other_languages_a_count(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    rows = "".join(f"a,de,day {number}\n" for number in range(5000))
    (tmp_path / "a.csv").write_text(f"text,lang,date\nGuten Tag,de,\n{rows}")
    told = seismic(*command, "a.csv", status=1).stderr
    assert len(told.splitlines()) < 110
    assert "a.csv:3:" in told
    assert "more like it" in told
    assert "Skipped 1 in languages that are not read: de 1" in told


def test_no_secret_reaches_the_store_an_export_or_a_message(site, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    story = {"lang": "en", "published": "2026-03-10", "text": f"{LEAD}."}
    site.pages["/news"] = lambda query: json.dumps(story) if query["api_key"] == "SECRET" else ""
    site.pages["/quakes"] = lambda _: "time,lat,lon,mag,id\n2026-03-10T00:10:00Z,-1.1,100.1,6.2,q1"
    root = site.url.replace("//", "//ana:SECRET@")
    news, gone, quakes = (f"{root}/{path}?api_key=SECRET" for path in ("news", "gone", "quakes"))
    told = seismic("monitor", news, gone, "--catalog", quakes, "--once", status=1).stderr
    exports = [seismic("export", "--format", name).stdout_bytes for name in FORMATS]
    assert b"q1" in exports[0]
    assert "gone" in told
    assert b"SECRET" not in b"".join([told.encode(), *exports, Path("seismic.db").read_bytes()])


def test_a_search_gives_its_language_to_its_items(site, store, watching):
    site.pages["/doc"] = lambda _: feed(("Padang 6,1", "/a"))
    watching(Source(f"{site.url}/doc?query=earthquake%20sourcelang:spanish")).once()
    assert store.text(1)["lang"] == "es"
