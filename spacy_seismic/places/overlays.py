"""The names that a language package lays over the gazetteer, in three small files.

docs/places.md gives their format. Any of them may be missing.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from spacy_seismic.folding import name_key

NAMES_FILE = "place-names.txt"
NATIONALITIES_FILE = "nationalities.txt"
ORDINARY_FILE = "ordinary-words.txt"
KINDS = (
    "home",
    "country",
    "continent",
    "region",
    "district",
    "city",
    "island",
    "sea",
    "range",
    "area",
)


class Target(NamedTuple):
    """A place of the gazetteer, as a file points to it."""

    kind: str
    country: str  # Empty for a place that is in no one country.
    name: str  # Empty for a country.


class Overlay:
    """Each file is read when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def names(self) -> dict[Target, list[str]]:
        """Each place's names as written, the usual one first."""
        found: dict[Target, list[str]] = defaultdict(list)
        for kind, country, name, cell in self._rows(NAMES_FILE, cells=4):
            if kind.lower() not in KINDS:
                file = self.folder / NAMES_FILE
                raise ValueError(f'{file}: "{kind}" is not one of {", ".join(KINDS)}')
            spellings = filter(None, map(str.strip, cell.split(";")))
            found[Target(kind.lower(), country.upper(), name)].extend(spellings)
        return dict(found)

    @cached_property
    def targets(self) -> dict[str, list[Target]]:
        """The places that each key leads to."""
        found = defaultdict(list)
        for target, spellings in self.names.items():
            for key in dict.fromkeys(map(name_key, spellings)):
                found[key].append(target)
        return dict(found)

    @cached_property
    def by_country(self) -> dict[tuple[str, str], list[Target]]:
        """The places of each kind and country."""
        found = defaultdict(list)
        for target in self.names:
            found[target.kind, target.country].append(target)
        return dict(found)

    @cached_property
    def home_countries(self) -> tuple[str, ...]:
        """Where a text that evokes no country is taken to be set."""
        return tuple(target.country for target in self.names if target.kind == "home")

    @cached_property
    def nationalities(self) -> dict[str, str]:
        codes = {}
        for code, cell in self._rows(NATIONALITIES_FILE, cells=2):
            for adjective in filter(str.strip, cell.replace(";", ",").split(",")):
                stem, *endings = adjective.split("/")
                for ending in endings or [""]:
                    codes[name_key(stem + ending)] = code.upper()
        return codes

    @cached_property
    def ordinary_words(self) -> frozenset[str]:
        rows = self._rows(ORDINARY_FILE, cells=1)
        return frozenset(name_key(word) for [cell] in rows for word in cell.split(","))

    def _rows(self, file: str, cells: int) -> Iterator[list[str]]:
        path = self.folder / file
        if not path.exists():
            return
        try:
            lines = path.read_text(encoding="utf-8-sig").splitlines()
        except UnicodeDecodeError:
            raise ValueError(f"{path}: not text in UTF-8; save it as such") from None
        for number, line in enumerate(lines, 1):
            if not line.strip() or line.lstrip().startswith("#"):
                continue
            row = [cell.strip() for cell in line.split("|")]
            if len(row) != cells:
                raise ValueError(f'{path}, line {number}: expected {cells} cells, parted by "|"')
            yield row
