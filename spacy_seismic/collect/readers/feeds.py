"""RSS and Atom feeds."""

import io
import re
from collections.abc import Iterator
from typing import Any

import feedparser

from spacy_seismic.collect import limits
from spacy_seismic.collect.fields import Syndicated, link_from
from spacy_seismic.collect.markup import decode_markup, html_text, one_line
from spacy_seismic.collect.readers.feed_items import FeedItem, feed_stories
from spacy_seismic.collect.streams import Stream
from spacy_seismic.document import InputError

_ROOT = re.compile(r"<(?:\w+:)?(?:rss|feed|RDF)\b", re.IGNORECASE)
_ROOT_END = re.compile(r"</(?:\w+:)?(?:rss|feed|RDF)\s*>|<(?:rss|feed)\b[^<>]*/>", re.IGNORECASE)
# feedparser takes a photo's caption for the item's own title or text, unless the tag is renamed.
_CAPTION = re.compile(r"(</?(?:media|image):)(?=(?:description|title)\b)")


def read_feed(stream: Stream) -> Iterator[Syndicated | InputError]:
    markup = decode_markup(stream.whole(), stream.content_type)
    if markup.count("<") > limits.MAX_FEED_TAGS:
        raise InputError(stream.name, f"past the limit of {limits.MAX_FEED_TAGS:,} tags")
    # Starting at the root leaves any DTD behind, so that no entity can be declared.
    root = _ROOT.search(markup)
    markup = markup[root.start() if root else 0 :].replace("<!ENTITY", "&lt;!ENTITY")
    markup = _CAPTION.sub(r"\1photo", markup)
    try:
        parsed = feedparser.parse(
            io.BytesIO(markup.encode()), sanitize_html=False, resolve_relative_uris=False
        )
    except Exception as error:  # its lenient parser fails on rubbish in many ways
        raise InputError(stream.name, f"not a readable feed ({error})") from error
    feed = parsed.feed
    items = [_item(entry, feed, stream.url) for entry in parsed.entries]
    yield from feed_stories(stream.name, one_line(feed.get("title")), feed.get("link", ""), items)
    if not _ROOT_END.search(markup):
        yield InputError(stream.name, "the feed is cut off")


def _item(entry: Any, feed: Any, base_url: str | None) -> FeedItem:
    bodies = [*entry.get("content", ()), entry.get("summary_detail") or {}]
    text, body = max(((html_text(b.get("value")), b) for b in bodies), key=lambda b: len(b[0]))
    # Bing names the publisher in <News:Source>.
    publisher = entry.get("source", {}).get("title") or entry.get("news_source")
    return FeedItem(
        title=one_line(html_text(entry.get("title"))),
        text=text,
        guid=entry.get("id"),
        link=link_from(base_url or feed.get("link"), entry.get("link")),
        lang=entry.get("language") or body.get("language") or feed.get("language"),
        published=_first(entry, "published", "created", "updated"),
        publisher=one_line(publisher if isinstance(publisher, str) else ""),
    )


def _first(entry: Any, *keys: str) -> str | None:
    return next((entry[key] for key in keys if dict.get(entry, key)), None)
