import subprocess
import sys
from urllib.parse import urlsplit

import pytest
import urllib3

from spacy_seismic.document import InputError
from spacy_seismic.web import serve
from spacy_seismic.web.local import create_app
from tests.web.news import id_of


@pytest.mark.parametrize(
    ("listening", "asked", "allowed"),
    [
        ("127.0.0.1", "127.0.0.1:8000", True),
        ("127.0.0.1", "LocalHost:9", True),
        ("127.0.0.1", "[::1]:8000", True),
        ("127.0.0.1", "rebound.example:8000", False),
        ("127.0.0.1", "localhost.example", False),
        ("127.0.0.1", "192.0.2.1", False),
        ("127.0.0.1", "[", False),
        ("desk.example", "desk.example:8000", True),
        ("0.0.0.0", "192.0.2.1:8000", True),
        ("0.0.0.0", "rebound.example", False),
    ],
)
def test_host_names(listening, asked, allowed):
    client = create_app(listening).test_client()
    answer = client.get("/evidence.css", environ_overrides={"HTTP_HOST": asked})
    assert answer.status_code == (200 if allowed else 403)


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "http://localhost:81"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
    ],
)
def test_other_sites_can_neither_read_nor_post(client, store, headers):
    assert client.get("/api/events", headers=headers).status_code == 403
    address = f"/api/events/{id_of(store, 'Khoy')}/dismiss"
    assert client.post(address, json={}, headers=headers).status_code == 403
    assert store.count() == 4


def test_a_form_cannot_post(client, store):
    address = f"/api/events/{id_of(store, 'Khoy')}/dismiss"
    assert client.post(address, data="{}", content_type="text/plain").status_code == 415
    assert store.count() == 4


def test_a_link_from_elsewhere_opens_a_page_under_the_policy(client):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    with client.get("/events/ev1", headers=headers) as answer:
        policy = answer.headers["Content-Security-Policy"]
        assert answer.status_code == 200
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_a_port_in_use_is_named(store, served):
    port = urlsplit(served(create_app())).port
    with pytest.raises(InputError, match=f"{port}.*another --port"):
        serve(store.name, port=port)


def test_serve_says_where_it_listens(store):
    code = "import sys; from spacy_seismic.web import serve; serve(sys.argv[1], port=0)"
    command = [sys.executable, "-c", code, store.name]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = process.stderr.readline().split()[4]
            assert address.startswith("http://127.0.0.1:")
            assert urllib3.request("GET", f"{address}api/events").json()["total"] == 4
        finally:
            process.terminate()
