"""Putting a learnt scenario's five components together, and saving them."""

import json
import shutil
import tempfile
import zlib
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language

from spacy_seismic.document import InputError, Rule
from spacy_seismic.matching.grammar import Grammar
from spacy_seismic.pipeline.learnt.alignment import COUNT_CUE, NUMBER_CUE
from spacy_seismic.pipeline.learnt.ruler import NO_PATTERNS, PATTERNS_FILE, LearntRuler
from spacy_seismic.pipeline.learnt.storage import SETTINGS_FILE
from spacy_seismic.pipeline.ruler.rulebook import extended, language_file, read_rulebook
from spacy_seismic.scenario import Scenario

QUANTITIES: list[Rule] = [
    {"cue": COUNT_CUE, "match": "<count>", "normalize": "count"},
    {"cue": NUMBER_CUE, "match": "<amount>", "normalize": "number"},
]
# For a language that has no file of its own.
FIGURES = {
    "amount": "number=(<two_digits>|<long_digits>|<four_digits>|<year_digits>|<decimal>)",
    "count": "<amount>",
}


def _blank(lang: str) -> Language:
    return spacy.blank(lang, config={"nlp": {"tokenizer": {"@tokenizers": "seismic.Tokenizer.v1"}}})


def written_ruler(lang: str, files: Sequence[Path], general: str | None) -> LearntRuler:
    """A ruler with the language's rules and those of the files, which has learnt nothing yet."""
    ruler = LearntRuler(_blank(lang), "seismic_ruler", None)
    known = language_file(lang).is_file()
    book = read_rulebook([language_file(lang)]) if known else extended(NO_PATTERNS, [], FIGURES)
    for file in files:
        try:
            more = read_rulebook([file])
            book = extended(book, more["rules"], more["words"])
            Grammar(book["words"], book["rules"], ())
        except (AttributeError, RecursionError, TypeError, ValueError) as error:
            raise InputError(str(file), f"not a pattern file ({error})") from error
    ruler.restore(extended(book, QUANTITIES, {}))
    ruler.settings["general"] = (
        str(Path(general).resolve()) if general and Path(general).is_dir() else general
    )
    return ruler


def blank_pipeline(written: LearntRuler, scenario: Scenario, kernels: bool) -> Language:
    nlp = _blank(written.lang)
    configs: dict[str, dict[str, Any]] = {
        "seismic_ruler": {"scenario": None, "method": "learnt"},
        "seismic_segmenter": {"method": "kernel" if kernels else "heuristic"},
        "seismic_relations": {"method": "learnt"},
        "seismic_template": {"scenario": None},
        "seismic_relevance": {"scenario": None},
    }
    for name, config in configs.items():
        component: Any = nlp.add_pipe(name, config=config)
        component.scenario = scenario
    ruler: Any = nlp.get_pipe("seismic_ruler")
    ruler.restore(written.rulebook)
    ruler.grammar, ruler.general = written.grammar, written.general
    ruler.settings = dict(written.settings)
    nlp.meta |= {
        "name": scenario.name,
        "version": version("spacy-seismic"),
        "description": f"Fills the {scenario.name} template.",
    }
    return nlp


def check_free(folder: Path) -> None:
    """Only an earlier learnt scenario is ever replaced."""
    learnt = (folder / "seismic_relations" / SETTINGS_FILE).is_file()
    if folder.exists() and not learnt and not (folder.is_dir() and not any(folder.iterdir())):
        raise InputError(str(folder), "exists and is no learnt scenario; name a new folder")


def _keep_edits(folder: Path) -> Path | None:
    """Copy the patterns aside if they were edited since they were learnt, and say where."""
    file = folder / "seismic_ruler" / PATTERNS_FILE
    if not file.is_file():
        return None
    learnt = json.loads(file.with_name(SETTINGS_FILE).read_bytes()).get("checksum")
    checksum = zlib.crc32(file.read_bytes())
    return (
        None
        if checksum == learnt
        else Path(shutil.copy(file, folder / f"patterns-{checksum:08x}.yml"))
    )


def save(nlp: Language, folder: Path) -> Path | None:
    """Replaces only the pipeline's own files. Returns where edited patterns were kept, if any."""
    check_free(folder)
    kept = _keep_edits(folder)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        nlp.to_disk(scratch, exclude=["vocab"])
        for part in sorted(Path(scratch).iterdir()):
            shutil.rmtree(folder / part.name, ignore_errors=True)
            part.replace(folder / part.name)
    return kept
