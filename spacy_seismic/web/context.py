"""What a request to the dashboard has at hand: the store, and its checked parameters."""

from datetime import date
from typing import Annotated, Literal, Self

from flask import current_app, g, request
from pydantic import BaseModel, ConfigDict, Field

from spacy_seismic.events import Filter, Store

LARGEST = 10**12
MOST_ROWS = 500
REPORTS = 100  # the latest of an event's, which are sent with it
TEXT_ID = f"<int(max={LARGEST}):text_id>"
Whole = Annotated[int, Field(ge=0, le=LARGEST)]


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


class Input(BaseModel):
    """A misspelt name is refused, since a filter that is ignored gives a wrong answer."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, str_max_length=1000)

    @classmethod
    def from_query(cls) -> Self:
        return cls.model_validate({name: value for name, value in request.args.items() if value})

    @classmethod
    def from_body(cls) -> Self:
        return cls.model_validate_json(request.get_data())


class Paging(Input):
    limit: int = Field(50, ge=0, le=MOST_ROWS)
    offset: Whole = 0


class Filters(Input):
    search: str | None = None
    since: date | None = None
    until: date | None = None
    country: str | None = Field(None, pattern="^[A-Za-z]{2}$")
    min_magnitude: float | None = None
    max_magnitude: float | None = None
    min_deaths: Whole | None = None
    dismissed: bool | Literal["all"] = False
    changed_since: str | None = None
    catalog_id: str | None = None
    catalog_status: Literal["linked", "missing"] | None = None
    doubtful: bool | None = None

    def where(self) -> Filter:
        given = self.model_dump(mode="json", include=set(Filters.model_fields))
        return Filter(**given | ({"dismissed": None} if self.dismissed == "all" else {}))
