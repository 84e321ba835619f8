"""Reading and checking pattern files."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from spacy_seismic.document import InputError, Rule
from spacy_seismic.languages import pattern_file
from spacy_seismic.matching.grammar import Grammar, as_list
from spacy_seismic.matching.screen import Patterns
from spacy_seismic.normalize.registry import FINDERS, NORMALIZERS
from spacy_seismic.scenario import Scenario, read_yaml

Rulebook = dict[str, Any]  # {"words": {name: list or table}, "rules": [Rule]}
ANY_TEXT: Patterns = ({}, [{"match": "<any>"}])
RULE_KEYS = Rule.__annotations__.keys()
_RULE_TYPES: dict[str, tuple[Any, str]] = {
    "label": (str, "a name"),
    "cue": (str, "a name"),
    "with": (dict, "settings, as in {value: true}"),
    "priority": (int | float, "a number"),
}


def read_rulebook(paths: Iterable[Path]) -> Rulebook:
    book: Rulebook = {"words": {}, "rules": []}
    for path, written in _files(paths):
        with _naming(path):
            book = extended(book, written["rules"], written["words"])
    return book


def pattern_faults(paths: Iterable[Path]) -> Iterator[InputError]:
    """The first fault of each file. They compile only together, so they are added one by one."""
    files = list(_files(paths))
    # A file may use a later one's lists. Until that one is added, a plain word stands for each.
    stand_ins = {name: "word" for _, written in files for name in written["words"]}
    sound: Rulebook = {"words": {}, "rules": []}
    for path, written in files:
        try:
            with _naming(path):
                book = extended(sound, written["rules"], written["words"])
                Grammar(stand_ins | book["words"], written["rules"], ())
            sound = book
        except InputError as fault:
            yield fault


@contextmanager
def blaming_pattern_files(lang: str, topic: str | None) -> Iterator[None]:
    """Where a rulebook does not compile, the error names the file at fault, if one is."""
    try:
        yield
    except (RecursionError, ValueError) as error:
        files = filter(Path.is_file, _shipped_files(lang, topic))
        raise next(pattern_faults(files), error) from None


def _files(
    paths: Iterable[Path], includers: tuple[Path, ...] = ()
) -> Iterator[tuple[Path, Rulebook]]:
    """What each file holds, after the files that it includes."""
    for path in paths:
        if path in includers:
            raise InputError(str(path), "it includes itself")
        written = read_yaml(path) or {}
        with _naming(path):
            names = as_list(written.get("include") or [])
            included = [_included(name, path) for name in names]
            book = {"words": dict(written.get("words") or {}), "rules": written.get("rules") or []}
        yield from _files(included, (*includers, path))
        yield path, book


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except (RecursionError, ValueError) as error:
        raise InputError(str(path), str(error)) from error
    except (AttributeError, TypeError) as error:
        cause = "it must have `words`, as lines of `name: pattern`, and `rules`, as a list"
        raise InputError(str(path), cause) from error


def _included(name: str, by: Path) -> Path:
    """A file beside the one that names it, or a shipped folder's file for the same language."""
    return by.parent / name if name.endswith(".yml") else pattern_file(name, by.stem)


def language_file(lang: str) -> Path:
    """The numbers, dates, times, places and general cues that every scenario builds on."""
    return pattern_file("languages", lang)


def _shipped_files(lang: str, topic: str | None) -> list[Path]:
    return [language_file(lang), *([pattern_file(topic, lang)] if topic else [])]


def shipped_rulebook(lang: str, topic: str | None, scenario: Scenario) -> Rulebook:
    """The language's rules that the scenario has a use for, and then the topic's own."""
    files = _shipped_files(lang, topic)
    if missing := [str(file) for file in files if not file.is_file()]:
        raise ValueError(f"No patterns for language '{lang}': {missing[0]} is missing.")
    general = read_rulebook(files[:1])
    wanted = {None, *scenario.labels}
    general["rules"] = [rule for rule in general["rules"] if rule.get("label") in wanted]
    own = read_rulebook(files[1:])
    return extended(general, own["rules"], own["words"])


def event_patterns(book: Rulebook, scenario: Scenario) -> Patterns:
    """Those for the event's name, one of which must match for a text to have an event."""
    label = scenario.anchor and scenario.slots[scenario.anchor].label
    if not label or any(pattern["label"] == label for pattern in book.get("spacy_patterns", [])):
        return ANY_TEXT
    return book["words"], [rule for rule in book["rules"] if rule.get("label") == label]


def extended(book: Rulebook, rules: Iterable[Rule], words: dict[str, Any]) -> Rulebook:
    """A new rulebook with more rules. Words under a name that exists are added to it."""
    merged = dict(book["words"])
    for name, entries in words.items():
        if isinstance(entries, dict):
            merged[name] = merged.get(name, {}) | entries
        else:
            merged[name] = [*merged.get(name, []), *as_list(entries)]
    return {"words": merged, "rules": [*book["rules"], *map(_checked, rules)]}


def _checked(rule: Rule) -> Rule:
    if unknown := rule.keys() - RULE_KEYS:
        raise ValueError(f"unknown key '{min(unknown)}' in the rule {rule}")
    if len(rule.keys() & {"label", "cue", "mask"}) != 1 or not rule.keys() & {"match", "find"}:
        raise ValueError(f"a rule needs `match`, and one of `label`, `cue` and `mask`: {rule}")
    settings: dict[str, Any] = dict(rule)
    for key, (wanted, in_words) in _RULE_TYPES.items():
        if key in settings and not isinstance(settings[key], wanted):
            raise ValueError(f"`{key}` must be {in_words}, in the rule {rule}")
    if [type(reach) for reach in as_list(rule.get("scope", [0, 0]))] != [int, int]:
        raise ValueError(f"`scope` must be two numbers of words, as in [2, 8], in the rule {rule}")
    for name, callbacks in ((rule.get("normalize"), NORMALIZERS), (rule.get("find"), FINDERS)):
        if name is not None and not callbacks.has(name):
            raise ValueError(f"no callback is registered as '{name}', which {rule} names")
    return rule
