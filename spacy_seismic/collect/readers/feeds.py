"""RSS and Atom feeds."""

import io
import re
from collections.abc import Iterator
from typing import Any

import feedparser

from spacy_seismic.collect import limits
from spacy_seismic.collect.fields import Item, item_id, link_from, syndicated
from spacy_seismic.collect.markup import decode_markup, html_text, one_line, without_title
from spacy_seismic.collect.streams import Stream
from spacy_seismic.document import InputError

_ROOT = re.compile(r"<(?:\w+:)?(?:rss|feed|RDF)\b", re.IGNORECASE)
_ROOT_END = re.compile(r"</(?:\w+:)?(?:rss|feed|RDF)\s*>|<(?:rss|feed)\b[^<>]*/>", re.IGNORECASE)


def read_feed(stream: Stream) -> Iterator[Item]:
    markup = decode_markup(stream.whole(), stream.content_type)
    if markup.count("<") > limits.MAX_FEED_TAGS:
        raise InputError(stream.name, f"past the limit of {limits.MAX_FEED_TAGS:,} tags")
    # Starting at the root leaves any DTD behind, so that no entity can be declared.
    root = _ROOT.search(markup)
    markup = markup[root.start() if root else 0 :].replace("<!ENTITY", "&lt;!ENTITY")
    try:
        parsed = feedparser.parse(
            io.BytesIO(markup.encode()), sanitize_html=False, resolve_relative_uris=False
        )
    except Exception as error:  # its lenient parser fails on rubbish in many ways
        raise InputError(stream.name, f"not a readable feed ({error})") from error
    feed = parsed.feed
    for number, entry in enumerate(parsed.entries, 1):
        title = one_line(html_text(entry.get("title")))
        bodies = [*entry.get("content", ()), entry.get("summary_detail") or {}]
        text, body = max(((html_text(b.get("value")), b) for b in bodies), key=lambda b: len(b[0]))
        url = link_from(stream.url or feed.get("link"), entry.get("link"))
        yield from syndicated(
            f"{stream.name}#{number}",
            without_title(text, title),
            id=item_id(feed.get("link") or stream.name, entry.get("id"), url, title),
            title=title,
            lang=entry.get("language") or body.get("language") or feed.get("language"),
            published=_first(entry, "published", "created", "updated"),
            source=one_line(entry.get("source", {}).get("title") or feed.get("title")),
            url=url,
        )
    if not _ROOT_END.search(markup):
        yield InputError(stream.name, "the feed is cut off")


def _first(entry: Any, *keys: str) -> str | None:
    return next((entry[key] for key in keys if dict.get(entry, key)), None)
