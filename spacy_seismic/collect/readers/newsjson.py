"""News formats written in JSON: JSON Feed, and ninjs 1 to 3."""

from collections.abc import Iterator
from typing import Any

from spacy_seismic.collect.fields import Fields, Syndicated, is_cancelled, link_from
from spacy_seismic.collect.markup import html_text, one_line, without_title
from spacy_seismic.collect.options import Options
from spacy_seismic.collect.readers.feed_items import FeedItem, feed_stories
from spacy_seismic.collect.rows import Row, keys_by_field
from spacy_seismic.document import InputError

_NINJS_KEYS = {"bodies", "headlines", "descriptions", "versioncreated", "firstcreated", "pubstatus"}
_NINJS_1_BODIES = {"body_text", "body_html", "body_xhtml", "description_text", "description_html"}
_WRAPPER_KEYS = (
    *("documents", "articles", "items", "_items", "data", "results", "entries", "docs", "posts"),
    *("item", "ninjs", "newsitem", "newsitems", "response", "payload"),
)
_PICTURES = ("picture", "graphic", "video", "audio")
DEEPEST_WRAPPER = 4


def read_object(
    place: str, value: dict[str, Any], base_url: str | None, options: Options, depth: int = 0
) -> Iterator[Row | Syndicated | InputError]:
    """A JSON object: a news format's documents, or else rows."""
    lowered = {key.lower(): field for key, field in value.items()}
    wrapped = _wrapped(lowered) if depth < DEEPEST_WRAPPER else None
    text_keys = keys_by_field(tuple(value), options).get("text", ())
    if "text" in value or any(column in value for _, column in options.columns):
        yield place, value
    elif "jsonfeed.org" in _string(value, "version"):
        yield from _read_feed(place, value, base_url)
    elif _is_ninjs(lowered):
        if _string(lowered, "type") not in _PICTURES:
            yield _read_ninjs(place, lowered)
        elif not depth:
            yield InputError(place, "holds no text item")
    elif isinstance(wrapped, dict) and not text_keys:
        yield from read_object(place, wrapped, base_url, options, depth + 1)
    elif isinstance(wrapped, list) and (wrapped or not text_keys):
        for number, entry in enumerate(wrapped, 1):
            yield from read_object(f"{place}#{number}", entry, base_url, options, depth + 1)
    else:
        yield place, value


def _wrapped(value: dict[str, Any]) -> dict[str, Any] | list[dict[str, Any]] | None:
    """The item or items inside a service's answer."""
    lists = [_objects(value, key) for key in _WRAPPER_KEYS if isinstance(value.get(key), list)]
    inner = [value[key] for key in _WRAPPER_KEYS if isinstance(value.get(key), dict)]
    return next(filter(None, [*lists, *inner]), [] if lists else None)


def _is_ninjs(item: dict[str, Any]) -> bool:
    if not _NINJS_KEYS.isdisjoint(item):
        return True
    # A plain row may call its text "body_text" too.
    is_row = "body_text" in item and {"uri", "guid", "headline"}.isdisjoint(item)
    return not is_row and not _NINJS_1_BODIES.isdisjoint(item)


def _read_feed(
    place: str, feed: dict[str, Any], base_url: str | None
) -> Iterator[Syndicated | InputError]:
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
    yield from feed_stories(place, _string(feed, "title"), home, items)


def _read_ninjs(place: str, item: dict[str, Any]) -> Syndicated:
    headlines = sorted(_objects(item, "headlines"), key=lambda line: line.get("role") != "main")
    title = one_line(_string(headlines[0], "value") if headlines else _string(item, "headline"))
    text = _fullest(item, "body", "bodies") or _fullest(item, "description", "descriptions")
    fields = Fields(
        place,
        without_title(text, title),
        id=_string(item, "uri", "guid"),
        title=title,
        lang=_string(item, "language"),
        published=_string(item, "versioncreated", "firstcreated", "contentcreated"),
        source=_string(item, "copyrightholder", "source"),
        withdrawn=is_cancelled(_string(item, "pubstatus")),
    )
    return Syndicated(fields)


def _fullest(item: dict[str, Any], prefix: str, list_key: str) -> str:
    """ninjs 1 has a key for each rendition, such as "body_html"; later versions have a list."""
    renditions = [_string(item, f"{prefix}_{kind}") for kind in ("html", "xhtml", "text")]
    for rendition in _objects(item, list_key):
        if "caption" not in _string(rendition, "role").lower():
            renditions.append(_string(rendition, "value"))
    # Renditions of one story differ little in length; prefer the one that kept its paragraphs.
    return max(map(html_text, renditions), key=lambda text: (text.count("\n\n"), len(text)))


def _string(value: dict[str, Any], *keys: str) -> str:
    found = (value.get(key) for key in keys)
    return next((str(field) for field in found if field and isinstance(field, str | int)), "")


def _objects(value: dict[str, Any], key: str) -> list[dict[str, Any]]:
    listed = value.get(key)
    return (
        [entry for entry in listed if isinstance(entry, dict)] if isinstance(listed, list) else []
    )
