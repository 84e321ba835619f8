"""A web page's title and publication time."""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy

from htmldate import find_date
from lxml import etree

from spacy_seismic.collect.dates import parse_published
from spacy_seismic.collect.markup import Element, element_text, one_line

_DATE_NAMES = (
    *("article:published_time", "og:article:published_time", "datepublished", "pubdate"),
    *("parsely-pub-date", "dc.date.issued", "dcterms.issued"),
)
_LINKED_DATA_DATE = re.compile(r'"datePublished"\s*:\s*"([^"]{8,60})"')
_DAY = (
    r"(?:[^\W\d]{3,9}\.?,? )?"
    r"(?P<day>\d\d?(?:er|st|nd|rd|th)? (?:de )?[^\W\d]{3,10}\.?,? (?:de )?\d{4}"
    r"|[^\W\d]{3,9}\.? \d\d?(?:st|nd|rd|th)?,? \d{4}|\d\d?[/.-]\d\d?[/.-]\d{4}|\d{4}-\d\d-\d\d)"
)
_BYLINE = re.compile(
    r"(?:^|[,|•·—–-] ?)(?:(?P<first>publiée?|mis en ligne|published|posted|publicad[oa])"
    rf"|mis à jour|modifié|(?:last )?updated|actualizad[oa])(?: le| on| el)? ?:? ?{_DAY}",
    re.IGNORECASE,
)
_NUMERIC_DAY = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4})")
_SITE_NAME = re.compile(r" [|•·»–—-] [^|•·»–—]{2,40}$")


def meta(tree: Element, *names: str) -> str:
    """The content of the first of these `<meta>` tags that the page has."""
    found = {
        (tag.get("property") or tag.get("name") or tag.get("itemprop") or "").lower(): content
        for tag in reversed(tree.findall(".//meta"))
        if (content := one_line(tag.get("content")))
    }
    return next((found[name] for name in names if name in found), "")


def title_of(tree: Element) -> str:
    """The heading that the page's own title confirms, since a logo may be an `<h1>` too."""
    shared, tab = meta(tree, "og:title", "twitter:title"), one_line(tree.findtext(".//title"))
    headings = [one_line(element_text(h1)) for h1 in tree.xpath("(//h1)[position() < 10]")]
    site = meta(tree, "og:site_name").casefold()
    headings = [heading for heading in headings if heading and heading.casefold() != site]
    stated = " ".join(f"{shared} {tab}".split())
    confirmed = [h for h in headings if " ".join(h.split()) in stated and 3 * len(h) > len(tab)]
    if confirmed:
        return max(confirmed, key=len)
    if not shared and len(headings) == 1 and len(headings[0].split()) > 2:
        return headings[0]
    title = shared or tab
    suffix = _SITE_NAME.search(title)
    if suffix and ("|" in suffix[0] or (site and site in suffix[0].casefold())):
        return title[: suffix.start()]
    return title


def published_of(tree: Element, url: str | None) -> str | None:
    """Only a date that the page gives as its own: none from a script or a copyright line."""
    for written in _stated_dates(tree):
        with suppress(ValueError):
            return parse_published(written)
    bare = deepcopy(tree)
    etree.strip_elements(bare, "script", "footer", "aside", "nav", with_tail=False)
    return find_date(bare, extensive_search=False, original_date=True, url=url)


def is_byline(line: str) -> bool:
    """ "AFP, publié le 3 mai 2020 à 10h" would pass for the date and time of the event."""
    match = _byline(line)
    return bool(match) and len(re.findall(r"\b[a-zé]{4,}\b", _BYLINE.sub("", line))) < 4


def _byline(line: str) -> re.Match[str] | None:
    return _BYLINE.search(" ".join(line.split())) if len(line) < 200 else None


def _stated_dates(tree: Element) -> Iterator[str]:
    yield from (meta(tree, name) for name in _DATE_NAMES)
    for script in tree.xpath("//script[@type='application/ld+json']/text()"):
        yield from _LINKED_DATA_DATE.findall(script)
    yield from tree.xpath("//*[@itemprop='datePublished' or @pubdate]/@datetime")
    for line in element_text(tree).split("\n\n"):
        if (match := _byline(line)) and match["first"] and is_byline(line):
            numeric = _NUMERIC_DAY.fullmatch(match["day"])
            # Pages in French or Spanish put the day first.
            if numeric and not match["first"].lower().endswith("ed"):
                yield f"{numeric[3]}-{numeric[2]:0>2}-{numeric[1]:0>2}"
            yield match["day"]
