"""Loading a shipped pipeline, or a language package on top of the shipped models."""

from pathlib import Path
from typing import Any

import spacy
import srsly
from spacy.language import Language
from spacy.util import dict_to_dot, load_config, load_model_from_config

from spacy_seismic import languages
from spacy_seismic.paths import SHARED_MODELS, TRAINED

# What a language package does not take from the shipped pipeline.
OWN_PARTS = ("meta", "config", "vocab", "seismic_ruler", "seismic_relevance")


def load_shipped(lang: str, scenario: str = "seismic", **overrides: Any) -> Language:
    """`overrides` are the keyword arguments of `spacy.load`."""
    if (folder := TRAINED / f"{scenario}_{lang}").is_dir():
        return spacy.load(folder, **overrides)
    shipped = sorted(path.name[:-3] for path in TRAINED.glob(f"*_{lang}"))
    if lang in languages.packages():
        if scenario == "seismic":
            return load_package(languages.packages()[lang], **overrides)
        shipped.append("seismic")
    there_are = ", ".join(shipped) or "none"
    raise OSError(f"No scenario '{scenario}' is shipped for '{lang}'. There are: {there_are}.")


def load_folder(folder: Path) -> Language:
    return load_package(folder) if languages.is_package(folder) else spacy.load(folder)


def load_package(folder: Path, config: Any = None, **options: Any) -> Language:
    """The package's patterns and filter, around the models that all languages share."""
    meta = languages.read_meta(folder)
    overrides = dict_to_dot(config or {}, for_overrides=True) | {"nlp.lang": meta["lang"]}
    settings = load_config(SHARED_MODELS / "config.cfg", overrides)
    nlp = load_model_from_config(settings, meta=meta, **options)
    nlp.from_disk(SHARED_MODELS, exclude=OWN_PARTS)
    nlp._path = folder  # type: ignore[assignment]
    if "seismic_relevance" in nlp.component_names:
        relevance: Any = nlp.get_pipe("seismic_relevance")
        file = folder / languages.FILTER_FILE
        relevance.restore(srsly.read_json(file) if file.is_file() else wordless_filter())
    return nlp


def wordless_filter() -> dict[str, Any]:
    """The shipped filter less its words. It judges by cues and slots, as any language has them."""
    data = srsly.read_json(SHARED_MODELS / "seismic_relevance" / "state.json")["data"]
    heads = {name: head | {"words": {}} for name, head in data["heads"].items()}
    return data | {"words": {}, "lemmas": {}, "idf": {}, "heads": heads}
