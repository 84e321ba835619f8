"""The files that people save: tables with their own columns and dates, archives, mail and PDF."""

import bz2
import gzip
import io
import json
import lzma
import tarfile
import zipfile
from datetime import date, datetime, timedelta
from email.message import EmailMessage
from pathlib import Path

import openpyxl
import pyarrow
import pyarrow.parquet
import pypdf
import pytest
from backports import zstd
from hypothesis import given
from hypothesis import strategies as st
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from spacy_seismic.collect import Stream, limits, read, read_stream
from spacy_seismic.document import Document, InputError

FILES = Path(__file__).parent.parent / "cases" / "files"
FRENCH = "Un séisme de magnitude 6,1 a fait 12 morts lundi à Sumatra."
ENGLISH = "A strong earthquake killed twelve people in Sumatra on Monday."
LINE = json.dumps({"text": FRENCH}).encode() + b"\n"


def days(items):
    return [item.published if isinstance(item, Document) else None for item in items]


def table(*dates, text=ENGLISH):
    return "text;date\n" + "".join(f"{text};{written}\n" for written in dates)


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def workbook(*sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def parquet(**columns):
    data = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.table(columns), data)
    return data.getvalue()


def pdf(*lines, password=None, **locking):
    writer, data, content = pypdf.PdfWriter(), io.BytesIO(), DecodedStreamObject()
    page = writer.add_blank_page(600, 800)
    font = {"/Subtype": "/Type1", "/BaseFont": "/Helvetica", "/Encoding": "/WinAnsiEncoding"}
    font = DictionaryObject({NameObject(key): NameObject(name) for key, name in font.items()})
    page["/Resources"][NameObject("/Font")] = DictionaryObject({NameObject("/F"): font})
    shown = "".join(f"({line}) Tj 0 -14 Td " for line in lines)
    content.set_data(f"BT /F 12 Tf 50 700 Td {shown} ET".encode("cp1252"))
    page.replace_contents(content)
    if password is not None:
        writer.encrypt(password, **locking)
    writer.write(data)
    return data.getvalue()


@pytest.mark.parametrize(
    ("dates", "expected"),
    [
        (("19/03/2024", "03/04/2024"), ["2024-03-19", "2024-04-03"]),
        (("03/04/2024", "19/03/2024"), ["2024-04-03", "2024-03-19"]),
        (("3/4/24", "3/19/24"), ["2024-03-04", "2024-03-19"]),
        (("03/04/2024", "2024-03-19"), [None, "2024-03-19"]),
        (("19/03/2024", "03/04/2024", "03/19/2024"), ["2024-03-19", None, "2024-03-19"]),
        (("45370", "45370,5"), ["2024-03-19", "2024-03-19T12:00:00"]),
    ],
)
def test_the_other_rows_settle_the_order_of_a_date(read_file, dates, expected):
    assert days(read_file("a.csv", table(*dates))) == expected
    lines = "\n".join(json.dumps({"text": ENGLISH, "date": written}) for written in dates)
    assert days(read_file("a.jsonl", lines)) == expected


@given(st.sampled_from(["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%y", "%m-%d-%Y"]), st.integers(0, 9000))
def test_no_day_of_a_month_loses_its_row(form, start):
    month = [date(2000, 1, 1) + timedelta(start + n) for n in range(31)]
    content = table(*(day.strftime(form) for day in month))
    assert days(read_stream(Stream("a.csv", content.encode()))) == list(map(str, month))


def test_the_language_or_the_user_settles_what_the_rows_do_not(read_file):
    assert days(read_file("a.csv", table("03/04/2024", text=FRENCH))) == ["2024-04-03"]
    assert (
        days(read_file("a.csv", table("03/04/2024", "03/19/2024", text=FRENCH)))[0] == "2024-03-04"
    )
    assert "--day-first" in read_file("a.csv", table("03/04/2024"))[0].cause
    assert days(read_file("a.csv", table("03/04/2024"), day_first=True)) == ["2024-04-03"]
    assert days(read_file("a.csv", table("03/04/2024"), day_first=False)) == ["2024-03-04"]
    assert days(read(FILES / "excel-fr.csv")) == ["2024-03-19", "2024-04-03"]


@pytest.mark.parametrize("text", ["full_text", "maintext", "Article Body", "description"])
@pytest.mark.parametrize("day", ["pub_date", "created_at", "date_publish", "publishedAt"])
def test_other_names_for_columns(read_file, text, day):
    row = {text: ENGLISH, day: "2024-03-18"}
    saved = {"a.json": json.dumps(row), "a.csv": f"{text},{day}\n{ENGLISH},2024-03-18"}
    for name, content in saved.items():
        [item] = read_file(name, content)
        assert (item.text, item.published) == (ENGLISH, "2024-03-18")


def test_the_user_names_any_other_column(read_file):
    content = f"Dépêche,Jour,text\n{ENGLISH},2024-03-18,no\n"
    [item] = read_file("a.csv", content, fields={"text": "dépêche", "published": "Jour"})
    assert (item.text, item.published) == (ENGLISH, "2024-03-18")
    assert "--field text=" in read_file("a.csv", "Dépêche,Jour\na,b\n")[0].cause


def test_a_named_column_that_is_absent_is_named(read_file, caplog):
    read_file("a.csv", "text,date\na,2024-03-18\n", fields={"title": "Heading"})
    assert caplog.messages == ['a.csv: no column "Heading", which --field names for title.']


def test_a_table_with_no_date_column_says_so_once(read_file, caplog):
    assert days(read_file("a.csv", "text,when\na,1\nb,2\n")) == [None, None]
    [notice] = caplog.messages
    assert "no date column" in notice
    assert "when" in notice


def test_a_title_alone_is_a_text(read_file):
    for name, content in (("a.csv", f"title,text\n{ENGLISH},\n"), ("b.csv", f"title\n{ENGLISH}\n")):
        assert [(item.title, item.text) for item in read_file(name, content)] == [(ENGLISH, "")]
    assert read_file("a.jsonl", json.dumps({"headline": ENGLISH}))[0].title == ENGLISH


def test_a_workbook(read_file):
    first = [["Export"], [], ["Id", "Texte", "Date"], [7, FRENCH, datetime(2024, 4, 3)], [None]]
    second = [["text", "date"], [ENGLISH, datetime(2024, 4, 3, 9, 30)], [ENGLISH, 45370]]
    items = read_file("a.xlsx", workbook(first, [["notes"]], second))
    assert items[0] == Document("7", FRENCH, published="2024-04-03")
    assert days(items[1:]) == ["2024-04-03T09:30:00", "2024-03-19"]
    assert len({item.id for item in items}) == 3


def test_parquet(read_file):
    content = parquet(
        maintext=[FRENCH, None],
        date=[date(2024, 4, 3), None],
        source=[{"name": "Le Fil"}, None],
        words=[["a"], ["b"]],
    )
    item, error = read_file("a.parquet", content)
    assert item == Document("a.parquet:2", FRENCH, published="2024-04-03", source="Le Fil")
    assert str(error) == "a.parquet:3: the text is empty"


NANOSECONDS = 1_552_298_400_123_456_789


@pytest.mark.parametrize(
    "columns",
    [
        {"date": pyarrow.array([NANOSECONDS], pyarrow.timestamp("ns", "UTC"))},
        {"date": [NANOSECONDS]},
        {"date": [NANOSECONDS // 1000]},
        {"expires": pyarrow.array([2**31 - 1], pyarrow.date32())},
        {"id": [float("nan")]},
        {"text": [FRENCH.encode("cp1252")]},
        {"text": [[{"text": FRENCH, "style": "lead"}]]},
        {"text": pyarrow.array([FRENCH]).dictionary_encode()},
    ],
)
def test_the_types_of_a_parquet_file(read_file, columns):
    content = parquet(**{"text": [FRENCH], "date": ["2019-03-11T10:00Z"]} | columns)
    expected = Document("a:2", FRENCH, published="2019-03-11T10:00:00+00:00")
    assert read_file("a", content) == [expected]


@pytest.mark.parametrize("module", [gzip, bz2, lzma, zstd])
def test_compressions(read_file, module):
    assert [item.text for item in read_file("a", module.compress(LINE * 2))] == [FRENCH] * 2
    assert "cut-off" in read_file("a", module.compress(LINE * 50)[:-9])[-1].cause
    assert "500 times" in read_file("a", module.compress(LINE + b" " * 20 * limits.MB))[-1].cause


def test_a_zip_archive_is_read_like_a_folder(read_file):
    inner = {"b.xlsx": workbook([["text"], [ENGLISH]]), "c.gz": gzip.compress(LINE)}
    files = {"z.zip": zipped(inner), "a.txt": FRENCH, "bad.csv": "", "__MACOSX/._a.txt": "x"}
    items = read_file("n.zip", zipped(files | {"old\\": "", "old\\Thumbs.db": "x"}))
    assert [getattr(item, "id", None) or item.place for item in items] == [
        "n.zip/a.txt",
        "n.zip/bad.csv",
        "n.zip/z.zip/b.xlsx:2",
        "n.zip/z.zip/c.gz:1",
    ]


class UnflaggedName(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):
        return self.filename.encode(), 0


def test_the_names_in_a_zip_archive(read_file):
    items = read_file("a", zipped({"../b.txt": FRENCH, UnflaggedName("séisme.txt"): FRENCH}))
    assert [item.id for item in items] == ["a/../b.txt", "a/séisme.txt"]


def test_what_programs_save_beside_the_news_is_left_out(tmp_path, read_file):
    files = {"a.html": f"<p>{FRENCH}</p>", "a_files/b.css": "p {}", "_SUCCESS": ""}
    files |= {"b_files/c.txt": ENGLISH}
    for name, content in files.items():
        (tmp_path / "saved" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "saved" / name).write_text(content, "utf-8")
    for items in (read(tmp_path / "saved"), read_file("a.zip", zipped(files))):
        assert [item.text for item in items] == [FRENCH, ENGLISH]


def test_a_page_saved_as_one_file_is_not_dated_by_its_saving(read_file):
    message, url = EmailMessage(), "https://journal.example/1"
    message["Date"] = "Tue, 12 Mar 2024 00:20:00 +0100"
    page = f"<nav><a href='/2'>Séisme au Népal</a></nav><p>{FRENCH}</p>"
    message.add_related(page, "html", headers=[f"Content-Location: {url}"])
    [item] = read_file("a.mhtml", message.as_bytes())
    assert (item.text, item.url, item.published) == (FRENCH, url, None)


def nested(depth):
    return zipped({"a.zip": nested(depth - 1)}) if depth else LINE


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({"a.txt": " " * 20 * limits.MB}), "500 times"),
        (lambda: parquet(text=["a" * 500_000] * 200), "500 times"),
        (lambda: nested(5), "3 archives"),
        (lambda: zipped({"a.txt": FRENCH})[:-30], "cut-off"),
        (lambda: zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "office document"),
        (lambda: zipped({"xl/workbook.xml": "<"}), "not a readable workbook"),
        (lambda: parquet(text=["a"])[:-9], "not a readable Parquet"),
        (lambda: tarfile.TarInfo("a.txt").tobuf(), "a tar archive"),
        (lambda: pdf(), "OCR"),
        (lambda: pdf("a", password="x"), "password"),
    ],
)
def test_refusals(read_file, make, cause):
    assert cause in read_file("a", make())[-1].cause


def test_the_text_of_a_pdf(read_file):
    lines = "Séisme", "Un séisme de magnitude 6,1 a fait 12", "morts lundi à Sumatra."
    assert read_file("a.pdf", pdf(*lines))[0].text == f"Séisme\n\n{FRENCH}"


def test_a_pdf_that_is_locked_only_against_changes(read_file):
    content = pdf(FRENCH, password="", owner_password="x", algorithm="AES-128")
    assert read_file("a.pdf", content)[0].text == FRENCH


@pytest.mark.parametrize("subtype", ["plain", "html"])
@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1"])
def test_an_e_mail_and_its_attachments(read_file, subtype, charset):
    message = EmailMessage()
    message["Subject"], message["From"] = "Séisme", "Le Fil <fil@journal.example>"
    message["Date"] = "Tue, 12 Mar 2019 00:20:00 +0100"
    body = FRENCH.replace(" morts", "\nmorts")
    message.set_content(f"<p>{body}</p>" if subtype == "html" else body, subtype, charset)
    message.add_attachment(b"\0\0\0", "image", "png", filename="logo.png")
    message.add_attachment(LINE, "application", "json", filename="wire.jsonl")
    mail, attached = read_file("a.eml", message.as_bytes())
    assert mail == Document("a.eml", FRENCH, "Séisme", None, "2019-03-12T00:20:00+01:00", "Le Fil")
    assert (attached.id, attached.text) == ("a.eml/wire.jsonl:1", FRENCH)


SOUND = [
    zipped({"a.jsonl": LINE}),
    workbook([["text"], [FRENCH]]),
    parquet(text=[FRENCH]),
    pdf(FRENCH),
    b"MIME-Version: 1.0\nFrom: =?utf-8?q?a?= <a@b.example>\nDate: 1 Mar 2019 1:00\n\nText",
]


@given(st.sampled_from(SOUND), st.integers(0, 6000), st.binary(min_size=1, max_size=4))
def test_damaged_files_give_documents_or_errors(content, at, rubbish):
    at %= len(content)
    damaged = content[:at] + rubbish + content[at + len(rubbish) :]
    assert all(
        isinstance(item, Document | InputError) for item in read_stream(Stream("a", damaged))
    )


def test_unfinished_files_in_a_folder_are_passed_over(tmp_path):
    for name in ("a.txt", "b.txt.part", "c.crdownload", "d.tmp"):
        (tmp_path / name).write_text(name)
    assert [item.text for item in read(tmp_path)] == ["a.txt"]
