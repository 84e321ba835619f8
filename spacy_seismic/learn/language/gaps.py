"""What a language's folder still lacks, beside the language that it was started from."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from spacy_seismic import languages, places
from spacy_seismic.document import InputError, Rule
from spacy_seismic.learn.language.folder import TOPICS
from spacy_seismic.matching.grammar import as_list
from spacy_seismic.pipeline.ruler.rulebook import pattern_faults
from spacy_seismic.places.overlays import NAMES_FILE, NATIONALITIES_FILE, Overlay
from spacy_seismic.scenario import read_yaml

ROOT_TOPICS = ("languages", "seismic")  # which includes the others
LISTS_THAT_CODE_READS = {
    *("opener", "abbreviation", "compound_numeral", "families", "so_far", "of", "of_the"),
    *("name_link", "name_joint", "name_ending", "name_suffix", "not_a_name", "article"),
    *("place_noun", "naming_noun", "area_noun", "town_noun", "nationality_prefix"),
    *("place_preposition", "locative", "locative_suffix"),
}
_SYNTAX = re.compile(r"<\w+>|\w+=")
_WORD = re.compile(r"[^\W\d_]{4}")  # shorter ones, such as "km", serve many languages


def faults(lang: str) -> list[InputError]:
    return list(pattern_faults(languages.pattern_file(topic, lang) for topic in ROOT_TOPICS))


def gaps(lang: str, data: Path) -> Iterator[str]:
    """One line for each file and kind of gap, in patterns that have no faults."""
    source = languages.read_meta(data).get("started_from")
    if source in languages.installed():
        yield from _pattern_gaps(lang, source)
    try:
        yield from _place_gaps(lang, Overlay(data))
    except ValueError as error:
        raise InputError(str(data), str(error)) from error


def _pattern_gaps(lang: str, source: str) -> Iterator[str]:
    own: dict[str, list[Any]] = {}
    for topic in TOPICS:
        for name, patterns in _entries(languages.pattern_file(topic, lang)).items():
            own.setdefault(name, []).extend(patterns)
    optional = _helper_lists(source)
    for topic in TOPICS:
        model = _entries(languages.pattern_file(topic, source))
        missing = [name for name in model if name not in own and name not in optional]
        copied = [name for name in model if name in own and _is_copied(model[name], own[name])]
        for state, names in (("missing", missing), (f"still as in {source}", copied)):
            if names:
                yield f"{topic}/{lang}.yml: {len(names)} {state}: {', '.join(names)}"


def _helper_lists(lang: str) -> set[str]:
    """The word lists that only the language's own patterns read. Another may word them its way."""
    names = set()
    for topic in TOPICS:
        for name, words in read_yaml(languages.pattern_file(topic, lang)).get("words", {}).items():
            if not isinstance(words, dict) and name not in LISTS_THAT_CODE_READS:
                names.add(f"<{name}>")
    return names


def _entries(file: Path) -> dict[str, list[Any]]:
    """The patterns of each word list, label and cue of the file."""
    book = read_yaml(file) or {}
    entries: dict[str, list[Any]] = {}
    for name, words in (book.get("words") or {}).items():
        entries[f"<{name}>"] = list(words) if isinstance(words, dict) else as_list(words)
    for rule in book.get("rules") or []:
        entries.setdefault(_name_of(rule), []).extend(as_list(rule.get("match", [])))
    return entries


def _name_of(rule: Rule) -> str:
    return rule.get("label") or (f"cue {rule['cue']}" if "cue" in rule else "mask")


def _is_copied(model: list[Any], own: list[Any]) -> bool:
    worded = [pattern for pattern in model if _WORD.search(_SYNTAX.sub(" ", str(pattern)))]
    return bool(worded) and all(pattern in own for pattern in worded)


def _place_gaps(lang: str, overlay: Overlay) -> Iterator[str]:
    if not overlay.home_countries:
        yield f"{NAMES_FILE}: no `home` row"
    for target in places.unknown_targets(lang):
        yield f"{NAMES_FILE}: the gazetteer has no {' | '.join(target)}"
    if not overlay.nationalities:
        yield f"{NATIONALITIES_FILE}: no nationalities"
