"""Opens an input, gzipped or not, as bytes or as text."""

import gzip
import io
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

from spacy_seismic.collect import limits
from spacy_seismic.document import InputError

HEAD_BYTES = 1 << 18
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def encoding_of(data: bytes) -> str:
    """Which of the encodings that French, English and Spanish are saved in."""
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    return match.encoding if match else "utf_8"


def decode(data: bytes) -> str:
    return data.decode(encoding_of(data), "replace").removeprefix("\ufeff")


class _Filled(io.RawIOBase):
    """Fills each read, so that a peek sees a whole head. Hands over all that precedes a fault."""

    def __init__(self, name: str, inner: Any, compressed: "_Filled | None" = None) -> None:
        self._name, self._inner, self._compressed = name, inner, compressed
        self._fault: str | None = None
        self.count = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        size = 0
        try:
            while not self._fault and (chunk := self._inner.read1(len(buffer) - size)):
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
        encoding = encoding_of(sample).replace("utf_8", "utf_8_sig")
        return io.TextIOWrapper(self.binary, encoding, "replace")


Openable = str | Path | Stream


@contextmanager
def opened(target: Openable, name: str | None = None) -> Iterator[Stream]:
    """A file, or standard input for "-". Raises `InputError` if it cannot be opened."""
    if isinstance(target, Stream):
        yield target
    elif target == "-":
        yield Stream("stdin", sys.stdin.buffer)
    else:
        # A name that is not valid Unicode could not be written in a record.
        name = (name or str(target)).encode(errors="replace").decode()
        with ExitStack() as stack:
            try:
                file = stack.enter_context(open(target, "rb"))
            except OSError as error:
                raise InputError(name, error.strerror or str(error)) from error
            yield Stream(name, file)


@contextmanager
def open_text(target: Openable) -> Iterator[IO[str]]:
    with opened(target) as stream:
        yield stream.text()
