import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

import pytest

from spacy_seismic.collect.http.fetch import Fetcher
from spacy_seismic.events import Store
from spacy_seismic.extraction.parallel import extractor
from spacy_seismic.monitor import Monitor, Source, files


class Site(ThreadingHTTPServer):
    """A loopback server. A page is a body, (status, headers, body), None for no answer, or a
    function from the query to one of these."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.pages, self.asked, self.closing = {}, [], threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        page = self.server.pages.get(self.path, (404, {}, ""))
        path, _, query = self.path.partition("?")
        if callable(service := self.server.pages.get(path)):
            page = service(dict(parse_qsl(query)))
        if page is None:
            self.server.closing.wait()
            return
        status, headers, body = page if isinstance(page, tuple) else (200, {}, page)
        body = body if isinstance(body, bytes) else body.encode()
        tag = f'"{hash(body)}"'
        if self.headers["If-None-Match"] == tag:
            status, body = 304, b""
        self.server.asked.append((self.path, status))
        self.send_response(status)
        for name, value in (headers | {"ETag": tag, "Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def site():
    with Site() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture(autouse=True)
def files_are_whole_at_once(monkeypatch):
    monkeypatch.setattr(files, "QUIET_SECONDS", 0.0)


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "events.db") as opened:
        yield opened


@pytest.fixture
def faults():
    return []


@pytest.fixture
def watching(store, faults):
    def make(*sources, timeout=60.0):
        polled = [s if isinstance(s, Source) else Source(str(s)) for s in sources]
        fetcher = Fetcher(timeout=timeout, pause=0)
        return Monitor(store, extractor("seismic"), polled, faults.append, fetcher=fetcher)

    return make
