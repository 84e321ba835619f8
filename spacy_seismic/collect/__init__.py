"""Turns files, folders, URLs and standard input into documents."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from spacy_seismic.collect.dates import parse_published
from spacy_seismic.collect.fields import is_url
from spacy_seismic.collect.folders import expand
from spacy_seismic.collect.locales import language_code
from spacy_seismic.collect.options import DEFAULTS, Options
from spacy_seismic.collect.pieces import Piece, items_of
from spacy_seismic.collect.splitting import read_stream, split_stream
from spacy_seismic.collect.streams import Stream, opened
from spacy_seismic.document import Document, InputError

if TYPE_CHECKING:
    from spacy_seismic.collect.http.fetch import Fetcher

__all__ = [
    "Options",
    "Stream",
    "expand",
    "is_url",
    "language_code",
    "parse_published",
    "read",
    "read_stream",
    "split",
]


def read(
    inputs: str | Path | Iterable[str | Path],
    *,
    lang: str | None = None,
    published: str | None = None,
    day_first: bool | None = None,
    fields: Mapping[str, str] | None = None,
) -> Iterator[Document | InputError]:
    """Each document in order, with an `InputError` in the place of each that cannot be read.

    `lang` and `published` go to the documents that lack their own. `fields` names the columns
    or keys that hold them, as in `{"text": "COLUMN"}`.
    """
    published = published and parse_published(published, day_first)
    options = Options(language_code(lang), published, day_first, tuple((fields or {}).items()))
    return items_of(split([inputs] if isinstance(inputs, str | Path) else inputs, options), options)


def split(inputs: Iterable[str | Path], options: Options = DEFAULTS) -> Iterator[Piece]:
    """The first half of `read`, whose pieces other processes can finish with `items_of`."""
    fetcher: Fetcher | None = None
    for target in expand(inputs):
        try:
            if isinstance(target, InputError):
                yield target
            elif is_url(target):
                from spacy_seismic.collect.http import fetch

                fetcher = fetcher or fetch.Fetcher()
                yield from split_stream(fetcher.get(target).stream(), options)
            else:
                with opened(target) as stream:
                    yield from split_stream(stream, options)
        except InputError as error:
            yield error
