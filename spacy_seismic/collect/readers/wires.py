"""Agency dispatches in NewsML 1, NewsML-G2 and NITF."""

import re
from collections.abc import Iterator

from lxml import etree

from spacy_seismic.collect.fields import Fields, Syndicated, is_cancelled
from spacy_seismic.collect.markup import (
    Element,
    element_text,
    html_text,
    local_name,
    one_line,
    parse_xml,
    without_title,
)
from spacy_seismic.collect.streams import Stream
from spacy_seismic.document import InputError

_INITIALS = re.compile(r"\n\n[a-z]{2,4}(?:[/-][a-z]{2,4})+$")
# When the dispatch was filed, which would pass for the time of the event.
_TIMESTAMP = re.compile(
    r"(?:\d{4}-?\d\d-?\d\d[T ]|\b)\d\d?[:h]\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AaPp]\.?[Mm]\b\.?)?"
    r"(?: ?(?:Z|[A-Z]{1,3}T|UTC)\b| ?(?:GMT|UTC))?(?: ?[+-]\d\d:?\d\d)?|\d{8}T\d{4,6}\S*"
)
# Style sheets, and the captions of the pictures that travel with a story.
_STORY_CONTENT = """.//ContentItem[not(MediaType) or MediaType/@FormalName='Text']
    [not(MimeType/@FormalName='text/css' or Format/@FormalName='CSS')]
    [not(ancestor::NewsComponent/Role/@FormalName[.='Caption' or .='caption'])]/DataContent"""

# For each kind of item, where its fields lie; the first path that gives a value wins.
_PATHS = {
    "NewsItem": {
        "title": (".//HeadLine", ".//hl1"),
        "lang": (".//Language/@FormalName", "@xml:lang", ".//nitf/@baselang"),
        "published": (".//FirstCreated", ".//ThisRevisionCreated", ".//DateId"),
        "revised": (".//ThisRevisionCreated",),
        "source": (".//Provider/Party/@FormalName", ".//ProviderId"),
        "dateline": (".//DateLine",),
        "status": ("NewsManagement/Status/@FormalName",),
    },
    "newsItem": {
        "id": ("@guid",),
        "title": ("contentMeta/headline[not(@role)]", "contentMeta/headline", ".//hl1"),
        "lang": ("contentMeta/language/@tag", "@xml:lang"),
        "published": ("itemMeta/versionCreated", "itemMeta/firstCreated", ".//contentCreated"),
        "source": ("itemMeta/provider/name", "itemMeta/provider/@literal", ".//copyrightHolder"),
        "dateline": ("contentMeta/dateline",),
        "status": ("itemMeta/pubStatus/@qcode",),
    },
    "nitf": {
        "id": (".//doc-id/@id-string",),
        "title": (".//hl1", "head/title"),
        "lang": ("@baselang", "@xml:lang", "body/@xml:lang"),
        "published": (".//date.issue/@norm", ".//pubdata/@date.publication", ".//story.date/@norm"),
        "source": (".//distributor", ".//doc.copyright/@holder", ".//doc-id/@regsrc"),
        "url": (".//pubdata/@ex-ref",),
        "dateline": (".//dateline/location",),
        "status": ("head/docdata/@management-status",),
    },
}


def read_wire(stream: Stream) -> Iterator[Syndicated]:
    root = _parse(stream)
    items = root.xpath("//NewsItem | //newsItem") or root.xpath("/nitf")
    texts = [item for item in items if _is_text(item)]
    if not texts:
        raise InputError(stream.name, "holds no text item")
    for number, item in enumerate(texts, 1):
        place = f"{stream.name}#{number}" if len(texts) > 1 else stream.name
        yield _read_item(place, item)


def _read_item(place: str, item: Element) -> Syndicated:
    fields = {name: _first(item, paths) for name, paths in _PATHS[item.tag].items()}
    withdrawn = is_cancelled(fields.pop("status"))
    if item.tag == "NewsItem":
        _describe_revision(item, fields)
    elif item.tag == "nitf":
        # A notice may cancel another dispatch than itself.
        if is_cancelled(_first(item, ("head/docdata/@management-idref-status",))):
            fields["id"] = _first(item, ("head/docdata/@management-doc-idref",)) or fields["id"]
            withdrawn = True
        fields["id"] = fields["id"] and f"nitf:{fields['source']}:{fields['id']}"
    text = _INITIALS.sub("", without_title(_body(item), fields["title"]))
    dateline = one_line(_TIMESTAMP.sub("", fields.pop("dateline")[:200])).strip(" ,-")
    if text and dateline.casefold() not in text[: len(dateline) + 100].casefold():
        text = f"{dateline} - {text}"
    return Syndicated(Fields(place, text, withdrawn=withdrawn, **fields))


def _parse(stream: Stream) -> Element:
    root = parse_xml(stream)
    for element in root.iter(etree.Element):
        element.tag = local_name(element)
    for caption in root.xpath("//NewsComponent[ContentItem/MediaType/@FormalName='Photo']"):
        if not caption.xpath("ContentItem/MediaType[@FormalName='Text']"):
            etree.strip_elements(caption, "NewsLines", "DataContent")
    return root


def _first(item: Element, paths: tuple[str, ...]) -> str:
    found = (node for path in paths for node in item.xpath(path))
    texts = (one_line(node if isinstance(node, str) else element_text(node)) for node in found)
    return next(filter(None, texts), "")


def _is_text(item: Element) -> bool:
    """Pictures and videos travel in the same messages."""
    kinds = item.xpath("itemMeta/itemClass/@qcode | .//ContentItem/MediaType/@FormalName")
    return not kinds or any(kind.lower().endswith("text") for kind in kinds)


def _describe_revision(item: Element, fields: dict[str, str]) -> None:
    """NewsML 1: the id leaves out the revision, and "today" is the day of that revision."""
    parts = [_first(item, (f".//{name}",)) for name in ("ProviderId", "DateId", "NewsItemId")]
    fields["id"] = ":".join(["urn:newsml", *parts]) if all(parts) else ""
    revised = fields.pop("revised")
    if revised and _first(item, (".//RevisionId",)) not in ("", "1"):
        fields["published"] = revised


def _body(item: Element) -> str:
    holders = (
        item.xpath(".//body.content")
        or item.xpath("(.//inlineXML | .//inlineData)[1]")
        or item.xpath(_STORY_CONTENT)
    )
    texts = (element_text(node) if len(node) else html_text(node.text) for node in holders)
    return "\n\n".join(dict.fromkeys(filter(None, texts)))
