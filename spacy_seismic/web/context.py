"""What a request to the dashboard has at hand: the store, and its checked parameters."""

from typing import TypeVar

from flask import current_app, g, request

from spacy_seismic.events import Store
from spacy_seismic.web.parameters import LARGEST, Input

REPORTS = 100  # the latest of an event's, which are sent with it
TEXT_ID = f"<int(max={LARGEST}):text_id>"
T = TypeVar("T", bound=Input)


def open_store() -> Store:
    return Store(current_app.config["STORE"], create=False)


def store() -> Store:
    """A connection that lasts as long as the request."""
    if "store" not in g:
        g.store = open_store()
    return g.store


def close_store(error: BaseException | None) -> None:
    if "store" in g:
        g.pop("store").close()


def query(kind: type[T]) -> T:
    return kind.model_validate({name: value for name, value in request.args.items() if value})


def body(kind: type[T]) -> T:
    return kind.model_validate_json(request.get_data())
