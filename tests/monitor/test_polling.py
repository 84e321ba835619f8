import json

import pytest

from spacy_seismic.monitor import Source
from tests.waiting import wait_until

LEAD = "A magnitude 6.1 earthquake struck Padang, Indonesia, on Tuesday"
DAY = "Tue, 10 Mar 2026 08:00:00 +0700"


def feed(*items):
    entries = "".join(
        f"<item><title>{title}</title><link>{link}</link><pubDate>{DAY}</pubDate></item>"
        for title, link in items
    )
    return f"<rss><channel><title>Paper</title><language>en</language>{entries}</channel></rss>"


def page(deaths):
    rest = "Rescue teams worked through the morning in the old town, where houses collapsed. " * 4
    story = f"<p>{LEAD}, killing {deaths} people, officials said.</p><p>{rest}</p>"
    return f"<html><head><title>Quake</title></head><body><article>{story}</article></body></html>"


def line(number, deaths):
    text = f"{LEAD}, killing {deaths} people."
    return json.dumps({"id": number, "lang": "en", "published": "2026-03-10", "text": text}) + "\n"


def toll(store):
    (row,) = store.events().items
    return row["slots"].get("deaths", {}).get("value")


def health(store):
    return {source["address"].rpartition("/")[2]: source for source in store.sources()}


def test_only_promising_links_are_followed_and_only_once(site, store, watching, faults):
    site.pages = {"/feed": feed((LEAD, "/quake"), ("Coffee prices ease", "/coffee"))}
    site.pages["/quake"] = page(12)
    assert watching(f"{site.url}/feed").once() == 2
    assert (toll(store), faults) == (12, [])
    assert watching(f"{site.url}/feed").once() == 0
    asked = [("/feed", 200), ("/robots.txt", 404), ("/quake", 200), ("/feed", 304)]
    assert site.asked == asked


def test_an_updated_item_replaces_its_claim(site, store, watching):
    monitor = watching(f"{site.url}/feed")
    for title, deaths in [(LEAD, 12), (f"{LEAD} (update)", 9)]:
        site.pages = {"/feed": feed((title, "/quake")), "/quake": page(deaths)}
        monitor.once()
    assert (toll(store), store.text_count()) == (9, 1)


def test_a_link_that_fails_gives_the_summary_then_the_text(site, store, watching):
    site.pages = {"/feed": feed((LEAD, "/quake")), "/quake": (500, {}, "")}
    monitor = watching(f"{site.url}/feed")
    monitor.once()
    assert (store.text(1)["title"], health(store)["feed"]["status"]) == (LEAD, "partial")
    site.pages["/quake"] = page(12)
    monitor.once()
    assert (toll(store), store.text_count(), health(store)["feed"]["status"]) == (12, 1, "ok")


def test_forbidden_links_are_not_fetched(site, store, watching, faults):
    other_host = f"http://localhost:{site.server_port}/private"
    site.pages = {
        "/feed": feed((LEAD, "/closed"), (f"{LEAD} again", other_host)),
        "/robots.txt": "User-agent: *\nDisallow: /closed",
    }
    assert watching(f"{site.url}/feed").once() == 2
    assert [path for path, _ in site.asked] == ["/feed", "/robots.txt"]
    assert [fault.place for fault in faults] == [other_host]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (None, "timed out"),
        ((302, {"Location": "/bad"}, ""), "redirects"),
        ((500, {}, ""), "HTTP 500"),
        (bytes(range(256)) * 9, "binary"),
        ("<rss><channel><tit", "cut off"),
    ],
)
def test_a_bad_source_is_named_and_costs_no_other(
    site, tmp_path, store, watching, faults, answer, cause
):
    site.pages["/bad"] = answer
    (wire := tmp_path / "good.jsonl").write_text(line(1, 12))
    monitor = watching(f"{site.url}/bad", wire, timeout=0.2 if answer is None else 60)
    monitor.once()
    monitor.once()
    bad, good = health(store)["bad"], health(store)["good.jsonl"]
    assert (toll(store), good["status"], bad["status"], bad["failures"]) == (12, "ok", "failing", 2)
    assert cause in bad["error"]
    assert bad["error"] == str(faults[0])
    assert len(faults) == len(set(map(str, faults)))


def test_retry_after_outlasts_a_restart(site, watching, faults):
    site.pages["/feed"] = (429, {"Retry-After": "900"}, "")
    assert watching(f"{site.url}/feed").pollers[0].poll() == 900
    watching(f"{site.url}/feed").once()
    assert site.asked == [("/feed", 429)]
    assert "asked for a pause" in str(faults[1])


def test_a_hanging_feed_holds_up_no_folder(site, tmp_path, watching):
    site.pages["/feed"] = None
    inbox = tmp_path / "inbox"
    inbox.mkdir()
    monitor = watching(f"{site.url}/feed", Source(str(inbox), every=0.02), timeout=600)
    monitor.start()
    (inbox / "a.jsonl").write_text(line(1, 12))
    wait_until(lambda: monitor.taken)
    with monitor.shared.store() as store:
        assert (toll(store), health(store)["feed"]["status"]) == (12, "waiting")
    monitor.stop()


def test_a_folder_with_a_growing_file_a_bad_line_and_the_store(tmp_path, store, watching, faults):
    wire = tmp_path / "wire.jsonl"
    wire.write_text(line(1, 12) + "{broken\n")
    monitor = watching(tmp_path)
    assert [monitor.once(), monitor.once()] == [1, 0]
    assert [fault.place for fault in faults] == [f"{wire}:2"]
    assert store.sources()[0]["status"] == "partial"
    wire.write_text(line(1, 12) + line(2, 30))
    assert (monitor.once(), toll(store), store.sources()[0]["status"]) == (1, 30, "ok")


def test_a_full_disk_is_reported_and_nothing_is_skipped_after(tmp_path, store, watching, faults):
    (tmp_path / "wire.jsonl").write_text("".join(line(n, n) for n in range(1, 60)))
    monitor = watching(tmp_path / "wire.jsonl")
    store.db.execute("PRAGMA max_page_count = 1")
    assert monitor.once() == 0
    assert "disk is full" in str(faults[0])
    store.db.execute("PRAGMA max_page_count = 100000")
    assert monitor.once() == 59


def test_a_live_catalogue_is_linked_when_it_catches_up(site, store, watching):
    header = "time,latitude,longitude,mag,id\n"
    site.pages = {"/news": line(1, 12), "/quakes": header}
    monitor = watching(f"{site.url}/news", Source(f"{site.url}/quakes", "catalog"))
    monitor.once()
    site.pages["/quakes"] = header + "2026-03-10T00:10:00Z,-1.1,100.1,6.2,q1\n"
    monitor.once()
    assert len(store.reports_on("q1")) == 1
