"""JSON objects with their line numbers, from JSON Lines or from one JSON value."""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

import orjson

from spacy_seismic.collect import limits
from spacy_seismic.collect.streams import Openable, Stream, bounded_lines, decode, opened
from spacy_seismic.document import InputError

Numbered = tuple[int, dict[str, Any]]

# Also takes what orjson refuses and people write: NaN, and raw tabs or line breaks in a string.
_LENIENT = json.JSONDecoder(strict=False, parse_constant=lambda _: None)
_BETWEEN_VALUES = re.compile(r"[\s,\[\]]*")
_SPREAD_OVER_LINES = re.compile(r'\s*(\[\s*[{\]]|\{[ \t\r]*\n|\{.*[,\[{][ \t\r]*\n\s*")')


def json_lines(target: Openable) -> Iterator[Numbered | InputError]:
    """Each object with the number of its line. A JSON array and indented JSON are read too."""
    try:
        with opened(target) as stream:
            encoding = json.detect_encoding(stream.head)
            if _SPREAD_OVER_LINES.match(stream.head.decode(encoding, "replace")):
                yield from _values(stream)
            else:
                narrow = encoding.startswith("utf-8") and b"}\r{" not in stream.head
                yield from _lines(stream.name, stream.binary if narrow else stream.text())
    except InputError as error:
        yield error


def _lines(name: str, file: IO[Any]) -> Iterator[Numbered | InputError]:
    for number, line in enumerate(bounded_lines(file), 1):
        if line is None:
            yield InputError(f"{name}:{number}", f"line {limits.too_large(limits.MAX_LINE_BYTES)}")
        elif not line.isspace():
            try:
                yield _numbered(name, number, orjson.loads(line))
            except orjson.JSONDecodeError:
                yield from _scan(name, line if isinstance(line, str) else decode(line), number)


def _values(stream: Stream) -> Iterator[Numbered | InputError]:
    return _scan(stream.name, decode(stream.whole()), 1)


def _scan(name: str, text: str, number: int) -> Iterator[Numbered | InputError]:
    """The values in a text that starts at line `number`, up to its first fault."""
    counted = end = 0
    while (start := _skip(text, end)) < len(text):
        number += text.count("\n", counted, start)
        counted = start
        try:
            value, end = _LENIENT.raw_decode(text, start)
        except json.JSONDecodeError as error:
            number += text.rstrip().count("\n", start, error.pos)
            yield InputError(
                f"{name}:{number}", f"not valid JSON ({error.msg.removesuffix(' at')})"
            )
            return
        except (RecursionError, ValueError):
            yield InputError(f"{name}:{number}", "JSON nested too deeply, or with a huge number")
            return
        yield _numbered(name, number, value)
        if not isinstance(value, dict):
            return


def _skip(text: str, position: int) -> int:
    match = _BETWEEN_VALUES.match(text, position)
    return match.end() if match else position


def _numbered(name: str, number: int, value: Any) -> Numbered | InputError:
    if isinstance(value, dict):
        return number, value
    return InputError(f"{name}:{number}", "not a JSON object")
