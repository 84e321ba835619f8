"""Turns files, folders, URLs and standard input into documents."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from spacy_seismic.collect.dates import parse_published
from spacy_seismic.collect.fields import is_url, language_code
from spacy_seismic.collect.formats import read_stream, split_stream
from spacy_seismic.collect.pieces import Piece, items_of
from spacy_seismic.collect.streams import Stream, opened
from spacy_seismic.document import Document, InputError

if TYPE_CHECKING:
    from spacy_seismic.collect.http.fetch import Fetcher

__all__ = ["Stream", "expand", "is_url", "read", "read_stream", "split"]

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
    pieces = split([inputs] if isinstance(inputs, str | Path) else inputs)
    return items_of(pieces, language_code(lang), published and parse_published(published))


def split(inputs: Iterable[str | Path]) -> Iterator[Piece]:
    """The first half of `read`, whose pieces other processes can finish with `items_of`."""
    fetcher: Fetcher | None = None
    for target in expand(inputs):
        try:
            if isinstance(target, InputError):
                yield target
            elif is_url(target):
                from spacy_seismic.collect.http import fetch

                fetcher = fetcher or fetch.Fetcher()
                yield from split_stream(fetcher.get(target).stream())
            else:
                with opened(target) as stream:
                    yield from split_stream(stream)
        except InputError as error:
            yield error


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
        elif os.path.isfile(entry.path) and not _is_our_output(entry.path):
            yield entry.path


def _is_our_output(path: str) -> bool:
    """`seismic extract . > out.jsonl` would otherwise read its own records without end."""
    with suppress(OSError):
        return os.path.samestat(os.stat(path), os.fstat(1))
    return False
