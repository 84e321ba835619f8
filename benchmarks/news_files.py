"""The corpus as news, in each input format."""

import bz2
import csv
import gzip
import io
import lzma
import random
import textwrap
from collections.abc import Callable
from dataclasses import asdict, astuple, replace
from email.message import EmailMessage
from html import escape
from itertools import cycle, islice
from pathlib import Path
from types import ModuleType
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import orjson
import pyarrow
from backports import zstd
from pyarrow import parquet
from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject, PdfObject
from warcio.warcwriter import BufferWARCWriter

from spacy_seismic.document import Document, analysed_text
from spacy_seismic.events.store.database import quake_scenario
from spacy_seismic.extraction.parallel import extractor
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


def wire(articles: list[Article], count: int) -> list[Document]:
    """One report in 100, among texts made of the sentences that have no word for a quake."""
    names_event = extractor("seismic").could_name_event
    sentences = (line for a in articles if not a.relevant for line in a.document.text.split(". "))
    plain = [line for line in sentences if not names_event(line)]
    rng = random.Random(0)
    stories = [
        replace(a.document, title=None, text=". ".join(rng.sample(plain, 15))) for a in articles
    ]
    stories = retold([story for story in stories if not names_event(story.text)], count)
    reports = [article.document for article in articles if article.relevant]
    stories[::100] = islice(cycle(reports), len(stories[::100]))
    return stories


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


def warc_of(pages: list[bytes]) -> bytes:
    writer = BufferWARCWriter()
    for number, data in enumerate(pages):
        url, page = f"https://paper.example/{number}", io.BytesIO(data)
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


def _excel(documents: list[Document]) -> bytes:
    book = openpyxl.Workbook()
    book.active.append(list(asdict(documents[0])))
    for document in documents:
        book.active.append(astuple(document))
    book.save(file := io.BytesIO())
    return file.getvalue()


def _parquet(documents: list[Document]) -> bytes:
    parquet.write_table(
        pyarrow.Table.from_pylist(list(map(asdict, documents))), file := io.BytesIO()
    )
    return file.getvalue()


def _zip(documents: list[Document]) -> bytes:
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for number, document in enumerate(documents):
            archive.writestr(f"{number}.json", json_lines([document]))
    return file.getvalue()


def _mail(documents: list[Document]) -> bytes:
    message = EmailMessage()
    message["Subject"] = documents[0].title or ""
    message.set_content(documents[0].text)
    return message.as_bytes()


def _pdf(documents: list[Document]) -> bytes:
    lines = textwrap.wrap(analysed_text(documents[0].title, documents[0].text), 80)
    shown = "".join(f"<{line.encode('cp1252', 'replace').hex()}> Tj T* " for line in lines)
    font = {"/Subtype": "/Type1", "/BaseFont": "/Helvetica", "/Encoding": "/WinAnsiEncoding"}
    writer = PdfWriter()
    page = writer.add_blank_page(595, 842)
    page[NameObject("/Resources")] = _pdf_object({"/Font": {"/F": font}})
    content = ContentStream(None, writer)
    content.set_data(f"BT /F 10 Tf 12 TL 50 800 Td {shown}ET".encode())
    page.replace_contents(content)
    writer.write(file := io.BytesIO())
    return file.getvalue()


def _pdf_object(value: dict | str) -> PdfObject:
    if isinstance(value, str):
        return NameObject(value)
    return DictionaryObject({NameObject(key): _pdf_object(each) for key, each in value.items()})


def _compressed(module: ModuleType) -> Writer:
    return lambda documents: module.compress(json_lines(documents))


FORMATS: dict[str, Writer] = {
    "JSON Lines": json_lines,
    "gzip": _compressed(gzip),
    "bz2": _compressed(bz2),
    "xz": _compressed(lzma),
    "zstd": _compressed(zstd),
    "zip": _zip,
    "CSV": _table,
    "Excel": _excel,
    "Parquet": _parquet,
    "e-mail": _mail,
    "PDF": _pdf,
    "text": lambda documents: analysed_text(documents[0].title, documents[0].text).encode(),
    "HTML": _page,
    "WARC": lambda documents: warc_of([_page([each]) for each in documents]),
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
_ONE_TO_A_FILE = ("text", "HTML", "NITF", "e-mail", "PDF")


def write(folder: Path, documents: list[Document], format: str = "JSON Lines") -> Path:
    folder.mkdir()
    files = [[each] for each in documents] if format in _ONE_TO_A_FILE else [documents]
    for number, held in enumerate(files):
        (folder / f"{number:05}").write_bytes(FORMATS[format](held))
    return folder
