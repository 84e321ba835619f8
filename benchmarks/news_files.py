"""The corpus as news, in each input format."""

import csv
import gzip
import io
import random
from collections.abc import Callable
from dataclasses import asdict, replace
from html import escape
from itertools import cycle, islice
from pathlib import Path

import orjson
from warcio.warcwriter import BufferWARCWriter

from spacy_seismic.document import Document, analysed_text
from spacy_seismic.events.store.database import quake_scenario
from spacy_seismic.learn.formats import read_examples
from spacy_seismic.learn.inline import Article

CORPUS = Path(__file__).parent.parent / "corpus" / "seismic"
Writer = Callable[[list[Document]], bytes]


def articles(lang: str) -> list[Article]:
    found = [
        item
        for item in read_examples([CORPUS / lang], quake_scenario())
        if isinstance(item, Article)
    ]
    return random.Random(0).sample(found, len(found))


def retold(documents: list[Document], count: int) -> list[Document]:
    """As many as wanted, each with an id and a source of its own."""
    numbered = enumerate(islice(cycle(documents), count))
    return [replace(document, id=f"urn:{n}", source=f"paper {n}") for n, document in numbered]


def json_lines(objects: list) -> bytes:
    return b"".join(orjson.dumps(each, option=orjson.OPT_APPEND_NEWLINE) for each in objects)


def _table(documents: list[Document]) -> bytes:
    rows = [asdict(document) for document in documents]
    writer = csv.DictWriter(table := io.StringIO(), rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return table.getvalue().encode()


def _filled(outer: str, item: str) -> Writer:
    def fields(document: Document) -> dict[str, str]:
        escaped = {name: escape(value or "") for name, value in asdict(document).items()}
        return escaped | {"body": "<p>" + escaped["text"].replace("\n\n", "</p><p>") + "</p>"}

    return lambda documents: outer.format(
        "".join(item.format_map(fields(document)) for document in documents)
    ).encode()


_page = _filled(
    "<!doctype html>{}",
    '<html lang="{lang}"><head><meta charset="utf-8"><title>{title}</title>'
    '<meta property="article:published_time" content="{published}"></head><body><nav>'
    + '<a href="/section">Section</a>' * 50
    + "</nav><article><h1>{title}</h1>{body}</article></body></html>",
)


def _warc(documents: list[Document]) -> bytes:
    writer = BufferWARCWriter()
    for number, document in enumerate(documents):
        url, page = f"https://paper.example/{number}", io.BytesIO(_page([document]))
        record = writer.create_warc_record(url, "resource", page, warc_content_type="text/html")
        writer.write_record(record)
    return writer.get_contents()


def _json_feed(documents: list[Document]) -> bytes:
    items = [
        {"id": d.id, "title": d.title, "content_text": d.text, "date_published": d.published}
        for d in documents
    ]
    about = {"version": "https://jsonfeed.org/version/1.1", "language": documents[0].lang}
    return orjson.dumps(about | {"items": items})


def _ninjs(documents: list[Document]) -> bytes:
    return json_lines(
        [
            {"uri": d.id, "headline": d.title, "body_text": d.text}
            | {"language": d.lang, "versioncreated": d.published}
            for d in documents
        ]
    )


FORMATS: dict[str, Writer] = {
    "JSON Lines": json_lines,
    "JSON Lines, gzipped": lambda documents: gzip.compress(json_lines(documents)),
    "CSV": _table,
    "text": lambda documents: analysed_text(documents[0].title, documents[0].text).encode(),
    "HTML": _page,
    "WARC": _warc,
    "RSS": _filled(
        '<rss version="2.0"><channel>{}</channel></rss>',
        '<item xml:lang="{lang}"><guid>{id}</guid><title>{title}</title>'
        "<pubDate>{published}</pubDate><description>{text}</description></item>",
    ),
    "Atom": _filled(
        '<feed xmlns="http://www.w3.org/2005/Atom">{}</feed>',
        '<entry xml:lang="{lang}"><id>{id}</id><title>{title}</title>'
        "<published>{published}</published><content>{text}</content></entry>",
    ),
    "JSON Feed": _json_feed,
    "ninjs": _ninjs,
    "NewsML 1": _filled(
        "<NewsML>{}</NewsML>",
        '<NewsItem xml:lang="{lang}"><FirstCreated>{published}</FirstCreated><HeadLine>{title}'
        "</HeadLine><ContentItem><DataContent>{body}</DataContent></ContentItem></NewsItem>",
    ),
    "NewsML-G2": _filled(
        "<newsMessage><itemSet>{}</itemSet></newsMessage>",
        '<newsItem guid="{id}" xml:lang="{lang}"><itemMeta><versionCreated>{published}'
        "</versionCreated></itemMeta><contentMeta><headline>{title}</headline></contentMeta>"
        "<contentSet><inlineXML>{body}</inlineXML></contentSet></newsItem>",
    ),
    "NITF": _filled(
        "{}",
        '<nitf baselang="{lang}"><head><date.issue norm="{published}"/></head><body>'
        "<hl1>{title}</hl1><body.content>{body}</body.content></body></nitf>",
    ),
}
_ONE_TO_A_FILE = ("text", "HTML", "NITF")


def write(folder: Path, documents: list[Document], format: str = "JSON Lines") -> Path:
    folder.mkdir()
    files = [[each] for each in documents] if format in _ONE_TO_A_FILE else [documents]
    for number, held in enumerate(files):
        (folder / f"{number:05}").write_bytes(FORMATS[format](held))
    return folder
