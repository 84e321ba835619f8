"""The proxy is a loopback server that answers for every site itself, and forwards nothing."""

import socket
import ssl

import pytest
import trustme

from spacy_seismic.collect.http import addresses, transport
from spacy_seismic.collect.http.fetch import Fetcher, FetchError

FEED = "https://feeds.example/rss"
SECRET = "Basic YW5hOnBAc3M="  # ana:p@ss


@pytest.fixture
def proxy(site, monkeypatch):
    def resolve(host, port):
        if host == "unknown.example":
            raise socket.gaierror
        return ["127.0.0.1"]

    monkeypatch.setattr(addresses, "resolve", resolve)
    for name in ("http_proxy", "https_proxy"):
        monkeypatch.setenv(name, site.url.replace("//", "//ana:p%40ss@"))
    monkeypatch.setenv("no_proxy", "intranet.example")
    site.routes["/a"] = (200, {}, b"news")
    return site


def tunnel(context=None):
    def serve(handler):
        handler.wfile.write(b"HTTP/1.1 200 Connected\r\n\r\n")
        sock = handler.connection
        with context.wrap_socket(sock.dup(), server_side=True) if context else sock.dup() as inner:
            type(handler)(inner, handler.client_address, handler.server)

    return serve


def asked(proxy):
    return [(path, headers["Proxy-Authorization"]) for path, headers in proxy.requests]


def get(url, **options):
    try:
        return Fetcher(timeout=5, pause=0).get(url, **options).body.decode()
    except FetchError as error:
        return error.cause


def test_a_named_http_address_is_handed_to_the_proxy(proxy):
    proxy.routes["http://unknown.example/a"] = proxy.routes["/a"]
    assert get("http://unknown.example/a") == "news"
    assert asked(proxy) == [("http://unknown.example/a", SECRET)]


def test_https_is_tunnelled_and_the_site_never_sees_the_password(proxy, monkeypatch):
    authority, client = trustme.CA(), ssl.create_default_context()
    server = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.configure_trust(client)
    authority.issue_cert("paper.example").configure_cert(server)
    monkeypatch.setattr(transport, "_tls", lambda: client)
    proxy.routes |= dict.fromkeys(("paper.example:443", "other.example:443"), tunnel(server))
    assert get("https://paper.example/a") == "news"
    assert asked(proxy) == [("paper.example:443", SECRET), ("/a", None)]
    assert "certificate" in get("https://other.example/a")
    assert "Tunnel connection failed: 404" in get("https://blocked.example/a")


@pytest.mark.parametrize("scheme", ["http", "https"])
@pytest.mark.parametrize("host", ["inside.example", "unknown.example"])
def test_the_proxy_is_not_asked_for_a_link_that_may_be_private(proxy, scheme, host):
    assert "private" in get(f"{scheme}://{host}/a", via=FEED)
    assert asked(proxy) == []


def test_a_plain_link_is_tunnelled_to_the_address_that_was_checked(proxy, monkeypatch):
    monkeypatch.setattr(addresses, "is_public", lambda _: True)
    proxy.routes[f"127.0.0.1:{proxy.server_port}"] = tunnel()
    assert get(f"http://paper.example:{proxy.server_port}/a", via=FEED) == "news"
    assert proxy.requests[-1][1]["Host"] == f"paper.example:{proxy.server_port}"


@pytest.mark.parametrize("host", ["127.0.0.1", "intranet.example"])
def test_this_machine_and_listed_hosts_are_reached_directly(proxy, host):
    assert get(f"http://{host}:{proxy.server_port}/a") == "news"
    assert asked(proxy) == [("/a", None)]


@pytest.mark.parametrize("written", ["socks5://ana:secret@proxy.example", "ana:secret@proxy:port"])
def test_an_unusable_proxy_is_named_without_its_password(proxy, monkeypatch, written):
    monkeypatch.setenv("http_proxy", written)
    assert get("http://paper.example/a").startswith("http_proxy must read http://HOST:PORT")
