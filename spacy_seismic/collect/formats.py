"""Tells an input's format, by its content first, and hands it to that format's reader."""

import json
import re
from collections.abc import Iterator
from functools import partial
from pathlib import PurePath
from urllib.parse import urlsplit

from spacy_seismic.collect import limits
from spacy_seismic.collect.fields import COLUMNS, FIELD_NAMES, Item, from_mapping, written_document
from spacy_seismic.collect.pieces import BATCH_SIZE, Piece, Unparsed, items_of, unparsed_page
from spacy_seismic.collect.readers import tables
from spacy_seismic.collect.readers.jsonlines import Block, json_blocks
from spacy_seismic.collect.streams import Stream, decode
from spacy_seismic.document import InputError

_SUFFIXES = {"json": "json jsonl ndjson", "table": "csv tsv tab", "page": "html htm xhtml"}
_BY_SUFFIX = {f".{end}": kind for kind, ends in _SUFFIXES.items() for end in ends.split()}
_BY_MEDIA_TYPE = {"text/html": "page", "text/csv": "table", "text/tab-separated-values": "table"}
_BY_ROOT = dict.fromkeys(("rss", "feed", "rdf"), "feed")
_BY_ROOT |= dict.fromkeys(("newsml", "newsitem", "newsmessage", "nitf"), "wire")
_BY_ROOT |= dict.fromkeys(("html", "head", "body", "meta", "title", "article", "div", "p"), "page")
_FIRST_TAG = re.compile(r"<!--.*?(?:-->|\Z)|<(?:[\w.-]+:)?([A-Za-z][\w.-]*)", re.DOTALL)
_JSON_START = re.compile(r'\[\s*(?:\{|\]\s*$)|\{\s*"')
_LINE_END = re.compile(r"\r\n?")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19]")


def read_stream(stream: Stream) -> Iterator[Item]:
    """The documents of one open input."""
    return items_of(split_stream(stream))


def split_stream(stream: Stream) -> Iterator[Piece]:
    try:
        match format_of(stream):
            case "json":
                for block in json_blocks(stream):
                    yield Unparsed(partial(_read_json, block, stream.url), BATCH_SIZE)
            case "table":
                yield from _read_table(stream)
            case "text":
                text = decode(stream.whole(limits.MAX_TEXT_BYTES)).rstrip()
                yield written_document(stream.name, _LINE_END.sub("\n", text), url=stream.url)
            case "page":
                page = stream.whole(limits.MAX_PAGE_BYTES)
                yield unparsed_page(stream.name, page, stream.content_type, stream.url)
            case "feed":
                from spacy_seismic.collect.readers.feeds import read_feed

                yield from read_feed(stream)
            case "wire":
                from spacy_seismic.collect.readers.wires import read_wire

                yield from read_wire(stream)
            case "warc":
                from spacy_seismic.collect.readers.warc import split_warc

                yield from split_warc(stream)
    except InputError as error:
        yield error


def format_of(stream: Stream) -> str:
    """One of json, table, text, page, feed, wire and warc. Raises `InputError` for any other."""
    if stream.head.startswith(b"WARC/"):
        return "warc"
    head = stream.head.decode(json.detect_encoding(stream.head), "replace").lstrip()
    if not head and not stream.head[100_000:]:
        raise InputError(stream.name, "the input is empty")
    path = urlsplit(stream.url).path if stream.url else stream.name
    named = _BY_MEDIA_TYPE.get(stream.content_type.partition(";")[0].strip().lower())
    named = named or _BY_SUFFIX.get(PurePath(path.lower().removesuffix(".gz")).suffix)
    if head.startswith("<"):
        root = next((tag[1] for tag in _FIRST_TAG.finditer(head) if tag[1]), "").lower()
        if kind := _BY_ROOT.get(root, "page" if head[:14].lower() == "<!doctype html" else named):
            return kind
        if head.startswith("<?xml") or path.lower().endswith(".xml"):
            raise InputError(stream.name, f"XML with a <{root}> root is not a feed, NewsML or NITF")
    if _JSON_START.match(head):
        return "json"
    if head.startswith(("%PDF", "{\\rtf")) or len(_CONTROLS.findall(head, 0, 1000)) > 2:
        raise InputError(stream.name, "a binary file, not text")
    return named or ("table" if _has_header(head) else "text")


def _has_header(head: str) -> bool:
    found = tables.find_header(head[:4096].splitlines()[:5], COLUMNS)
    known = set(found[2]).intersection(COLUMNS) if found else set()
    return len(known) > 1 and not known.isdisjoint(FIELD_NAMES["text"])


def _read_table(stream: Stream) -> Iterator[Item]:
    for row in tables.table_rows(stream, COLUMNS):
        if isinstance(row, InputError):
            yield row
        elif row[1].keys().isdisjoint(FIELD_NAMES["text"]):
            raise InputError(stream.name, 'the header has no "text" column')
        else:
            yield from_mapping(f"{stream.name}:{row[0]}", row[1])


def _read_json(block: Block, url: str | None) -> Iterator[Item]:
    last, repeats = 0, 0
    for entry in block.objects():
        if isinstance(entry, InputError):
            yield entry
            continue
        number, value = entry
        # An array on one line holds many objects, and each needs a place of its own.
        last, repeats = number, repeats + 1 if number == last else 1
        place = f"{block.name}:{number}" + (f"#{repeats}" if repeats > 1 else "")
        if "text" in value:
            yield from_mapping(place, value)
        else:
            from spacy_seismic.collect.readers.newsjson import read_object

            yield from read_object(place, value, url)
