"""Tells an input's format, by its content first."""

import json
import re
from pathlib import PurePath
from urllib.parse import urlsplit

from spacy_seismic.collect.readers.tables import find_header
from spacy_seismic.collect.readers.typed_tables import is_typed_table
from spacy_seismic.collect.rows import keys_by_field, known_columns
from spacy_seismic.collect.streams import COMPRESSED_SUFFIXES, Stream
from spacy_seismic.document import InputError

TELLING_BYTES = 1 << 16

_TAR_MARK_AT = 257
_BY_START = {b"WARC/": "warc", b"%PDF-": "pdf", b"PK\x03\x04": "zip", b"PK\x05\x06": "zip"}
_SUFFIXES = {
    "json": "json jsonl ndjson",
    "table": "csv tsv tab",
    "page": "html htm xhtml",
    "mail": "eml mht mhtml",
}
_BY_SUFFIX = {f".{end}": kind for kind, ends in _SUFFIXES.items() for end in ends.split()}
_BY_MEDIA_TYPE = {"text/html": "page", "text/csv": "table", "text/tab-separated-values": "table"}
_BY_ROOT = dict.fromkeys(("rss", "feed", "rdf"), "feed")
_BY_ROOT |= dict.fromkeys(("newsml", "newsitem", "newsmessage", "nitf"), "wire")
_BY_ROOT |= dict.fromkeys(("html", "head", "body", "meta", "title", "article", "div", "p"), "page")
_FIRST_TAG = re.compile(r"<!--.*?(?:-->|\Z)|<(?:[\w.-]+:)?([A-Za-z][\w.-]*)", re.DOTALL)
_JSON_START = re.compile(r'\[\s*(?:\{|\]\s*$)|\{\s*"')
_MAIL_START = re.compile(r"(?:[\w-]+:.*\n(?:[ \t].*\n)*+)*?(?:mime-version|message-id):", re.I)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19]")


def format_of(stream: Stream) -> str:
    """One of json, table, text, page, feed, wire, warc, mail, pdf and zip, or an `InputError`."""
    if is_typed_table(stream):
        return "table"
    for start, binary_kind in _BY_START.items():
        if stream.head.startswith(start):
            return binary_kind
    if stream.head.startswith((b"ustar\0", b"ustar  \0"), _TAR_MARK_AT):
        raise InputError(stream.name, "a tar archive; unpack it first")
    head = stream.head[:TELLING_BYTES].decode(json.detect_encoding(stream.head), "replace").lstrip()
    if not head and len(stream.head) <= TELLING_BYTES:
        raise InputError(stream.name, "the input is empty")
    named = _BY_MEDIA_TYPE.get(stream.content_type.partition(";")[0].strip().lower())
    named = named or _BY_SUFFIX.get(suffix_of(stream))
    if head.startswith("<") and (kind := _markup_format(stream, head, named)):
        return kind
    if _JSON_START.match(head):
        return "json"
    if head.startswith("{\\rtf") or len(_CONTROLS.findall(head, 0, 1000)) > 2:
        raise InputError(stream.name, "a binary file, in none of the formats that are read")
    if _MAIL_START.match(head):
        return "mail"
    return named or ("table" if _has_header(head) else "text")


def suffix_of(stream: Stream) -> str:
    path = PurePath((urlsplit(stream.url).path if stream.url else stream.name).lower())
    return PurePath(path.stem).suffix if path.suffix in COMPRESSED_SUFFIXES else path.suffix


def _markup_format(stream: Stream, head: str, named: str | None) -> str | None:
    root = next((tag[1] for tag in _FIRST_TAG.finditer(head) if tag[1]), "").lower()
    kind = _BY_ROOT.get(root, "page" if head[:14].lower() == "<!doctype html" else named)
    if not kind and (head.startswith("<?xml") or suffix_of(stream) == ".xml"):
        raise InputError(stream.name, f"XML with a <{root}> root is not a feed, NewsML or NITF")
    return kind


def _has_header(head: str) -> bool:
    found = find_header(head[:4096].splitlines()[:5], known_columns())
    fields = keys_by_field(tuple(found[2])) if found else {}
    return len(fields) > 1 and ("text" in fields or "title" in fields)
