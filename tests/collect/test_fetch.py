import gzip
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from spacy_seismic.collect import read
from spacy_seismic.collect.http import fetch
from spacy_seismic.collect.http.addresses import is_public
from spacy_seismic.collect.http.fetch import Fetcher, FetchError

OK = (200, {}, b"news")


def paths(site):
    return [path for path, _ in site.requests]


def failure(fetcher, url, **options):
    with pytest.raises(FetchError) as caught:
        fetcher.get(url, **options)
    return caught.value


@pytest.fixture
def fetcher():
    return Fetcher(timeout=5, pause=0)


def test_conditional_requests(site, fetcher):
    site.routes["/"] = (200, {"etag": '"1"', "Last-Modified": "then"}, b"news")
    first = fetcher.get(site.url)
    site.routes["/"] = (304, {}, b"")
    second = fetcher.get(site.url, etag=first.etag, last_modified=first.last_modified)
    assert (first.body, first.not_modified, second.not_modified) == (b"news", False, True)
    sent = site.requests[1][1]
    assert (sent["If-None-Match"], sent["If-Modified-Since"]) == ('"1"', "then")


def test_redirects(site, fetcher):
    site.routes |= {"/a": (301, {"Location": "s%C3%A9isme 1"}, b""), "/s%C3%A9isme%201": OK}
    site.routes |= {"/loop": (302, {"Location": "/loop"}, b"")}
    assert fetcher.get(f"{site.url}/a").body == fetcher.get(f"{site.url}/séisme 1").body == b"news"
    assert "redirects" in failure(fetcher, f"{site.url}/loop").cause


def test_a_dead_url_costs_only_itself(site, tmp_path):
    (tmp_path / "a.txt").write_text("news")
    error, item = read([f"{site.url}/gone", tmp_path])
    assert (error.cause, error.status, item.text) == ("HTTP 404 Not Found", 404, "news")


@pytest.mark.parametrize("start", [b"HTTP/1.0 200 OK\r\nX: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_dripping_server_times_out(site, start):
    def drip(handler):
        handler.wfile.write(start)
        for _ in range(500):
            handler.wfile.write(b"a")
            time.sleep(0.02)

    site.routes["/"] = drip
    assert failure(Fetcher(timeout=0.2), site.url).cause == "timed out"


@pytest.mark.parametrize(
    "answer", [b"", b"rubbish\r\n", b"HTTP/1.0 200 OK\r\nContent-Length: 99\r\n\r\nshort"]
)
def test_broken_answers(site, fetcher, answer):
    site.routes["/"] = lambda handler: handler.wfile.write(answer)
    assert failure(fetcher, site.url).place == site.url


def test_the_size_limit_counts_decompressed_bytes(site):
    for path, size in (("/small", 9), ("/large", 3 << 20)):
        site.routes[path] = (200, {"Content-Encoding": "gzip"}, gzip.compress(b"a" * size))
    fetcher = Fetcher(pause=0, max_bytes=1 << 20)
    assert fetcher.get(f"{site.url}/small").body == b"a" * 9
    assert "1 MB" in failure(fetcher, f"{site.url}/large").cause


def test_threads_take_turns_at_a_site(site):
    site.routes["/"] = OK
    fetcher, start = Fetcher(pause=0.05), time.monotonic()
    with ThreadPoolExecutor(4) as pool:
        assert {response.body for response in pool.map(fetcher.get, [site.url] * 4)} == {b"news"}
    assert time.monotonic() - start >= 0.15


@pytest.mark.parametrize(
    ("asked", "seconds"), [("120", 120), ("soon", 60), ("80000", 80_000), ("900000", 86_400)]
)
def test_retry_after_closes_the_site(site, fetcher, asked, seconds):
    site.routes["/"] = (429, {"Retry-After": asked}, b"")
    assert failure(fetcher, site.url).retry_after == seconds
    assert 0 < failure(fetcher, f"{site.url}/other").retry_after <= seconds
    assert paths(site) == ["/"]


def test_links_obey_robots_txt(site, fetcher):
    site.routes["/robots.txt"] = (200, {}, b"User-agent: *\nDisallow: /closed*")
    site.routes |= {"/open": OK, "/moved": (302, {"Location": "/closed"}, b"")}
    assert fetcher.get(f"{site.url}/open", via=site.url).body == b"news"
    for path in ("/closed", "/moved"):
        assert "robots.txt" in failure(fetcher, site.url + path, via=site.url).cause
    assert paths(site) == ["/robots.txt", "/open", "/moved"]


def test_a_failing_robots_txt_forbids_and_a_missing_one_allows(site, fetcher):
    site.routes |= {"/robots.txt": (500, {}, b""), "/": OK}
    assert failure(fetcher, site.url, via=site.url).status == 500
    del site.routes["/robots.txt"]
    assert fetcher.get(site.url, via=site.url).body == b"news"


@pytest.mark.parametrize("feed", ["https://journal.example/rss", "saved/feed.xml"])
@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_link_may_not_lead_to_a_private_address(site, fetcher, feed, host):
    assert "private" in failure(fetcher, f"http://{host}:{site.server_port}/", via=feed).cause
    assert paths(site) == []


def test_a_redirect_may_not_lead_to_a_file_or_another_private_host(site, fetcher, tmp_path):
    site.routes["/file"] = (302, {"Location": (tmp_path / "a.txt").as_uri()}, b"")
    site.routes["/host"] = (302, {"Location": f"http://localhost:{site.server_port}/"}, b"")
    assert "not an HTTP address" in failure(fetcher, f"{site.url}/file").cause
    assert "private" in failure(fetcher, f"{site.url}/host").cause
    assert paths(site) == ["/file", "/host"]


def test_which_addresses_are_public():
    private = ["127.0.0.1", "10.1.2.3", "192.168.0.1", "169.254.1.1", "100.64.0.1", "0.0.0.0"]
    private += ["224.0.0.1", "::1", "fe80::1", "fd00::1", "fec0::1", "::ffff:10.0.0.1"]
    private += ["64:ff9b::10.0.0.1", "2002:a00:1::", "::10.0.0.1"]
    assert not any(map(is_public, private))
    assert all(map(is_public, ["93.184.216.34", "2a00:1450::1", "64:ff9b::93.184.216.34"]))


def test_robots_txt_may_be_long_and_a_group_must_have_our_whole_name(site, fetcher):
    rules = b"User-agent: spacy\nDisallow: /\n\nUser-agent: *\nDisallow: /closed\n"
    site.routes |= {"/robots.txt": (200, {}, rules + b"# remark\n" * 300_000), "/open": OK}
    assert fetcher.get(f"{site.url}/open", via=site.url).body == b"news"
    assert "robots.txt" in failure(fetcher, f"{site.url}/closed", via=site.url).cause
    site.routes["/robots.txt"] = (200, {}, b"User-Agent: Spacy-Seismic\r\nDisallow: /")
    assert "robots.txt" in failure(Fetcher(pause=0), f"{site.url}/open", via=site.url).cause


def test_searches_of_gdelt_take_turns_however_long_the_queue(site, monkeypatch):
    assert fetch.PAUSE_SECONDS_BY_PATH["/api/v2/doc/doc"] > 5
    monkeypatch.setitem(fetch.PAUSE_SECONDS_BY_PATH, "/api/v2/doc/doc", 0.3)
    site.routes["/api/v2/doc/doc"] = OK
    fetcher, start = Fetcher(timeout=1, pause=0), time.monotonic()
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(fetcher.get, [f"{site.url}/api/v2/doc/doc"] * 6))
    assert [answer.body for answer in answers] == [b"news"] * 6
    assert time.monotonic() - start >= 1.5
