"""Which languages are read: those inside this package, and those of the installed packages."""

import json
from functools import cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from spacy_seismic.document import InputError
from spacy_seismic.paths import ASSETS, TRAINED

ENTRY_POINTS = "seismic_languages"
PACKAGE_FORMAT = 1
META_FILE = "meta.json"
FILTER_FILE = "filter.json"


@cache
def packages() -> dict[str, Path]:
    """The data folder of each installed language. None of them is imported or read."""
    folders = {}
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name):
        spec = find_spec(entry.module)
        if spec and spec.origin and entry.name not in built_in():
            folders[entry.name] = Path(spec.origin).parent
    return folders


@cache
def built_in() -> tuple[str, ...]:
    return tuple(sorted(folder.name[-2:] for folder in TRAINED.glob("seismic_??")))


def installed() -> tuple[str, ...]:
    return (*built_in(), *packages())


@cache
def published() -> tuple[str, ...]:
    """The languages that this project has a package for, installed or not."""
    lines = (ASSETS / "languages" / "packages.txt").read_text(encoding="utf-8").splitlines()
    return tuple(line for line in lines if line and not line.startswith("#"))


def known() -> tuple[str, ...]:
    return tuple(dict.fromkeys([*installed(), *published()]))


def package_to_install(lang: str) -> str | None:
    return f"seismic_{lang}" if lang in published() and lang not in installed() else None


def pattern_file(topic: str, lang: str) -> Path:
    """A language package lays out its patterns as `assets/` does: `casualties/it.yml`."""
    shipped = ASSETS / topic / f"{lang}.yml"
    if shipped.is_file() or lang not in packages():
        return shipped
    return packages()[lang] / topic / f"{lang}.yml"


def is_package(folder: Path) -> bool:
    """Whether this is a language's data folder, rather than a whole saved pipeline."""
    return (folder / META_FILE).is_file() and (folder / "languages").is_dir()


def read_meta(folder: Path) -> dict[str, Any]:
    file = folder / META_FILE
    try:
        meta = json.loads(file.read_bytes())
    except ValueError as error:
        raise InputError(str(file), f"not valid JSON ({error})") from error
    if not isinstance(meta, dict) or not isinstance(meta.get("lang"), str):
        raise InputError(str(file), "needs `lang`, the language's two letters")
    if meta.get("format") != PACKAGE_FORMAT:
        raise InputError(str(file), f"this release reads languages of format {PACKAGE_FORMAT}")
    return meta
