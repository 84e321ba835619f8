"""A rulebook's word lists and patterns, ready to match."""

import re
from collections.abc import Collection, Iterator
from functools import cache, cached_property
from typing import Any

from spacy_seismic.document import Rule
from spacy_seismic.matching.alphabet import Alphabet
from spacy_seismic.matching.expressions import Expressions
from spacy_seismic.matching.syntax import ENTITY, Choice, Node, OneWord, Parser, Wrapped, choice
from spacy_seismic.matching.triggers import Triggers
from spacy_seismic.matching.words import SHAPES


def as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, (list, tuple)) else [value]


class Pattern:
    """One `match` line of a rule. Compiled on first use, since most texts need few of them."""

    def __init__(self, grammar: "Grammar", node: Node, rule: Rule) -> None:
        self.grammar = grammar
        self.node = node
        self.rule = rule

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self.grammar.expressions.searching_for(self.node))

    @cached_property
    def groups(self) -> dict[str, list[int]]:
        """Each capture's groups, the last first."""
        groups: dict[str, list[int]] = {ENTITY: []}
        for number, name in enumerate(self.grammar.expressions.of(self.node).captures, 1):
            groups.setdefault(name, []).insert(0, number)
        return groups


class Grammar:
    """`words` names lists (patterns) and tables (patterns to values); `rules` use them."""

    def __init__(
        self,
        words: dict[str, Any],
        rules: list[Rule],
        common: Collection[str],
        every_list: bool = True,
    ) -> None:
        """Without `every_list`, only the lists that the rules use are parsed."""
        self.words = words
        self._source = (words, rules, common, every_list)
        self._atoms = ["<any>"]
        self._named: dict[str, Node | None] = {
            name: OneWord(frozenset([f"<{name}>"])) for name in (*SHAPES, "any")
        }
        self._entries: dict[str, list[tuple[Pattern, Any]]] = {}
        self.lists = {name: Pattern(self, self._node(name), {}) for name in words if every_list}
        self.patterns = [
            Pattern(self, self._parse(source), rule)
            for rule in rules
            for source in as_list(rule.get("match", []))
        ]
        self.finders = [rule for rule in rules if "find" in rule]
        self.alphabet = Alphabet(self._atoms)
        self.expressions = Expressions(self.alphabet)
        self.value = cache(self._value)
        self.members = cache(self._members)
        self.triggers = Triggers([each.node for each in self.patterns], self.alphabet, common)

    def __reduce__(self) -> tuple[Any, ...]:
        return Grammar, self._source

    def values_in(self, table: str, symbols: str) -> Iterator[Any]:
        """The value of each entry of the table that the symbols hold."""
        found = self.lists[table].regex.finditer(symbols) if table in self.lists else ()
        return (self.value(table, match[0]) for match in found)

    def _parse(self, source: Any) -> Node:
        if not isinstance(source, str):
            raise ValueError(f"a pattern is text, and {source!r} is not: put it in quotes")
        parser = Parser(source, self._node)
        node = parser.parse()
        self._atoms += parser.atoms
        return node

    def _node(self, name: str) -> Node:
        if name not in self._named:
            if name not in self.words:
                raise ValueError(f"a pattern uses <{name}>, which `words` does not define")
            self._named[name] = None
            entries = self.words[name]
            if isinstance(entries, dict):
                table = [(Pattern(self, self._parse(k), {}), v) for k, v in entries.items()]
                self._entries[name] = table
                self._named[name] = Wrapped(choice([p.node for p, _ in table]), capture=name)
            else:
                self._named[name] = choice([self._parse(entry) for entry in as_list(entries)])
        if (node := self._named[name]) is None:
            raise ValueError(f"<{name}> is defined by itself")
        return node

    def _value(self, table: str, symbols: str) -> Any:
        """What the table gives for these words, or None."""
        entries = self._entries.get(table, ())
        return next((value for entry, value in entries if entry.regex.fullmatch(symbols)), None)

    def _members(self, *names: str) -> frozenset[str]:
        """The symbols of the lists' one-word entries."""
        atoms: set[str] = set()
        for name in filter(self.words.__contains__, names):
            node = self._node(name)
            node = node.part if isinstance(node, Wrapped) else node
            node = node.parts[-1] if isinstance(node, Choice) else node
            if isinstance(node, OneWord):
                atoms |= node.atoms
        return self.alphabet.symbols_of(atoms)
