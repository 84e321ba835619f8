"""Parts of an input. Costly parsing is put off, so that it can be spread over processes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from spacy_seismic.collect.fields import Item
from spacy_seismic.collect.options import DEFAULTS, Options
from spacy_seismic.collect.redaction import without_secrets
from spacy_seismic.document import Document

BATCH_SIZE = 1 << 18  # characters of text: enough work to repay sending it to a process


class Unparsed(NamedTuple):
    parse: Callable[[], Iterable[Item]]
    size: int
    words: Callable[[], str] | None = None  # holds every word of the items, and is quicker to get


Piece = Item | Unparsed


def items_of(pieces: Iterable[Piece], options: Options = DEFAULTS) -> Iterator[Item]:
    for item in parsed(pieces):
        yield finished(item, options) if isinstance(item, Document) else item


def parsed(pieces: Iterable[Piece]) -> Iterator[Item]:
    """With their links as written, which may hold a key: `finished` makes them fit to keep."""
    for piece in pieces:
        if isinstance(piece, Unparsed):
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


def screened(pieces: Iterable[Piece], passes: Callable[[str], bool]) -> list[Piece]:
    """Without the pages whose words do not pass, which need never be cleaned."""
    kept = []
    for piece in pieces:
        if not (isinstance(piece, Unparsed) and piece.words) or passes(piece.words()):
            kept.append(piece)
    return kept


def batches(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    batch, size = [], 0
    for piece in pieces:
        batch.append(piece)
        if isinstance(piece, Unparsed):
            size += piece.size
        else:
            size += 200 + (len(piece.text) if isinstance(piece, Document) else 0)
        if size >= BATCH_SIZE:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def unparsed_page(place: str, page: bytes, content_type: str, url: str | None) -> Unparsed:
    parse = partial(_read_page, place, page, content_type, url)
    return Unparsed(parse, len(page), partial(_page_words, page, content_type))


def _page_words(page: bytes, content_type: str) -> str:
    from spacy_seismic.collect.readers.page_words import page_words

    return page_words(page, content_type)


def _read_page(place: str, page: bytes, content_type: str, url: str | None) -> list[Item]:
    from spacy_seismic.collect.readers.pages import read_page

    return [read_page(place, page, content_type, url)]
