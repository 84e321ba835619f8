"""The dashboard: one page, and the JSON API under it."""

from pathlib import Path

from flask import Flask, Response

from spacy_seismic.events import NotFound, Store, StoreError
from spacy_seismic.events.store.users import Users
from spacy_seismic.web import LOOPBACK, api, decisions, downloads
from spacy_seismic.web.context import close_store
from spacy_seismic.web.local import create_app, is_loopback
from spacy_seismic.web.logins import require_logins

VIEWS = ("/", "/events/<name>", "/filtered", "/unplaced", "/sources")


def check_sharing(db_path: str | Path, host: str, public_url: str | None) -> bool:
    """Whether other machines will reach it. If so, raises `StoreError` unless it has a user."""
    if is_loopback(host) and not public_url:
        return False
    if Path(db_path).is_file():
        with Store(db_path) as held:
            if Users(held.db).exist():
                return True
    cause = "anyone who reached it could read and decide; first run `seismic users add NAME`"
    raise StoreError(str(db_path), f"it has no user, so {cause}")


def create_dashboard(
    db_path: str | Path, host: str = LOOPBACK, public_url: str | None = None
) -> Flask:
    """The WSGI app. Raises `StoreError` at once if the file is no store, or cannot be shared."""
    app = create_app(host, public_url)
    is_https = (app.config["PUBLIC_ORIGIN"] or "").startswith("https:")
    with Store(db_path, create=False) as held:
        require_logins(app, held, check_sharing(db_path, host, public_url), is_https)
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
