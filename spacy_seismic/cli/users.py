"""`seismic users`: who may log in to the dashboard."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from spacy_seismic.cli.console import reporting, say
from spacy_seismic.cli.options import STORE
from spacy_seismic.document import InputError

if TYPE_CHECKING:
    from spacy_seismic.events import Store
    from spacy_seismic.events.store.users import User

app = typer.Typer(no_args_is_help=True, help="Add, list and remove the dashboard's logins.")


@app.command()
def add(
    name: str,
    db: Path = STORE,
    read_only: bool = typer.Option(False, "--read-only", help="They may look, but not decide."),
) -> None:
    """Add a login. The password is asked for, or read from standard input."""
    from spacy_seismic.events import Store
    from spacy_seismic.events.store.users import Users, check_login

    with reporting():
        password, is_new = _password(), not db.exists()
        try:
            check_login(name, password)
        except ValueError as error:
            raise InputError(name, str(error)) from None
        with Store(db) as store, store.transaction():
            if Users(store.db).named(name):
                raise InputError(name, "is already a user; see `seismic users password`")
            Users(store.db).save(name, password, read_only)
        say(f"{name} can now log in to {'the new store ' if is_new else ''}{db}.")


@app.command()
def password(name: str, db: Path = STORE) -> None:
    """Change a password, which ends that user's logins and renews their feed's token."""
    from spacy_seismic.events import Store
    from spacy_seismic.events.store.users import Users

    with reporting(), Store(db, create=False) as store:
        user, chosen = _existing(store, name), _password()
        try:
            with store.transaction():
                Users(store.db).save(user.name, chosen, user.read_only)
        except ValueError as error:
            raise InputError(name, str(error)) from None
        say(f"{user.name} has a new password.")


@app.command()
def remove(name: str, db: Path = STORE) -> None:
    """Remove a login, at once. Its decisions keep their name."""
    from spacy_seismic.events import Store
    from spacy_seismic.events.store.users import Users

    with reporting(), Store(db, create=False) as store, store.transaction():
        Users(store.db).remove(_existing(store, name).name)
        if not Users(store.db).exist():
            say("No user is left: the dashboard is open on this machine, and closed to others.")


@app.command("list")
def list_users(db: Path = STORE) -> None:
    """A line for each user: the name, a tab, and their rights."""
    from spacy_seismic.events import Store
    from spacy_seismic.events.store.users import Users

    with reporting(), Store(db, create=False) as store, store.transaction(write=False):
        for user in Users(store.db).all():
            print(user.name, "read-only" if user.read_only else "decides", sep="\t")


def _existing(store: "Store", name: str) -> "User":
    from spacy_seismic.events.store.users import Users

    if (user := Users(store.db).named(name)) is None:
        raise InputError(name, f"is not a user of {store.name}")
    return user


def _password() -> str:
    if sys.stdin.isatty():
        return typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True)
    return sys.stdin.readline().removeprefix("\ufeff").rstrip("\r\n")
