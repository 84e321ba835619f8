"""Read our own data, in assets/places."""

from functools import cache
from typing import Any

import yaml

from scripts.gazetteer.draft import Name
from spacy_seismic.paths import ASSETS

FOLDER = ASSETS / "places"


@cache
def settings() -> dict[str, Any]:
    return yaml.safe_load((FOLDER / "settings.yml").read_text(encoding="utf-8"))


def languages() -> dict[str, Any]:
    return settings()["languages"]


def rows(file: str) -> list[list[str]]:
    lines = (FOLDER / file).read_text(encoding="utf-8").splitlines()
    return [
        [cell.strip() for cell in line.split("|")]
        for line in lines
        if line.strip() and not line.startswith("#")
    ]


def names(cell: str) -> list[Name]:
    """The names in a cell such as "Kashmir; fr:Cachemire"."""
    parts = [part.strip().rpartition(":") for part in cell.split(";") if part.strip()]
    return [Name(text, lang or None) for lang, _, text in parts]
