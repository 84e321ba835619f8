"""The inline annotation format, which corpus/README.md describes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from spacy_seismic import languages
from spacy_seismic.collect.dates import parse_published
from spacy_seismic.collect.streams import decode
from spacy_seismic.document import Document, InputError, analysed_text
from spacy_seismic.scenario import Scenario

SEGMENTS = {"M": "main", "S": "secondary", "B": "background"}
_MARKUP = re.compile(r"\[([^\[\]|]+)\|([^\[\]|]+)\]|\{([MSB])\}")
_TITLE = re.compile(r"^#\s")
_FILL = re.compile(r"(\w+)(?::(\w+))?(?:@(\d+))?(?:=(.+))?")
QUALIFIERS = ("share", "revised", "sequence")
ROLES = ("announcement", "follow_up", "mention")
VALUE_FORMS = {
    "count": r"\d+",
    "number": r"\d+(\.\d+)?",
    "date": r"\d{4}-\d\d-\d\d",
    "time": r"\d\d:\d\d",
    "flag": r"true|false",
}


@dataclass(frozen=True, slots=True)
class Mark:
    """An entity. One that fills several slots has a mark for each."""

    start: int
    end: int
    label: str
    slot: str | None = None
    event: int = 0  # 0 is the main event
    value: Any = None
    qualifier: str | None = None  # one of QUALIFIERS


@dataclass(slots=True)
class Article:
    document: Document
    relevant: bool = True
    event: str | None = None
    marks: list[Mark] = field(default_factory=list)
    segments: list[tuple[int, str]] = field(default_factory=list)  # each holds from its offset on
    answers: dict[str, list[str]] = field(default_factory=dict)  # those that no span states
    place: str = field(default="", compare=False)  # its file and line
    borderline: str | None = None  # "maybe" or "old", for a text that is not `relevant`
    stated_role: str | None = None
    fresh: list[int] = field(default_factory=list)  # the further events that are news too

    @property
    def role(self) -> str:
        if self.stated_role:
            return self.stated_role
        return "announcement" if self.relevant or self.borderline == "maybe" else "mention"

    @property
    def teaches_slots(self) -> bool:
        return self.relevant or any(mark.slot for mark in self.marks)

    @property
    def text(self) -> str:
        return analysed_text(self.document.title, self.document.text)


def read_inline(
    path: Path, scenario: Scenario | None = None, day_first: bool | None = None
) -> Iterator[Article | InputError]:
    """The file's articles, and an error in place of each malformed one.

    Without a scenario, every lower-case name is taken for a slot.
    """
    block: list[tuple[int, str]] = []
    lines = [line.strip() for line in re.split(r"\r\n|\r|\n", decode(path.read_bytes()))]
    if any(lines) and not any(line.startswith("##") for line in lines):
        block.append((1, "##"))  # a file with no header is one article
    for number, line in enumerate([*lines, "##"], 1):
        if line.startswith("##") and block:
            try:
                yield _article(path, block, scenario, day_first)
            except InputError as error:
                yield error
            block = []
        if line:
            block.append((number, line))


def _article(
    path: Path, block: list[tuple[int, str]], scenario: Scenario | None, day_first: bool | None
) -> Article:
    number, header = block[0]
    paragraphs: list[str] = []
    marks: list[Mark] = []
    segments: list[tuple[int, str]] = []
    try:
        fields = _header(header, scenario)
        if "published" in fields:
            fields["published"] = parse_published(fields["published"], day_first)
        if len(block) < 2:
            raise ValueError("the article has no text")
        offset = 0
        for number, line in block[1:]:  # noqa: B007 (the error names the line)
            paragraphs.append(_paragraph(_TITLE.sub("", line), offset, marks, segments, scenario))
            offset += len(paragraphs[-1]) + 2
    except ValueError as error:
        raise InputError(f"{path}:{number}", str(error)) from error
    title = paragraphs.pop(0) if _TITLE.match(block[1][1]) and len(paragraphs) > 1 else None
    folder = path.parent.name
    document = Document(
        id=fields.pop("id", f"{path.name}:{block[0][0]}"),
        text="\n\n".join(paragraphs),
        title=title,
        lang=fields.pop("lang", folder if folder in languages.known() else None),
        published=fields.pop("published", None),
    )
    relevant = fields.pop("relevant", "yes")
    article = Article(document, relevant == "yes", fields.pop("event", None), marks, segments)
    article.place = f"{path}:{block[0][0]}"
    article.borderline = None if relevant in ("yes", "no") else relevant
    if fields.get("role") in ROLES:  # otherwise it answers a slot of that name
        article.stated_role = fields.pop("role")
    article.fresh = [int(number) - 1 for number in fields.pop("fresh", "").split(",") if number]
    article.answers = {slot: values.split(",") for slot, values in fields.items()}
    return article


def _header(line: str, scenario: Scenario | None) -> dict[str, str]:
    pairs = [item.partition("=") for item in line.removeprefix("##").split()]
    if not line.startswith("##") or not all(value for _, _, value in pairs):
        raise ValueError("an article starts with a line of the form '## key=value key=value'")
    fields = {key.lower(): value for key, _, value in pairs}
    fields |= {key: fields[key].lower() for key in fields.keys() & {"relevant", "lang"}}
    if fields.get("role", "").lower() in ROLES:
        fields["role"] = fields["role"].lower()
    unknown = fields.keys() - {"id", "event", "published", "relevant", "lang", "role", "fresh"}
    if scenario and (unknown := unknown - scenario.slots.keys()):
        raise ValueError(f"unknown key {min(unknown)}")
    if fields.get("relevant", "yes") not in ("yes", "no", "maybe", "old"):
        raise ValueError("relevant is yes or no, or else maybe or old")
    if scenario and "role" not in scenario.slots and fields.get("role") not in (None, *ROLES):
        raise ValueError(f"role is one of {', '.join(ROLES)}")
    if not re.fullmatch(r"[2-9](,[2-9])*", fields.get("fresh", "2")):
        raise ValueError("fresh lists further events by number, as in fresh=2 or fresh=2,3")
    return fields


def _paragraph(
    line: str,
    offset: int,
    marks: list[Mark],
    segments: list[tuple[int, str]],
    scenario: Scenario | None,
) -> str:
    """The line without its markup, which is added to `marks` and `segments`."""
    segments.append((offset, "main"))
    text, done = "", 0
    for match in _MARKUP.finditer(line):
        words, roles, segment = match.groups()
        text += line[done : match.start()]
        start, done = offset + len(text), match.end()
        if segment:
            segments.append((start, SEGMENTS[segment]))
        else:
            marks += [
                make_mark(start, start + len(words), role, scenario) for role in roles.split(",")
            ]
            text += words
    text += line[done:]
    if broken := re.search(r"\[[^\]]{0,80}\||\|[\w@=.:,-]+\]|\{\w\}", text):
        raise ValueError(f"malformed or nested mark near '{broken[0]}'")
    return text


def make_mark(start: int, end: int, role: str, scenario: Scenario | None) -> Mark:
    if not (parts := _FILL.fullmatch(role.strip())) or int(parts[3] or 1) == 0:
        raise ValueError(f"'{role}' is not of the form slot, slot=value, slot@2=value or LABEL")
    name, qualifier, event, value = parts[1], parts[2], int(parts[3] or 1) - 1, parts[4]
    qualifier = qualifier and qualifier.lower()
    if qualifier not in (None, *QUALIFIERS):
        raise ValueError(f"':{qualifier}' is not one of :{', :'.join(QUALIFIERS)}")
    if name.isupper() and (not scenario or name in scenario.labels):
        return Mark(start, end, name)
    if not scenario or name not in scenario.slots:
        name = name.lower()
    if not scenario:
        return Mark(start, end, name.upper(), name, event, value, qualifier)
    if name not in scenario.slots:
        raise ValueError(f"undeclared slot or label '{name}'")
    slot = scenario.slots[name]
    if qualifier and slot.type not in ("count", "number"):
        raise ValueError(f"':{qualifier}' goes with a count or a number, which {name} is not")
    typed = value and typed_value(value, slot.type, name)
    return Mark(start, end, slot.label, name, event, typed, qualifier)


def typed_value(value: str, slot_type: str, name: str) -> Any:
    if slot_type in VALUE_FORMS and not re.fullmatch(VALUE_FORMS[slot_type], value):
        raise ValueError(f"'{value}' is no {slot_type}, as {name} needs")
    if slot_type in ("count", "number"):
        return float(value)
    return value == "true" if slot_type == "flag" else value
