"""Once a store has a user, only users get in, and only those who may decide can post."""

import secrets

from flask import Blueprint, Flask, abort, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import LoginManager, UserMixin, current_user, login_user, logout_user
from limits import parse_many
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from spacy_seismic.events import Store
from spacy_seismic.events.store.database import save_setting, setting
from spacy_seismic.events.store.users import LOGIN_SECONDS, User, Users, plain_name
from spacy_seismic.web.context import store
from spacy_seismic.web.local import is_loopback

routes = Blueprint("logins", __name__)
OPEN_TO_ALL = ("/login", "/static/base.css", "/static/login.css", "/static/icon.svg")
TRIES = {"name": parse_many("5/minute; 30/hour"), "address": parse_many("20/minute")}


class Login(UserMixin):
    """Known by a token that the store can withdraw, so that logging out ends it everywhere."""

    def __init__(self, user: User, token: str) -> None:
        self.user, self.id = user, token


def require_logins(app: Flask, held: Store, is_shared: bool, is_https: bool) -> None:
    """A server that `is_shared` stays closed even if its last user is removed."""
    if setting(held.db, "cookie_key") is None:
        with held.transaction():
            save_setting(held.db, "cookie_key", setting(held.db, "cookie_key") or _new_key())
    app.secret_key = key = setting(held.db, "cookie_key")
    app.config.update(
        SHARED=is_shared,
        FORMS=("/login",),
        # Cookies ignore ports, and one machine may serve several stores.
        SESSION_COOKIE_NAME=f"seismic_{key[:6]}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=is_https,
        PERMANENT_SESSION_LIFETIME=LOGIN_SECONDS,
    )
    app.extensions["tries"] = MovingWindowRateLimiter(MemoryStorage())
    manager = LoginManager(app)
    manager.session_protection = None  # a laptop's address changes as it moves
    manager.user_loader(_login_of)
    app.before_request(_admit)
    app.register_blueprint(routes)


def user() -> User | None:
    return current_user.user if current_user.is_authenticated else None


@routes.route("/login", methods=["GET", "POST"])
def login() -> ResponseReturnValue:
    users = Users(store().db)
    if request.method != "POST":
        return _onward() if user() or not _is_closed() else render_template("login.html")
    name, password = request.form.get("username", "")[:100], request.form.get("password", "")
    tries = current_app.extensions["tries"]
    keys = {"name": plain_name(name).casefold(), "address": request.remote_addr or ""}
    counters = [(limit, kind, keys[kind]) for kind in TRIES for limit in TRIES[kind]]
    if not all(tries.hit(*counter) for counter in counters):
        problem = "Too many tries. Wait a few minutes, and try again."
        return render_template("login.html", name=name, problem=problem), 429
    if (found := users.with_password(name, password)) is None:
        return render_template("login.html", name=name, problem="Wrong name or password."), 401
    for limit in TRIES["name"]:
        tries.clear(limit, "name", keys["name"])
    with store().transaction():
        login_user(Login(found, users.log_in(found)))
    return _onward()


@routes.post("/api/logout")
def logout() -> ResponseReturnValue:
    if user():
        with store().transaction():
            Users(store().db).log_out(current_user.id)
        logout_user()
    return {}


def _admit() -> ResponseReturnValue | None:
    if request.path in OPEN_TO_ALL or not _is_closed():
        return None
    if request.path == "/feed.atom":
        if user() or Users(store().db).with_feed_token(request.args.get("token", "")):
            return None
        abort(401, "the feed needs its token: copy its address from the dashboard")
    if (known := user()) is None:
        if request.path.startswith(("/api/", "/static/")) or request.method == "POST":
            abort(401, "log in first")
        return redirect(url_for("logins.login", next=request.full_path.removesuffix("?")))
    if known.read_only and request.method == "POST" and request.endpoint != "logins.logout":
        abort(403, f"{known.name} may read, but not decide")
    store().user = known.name
    return None


def _is_closed() -> bool:
    is_remote = not is_loopback(request.remote_addr or "localhost")
    return current_app.config["SHARED"] or is_remote or Users(store().db).exist()


def _login_of(token: str) -> Login | None:
    found = Users(store().db).logged_in_by(token)
    return Login(found, token) if found else None


def _onward() -> ResponseReturnValue:
    """To the page that was asked for, if it is one of ours."""
    wanted = request.args.get("next", "/")
    is_path = wanted.isprintable() and wanted[:1] == "/" and wanted[1:2] not in ("/", "\\")
    return redirect(wanted if is_path else "/", 303)


def _new_key() -> str:
    return secrets.token_hex(36)
