"""Loading a shipped pipeline, or a language package on top of the shipped models."""

from pathlib import Path
from typing import Any

import spacy
import srsly
from spacy.attrs import IS_ALPHA, LANG, LOWER
from spacy.language import BaseDefaults, Language
from spacy.util import dict_to_dot, import_file, load_config, load_meta, load_model_from_config

from spacy_seismic import languages
from spacy_seismic.paths import SHARED_MODELS, TRAINED

# What a language package does not take from the shipped pipeline.
OWN_PARTS = ("meta", "config", "vocab", "seismic_ruler", "seismic_relevance")
# To read it again, spaCy would ask for the ruler's labels, and so have the pattern files parsed.
READ_ALREADY = "meta"


def load_shipped(lang: str, scenario: str = "seismic", **overrides: Any) -> Language:
    """`overrides` are the keyword arguments of `spacy.load`."""
    if (folder := TRAINED / f"{scenario}_{lang}").is_dir():
        exclude = overrides.pop("exclude", [])
        exclude = [exclude] if isinstance(exclude, str) else exclude
        return spacy.load(folder, exclude=[*exclude, READ_ALREADY], **overrides)
    shipped = sorted(path.name[:-3] for path in TRAINED.glob(f"*_{lang}"))
    if lang in languages.packages():
        if scenario == "seismic":
            return load_package(languages.packages()[lang], **overrides)
        shipped.append("seismic")
    there_are = ", ".join(shipped) or "none"
    raise OSError(f"No scenario '{scenario}' is shipped for '{lang}'. There are: {there_are}.")


def load_for_records(folder: Path) -> Language:
    """Our own pipelines are loaded without what only a reader of their Docs would miss."""
    if languages.is_package(folder):
        nlp = load_package(folder)
    elif folder.parent == TRAINED:
        meta = load_meta(folder / languages.META_FILE)
        settings = load_config(folder / "config.cfg")
        nlp = _bare_language(meta["lang"]).from_config(settings, meta=meta, auto_fill=False)
        nlp.from_disk(folder, exclude=[READ_ALREADY])
    else:
        return spacy.load(folder)
    getters = nlp.vocab.lex_attr_getters  # type: ignore[attr-defined]
    for attribute in getters.keys() - {LANG, LOWER, IS_ALPHA}:
        del getters[attribute]
    return nlp


def _bare_language(code: str) -> type[Language]:
    """Importing spaCy's French takes most of the start-up, for a tokenizer that we replace."""
    file = Path(spacy.__file__).parent / "lang" / code / "stop_words.py"

    class BareDefaults(BaseDefaults):
        stop_words = import_file("stop_words", file).STOP_WORDS

    class BareLanguage(Language):
        lang = code
        Defaults = BareDefaults

    return BareLanguage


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
