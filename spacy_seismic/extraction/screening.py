"""One screen for all of a scenario's languages, made without loading their pipelines."""

import json
from collections.abc import Mapping
from pathlib import Path

from spacy_seismic import languages
from spacy_seismic.matching.screen import Patterns, WordScreen
from spacy_seismic.pipeline.ruler.rulebook import ANY_TEXT, event_patterns, shipped_rulebook
from spacy_seismic.scenario import Scenario


def screen_of(folders: Mapping[str, Path], scenario: Scenario) -> WordScreen:
    def screen(check: bool) -> WordScreen:
        return WordScreen(_patterns(*each, scenario, check) for each in folders.items())

    try:
        return screen(check=False)
    except (RecursionError, ValueError):
        return screen(check=True)  # slower, and names the file at fault


def _patterns(lang: str, folder: Path, scenario: Scenario, check: bool) -> Patterns:
    if languages.is_package(folder):
        return event_patterns(shipped_rulebook(lang, scenario.name, scenario, check), scenario)
    ruler = folder / "seismic_ruler"
    if (ruler / "learnt.json").is_file():  # its own screen weighs passages, in a known language
        return ANY_TEXT
    return event_patterns(json.loads((ruler / "state.json").read_bytes())["data"], scenario)
