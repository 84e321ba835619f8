"""A language's folder: starting one, and using one that is not installed."""

import json
import re
from importlib.metadata import version
from pathlib import Path
from typing import Any

from babel import Locale
from spacy.util import get_lang_class

from spacy_seismic import languages, places
from spacy_seismic.document import InputError
from spacy_seismic.places.cldr import draft_country_names
from spacy_seismic.places.overlays import NAMES_FILE, NATIONALITIES_FILE, ORDINARY_FILE

TOPICS = ("languages", "casualties", "impact", "seismic")
PYPROJECT = """\
[build-system]
requires = ["hatchling>=1.27"]
build-backend = "hatchling.build"

[project]
name = "seismic_{lang}"
version = "{version}"
description = "{name} for spacy-seismic"
requires-python = ">=3.11"
dependencies = ["spacy-seismic>={version}"]

[project.entry-points.spacy_models]
seismic_{lang} = "seismic_{lang}"

[project.entry-points.{group}]
{lang} = "seismic_{lang}"
"""
MODULE = '''\
"""Lets `spacy.load("seismic_{lang}")` find the data in this folder."""

from functools import partial

from spacy_seismic.loading import load_shipped

load = partial(load_shipped, "{lang}")
'''
NAMES_HEADER = """\
# kind | country | a name that the gazetteer has | its names in this language
# Add `home | XX | |` for each country where a text that names none is set.
"""


def start(lang: str, source: str, folder: Path) -> None:
    """Write a package for `lang` whose patterns are still those of `source`."""
    _check_can_start(lang, source, folder)
    name, release = Locale("en").languages.get(lang, lang), version("spacy-seismic")
    files = {
        "__init__.py": MODULE.format(lang=lang),
        NAMES_FILE: NAMES_HEADER + draft_country_names(lang),
        NATIONALITIES_FILE: "# country | its adjectives, as in: JP | japanese, nippon/ese/ian\n",
        ORDINARY_FILE: "# Place names that are also common words or people's names.\n",
    }
    for topic in TOPICS:
        files[f"{topic}/{lang}.yml"] = languages.pattern_file(topic, source).read_text("utf-8")
    data = folder / f"seismic_{lang}"
    for file, text in files.items():
        (data / file).parent.mkdir(parents=True, exist_ok=True)
        (data / file).write_text(text, encoding="utf-8")
    meta = {
        "format": languages.PACKAGE_FORMAT,
        "lang": lang,
        "name": "seismic",
        "version": release,
        "description": f"Fills the earthquake template from news in {name}.",
        "spacy_version": ">=3.8,<3.9",
        "started_from": source,
    }
    write_json(data / languages.META_FILE, meta)
    project = PYPROJECT.format(lang=lang, name=name, version=release, group=languages.ENTRY_POINTS)
    (folder / "pyproject.toml").write_text(project, encoding="utf-8")


def _check_can_start(lang: str, source: str, folder: Path) -> None:
    if not re.fullmatch("[a-z]{2}", lang):
        raise InputError(lang, "name the language by its two letters, such as pt")
    if lang in languages.built_in():
        raise InputError(lang, "spacy-seismic itself holds this language")
    if source not in languages.installed():
        raise InputError(source, f"start from one of {', '.join(languages.installed())}")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(str(folder), "exists; name a new folder")
    try:
        get_lang_class(lang)
    except ImportError:
        raise InputError(lang, "spaCy has no such language") from None


def use(folder: Path) -> tuple[str, Path]:
    """Read this folder's language from it, for the rest of the process. Gives its code and data."""
    for data in [folder, *sorted(folder.glob("seismic_*"))]:
        if languages.is_package(data):
            lang = languages.read_meta(data)["lang"]
            languages.packages()[lang] = data
            places.add_language(lang, data)
            return lang, data
    raise InputError(str(folder), "not a language's folder; start one with seismic language new")


def write_json(file: Path, content: Any) -> None:
    file.write_text(json.dumps(content, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
