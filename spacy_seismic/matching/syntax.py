"""Parsing the pattern language, which docs/patterns.md describes, into a tree."""

import re
from collections.abc import Callable, Set
from dataclasses import dataclass
from functools import lru_cache

from spacy_seismic.folding import fold
from spacy_seismic.matching.words import split

ENTITY = "entity"  # the capture that square brackets make
_PIECE = re.compile(r"\\.|<\w+>|<!|\w+=|\{\d+(?:,\d+)?\}|~\d+|[()\[\]|?!^$]|[^\s()\[\]|?<{\\]+|\S")
_LIMITS = re.compile(r"\{.")


@dataclass(frozen=True, slots=True, eq=False)
class OneWord:
    """Any of `atoms`: a word, `stem*`, `*ending` or `<shape>`."""

    atoms: frozenset[str]


@dataclass(frozen=True, slots=True, eq=False)
class Sequence:
    parts: tuple["Node", ...]


@dataclass(frozen=True, slots=True, eq=False)
class Choice:
    parts: tuple["Node", ...]


@dataclass(frozen=True, slots=True, eq=False)
class Wrapped:
    """`part` inside a piece of regular expression: a repeat, a look-around or a capture."""

    part: "Node"
    form: str = "{}"
    least: int = 1
    most: int = 1
    capture: str | None = None


Node = OneWord | Sequence | Choice | Wrapped
NOTHING = Sequence(())
ANY = OneWord(frozenset(["<any>"]))


@lru_cache(4096)
def length(node: Node) -> int:
    """The most words that it can match."""
    match node:
        case OneWord():
            return 1
        case Sequence(parts):
            return sum(map(length, parts))
        case Choice(parts):
            return max(map(length, parts))
        case _:
            return node.most * length(node.part)


def fixed_length(node: Node) -> bool:
    """Whether all its matches have the same number of words."""
    match node:
        case OneWord():
            return True
        case Sequence(parts):
            return all(map(fixed_length, parts))
        case Choice(parts):
            return all(map(fixed_length, parts)) and len(set(map(length, parts))) == 1
        case _:
            return not node.most or (node.least == node.most and fixed_length(node.part))


@lru_cache(4096)
def openers(node: Node) -> tuple[frozenset[str], bool]:
    """The atoms that a match can start with, and whether it can be empty."""
    match node:
        case OneWord(atoms):
            return atoms, False
        case Choice(parts):
            sets, empties = zip(*map(openers, parts), strict=True)
            return frozenset().union(*sets), any(empties)
        case Sequence(parts):
            atoms = frozenset()
            for more, optional in map(openers, parts):
                atoms |= more
                if not optional:
                    return atoms, False
            return atoms, True
        case _:
            atoms, optional = openers(node.part) if node.most else (frozenset(), True)
            return atoms, optional or not node.least


def atoms_of(node: Node) -> frozenset[str]:
    """Those that a match may need."""
    match node:
        case OneWord(atoms):
            return atoms
        case Sequence(parts) | Choice(parts):
            return frozenset().union(*map(atoms_of, parts))
        case _:
            return atoms_of(node.part) if node.least else frozenset()


def is_possible(node: Node, absent: Set[str]) -> bool:
    """Whether it could match a text that lacks these atoms."""
    match node:
        case OneWord(atoms):
            return not atoms <= absent
        case Sequence(parts):
            return all(is_possible(part, absent) for part in parts)
        case Choice(parts):
            return any(is_possible(part, absent) for part in parts)
        case _:
            return not node.least or is_possible(node.part, absent)


def starts_sentence(node: Node) -> bool:
    first = node.parts[0] if isinstance(node, Sequence) and node.parts else node
    return isinstance(first, Wrapped) and first.form == "^"


def choice(options: list[Node]) -> Node:
    """One of the options, the longest tried first."""
    if len(options) == 1 and not isinstance(options[0], Choice):
        return options[0]
    flat = [p for o in options for p in (o.parts if isinstance(o, Choice) else [o])]
    longer = (p for p in flat if not isinstance(p, OneWord))
    parts: list[Node] = sorted(longer, key=length, reverse=True)
    if atoms := frozenset(a for p in flat if isinstance(p, OneWord) for a in p.atoms):
        parts.append(OneWord(atoms))
    return parts[0] if len(parts) == 1 else Choice(tuple(parts))


class Parser:
    def __init__(self, source: str, named: Callable[[str], Node]) -> None:
        self.source = source
        self.named = named
        self.atoms: list[str] = []
        self.pieces = ["", *reversed(_PIECE.findall(source))]

    def parse(self, closer: str = "") -> Node:
        options = [self._sequence()]
        while (piece := self.pieces.pop()) == "|":
            options.append(self._sequence())
        if piece != closer:
            raise ValueError(f"unbalanced brackets in pattern '{self.source}'")
        return choice(options)

    def _sequence(self) -> Node:
        parts = []
        while self.pieces[-1] not in ("", "|", ")", "]"):
            parts.append(self._repeated())
        if not parts:
            raise ValueError(f"empty alternative in pattern '{self.source}'")
        return parts[0] if len(parts) == 1 else Sequence(tuple(parts))

    def _repeated(self) -> Node:
        node = self._single()
        if self.pieces[-1] != "?" and not _LIMITS.match(self.pieces[-1]):
            return node
        limits = re.findall(r"\d+", self.pieces.pop()) or ["0", "1"]
        least, most = int(limits[0]), int(limits[-1])
        is_one_item = isinstance(node, OneWord) or (isinstance(node, Wrapped) and node.capture)
        times = "?" if (least, most) == (0, 1) else f"{{{{{least},{most}}}}}"
        return Wrapped(node, ("{}" if is_one_item else "(?:{})") + times, least, most)

    def _single(self) -> Node:
        piece = self.pieces.pop()
        if piece in ("", "|", ")", "]", "?", "<") or piece[0] == "{":
            raise ValueError(f"misplaced '{piece or 'end'}' in pattern '{self.source}'")
        if piece == "(":
            return self.parse(")")
        if piece == "[":
            return Wrapped(self.parse("]"), capture=ENTITY)
        if piece == "!":
            return Wrapped(self._single(), "(?!{})", 0, 0)
        if piece == "<!":
            return self._not_after()
        if piece in ("^", "$"):
            return Wrapped(NOTHING, piece, 0, 0)
        if piece[0] == "<":
            return self.named(piece[1:-1])
        if piece[0] == "~" and piece[1:].isdigit():
            return Wrapped(ANY, f"{{}}{{{{0,{piece[1:]}}}}}?", 0, int(piece[1:]))
        if piece[-1] == "=" and piece[0] != "\\":
            return Wrapped(self._single(), capture=piece[:-1])
        if piece[0] == "@" and piece[-1] == "*":
            self.atoms.append(stem := piece[1:].lower())
            return OneWord(frozenset([stem]))
        return self._literal(piece.removeprefix("\\"))

    def _not_after(self) -> Node:
        node = self._single()
        if not fixed_length(node):
            raise ValueError(f"'<!' needs a fixed number of words in pattern '{self.source}'")
        return Wrapped(node, "(?<!{})", 0, 0)

    def _literal(self, piece: str) -> Node:
        node, atoms = _forms(piece)
        self.atoms += atoms
        return node


@lru_cache(4096)
def _forms(piece: str) -> tuple[Node, list[str]]:
    """Of a word with its endings, as in `kill/s/ed`; and their atoms."""
    stem, *endings = fold(piece).split("/") if len(piece) > 1 else [fold(piece)]
    forms: list[Node] = []
    atoms: list[str] = []
    for form in (stem, *(stem + ending for ending in endings)):
        words = [form] if "*" in form or (form.isascii() and form.isalpha()) else split(form)[0]
        atoms += words
        parts = tuple([OneWord(frozenset([word])) for word in words])
        forms.append(parts[0] if len(parts) == 1 else Sequence(parts))
    return choice(forms), atoms
