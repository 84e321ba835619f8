"""Hands an open input to the reader of its format. Each reader is loaded when first needed."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain

from spacy_seismic.collect import limits
from spacy_seismic.collect.fields import Fields, Item, Syndicated, written_document
from spacy_seismic.collect.formats import format_of
from spacy_seismic.collect.options import DEFAULTS, Options
from spacy_seismic.collect.pieces import BATCH_SIZE, Page, Piece, Unparsed, items_of
from spacy_seismic.collect.problems import NOTICES
from spacy_seismic.collect.readers.jsonlines import Block, json_blocks
from spacy_seismic.collect.readers.tables import tables
from spacy_seismic.collect.rows import Row, column_key, keys_by_field, known_columns, row_documents
from spacy_seismic.collect.streams import HEAD_BYTES, STDIN, Stream, decode
from spacy_seismic.document import InputError

Reader = Callable[[Stream], Iterable[Piece]]

_NUMERIC_DATE = re.compile(rb'": ?"\d\d?\\?[-/.]\d\d?\\?[-/.]\d\d')
_LINE_END = re.compile(r"\r\n?")


def read_stream(stream: Stream, options: Options = DEFAULTS) -> Iterator[Item]:
    """The documents of one open input."""
    return items_of(split_stream(stream, options), options)


def split_stream(stream: Stream, options: Options = DEFAULTS) -> Iterator[Piece]:
    try:
        for piece in _pieces(stream, options):
            if isinstance(piece, Stream):  # a file within the file
                yield from split_stream(piece, options)
            else:
                yield piece
    except InputError as error:
        yield error


def _pieces(stream: Stream, options: Options) -> Iterable[Piece | Stream]:
    match format_of(stream):
        case "json":
            return _json_pieces(stream, options)
        case "table":
            return row_documents(_table_rows(stream, options), options)
        case "page":
            page = stream.whole(limits.MAX_PAGE_BYTES)
            return [Page(stream.name, page, stream.content_type, stream.url)]
        case "feed":
            from spacy_seismic.collect.readers.feeds import read_feed

            return _put_off_if_small(read_feed, stream)
        case "wire":
            from spacy_seismic.collect.readers.wires import read_wire

            return _put_off_if_small(read_wire, stream)
        case "warc":
            from spacy_seismic.collect.readers.warc import split_warc

            return split_warc(stream)
        case "zip":
            from spacy_seismic.collect.readers.archives import zip_members

            return zip_members(stream)
        case "mail":
            from spacy_seismic.collect.readers.mail import read_mail

            return read_mail(stream)
        case "pdf":
            from spacy_seismic.collect.readers.pdf import read_pdf

            return [_put_off(read_pdf, stream)]
    text = decode(stream.whole(limits.MAX_TEXT_BYTES)).rstrip()
    return [written_document(Fields(stream.name, _LINE_END.sub("\n", text), url=stream.url))]


def _put_off_if_small(reader: Reader, stream: Stream) -> Iterable[Piece]:
    """A large file is parsed here, so that its items can go to several processes."""
    return [_put_off(reader, stream)] if len(stream.head) < HEAD_BYTES else reader(stream)


def _put_off(reader: Reader, stream: Stream) -> Unparsed:
    data = stream.whole()
    parse = partial(_read_bytes, reader, stream.name, data, stream.content_type, stream.url)
    return Unparsed(parse, len(data))


def _read_bytes(
    reader: Reader, name: str, data: bytes, content_type: str, url: str | None
) -> Iterable[Piece]:
    return reader(Stream(name, data, content_type, url))


def _table_rows(stream: Stream, options: Options) -> Iterator[Row | InputError]:
    for header, rows in tables(stream, known_columns(options)):
        _check_header(stream.name, header, options)
        yield from rows


def _check_header(name: str, header: tuple[str, ...], options: Options) -> None:
    fields = keys_by_field(header, options)
    read = {key for keys in fields.values() for key in keys}
    unread = ", ".join(column for column in header if column and column not in read)[:200]
    if "text" not in fields and "title" not in fields:
        cause = f'the header has no "text" column; name one of {unread}: --field text=COLUMN'
        raise InputError(name, cause)
    for field, column in options.columns:
        if column_key(column) not in map(column_key, header):
            NOTICES.warning('%s: no column "%s", which --field names for %s.', name, column, field)
    others = f" Not read: {unread}." if unread else ""
    if "text" not in fields and unread:
        advice = "no text column, so only titles are read; name it with --field text=COLUMN."
        NOTICES.warning("%s: %s%s", name, advice, others)
    if "published" not in fields and not options.published:
        advice = (
            'no date column, so "on Monday" gives no day; name it with --field published=COLUMN.'
        )
        NOTICES.warning("%s: %s%s", name, advice, others)


def _json_pieces(stream: Stream, options: Options) -> Iterator[Piece]:
    """Blocks are parsed apart, unless their dates must settle each other's order."""
    blocks = json_blocks(stream)
    for block in blocks:
        if stream.name != STDIN and _NUMERIC_DATE.search(block.data):  # a pipe cannot wait
            rows = (_json_rows(stream.url, options, each) for each in chain([block], blocks))
            yield from row_documents(chain.from_iterable(rows), options)
        else:
            yield Unparsed(partial(_read_json, stream.url, options, block), BATCH_SIZE)


def _read_json(url: str | None, options: Options, block: Block) -> Iterator[Piece]:
    return row_documents(_json_rows(url, options, block), options)


def _json_rows(
    url: str | None, options: Options, block: Block
) -> Iterator[Row | Syndicated | InputError]:
    last, repeats = 0, 0
    for entry in block.objects():
        if isinstance(entry, InputError):
            yield entry
            continue
        number, value = entry
        # An array on one line holds many objects, and each needs a place of its own.
        last, repeats = number, repeats + 1 if number == last else 1
        place = f"{block.name}:{number}" + (f"#{repeats}" if repeats > 1 else "")
        if "text" in value:
            yield place, value
        else:
            from spacy_seismic.collect.readers.newsjson import read_object

            yield from read_object(place, value, url, options)
