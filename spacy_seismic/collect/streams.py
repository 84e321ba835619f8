"""Opens an input, compressed or not, as bytes or as text."""

import bz2
import codecs
import gzip
import io
import json
import lzma
import re
import select
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from backports import zstd

from spacy_seismic.collect import limits
from spacy_seismic.collect.redaction import without_secrets
from spacy_seismic.document import InputError

STDIN = "stdin"  # its name in ids and messages
HEAD_BYTES = 1 << 18
SILENCE_SECONDS = 0.02
CTRL_C_SECONDS = 0.5
COMPRESSED_SUFFIXES = (".gz", ".bz2", ".xz", ".zst", ".zstd")
_COMPRESSIONS: list[tuple[str, re.Pattern[bytes], Any]] = [
    ("gzip", re.compile(rb"\x1f\x8b"), gzip),
    ("bz2", re.compile(rb"BZh\d(?:1AY&SY|\x17rE8P)"), bz2),
    ("xz", re.compile(rb"\xfd7zXZ\0"), lzma),
    ("zstd", re.compile(rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18"), zstd),
]
_TOO_EXPANDED = f"expands past the limit of {limits.MAX_EXPANSION} times its size"
# Windows-1254 has ĞİŞğış where Windows-1252 has ÐÝÞðýþ, so only the language tells them apart.
_TURKISH_OR_ICELANDIC = re.compile(rb"[\xd0\xdd\xde\xf0\xfd\xfe]")
_OLD_MAC = re.compile(rb"[^\r\n]*+\r+[^\r\n]")


def _decoded(data: bytes) -> Any:
    """By the byte-order mark, or in the first that fits of the encodings that our languages use."""
    from bs4.dammit import UnicodeDammit

    decoded = UnicodeDammit(data, user_encodings=["utf-8", "cp1252", "latin-1"])
    if decoded.original_encoding == "cp1252" and _TURKISH_OR_ICELANDIC.search(data):
        import py3langid

        turkish = UnicodeDammit(data, user_encodings=["cp1254", "cp1252"])
        if py3langid.classify((turkish.unicode_markup or "")[:HEAD_BYTES])[0] == "tr":
            return turkish
    return decoded


def encoding_of(data: bytes) -> str:
    return _decoded(data).original_encoding or "utf-8"


def decode(data: bytes) -> str:
    if data in (b"", codecs.BOM_UTF8):  # UnicodeDammit would log a failure
        return ""
    return _decoded(data).unicode_markup.removeprefix("\ufeff")


class _Filled(io.RawIOBase):
    """Fills each read, so that a peek sees a whole head. Hands over all that precedes a fault."""

    def __init__(
        self, name: str, inner: Any, packing: str = "", packed: "_Filled | None" = None
    ) -> None:
        self._name, self._packing, self._packed = name, packing, packed
        self._read = getattr(inner, "read1", inner.read)
        self._is_stdin = inner is _stdin()
        self._fault: str | None = None
        self.count = 0

    def readable(self) -> bool:
        return True

    def _read_some(self, size: int) -> bytes:
        # Python misses a Ctrl-C that comes just as a read starts, until that read returns.
        while self._is_stdin and stdin_is_silent(CTRL_C_SECONDS):
            pass
        return self._read(size)

    def readinto(self, buffer: Any) -> int:
        size = 0
        try:
            while not self._fault and (chunk := self._read_some(len(buffer) - size)):
                buffer[size : size + len(chunk)] = chunk
                size += len(chunk)
                if chunk.endswith(b"}\n"):  # JSON Lines from a live pipe: do not wait for more
                    break
        except InputError as error:
            self._fault = error.cause
        except Exception as error:  # each decompressor has errors of its own
            damaged = f"damaged or cut-off {self._packing or 'zip'} data ({error})"
            self._fault = getattr(error, "strerror", None) or damaged
        if self._fault and not size:
            raise InputError(self._name, self._fault)
        self.count += size
        if self._packed and _is_too_expanded(self.count, self._packed.count):
            self._fault = _TOO_EXPANDED
        return size


def _is_too_expanded(size: int, stored: int) -> bool:
    return size > max(limits.EXPANSION_FROM_BYTES, limits.MAX_EXPANSION * stored)


class Stream:
    """An open input, decompressed. Reading it raises `InputError` if it is damaged."""

    def __init__(
        self,
        name: str,
        data: IO[bytes] | bytes,
        content_type: str = "",
        url: str | None = None,
        within: "Stream | None" = None,
    ) -> None:
        """`within` is the archive or e-mail that holds it."""
        self.name, self.content_type, self.url = name, content_type, url
        self._outermost: Stream = within._outermost if within else self
        self._depth: int = within._depth + 1 if within else 0
        if self._depth > limits.MAX_NESTING:
            raise InputError(name, f"nested past the limit of {limits.MAX_NESTING} archives")
        file = io.BytesIO(data) if isinstance(data, bytes) else data
        self._seekable = file if not within and file.seekable() else None
        self._raw = _Filled(name, file)
        self._size = 0  # as stored, once known
        self._counted = self._expanded = 0  # bytes that it gives; the same with those within it
        self.binary = io.BufferedReader(self._raw, HEAD_BYTES)
        for packing, start, module in _COMPRESSIONS:
            if start.match(self.binary.peek()):
                unpacked = _Filled(name, module.open(self.binary), packing, self._raw)
                self.binary, self._seekable = io.BufferedReader(unpacked, HEAD_BYTES), None
                break
        self.head: bytes = self.binary.peek()

    def seekable(self) -> IO[bytes]:
        """For the formats that are read from their end. A pipe is first copied to a file."""
        if self._seekable is None:
            copy = self._seekable = SpooledTemporaryFile(limits.MAX_WHOLE_BYTES)  # noqa: SIM115
            while chunk := self.binary.read(HEAD_BYTES):
                copy.write(chunk)
                if copy.tell() > limits.MAX_PIPED_BYTES:
                    raise InputError(self.name, limits.too_large(limits.MAX_PIPED_BYTES))
            self._size = self._raw.count
        self._size = self._size or self._seekable.seek(0, io.SEEK_END)
        self._seekable.seek(0)
        return self._seekable

    def count_expansion(self, size: int) -> None:
        """Refuse to give so many bytes, if that is too many for the file that they came in."""
        outermost = self._outermost
        outermost._expanded += max(size - self._counted, 0)
        self._counted = max(size, self._counted)
        if _is_too_expanded(outermost._expanded, outermost._size or outermost._raw.count):
            raise InputError(self.name, _TOO_EXPANDED)

    def whole(self, limit: int = limits.MAX_WHOLE_BYTES) -> bytes:
        chunks, size = [], 0
        while chunk := self.binary.read1(HEAD_BYTES):  # asking for `limit` would allocate it
            chunks.append(chunk)
            if (size := size + len(chunk)) > limit:
                raise InputError(self.name, limits.too_large(limit))
        return b"".join(chunks)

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
        yield Stream(STDIN, _stdin())
    else:
        # A name that is not valid Unicode could not be written in a record.
        name = (name or str(target)).encode(errors="replace").decode()
        with ExitStack() as stack:
            try:
                file = stack.enter_context(open(target, "rb"))
            except OSError as error:
                raise InputError(without_secrets(name), error.strerror or str(error)) from error
            yield Stream(name, file)


def _stdin() -> Any:
    """Unbuffered: Python aborts on its way out if a thread is waiting on the buffer."""
    buffer = getattr(sys.stdin, "buffer", None)
    return getattr(buffer, "raw", buffer)


def stdin_is_silent(seconds: float = SILENCE_SECONDS) -> bool:
    """Whether nothing comes for so long. Windows cannot tell."""
    try:
        return not select.select([sys.stdin], [], [], seconds)[0]
    except (OSError, ValueError):
        return False
