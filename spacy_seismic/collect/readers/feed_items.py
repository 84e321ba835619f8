"""What RSS, Atom and JSON Feed share: each item's id, link and publisher."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from spacy_seismic.collect.fields import Fields, Syndicated, is_url
from spacy_seismic.collect.markup import without_title
from spacy_seismic.collect.redaction import without_secrets

_REDIRECT = re.compile(r"[?&](?:url|u|link|target)=(https?(?::|%3A)[^&#]+)", re.IGNORECASE)
_COMMON_LABELS = {"www", "m", "rss", "feed", "feeds", "news", "en", "es", "fr", "it", "tr", "id"}
_COMMON_LABELS |= {"com", "co", "org", "or", "net", "ac", "edu", "gov", "go", "gob", "gouv"}
_SPACED_NUMBER = re.compile(r"(?<=\d) ([.,]) (?=\d)")  # GDELT writes "magnitude 6 , 1"
_BEFORE_PUBLISHER = (" - ", " | ", " – ", " — ")


@dataclass(slots=True)
class FeedItem:
    title: str
    text: str
    guid: str | None
    link: str | None
    lang: str | None
    published: str | None
    publisher: str = ""  # where the item names its own


def feed_stories(place: str, name: str, home: str, items: list[FeedItem]) -> Iterator[Syndicated]:
    """`name` and `home` are the title and the site that the feed gives as its own."""
    links = [_destination(item.link) for item in items]
    ids = [_id(home or place, item, link) for item, link in zip(items, links, strict=True)]
    uses = Counter(ids)
    several_sites = any(not _same_site(link, links[0]) for link in links)
    for number, (item, link, item_id) in enumerate(zip(items, links, ids, strict=True), 1):
        title, text = _without_publisher(item)
        if item_id and uses[item_id] > 1:  # such as a link to a page of the latest news
            item_id = f"{item_id}#{title or item.published}"
        elsewhere = not _same_site(link, home) if is_url(home) else several_sites
        fields = Fields(
            f"{place}#{number}",
            without_title(text, title),
            id=item_id,
            title=_SPACED_NUMBER.sub(r"\1", title),
            lang=item.lang,
            published=item.published,
            source=item.publisher or (_host(link) if elsewhere else "") or name,
            url=link,
        )
        yield Syndicated(fields)


def _destination(link: str | None) -> str | None:
    """A search engine wraps the article's address in one that changes at each poll."""
    wrapped = _REDIRECT.search(link or "")
    return unquote(wrapped[1]) if wrapped else link


def _id(feed: str, item: FeedItem, link: str | None) -> str | None:
    """The same for each version of an item. A guid such as "42" is unique only in its feed."""
    if item.guid and item.guid.startswith(("http://", "https://", "urn:", "tag:")):
        return without_secrets(_destination(item.guid) or "")
    if link and not item.guid:
        return without_secrets(link)
    name = item.guid or item.title
    return f"{without_secrets(feed)}#{name}" if name else None


def _without_publisher(item: FeedItem) -> tuple[str, str]:
    """A search feed ends each title with the publisher, whose name is often a town's."""
    title, text = item.title, item.text
    endings = [mark + item.publisher for mark in _BEFORE_PUBLISHER] if item.publisher else []
    while ending := next((end for end in endings if _ends_with(title, end)), None):
        title = title[: -len(ending)].rstrip()
    # Its description repeats both, at times followed by other papers' headlines.
    repeated = "".join(text.split()).casefold().removeprefix("".join(title.split()).casefold())
    publisher = "".join(item.publisher.split()).casefold()
    if title != item.title and repeated.lstrip("-|–—").startswith(publisher):
        text = ""
    for ending in endings:
        text = text.removesuffix(ending)
    return title, text


def _ends_with(title: str, ending: str) -> bool:
    return title[-len(ending) :].casefold() == ending.casefold()


def _host(link: str | None) -> str:
    try:
        return (urlsplit(link or "").hostname or "").removeprefix("www.")
    except ValueError:
        return ""


def _same_site(link: str | None, other: str | None) -> bool:
    """True of bbc.com and feeds.bbc.co.uk, and where either is unknown."""
    hosts = _host(link), _host(other)
    if not all(hosts) or hosts[0] == hosts[1]:
        return True
    shared = set(hosts[0].split(".")[:-1]).intersection(hosts[1].split(".")[:-1])
    return bool(shared - _COMMON_LABELS)
