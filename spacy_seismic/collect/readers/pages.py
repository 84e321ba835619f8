"""The article in a web page, without what surrounds it."""

import re
import warnings
from collections.abc import Callable
from urllib.parse import urlsplit

from lxml import etree, html

from spacy_seismic.collect import limits
from spacy_seismic.collect.fields import Fields, Item, checked_language, document, link_from
from spacy_seismic.collect.markup import Element, one_line, paragraphs
from spacy_seismic.collect.readers.page_clutter import drop_clutter
from spacy_seismic.collect.readers.page_metadata import (
    is_byline,
    meta_tags,
    published_of,
    title_and_site,
)
from spacy_seismic.collect.readers.page_words import page_words
from spacy_seismic.document import InputError

# It probes for a SOCKS library that only its own downloader would use.
with warnings.catch_warnings(action="ignore"):
    import trafilatura

_BELOW_HEADING = "(//h1)[1]/following::*[position() < 12][text()[normalize-space()]]"
_HEADINGS = "//h2 | //h3 | //h4 | //p[contains(@class, 'title')][string-length() < 60]"
_SOURCE_BREAKS = re.compile(r"[\x00-\x20\ufffe\uffff]+")
_CONTROLS = bytes(sorted({*range(1, 32)} - {*b"\t\n\r"}))
_CONTROLS_TO_SPACES = bytes.maketrans(_CONTROLS, b" " * len(_CONTROLS))
_REFERENCE = re.compile(rb"&#(?:0*(\d\d?)(?!\d)|[xX]0*([01]?[0-9a-fA-F])(?![0-9a-fA-F]));?")


def read_page(
    place: str, markup: str, url: str | None, is_wanted: Callable[[str], bool] | None = None
) -> Item | None:
    """A page's id is the URL that it was fetched from, or else its place.

    None if `is_wanted` refuses the words that are left without the menus and other stories.
    """
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    tree = etree.fromstring(_without_controls(markup.encode(errors="replace")), parser)
    if any(error.type_name == "ERR_RESOURCE_LIMIT" for error in parser.error_log):
        return InputError(place, f"nested past the limit of {limits.MAX_MARKUP_DEPTH} levels")
    if tree is None:
        return InputError(place, "the page is empty")
    if tree.xpath("count(//*)") > limits.MAX_PAGE_ELEMENTS:
        return InputError(place, f"past the limit of {limits.MAX_PAGE_ELEMENTS:,} elements")
    meta = meta_tags(tree)
    canonical = tree.xpath("string(//link[@rel='canonical']/@href)") or meta.get("og:url")
    address = link_from(None, url) or link_from(None, canonical)
    declared = tree.get("lang") or tree.get("xml:lang") or meta.get("og:locale")
    published = published_of(tree, meta, address)
    drop_clutter(tree)
    if is_wanted and not is_wanted(page_words(html.tostring(tree, encoding="unicode"))):
        return None
    title, site = title_and_site(tree)
    text = _article(tree, title, meta.get("og:description") or meta.get("description", ""))
    if not text:
        return InputError(place, "no article text in the page")
    fields = Fields(
        place,
        text,
        id=url,
        title=title,
        lang=checked_language(declared, text),
        published=published,
        source=site or urlsplit(address or "").hostname,
        url=address,
    )
    return document(fields)


def _without_controls(page: bytes) -> bytes:
    """lxml parses them, such as Word's vertical tab, but refuses to move a text that has one."""

    def replacement(reference: re.Match[bytes]) -> bytes:
        code = int(reference[1]) if reference[1] else int(reference[2], 16)
        return b" " if code in _CONTROLS else reference[0]

    return _REFERENCE.sub(replacement, page).translate(_CONTROLS_TO_SPACES)


def _article(tree: Element, title: str, description: str) -> str:
    # A line break in the source is only a space; trafilatura would keep it.
    for element in tree.xpath("//body//*[not(ancestor-or-self::pre)] | //body"):
        for side in ("text", "tail"):
            if "\n" in (text := getattr(element, side) or ""):
                setattr(element, side, _SOURCE_BREAKS.sub(" ", text))
    standfirst = _standfirst(tree, description)
    headings = {one_line(heading.text_content()) for heading in tree.xpath(_HEADINGS)}
    lines = (trafilatura.extract(tree, include_comments=False) or "").split("\n")
    while len(lines) > 1 and lines[-1] in headings:  # what they headed was not the article
        lines.pop()
    if standfirst and " ".join(standfirst.split()) not in " ".join(" ".join(lines).split()):
        lines.insert(0, standfirst)
    return paragraphs(
        line for line in lines if line.split() != title.split() and not is_byline(line)
    )


def _standfirst(tree: Element, description: str) -> str:
    """The summary under the heading, which often holds the facts and lies outside the body."""
    summary = description.rstrip(".… ")
    below = (one_line(node.text_content()) for node in tree.xpath(_BELOW_HEADING))
    return next((text for text in below if len(summary) > 60 and text.startswith(summary)), "")
