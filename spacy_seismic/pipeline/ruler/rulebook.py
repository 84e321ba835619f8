"""Reading and checking pattern files."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from spacy_seismic.document import Rule
from spacy_seismic.languages import pattern_file
from spacy_seismic.matching.grammar import as_list
from spacy_seismic.matching.screen import Patterns
from spacy_seismic.normalize import finders, normalizers
from spacy_seismic.scenario import Scenario, read_yaml

Rulebook = dict[str, Any]  # {"words": {name: list or table}, "rules": [Rule]}
ANY_TEXT: Patterns = ({}, [{"match": "<any>"}])
RULE_KEYS = Rule.__annotations__.keys()


def read_rulebook(paths: Iterable[Path]) -> Rulebook:
    book: Rulebook = {"words": {}, "rules": []}
    for path in paths:
        written = read_yaml(path) or {}
        if not isinstance(written, dict):
            raise ValueError(f"{path.name} must have `words` and `rules`")
        included = read_rulebook(_included(name, path) for name in written.get("include", []))
        for part in (included, written):
            book = extended(book, part.get("rules", []), part.get("words", {}))
    return book


def _included(name: str, by: Path) -> Path:
    """A file beside the one that names it, or a shipped folder's file for the same language."""
    return by.parent / name if name.endswith(".yml") else pattern_file(name, by.stem)


def language_file(lang: str) -> Path:
    """The numbers, dates, times, places and general cues that every scenario builds on."""
    return pattern_file("languages", lang)


def shipped_rulebook(lang: str, topic: str | None, scenario: Scenario) -> Rulebook:
    """The language's rules that the scenario has a use for, and then the topic's own."""
    files = [language_file(lang), *([pattern_file(topic, lang)] if topic else [])]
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
    for name, registry in ((rule.get("normalize"), normalizers), (rule.get("find"), finders)):
        if name is not None and name not in registry:
            raise ValueError(f"no callback is registered as '{name}', which {rule} names")
    return rule
