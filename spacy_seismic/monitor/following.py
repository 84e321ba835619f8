"""Follows a feed item's link for the full text."""

from dataclasses import replace

from spacy_seismic.collect import read_stream
from spacy_seismic.collect.http.fetch import Fetcher, FetchError
from spacy_seismic.document import Document

FULL_TEXT_CHARACTERS = 1500  # an item this long is the article itself


def is_teaser(item: Document) -> bool:
    return bool(item.url) and len(item.text) < FULL_TEXT_CHARACTERS


def full_text(item: Document, feed: str, fetcher: Fetcher) -> Document | None:
    """The item with its page's text, if that says more. Raises `FetchError`."""
    page = next(read_stream(fetcher.get(item.url or "", via=feed).stream()), None)
    if not isinstance(page, Document) or len(page.text) <= len(item.text):
        return None
    return replace(item, text=page.text, published=item.published or page.published)


def may_pass(error: FetchError) -> bool:
    """Whether the link is worth another try at the next poll."""
    cause = error.__cause__
    unreachable = cause is not None and not isinstance(cause, PermissionError | ValueError)
    return unreachable or error.retry_after is not None or (error.status or 0) >= 500
