"""The files under a folder."""

import os
import re
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from spacy_seismic.document import InputError

_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx", "_success", "_metadata")
# What browsers, editors and file transfers call a file until it is whole.
_UNFINISHED = (".part", ".partial", ".filepart", ".crdownload", ".download", ".tmp", ".temp", "~")
_PAGE_PARTS = re.compile(r"(.+)[-_](?:files?|fichiers|archivos|dosyalar|dateien)", re.IGNORECASE)


def is_passed_over(name: str) -> bool:
    name = name.lower()
    hidden = name.startswith((".", "~$")) and name not in (".", "..")
    return hidden or name.endswith(_UNFINISHED) or name in _SYSTEM_FILES


def holds_page_parts(folder: str, files: Container[str]) -> bool:
    """A browser saves a page's pictures and scripts beside it, in "NAME_files"."""
    named = _PAGE_PARTS.fullmatch(folder)
    return named is not None and (f"{named[1]}.html" in files or f"{named[1]}.htm" in files)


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
    names = {entry.name for entry in entries}
    for entry in entries:
        if is_passed_over(entry.name) or holds_page_parts(entry.name, names):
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
