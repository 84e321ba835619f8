"""A web page's title, site and publication time."""

import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy

from htmldate import find_date
from lxml import etree

from spacy_seismic.collect.dates import parse_published
from spacy_seismic.collect.markup import Element, element_text, one_line

# It probes for a SOCKS library that only its own downloader would use.
with warnings.catch_warnings(action="ignore"):
    from trafilatura import extract_metadata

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


def meta_tags(tree: Element) -> dict[str, str]:
    """The content of the first `<meta>` of each name."""
    return {
        (tag.get("property") or tag.get("name") or tag.get("itemprop") or "").lower(): content
        for tag in reversed(tree.findall(".//meta"))
        if (content := one_line(tag.get("content")))
    }


def title_and_site(tree: Element) -> tuple[str, str]:
    """The title is cleared of the site's name, which is often a town's."""
    found = extract_metadata(tree, extensive=False)
    title, site = one_line(found.title), one_line(found.sitename)
    tab = one_line(tree.findtext(".//title"))
    if title.casefold() == site.casefold() or tab.endswith(f" {title}"):  # a logo as the heading
        title = tab
    suffix = _SITE_NAME.search(title)
    if not suffix:
        return title, site
    ending, name = suffix[0][3:].casefold(), site.casefold()
    if "|" in suffix[0] or (name and (name in ending or name.startswith(ending))):
        return title[: suffix.start()], site
    return title, site


def published_of(tree: Element, meta: dict[str, str], url: str | None) -> str | None:
    """Only a date that the page gives as its own: none from a script or a copyright line."""
    for written in _stated_dates(tree, meta):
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


def _stated_dates(tree: Element, meta: dict[str, str]) -> Iterator[str]:
    yield from (meta[name] for name in _DATE_NAMES if name in meta)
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
