"""Opens an input, gzipped or not, as bytes or as text."""

import codecs
import gzip
import io
import json
import re
import select
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

from spacy_seismic.collect import limits
from spacy_seismic.document import InputError

HEAD_BYTES = 1 << 18
SILENCE_SECONDS = 0.02
_OLD_MAC = re.compile(rb"[^\r\n]*+\r+[^\r\n]")


def _decoded(data: bytes) -> Any:
    """By the byte-order mark, or in the first that fits of the encodings that our languages use."""
    from bs4.dammit import UnicodeDammit

    return UnicodeDammit(data, user_encodings=["utf-8", "cp1252", "latin-1"])


def encoding_of(data: bytes) -> str:
    return _decoded(data).original_encoding or "utf-8"


def decode(data: bytes) -> str:
    if data in (b"", codecs.BOM_UTF8):  # UnicodeDammit would log a failure
        return ""
    return _decoded(data).unicode_markup.removeprefix("\ufeff")


class _Filled(io.RawIOBase):
    """Fills each read, so that a peek sees a whole head. Hands over all that precedes a fault."""

    def __init__(self, name: str, inner: Any, compressed: "_Filled | None" = None) -> None:
        self._name, self._compressed = name, compressed
        self._read_some = getattr(inner, "read1", inner.read)
        self._fault: str | None = None
        self.count = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        size = 0
        try:
            while not self._fault and (chunk := self._read_some(len(buffer) - size)):
                buffer[size : size + len(chunk)] = chunk
                size += len(chunk)
                if chunk.endswith(b"}\n"):  # JSON Lines from a live pipe: do not wait for more
                    break
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            self._fault = f"damaged or cut-off gzip data ({error})"
        except OSError as error:
            self._fault = error.strerror or str(error)
        if self._fault and not size:
            raise InputError(self._name, self._fault)
        self.count += size
        if self._compressed and self.count > max(
            limits.GZIP_RATIO_FROM_BYTES, limits.MAX_GZIP_RATIO * self._compressed.count
        ):
            self._fault = f"expands past the limit of {limits.MAX_GZIP_RATIO} times its size"
        return size


class Stream:
    """An open input, decompressed. Reading it raises `InputError` if it is damaged."""

    def __init__(
        self, name: str, data: IO[bytes] | bytes, content_type: str = "", url: str | None = None
    ) -> None:
        self.name, self.content_type, self.url = name, content_type, url
        raw = _Filled(name, io.BytesIO(data) if isinstance(data, bytes) else data)
        self.binary = io.BufferedReader(raw, HEAD_BYTES)
        if self.binary.peek().startswith(b"\x1f\x8b"):
            unzipped = _Filled(name, gzip.GzipFile(fileobj=self.binary), raw)
            self.binary = io.BufferedReader(unzipped, HEAD_BYTES)
        self.head: bytes = self.binary.peek()

    def whole(self, limit: int = limits.MAX_WHOLE_BYTES) -> bytes:
        data = self.binary.read(limit + 1)
        if len(data) > limit:
            raise InputError(self.name, limits.too_large(limit))
        return data

    def text(self) -> io.TextIOWrapper:
        """In the encoding of its head. A later byte that does not fit it becomes U+FFFD."""
        sample = self.head
        if len(sample) == HEAD_BYTES and (end := sample.rfind(b"\n")) > 0:
            sample = sample[: end + end % 2]  # whole characters, in UTF-16 too
        text = io.TextIOWrapper(self.binary, encoding_of(sample), "replace")
        if sample.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            text.read(1)
        return text

    def line_blocks(self) -> Iterator[tuple[int, bytes]]:
        """Runs of whole lines, parted by b"\\n", each with the number of its first line.

        A line is still to be decoded, and is cut short once past the limit.
        """
        if json.detect_encoding(self.head).startswith("utf-8") and not _OLD_MAC.match(self.head):
            chunks = iter(lambda: self.binary.read1(HEAD_BYTES), b"")
        else:
            text = self.text()
            chunks = iter(lambda: text.read(HEAD_BYTES).encode(), b"")
        number, unfinished = 1, bytearray()
        for chunk in chunks:
            lines, newline, rest = chunk.rpartition(b"\n")
            if newline:
                yield number, bytes(unfinished) + lines
                number, unfinished = number + chunk.count(b"\n"), bytearray(rest)
            elif len(unfinished) <= limits.MAX_LINE_BYTES:
                unfinished += rest
        if unfinished:
            yield number, bytes(unfinished)


Openable = str | Path | Stream


@contextmanager
def opened(target: Openable, name: str | None = None) -> Iterator[Stream]:
    """A file, or standard input for "-". Raises `InputError` if it cannot be opened."""
    if isinstance(target, Stream):
        yield target
    elif target == "-":
        # Python aborts on its way out if a thread is waiting on the buffer.
        yield Stream("stdin", getattr(sys.stdin.buffer, "raw", sys.stdin.buffer))
    else:
        # A name that is not valid Unicode could not be written in a record.
        name = (name or str(target)).encode(errors="replace").decode()
        with ExitStack() as stack:
            try:
                file = stack.enter_context(open(target, "rb"))
            except OSError as error:
                raise InputError(name, error.strerror or str(error)) from error
            yield Stream(name, file)


def stdin_is_silent() -> bool:
    """Whether nothing comes for a moment. Windows cannot tell."""
    try:
        return not select.select([sys.stdin], [], [], SILENCE_SECONDS)[0]
    except (OSError, ValueError):
        return False
