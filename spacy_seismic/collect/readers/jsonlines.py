"""JSON objects with their line numbers, from JSON Lines or from one JSON value."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import orjson

from spacy_seismic.collect import limits
from spacy_seismic.collect.streams import Openable, Stream, decode, opened
from spacy_seismic.document import InputError

MAX_FAULTS = 100  # in one JSON value that spans lines, where each costs a pass over the text
Numbered = tuple[int, dict[str, Any]]

# Also takes what orjson refuses and people write: NaN, and raw tabs or line breaks in a string.
_LENIENT = json.JSONDecoder(strict=False, parse_constant=lambda _: None)
_ESCAPE = re.compile(r"\\(?:\\|ud[89ab]..\\ud[c-f]..|(?P<half>ud[89a-f]..))", re.IGNORECASE)
_BETWEEN_VALUES = re.compile(r"(?:[\s,\[\]]+|```\w*)*+")
_SPREAD_OVER_LINES = re.compile(
    r'\s*(?:```\w*\s+)?(\[\s*[{\]]|\{[ \t\r]*\n|\{.*[,\[{][ \t\r]*\n\s*")'
)


class Block(NamedTuple):
    """Whole lines, not yet parsed, so that another process can do it."""

    name: str
    first_line: int
    data: bytes
    one_per_line: bool = True

    def objects(self) -> Iterator[Numbered | InputError]:
        if not self.one_per_line:
            yield from _scan(self.name, decode(self.data), self.first_line)
            return
        for number, line in enumerate(self.data.split(b"\n"), self.first_line):
            if len(line) > limits.MAX_LINE_BYTES:
                cause = f"line {limits.too_large(limits.MAX_LINE_BYTES)}"
                yield InputError(f"{self.name}:{number}", cause)
            elif line and not line.isspace():
                try:
                    yield _numbered(self.name, number, orjson.loads(line))
                except orjson.JSONDecodeError:
                    yield from _scan(self.name, decode(line), number)


def json_lines(target: Openable) -> Iterator[Numbered | InputError]:
    """Each object with the number of its line. A JSON array and indented JSON are read too."""
    try:
        with opened(target) as stream:
            for block in json_blocks(stream):
                yield from block.objects()
    except InputError as error:
        yield error


def json_blocks(stream: Stream) -> Iterator[Block]:
    if _SPREAD_OVER_LINES.match(stream.head.decode(json.detect_encoding(stream.head), "replace")):
        yield Block(stream.name, 1, stream.whole(), one_per_line=False)
    else:
        yield from (Block(stream.name, *block) for block in stream.line_blocks())


def _scan(name: str, text: str, number: int) -> Iterator[Numbered | InputError]:
    """The values in a text that starts at line `number`."""
    # Half of an emoji, left where a text was cut short, cannot be written as UTF-8.
    text = _ESCAPE.sub(lambda escape: "\ufffd" if escape["half"] else escape[0], text.rstrip())
    text = text.replace("\r\n", "\n")
    counted = end = faults = 0
    while (start := _skip(text, end)) < len(text):
        number += text.count("\n", counted, start)
        counted = start
        try:
            value, end = _LENIENT.raw_decode(text, start)
        except json.JSONDecodeError as error:
            line = number + text.count("\n", start, error.pos)
            yield InputError(f"{name}:{line}", f"not valid JSON ({error.msg.removesuffix(' at')})")
            end, faults = _next_sibling(text, start), faults + 1
            if faults == MAX_FAULTS:
                yield InputError(name, f"{MAX_FAULTS} broken values; the rest is not read")
                return
        except (RecursionError, ValueError):
            yield InputError(f"{name}:{number}", "JSON nested too deeply, or with a huge number")
            return
        else:
            yield _numbered(name, number, value)
            if not isinstance(value, dict):
                end = _next_sibling(text, start)


def _next_sibling(text: str, start: int) -> int:
    """Where the next object with the same indentation starts."""
    indent = text[text.rfind("\n", 0, start) + 1 : start].replace("[", " ")
    found = text.find(f"\n{indent}{{", start)
    return found if found >= 0 else len(text)


def _skip(text: str, position: int) -> int:
    match = _BETWEEN_VALUES.match(text, position)
    return match.end() if match else position


def _numbered(name: str, number: int, value: Any) -> Numbered | InputError:
    if isinstance(value, dict):
        return number, value
    return InputError(f"{name}:{number}", "not a JSON object")
