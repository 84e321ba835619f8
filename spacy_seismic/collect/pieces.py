"""Parts of an input. Costly parsing is put off, so that it can be spread over processes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from spacy_seismic.collect.fields import Item
from spacy_seismic.document import Document

BATCH_SIZE = 1 << 18  # characters of text: enough work to repay sending it to a process


class Unparsed(NamedTuple):
    parse: Callable[[], Iterable[Item]]
    size: int


Piece = Item | Unparsed


def items_of(
    pieces: Iterable[Piece], lang: str | None = None, published: str | None = None
) -> Iterator[Item]:
    """`lang` and `published` go to the documents that lack their own."""
    for piece in pieces:
        for item in piece.parse() if isinstance(piece, Unparsed) else (piece,):
            if (lang or published) and isinstance(item, Document):
                yield replace(item, lang=item.lang or lang, published=item.published or published)
            else:
                yield item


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
    return Unparsed(partial(_read_page, place, page, content_type, url), len(page))


def _read_page(place: str, page: bytes, content_type: str, url: str | None) -> list[Item]:
    from spacy_seismic.collect.readers.pages import read_page

    return [read_page(place, page, content_type, url)]
