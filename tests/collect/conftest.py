import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from spacy_seismic.collect import read


@pytest.fixture
def read_file(tmp_path, monkeypatch):
    """Saves the content under a name, and gives what `read` makes of it."""
    monkeypatch.chdir(tmp_path)

    def save_and_read(name, content, **defaults):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read(name, **defaults))

    return save_and_read


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        route = self.server.routes.get(self.path, (404, {}, b""))
        if callable(route):
            route(self)
            return
        status, headers, body = route
        self.send_response(status)
        for name, value in ({"Content-Length": str(len(body))} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_CONNECT = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def site():
    """A loopback server. `routes` maps a path to (status, headers, body), or to a function."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.routes, server.requests = {}, []
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
