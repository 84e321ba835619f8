"""The JSON Lines file that holds the marked texts."""

import hashlib
import os
import shutil
import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import NotRequired, TypedDict

import orjson

from spacy_seismic.collect.options import DEFAULTS, Options
from spacy_seismic.collect.readers.jsonlines import json_lines
from spacy_seismic.document import Document, InputError
from spacy_seismic.learn.formats import read_examples
from spacy_seismic.learn.inline import Article
from spacy_seismic.scenario import Scenario

REPLACED_FIELDS = ("relevant", "spans", "entities", "label")


class Span(TypedDict):
    """A mark, as the page and the file hold it."""

    start: int
    end: int
    label: str
    event: NotRequired[int]  # from 1
    value: NotRequired[str]
    text: NotRequired[str]


def key_of(text: str) -> str:
    """A text is known by its words: its id may be repeated, or change with its file's name."""
    return hashlib.sha256(text.encode()).hexdigest()[:20]


def version_of(saved: Article | None) -> str:
    """Changes whenever a text's saved marks do."""
    return key_of(repr((saved.relevant, saved.marks))) if saved else ""


class SavedElsewhereError(Exception):
    """A save would replace marks that its author has not seen."""


class ExampleFile:
    def __init__(self, path: Path, scenario: Scenario | None, options: Options = DEFAULTS) -> None:
        """Raises `InputError` if the file has a fault, or cannot be written."""
        if path.suffix.lower() != ".jsonl":
            raise InputError(str(path), "examples are saved as JSON Lines: name a .jsonl file")
        self.name, self.path, self.scenario = str(path), path.resolve(), scenario
        self.options = options
        self.path.parent.mkdir(parents=True, exist_ok=True)
        path.open("ab").close()
        self.articles = dict(self._read(path))

    def save(
        self, document: Document, relevant: bool, spans: list[Span], replaces: str | None = None
    ) -> None:
        """Add a text or replace its marks. Raises `ValueError` if `seismic learn` would refuse it.

        The file is read again first, to keep what was written to it from elsewhere. `replaces` is
        the version that the marks were made from.
        """
        self.path.open("ab").close()
        saved = self._read(Path(self.name))
        keys, self.articles = [key for key, _ in saved], dict(saved)
        rows = [line[1] for line in json_lines(self.path) if not isinstance(line, InputError)]
        key = key_of(Article(document).text)
        if replaces not in (None, version_of(self.articles.get(key))):
            raise SavedElsewhereError("this text has been saved from elsewhere since it was opened")
        if key not in keys:
            keys.append(key)
            rows.append({name: value for name, value in asdict(document).items() if value})
            rows[-1].setdefault("text", "")
        for n in (n for n, other in enumerate(keys) if other == key):
            kept = {k: v for k, v in rows[n].items() if k.lower() not in REPLACED_FIELDS}
            rows[n] = kept | {"relevant": relevant, "spans": spans}
        self._replace(b"".join(orjson.dumps(row) + b"\n" for row in rows))

    def _replace(self, content: bytes) -> None:
        """Whenever the machine stops, the file is whole: either the old one or the new."""
        with tempfile.TemporaryDirectory(prefix=".", dir=self.path.parent) as scratch:
            draft = Path(scratch, "draft.jsonl")
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            try:
                articles = dict(self._read(draft))
            except InputError as error:
                raise ValueError(error.cause) from error
            shutil.copymode(self.path, draft)
            draft.replace(self.path)
        if os.name == "posix":
            folder = os.open(self.path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
        self.articles = articles

    def _read(self, path: Path) -> list[tuple[str, Article]]:
        if not path.stat().st_size:
            return []
        articles = []
        for article in read_examples([path], self.scenario, self.options):
            if isinstance(article, InputError):
                raise article
            articles.append((key_of(article.text), article))
        return articles
