"""The dashboard: one page, and the JSON API under it."""

from pathlib import Path

from flask import Flask, Response

from spacy_seismic.events import NotFound, Store, StoreError
from spacy_seismic.web import LOOPBACK, api, decisions, downloads
from spacy_seismic.web.context import close_store
from spacy_seismic.web.local import create_app

VIEWS = ("/", "/events/<name>", "/filtered", "/unplaced", "/sources")


def create_dashboard(db_path: str | Path, host: str = LOOPBACK) -> Flask:
    """The WSGI app. Raises `StoreError` at once if the file is no store."""
    Store(db_path, create=False).close()
    app = create_app(host)
    app.config["STORE"] = Path(db_path).resolve()
    app.teardown_appcontext(close_store)
    for module in (api, decisions, downloads):
        app.register_blueprint(module.routes)

    def page(name: str = "") -> Response:
        return app.send_static_file("dashboard/index.html")

    for view in VIEWS:
        app.add_url_rule(view, "page", page)
    app.register_error_handler(NotFound, lambda error: ({"error": str(error)}, 404))
    app.register_error_handler(StoreError, lambda error: ({"error": str(error)}, 503))
    return app
