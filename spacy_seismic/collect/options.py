"""What the user says of the inputs, where they do not say it themselves."""

from typing import NamedTuple


class Options(NamedTuple):
    lang: str | None = None  # of the documents that state none
    published: str | None = None  # likewise
    day_first: bool | None = None  # how to read 03/04/2024
    columns: tuple[tuple[str, str], ...] = ()  # each a field, and the column or key that holds it


DEFAULTS = Options()
