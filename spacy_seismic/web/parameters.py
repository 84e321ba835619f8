"""The parameters that requests share. `--notify-filter` reads them too, so Flask stays out."""

from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from spacy_seismic.events import Filter

LARGEST = 10**12
MOST_ROWS = 500
Whole = Annotated[int, Field(ge=0, le=LARGEST)]


class Input(BaseModel):
    """A misspelt name is refused, since a filter that is ignored gives a wrong answer."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, str_max_length=1000)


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
    aftershock: bool | None = None

    def where(self) -> Filter:
        given = self.model_dump(mode="json", include=set(Filters.model_fields))
        return Filter(**given | ({"dismissed": None} if self.dismissed == "all" else {}))


def cause_of(error: ValueError) -> str:
    """What was wrong with a request, in a line."""
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    return f"{next(iter(first['loc']), 'the request')}: {first['msg']}"
