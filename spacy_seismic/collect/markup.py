"""Plain text out of HTML and XML fragments."""

import html
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from lxml import etree
from w3lib.encoding import html_to_unicode

from spacy_seismic.collect.streams import Stream, decode
from spacy_seismic.document import InputError

Element = Any

_BLOCKS = {"p", "div", "section", "article", "blockquote", "li", "dd", "dt", "tr", "pre", "hr"}
_BLOCKS |= {"h1", "h2", "h3", "h4", "h5", "h6", "block", "bq", "hl1", "hl2"}
_NOT_TEXT = {"head", "script", "style", "noscript", "figcaption", "media", "iframe", "svg"}
_NOT_TEXT |= {"media-caption", "media-producer"}
_CAPTION = re.compile(r"caption|l[eé]gende|pie.?(?:de.?)?foto|photo.?credit", re.IGNORECASE)
_TAG = re.compile(r"<[a-zA-Z/!]")
_SPACES = re.compile(r"[ \t\r\n]+")
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_BREAK = "\0"  # no parsed text can hold one


def decode_markup(data: bytes, content_type: str = "") -> str:
    """As UTF-8 if it is that, since labels are often wrong. Else as its label or header says."""
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    encoding, text = html_to_unicode(content_type, data)
    mislabelled = encoding == "utf-8" and data.decode(errors="ignore").isascii()
    return decode(data) if mislabelled else text


def is_caption(element: Element) -> bool:
    """A picture with its caption, or the caption alone."""
    if local_name(element) == "figure":
        return element.find(".//{*}img") is not None
    is_named = isinstance(element.tag, str) and _CAPTION.search(element.get("class", ""))
    # A story's wrapper may be called "has-captions".
    return bool(is_named) and len(element.findall(".//{*}p")) < 2


def parse_xml(stream: Stream) -> Element:
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, load_dtd=False, no_network=True
    )
    markup = decode_markup(stream.whole(), stream.content_type).lstrip()
    try:
        root = etree.fromstring(markup.encode(), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"{stream.name}:{error.lineno}", f"not valid XML ({error.msg})") from error
    # libxml2 would still expand a declared entity in an attribute or an XPath string.
    declared = root.getroottree().docinfo.internalDTD
    if declared is not None and any(entity.content for entity in declared.iterentities()):
        raise InputError(stream.name, "declares XML entities, which are never resolved")
    return root


def one_line(text: str | None) -> str:
    """Keeps no-break spaces, which hold French numbers together."""
    return _SPACES.sub(" ", text or "").strip()


def paragraphs(parts: Iterable[str | None]) -> str:
    return "\n\n".join(filter(None, map(one_line, parts)))


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def element_text(element: Element) -> str:
    """The paragraphs under an XHTML or NITF element."""
    pieces = []
    walk = etree.iterwalk(element, events=("start", "end", "comment", "pi"))
    for event, node in walk:
        name = local_name(node)
        # One <br> only wraps a line, as wires use it; two part paragraphs.
        if name in _BLOCKS or (name == "br" and not (node.tail or "").strip()):
            pieces.append(_BREAK)
        elif name in ("br", "td", "th"):
            pieces.append(" ")
        if event != "start":
            pieces.append(node.tail if node is not element else "")
        elif name in _NOT_TEXT or (node is not element and is_caption(node)):
            walk.skip_subtree()
        elif isinstance(node, etree._Entity):
            # Left unresolved by the parser: "&eacute;" is a letter, any other stays as written.
            pieces.append(html.unescape(node.text))
        else:
            pieces.append(node.text)
    return paragraphs("".join(filter(None, pieces)).split(_BREAK))


def html_text(fragment: str | None) -> str:
    """The paragraphs of a string that may be HTML or plain text."""
    if not fragment or not _TAG.search(fragment):
        return paragraphs(_BLANK_LINE.split(html.unescape(fragment or "")))
    root = etree.fromstring(
        fragment.encode(errors="replace"), etree.HTMLParser(encoding="utf-8", huge_tree=True)
    )
    return "" if root is None else element_text(root)


def without_title(text: str, title: str | None) -> str:
    """The body, less a first paragraph that only repeats the title."""
    first, _, rest = text.partition("\n\n")
    return rest if title and first.split() == title.split() else text
