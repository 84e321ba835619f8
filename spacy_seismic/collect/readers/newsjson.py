"""News formats written in JSON: JSON Feed, and ninjs 1 to 3."""

from collections.abc import Iterator
from typing import Any

from spacy_seismic.collect.fields import Item, from_mapping, link_from, syndicated
from spacy_seismic.collect.markup import html_text, one_line, without_title
from spacy_seismic.collect.readers.feed_items import FeedItem, feed_documents
from spacy_seismic.document import InputError

_NINJS_KEYS = ("bodies", "headlines", "body_text", "body_html", "body_xhtml", "versioncreated")
_LIST_KEYS = ("documents", "articles", "items", "data", "results")


def read_object(place: str, value: dict[str, Any], base_url: str | None) -> Iterator[Item]:
    """Any JSON object that has no "text" key."""
    if "jsonfeed.org" in _string(value, "version"):
        yield from _read_feed(place, value, base_url)
    elif any(key in value for key in _NINJS_KEYS):
        yield from _read_ninjs(place, {key.lower(): field for key, field in value.items()})
    elif listed := next(filter(None, (_objects(value, key) for key in _LIST_KEYS)), None):
        yield from (from_mapping(f"{place}#{n}", entry) for n, entry in enumerate(listed, 1))
    else:
        yield from_mapping(place, value)


def _read_feed(place: str, feed: dict[str, Any], base_url: str | None) -> Iterator[Item]:
    if not isinstance(feed.get("items"), list):
        yield InputError(place, 'the feed has no list of "items"')
    home, items = _string(feed, "home_page_url"), []
    for item in _objects(feed, "items"):
        text = html_text(_string(item, "content_html")) or _string(item, "content_text", "summary")
        items.append(
            FeedItem(
                title=one_line(_string(item, "title")),
                text=text,
                guid=_string(item, "id"),
                link=link_from(base_url or home, _string(item, "url", "external_url")),
                lang=_string(item, "language") or _string(feed, "language"),
                published=_string(item, "date_published", "date_modified"),
            )
        )
    yield from feed_documents(place, _string(feed, "title"), home, items)


def _read_ninjs(place: str, item: dict[str, Any]) -> Iterator[Item]:
    headlines = sorted(_objects(item, "headlines"), key=lambda line: line.get("role") != "main")
    title = one_line(_string(headlines[0], "value") if headlines else _string(item, "headline"))
    bodies = [_string(item, "body_html", "body_xhtml"), _string(item, "body_text")]
    bodies += [_string(body, "value") for body in _objects(item, "bodies")]
    texts = [html_text(body) for body in bodies]
    # Renditions of one story differ little in length; prefer the one that kept its paragraphs.
    text = max(texts, key=lambda text: (text.count("\n\n"), len(text)))
    yield from syndicated(
        place,
        without_title(text, title),
        id=_string(item, "uri", "guid"),
        title=title,
        lang=_string(item, "language"),
        published=_string(item, "versioncreated", "firstcreated", "contentcreated"),
        source=_string(item, "copyrightholder", "source"),
    )


def _string(value: dict[str, Any], *keys: str) -> str:
    found = (value.get(key) for key in keys)
    return next((str(field) for field in found if field and isinstance(field, str | int)), "")


def _objects(value: dict[str, Any], key: str) -> list[dict[str, Any]]:
    listed = value.get(key)
    return (
        [entry for entry in listed if isinstance(entry, dict)] if isinstance(listed, list) else []
    )
