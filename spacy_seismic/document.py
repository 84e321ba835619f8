"""The plain types that every part shares: a document going in, a record coming out."""

from dataclasses import dataclass
from typing import Any

LANGUAGES = ("fr", "en", "es")
MAX_CHARACTERS = 1_000_000

Fill = dict[str, Any]
"""A slot's `value`, with its evidence (`text`, `start`, `end`) and `confidence`."""
Event = dict[str, Any]
"""Slot names to a `Fill`, or to a list of them."""
Record = dict[str, Any]
"""A document with `relevant`, `relevance` and `events`: one line of `seismic extract`."""


@dataclass(frozen=True, slots=True)
class Document:
    id: str
    text: str
    title: str | None = None
    lang: str | None = None
    published: str | None = None  # ISO 8601 day or instant, with the source's UTC offset
    source: str | None = None
    url: str | None = None


class InputError(Exception):
    """A fault in a user's input. Readers yield these, so that the rest is still processed."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(place, cause)
        self.place = place  # "news.jsonl:12"
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


def analysed_text(title: str | None, text: str) -> str:
    """The string whose characters a record's offsets count."""
    return f"{title}\n\n{text}" if title else text
