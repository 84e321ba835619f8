"""Turns files, folders, URLs and standard input into documents."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from spacy_seismic.collect.dates import parse_published
from spacy_seismic.collect.fields import language_code
from spacy_seismic.collect.formats import read_stream
from spacy_seismic.collect.streams import Stream, opened
from spacy_seismic.document import Document, InputError

if TYPE_CHECKING:
    from spacy_seismic.collect.fetch import Fetcher

__all__ = ["Stream", "expand", "is_url", "read", "read_stream"]

_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")


def read(
    inputs: str | Path | Iterable[str | Path],
    *,
    lang: str | None = None,
    published: str | None = None,
) -> Iterator[Document | InputError]:
    """Each document in order, with an `InputError` in the place of each that cannot be read.

    `lang` and `published` go to the documents that lack their own.
    """
    lang, published = language_code(lang), published and parse_published(published)
    for item in _read_all([inputs] if isinstance(inputs, str | Path) else inputs):
        if (lang or published) and isinstance(item, Document):
            item = replace(item, lang=item.lang or lang, published=item.published or published)
        yield item


def _read_all(inputs: Iterable[str | Path]) -> Iterator[Document | InputError]:
    fetcher: Fetcher | None = None
    for target in expand(inputs):
        try:
            if isinstance(target, InputError):
                yield target
            elif is_url(target):
                from spacy_seismic.collect import fetch

                fetcher = fetcher or fetch.Fetcher()
                yield from read_stream(fetcher.get(target).stream())
            else:
                with opened(target) as stream:
                    yield from read_stream(stream)
        except InputError as error:
            yield error


def is_url(target: str) -> bool:
    return target.lower().startswith(("http://", "https://"))


def expand(inputs: Iterable[str | Path]) -> Iterator[str | InputError]:
    """The inputs, each folder replaced by the files under it, by name, hidden ones left out."""
    for target in map(str, inputs):
        if target == "-" or not os.path.isdir(target):
            yield target
            continue
        empty = True
        for found in _files_under(target):
            empty = False
            yield found
        if empty:
            yield InputError(target, "the folder holds no file")


def _files_under(folder: str) -> Iterator[str | InputError]:
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        yield InputError(folder, error.strerror or str(error))
        return
    for entry in entries:
        if entry.name.startswith((".", "~$")) or entry.name.lower() in _SYSTEM_FILES:
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _files_under(entry.path)
        elif os.path.isfile(entry.path):
            yield entry.path
