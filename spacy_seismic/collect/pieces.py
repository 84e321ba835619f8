"""Parts of an input. Costly parsing is put off, so that it can be spread over processes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from spacy_seismic.collect.fields import Item, Syndicated
from spacy_seismic.collect.options import DEFAULTS, Options
from spacy_seismic.collect.redaction import without_secrets
from spacy_seismic.document import Document, InputError, analysed_text

BATCH_SIZE = 1 << 18  # characters of text: enough work to repay sending it to a process
LEAST_SIZE = 200  # what a piece with no text counts for

IsWanted = Callable[[str], bool]
"""A screen. It is given an item's words, perhaps among others and with `MARKUP` between them."""


@dataclass(frozen=True, slots=True)
class Unparsed:
    parse: Callable[[], Iterable["Piece"]]
    size: int


@dataclass(frozen=True, slots=True)
class Page:
    """A web page, still to be cleaned."""

    place: str
    data: bytes
    content_type: str = ""
    url: str | None = None

    def parse(self, is_wanted: IsWanted | None = None) -> list[Item]:
        from spacy_seismic.collect.markup import decode_markup
        from spacy_seismic.collect.readers.page_words import page_words

        markup = decode_markup(self.data, self.content_type)
        if is_wanted and not is_wanted(page_words(markup)):
            return []
        from spacy_seismic.collect.readers.pages import read_page  # slow to load

        item = read_page(self.place, markup, self.url, is_wanted)
        return [item] if item else []


Piece = Item | Syndicated | Unparsed | Page


def items_of(
    pieces: Iterable[Piece], options: Options = DEFAULTS, is_wanted: IsWanted | None = None
) -> Iterator[Item]:
    """`is_wanted` only spares work: some of the documents that it would refuse still come."""
    for item in parsed(pieces, is_wanted):
        yield finished(item, options) if isinstance(item, Document) else item


def parsed(pieces: Iterable[Piece], is_wanted: IsWanted | None = None) -> Iterator[Item]:
    """With their links as written, which may hold a key: `finished` makes them fit to keep."""
    for piece in pieces:
        match piece:
            case Document() | InputError():
                yield piece
            case Page():
                yield from piece.parse(is_wanted)
            case Syndicated(fields):
                text = analysed_text(fields.title, fields.text)
                if not is_wanted or fields.withdrawn or is_wanted(text):
                    yield from piece.items()
            case Unparsed():
                try:
                    yield from parsed(piece.parse(), is_wanted)
                except InputError as error:
                    yield error


def finished(document: Document, options: Options = DEFAULTS) -> Document:
    """With the user's defaults, and no secret in its addresses."""
    addresses = f"{document.id} {document.url} {document.source}"
    if without_secrets(addresses) != addresses:
        document = replace(
            document,
            id=without_secrets(document.id),
            url=document.url and without_secrets(document.url),
            source=document.source and without_secrets(document.source),
        )
    if options.lang or options.published:
        lang, published = document.lang or options.lang, document.published or options.published
        document = replace(document, lang=lang, published=published)
    return document


def batches(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    batch, size = [], 0
    for piece in pieces:
        batch.append(piece)
        size += LEAST_SIZE + _size_of(piece)
        if size >= BATCH_SIZE:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _size_of(piece: Piece) -> int:
    match piece:
        case Document():
            return len(piece.text)
        case Syndicated():
            return len(piece.fields.text)
        case Page():
            return len(piece.data)
        case Unparsed():
            return piece.size
    return 0
