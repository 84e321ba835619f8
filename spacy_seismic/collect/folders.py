"""The files under a folder."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from spacy_seismic.document import InputError

_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")
# What browsers, editors and file transfers call a file until it is whole.
_UNFINISHED = (".part", ".partial", ".filepart", ".crdownload", ".download", ".tmp", ".temp", "~")


def is_passed_over(name: str) -> bool:
    name = name.lower()
    hidden = name.startswith((".", "~$")) and name != "."
    return hidden or name.endswith(_UNFINISHED) or name in _SYSTEM_FILES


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
        if is_passed_over(entry.name):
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
