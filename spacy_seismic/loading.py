"""Loading a shipped pipeline."""

from typing import Any

import spacy
from spacy.language import Language

from spacy_seismic.paths import TRAINED


def load_shipped(lang: str, scenario: str = "seismic", **overrides: Any) -> Language:
    """`overrides` are the keyword arguments of `spacy.load`."""
    if not (folder := TRAINED / f"{scenario}_{lang}").is_dir():
        shipped = ", ".join(sorted(path.name[:-3] for path in TRAINED.glob(f"*_{lang}")))
        raise OSError(f"No scenario '{scenario}' is shipped for '{lang}'. There are: {shipped}.")
    return spacy.load(folder, **overrides)
