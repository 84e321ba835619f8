"""One screen for all of a scenario's languages, made without loading their pipelines."""

import json
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from spacy_seismic import languages
from spacy_seismic.matching.screen import Patterns, WordScreen
from spacy_seismic.pipeline.ruler.rulebook import (
    ANY_TEXT,
    blaming_pattern_files,
    event_patterns,
    shipped_rulebook,
)
from spacy_seismic.scenario import Scenario


def screen_of(folders: Mapping[str, Path], scenario: Scenario) -> WordScreen:
    with ExitStack() as stack:
        for lang, folder in folders.items():
            if languages.is_package(folder):
                stack.enter_context(blaming_pattern_files(lang, scenario.name))
        return WordScreen(_patterns(*each, scenario) for each in folders.items())


def _patterns(lang: str, folder: Path, scenario: Scenario) -> Patterns:
    if languages.is_package(folder):
        return event_patterns(shipped_rulebook(lang, scenario.name, scenario), scenario)
    ruler = folder / "seismic_ruler"
    if (ruler / "learnt.json").is_file():  # its own screen weighs passages, in a known language
        return ANY_TEXT
    return event_patterns(json.loads((ruler / "state.json").read_bytes())["data"], scenario)
