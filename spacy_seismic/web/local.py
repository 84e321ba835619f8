"""A web app which other sites can neither read nor post to."""

import errno
import ipaddress
import logging
import mimetypes
import socket
import sys
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from flask import Flask, Response, abort, current_app, request
from flask.json.provider import DefaultJSONProvider
from flask.typing import ResponseReturnValue
from pydantic import ValidationError
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from spacy_seismic.document import InputError
from spacy_seismic.highlight import STYLE
from spacy_seismic.web import LOOPBACK
from spacy_seismic.web.parameters import cause_of

MAX_BODY_BYTES = 8_000_000
DEFAULT_PORTS = {"http": ":80", "https": ":443"}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types evidence"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

# The Windows registry may call scripts plain text, which browsers refuse as modules.
mimetypes.add_type("text/javascript", ".js")


class _OrderedJSON(DefaultJSONProvider):
    sort_keys = False  # slots keep their scenario's order
    ensure_ascii = False


def create_app(host: str = LOOPBACK, public_url: str | None = None) -> Flask:
    """An app with the guards, errors as `{"error": ...}`, /static/ and /evidence.css."""
    app = Flask(__name__)
    app.json = _OrderedJSON(app)
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES
    app.config["PUBLIC_ORIGIN"] = origin_of(public_url) if public_url else None
    app.before_request(lambda: _guard(host))
    app.after_request(_with_headers)
    app.register_error_handler(HTTPException, _refusal)
    app.register_error_handler(ValidationError, lambda error: ({"error": cause_of(error)}, 400))
    app.add_url_rule("/evidence.css", "evidence", lambda: Response(STYLE, mimetype="text/css"))
    return app


def listen(app: Flask, host: str, port: int) -> tuple[Any, str]:
    """A server, ready to `run()`, and its address."""
    family, name = (socket.AF_INET6, f"[{host}]") if ":" in host else (socket.AF_INET, host)
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        option = "--port" if error.errno in (errno.EADDRINUSE, errno.EACCES) else "--host"
        cause = f"cannot listen there, try another {option}: {error.strerror}"
        raise InputError(f"{name}:{port}", cause) from error
    # A page asks for its scripts all at once, which waitress would report as a backlog.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(app, sockets=[listener], max_request_body_size=MAX_BODY_BYTES)
    return server, f"http://{name}:{listener.getsockname()[1]}/"


def run(app: Flask, title: str, host: str, port: int) -> None:
    """Say where the app is, and serve it until interrupted."""
    server, address = listen(app, host, port)
    print(f"{title} is at {address} (Ctrl-C stops it)", file=sys.stderr)
    try:
        server.run()
    finally:
        server.close()


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def origin_of(url: str) -> str:
    """As a browser writes it in a request."""
    with suppress(ValueError):
        parts = urlsplit(url.lower())
        is_bare = parts.path in ("", "/") and not (parts.query or parts.username)
        if parts.scheme in DEFAULT_PORTS and parts.hostname and parts.port != 0 and is_bare:
            return f"{parts.scheme}://{parts.netloc}".removesuffix(DEFAULT_PORTS[parts.scheme])
    raise InputError("--public-url", "give an address with no path, such as https://example.org")


def _guard(host: str) -> None:
    public = current_app.config["PUBLIC_ORIGIN"]
    if not _is_own_name(request.host, host, public):
        abort(403, "this server does not answer to that host name, unless it is its --public-url")
    origin = request.headers.get("Origin")
    if origin not in (None, public, f"{request.scheme}://{request.host}"):
        abort(403, "other sites may not use this server")
    reading = request.method in ("GET", "HEAD")
    # A link from elsewhere, such as a feed reader, opens a page that its site cannot see.
    followed = reading and request.headers.get("Sec-Fetch-Dest") == "document"
    takes_form = request.path in current_app.config.get("FORMS", ())
    if request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
        if not followed:
            abort(403, "other sites may not use this server")
    elif request.method == "POST" and not (request.is_json or takes_form):
        # No form can send JSON, so this holds in browsers that send neither header.
        abort(415, "send JSON, as application/json")


def _is_own_name(requested: str, host: str, public: str | None) -> bool:
    """Any other name may be one that a site has pointed at this machine (DNS rebinding)."""
    with suppress(ValueError):
        name = urlsplit(f"//{requested}").hostname or ""
        if name in ("localhost", LOOPBACK, "::1", host.lower(), urlsplit(public or "").hostname):
            return True
        if ipaddress.ip_address(host).is_unspecified:
            machine = socket.gethostname().lower()
            return name in (machine, f"{machine}.local") or bool(ipaddress.ip_address(name))
    return False


def _with_headers(response: Response) -> Response:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _refusal(error: HTTPException) -> ResponseReturnValue:
    return {"error": error.description}, error.code or 500
