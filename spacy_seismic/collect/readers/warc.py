"""The web pages in a WARC archive."""

import io
from collections.abc import Iterator
from typing import Any

import urllib3
from warcio.archiveiterator import ArchiveIterator
from warcio.exceptions import ArchiveLoadFailed

from spacy_seismic.collect import limits
from spacy_seismic.collect.fields import Fields, Syndicated
from spacy_seismic.collect.markup import decode_markup, paragraphs
from spacy_seismic.collect.pieces import Page, Piece
from spacy_seismic.collect.streams import Stream
from spacy_seismic.document import InputError


class _Rationed:
    """warcio would read a header of any length, in quadratic time."""

    def __init__(self, stream: Stream) -> None:
        self.stream, self.left = stream, limits.MAX_WARC_HEADER_BYTES

    def read(self, size: int) -> bytes:
        if self.left < 0:
            cause = f"a record's header is {limits.too_large(limits.MAX_WARC_HEADER_BYTES)}"
            raise InputError(self.stream.name, cause)
        self.left -= len(data := self.stream.binary.read(size))
        return data


def split_warc(stream: Stream) -> Iterator[Piece]:
    number, source = 0, _Rationed(stream)
    try:
        for number, record in enumerate(ArchiveIterator(source), 1):
            source.left = (record.length or 0) + limits.MAX_WARC_HEADER_BYTES
            yield from _read_record(f"{stream.name}#{number}", record)
    except (ArchiveLoadFailed, EOFError, AttributeError, ValueError) as error:
        raise InputError(f"{stream.name}#{number + 1}", "not a valid WARC record") from error


def _read_record(place: str, record: Any) -> Iterator[Piece]:
    if record.rec_type is None:  # such as a file whose line ends were changed
        raise ValueError("no WARC-Type")
    http = record.http_headers
    content_type = (http.get_header("Content-Type") if http else record.content_type) or ""
    content_type = content_type.lower()
    if record.rec_type == "conversion":  # the plain text of a page, as in Common Crawl's WET files
        wanted = content_type.startswith("text/plain")
    else:
        fetched = http.get_statuscode() == "200" if http else True
        wanted = record.rec_type in ("response", "resource") and fetched and "html" in content_type
    if not wanted:
        return
    url = record.rec_headers.get_header("WARC-Target-URI")
    body = record.content_stream().read(limits.MAX_PAGE_BYTES + 1)
    coding = http.get_header("Content-Encoding", "").strip().lower() if http else ""
    if coding in ("br", "zstd"):
        body = _decompressed(body, coding)
    if body is None:
        yield InputError(place, f"its {coding} body is damaged")
        return
    if len(body) > limits.MAX_PAGE_BYTES:
        yield InputError(place, limits.too_large(limits.MAX_PAGE_BYTES))
        return
    record.raw_stream.read(1024)  # what follows the last chunk
    if getattr(record.raw_stream, "limit", 0) and not record.raw_stream.read(1):
        yield InputError(place, "the record is cut off")
    elif record.rec_type == "conversion":
        text = paragraphs(decode_markup(body, content_type).splitlines())
        yield Syndicated(Fields(place, text, url=url))
    else:
        yield Page(place, body, content_type, url)


def _decompressed(body: bytes, coding: str) -> bytes | None:
    """warcio leaves these codings alone."""
    headers = {"Content-Encoding": coding}
    response = urllib3.HTTPResponse(io.BytesIO(body), headers, preload_content=False)
    try:
        return response.read(limits.MAX_PAGE_BYTES + 1)
    except urllib3.exceptions.DecodeError:
        # Some crawlers store the page itself under the header that it came with.
        return body if body.lstrip().startswith(b"<") else None
