"""The dashboard's users, and the browsers in which they are logged in."""

import hashlib
import re
import secrets
import sqlite3
import time
import unicodedata
from functools import cache
from typing import NamedTuple

from werkzeug.security import check_password_hash, generate_password_hash

from spacy_seismic.events.instants import DAY_SECONDS

SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 1000
LOGIN_SECONDS = 14 * DAY_SECONDS
_NAME = re.compile(r"\w[\w.@+' -]{0,63}")


class User(NamedTuple):
    name: str
    read_only: bool
    feed_token: str


class Users:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def exist(self) -> bool:
        return bool(self.db.execute("SELECT 1 FROM users").fetchone())

    def all(self) -> list[User]:
        return self._where("1 ORDER BY name")

    def named(self, name: str) -> User | None:
        return self._one("name = ?", plain_name(name))

    def with_feed_token(self, token: str) -> User | None:
        return self._one("feed_token = ?", token)

    def logged_in_by(self, token: str) -> User | None:
        login = "name IN (SELECT user FROM logins WHERE digest = ? AND expires > ?)"
        return self._one(login, _digest(token), time.time())

    def with_password(self, name: str, password: str) -> User | None:
        """An unknown name takes as long to refuse as a wrong password."""
        query = "SELECT password_hash FROM users WHERE name = ?"
        stored = self.db.execute(query, (plain_name(name),)).fetchone()
        is_right = check_password_hash(stored[0] if stored else _decoy(), _composed(password))
        return self.named(name) if stored and is_right else None

    def save(self, name: str, password: str, read_only: bool) -> None:
        """A user of that name is replaced, which ends their logins and their feed's token."""
        name = plain_name(name)
        check_login(name, password)
        self.remove(name)
        hashed, token = generate_password_hash(_composed(password)), secrets.token_urlsafe(24)
        self.db.execute("INSERT INTO users VALUES (?, ?, ?, ?)", (name, hashed, read_only, token))

    def remove(self, name: str) -> None:
        self.db.execute("DELETE FROM logins WHERE user = ?", (plain_name(name),))
        self.db.execute("DELETE FROM users WHERE name = ?", (plain_name(name),))

    def log_in(self, user: User) -> str:
        """The token for the browser to keep."""
        token, now = secrets.token_urlsafe(32), time.time()
        self.db.execute("DELETE FROM logins WHERE expires < ?", (now,))
        login = (_digest(token), user.name, now + LOGIN_SECONDS)
        self.db.execute("INSERT INTO logins VALUES (?, ?, ?)", login)
        return token

    def log_out(self, token: str) -> None:
        self.db.execute("DELETE FROM logins WHERE digest = ?", (_digest(token),))

    def _one(self, test: str, *values: object) -> User | None:
        return next(iter(self._where(test, *values)), None)

    def _where(self, test: str, *values: object) -> list[User]:
        query = f"SELECT name, read_only, feed_token FROM users WHERE {test}"
        rows = self.db.execute(query, values)
        return [User(name, bool(read_only), token) for name, read_only, token in rows]


def check_login(name: str, password: str) -> None:
    if not _NAME.fullmatch(plain_name(name)):
        raise ValueError("a name is up to 64 letters, digits, spaces and . @ + ' - _")
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise ValueError(f"a password has {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters")


def plain_name(name: str) -> str:
    return _composed(name).strip()


def _composed(text: str) -> str:
    """Keyboards differ in how they spell an accented letter."""
    return unicodedata.normalize("NFC", text).encode(errors="replace").decode()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


@cache
def _decoy() -> str:
    return generate_password_hash(secrets.token_hex())
