"""Parts of an input. Costly parsing is put off, so that it can be spread over processes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from spacy_seismic.collect.fields import Item
from spacy_seismic.collect.options import DEFAULTS, Options
from spacy_seismic.collect.redaction import without_secrets
from spacy_seismic.document import Document

BATCH_SIZE = 1 << 18  # characters of text: enough work to repay sending it to a process


class Unparsed(NamedTuple):
    parse: Callable[[], Iterable[Item]]
    size: int


class Page(NamedTuple):
    """A web page, still to be cleaned."""

    place: str
    data: bytes
    content_type: str = ""
    url: str | None = None

    @property
    def size(self) -> int:
        return len(self.data)

    def parse(self, is_wanted: Callable[[str], bool] | None = None) -> list[Item]:
        """Nothing, as soon as `is_wanted` refuses words among which are all those of the item."""
        from spacy_seismic.collect.markup import decode_markup
        from spacy_seismic.collect.readers.page_words import page_words

        markup = decode_markup(self.data, self.content_type)
        if is_wanted and not is_wanted(page_words(markup)):
            return []
        from spacy_seismic.collect.readers.pages import read_page  # slow to load

        item = read_page(self.place, markup, self.url, is_wanted)
        return [item] if item else []


Piece = Item | Unparsed | Page


def items_of(pieces: Iterable[Piece], options: Options = DEFAULTS) -> Iterator[Item]:
    for item in parsed(pieces):
        yield finished(item, options) if isinstance(item, Document) else item


def parsed(pieces: Iterable[Piece]) -> Iterator[Item]:
    """With their links as written, which may hold a key: `finished` makes them fit to keep."""
    for piece in pieces:
        if isinstance(piece, Unparsed | Page):
            yield from piece.parse()
        else:
            yield piece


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


def screened(pieces: Iterable[Piece], is_wanted: Callable[[str], bool]) -> Iterator[Piece]:
    """Without the pages whose words are not wanted, which need never be cleaned."""
    for piece in pieces:
        if isinstance(piece, Page):
            yield from piece.parse(is_wanted)
        else:
            yield piece


def batches(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    batch, size = [], 0
    for piece in pieces:
        batch.append(piece)
        if isinstance(piece, Unparsed | Page):
            size += piece.size
        else:
            size += 200 + (len(piece.text) if isinstance(piece, Document) else 0)
        if size >= BATCH_SIZE:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
