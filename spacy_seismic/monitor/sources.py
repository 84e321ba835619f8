"""What to poll, from the command line or a sources file."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from spacy_seismic.collect import is_url, language_code
from spacy_seismic.collect.redaction import without_secrets
from spacy_seismic.collect.streams import decode, opened
from spacy_seismic.document import InputError
from spacy_seismic.paths import ASSETS

LIVE_SOURCES = ASSETS / "sources.txt"
MAX_BYTES = 1 << 20
_LINE = re.compile(
    r"""(?P<catalog>catalog(?:ue)?[\s:,;]+)?["'<]?(?P<address>.+?)["'>]?
    (?:[\s,;]+every\s+(?P<every>\d+(?:[.,]\d+)?)\s*(?P<unit>s|m|h)[a-z]*)?[\s,;]*""",
    re.IGNORECASE | re.VERBOSE,
)
_COMMENT = re.compile(r'(?:^"?|\s)#.*')
_SEARCH_LANGUAGE = re.compile(r"(?<!-)sourcelang(?::|%3A)([a-z]+)", re.IGNORECASE)
_UNIT_SECONDS = {"s": 1, "m": 60, "h": 3600}


@dataclass(frozen=True, slots=True)
class Source:
    address: str  # a URL, a file or a folder
    kind: str = "news"  # or "catalog"
    every: float | None = None  # seconds between polls

    @property
    def lang(self) -> str | None:
        """The language that a GDELT search asks for."""
        asked = _SEARCH_LANGUAGE.findall(self.address)
        return language_code(asked[0]) if len(asked) == 1 else None


def read_sources(path: Path) -> Iterator[Source | InputError]:
    """A source a line: `[catalog] ADDRESS [every 10 min]`. Paths start from the file's folder."""
    with opened(path) as stream:
        lines = decode(stream.whole(MAX_BYTES)).splitlines()
    for number, line in enumerate(lines, 1):
        if line := _COMMENT.sub("", line.strip()).strip(" \t\u00a0,;"):
            source = _source(line, path.parent)
            yield InputError(f"{path}:{number}", source) if isinstance(source, str) else source


def lists_sources(address: str) -> bool:
    """Whether this is a sources file, given in the place of a source."""
    path = Path(address)
    try:
        entries = (
            list(read_sources(path)) if address.endswith(".txt") and os.path.isfile(path) else []
        )
    except InputError:
        return False
    return 2 * sum(isinstance(entry, Source) for entry in entries) > len(entries)


def _source(line: str, folder: Path) -> Source | str:
    """The line's source, or its fault."""
    match = _LINE.fullmatch(line) if len(line) < 4000 else None
    if not match:
        return "the line is too long for an address"
    address = match["address"]
    if not is_url(address):
        address = os.path.join(folder, os.path.expanduser(address))
        if not os.path.exists(address):
            written = without_secrets(f"://{match['address']}").removeprefix("://")
            return f'"{written}" is neither a URL (https://…) nor a file or folder'
    elif len(address.split()) > 1:
        return "expected one address, then at most an interval such as: every 10 min"
    every = None
    if match["every"]:
        every = max(
            float(match["every"].replace(",", ".")) * _UNIT_SECONDS[match["unit"].lower()], 1
        )
    return Source(address, "catalog" if match["catalog"] else "news", every)
