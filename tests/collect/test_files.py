"""Text, JSON and tables, and what all inputs share."""

import csv
import gzip
import io
import json
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_seismic.collect import Stream, limits, read, read_stream
from spacy_seismic.collect.readers.jsonlines import json_lines
from spacy_seismic.collect.readers.tables import tables
from spacy_seismic.collect.streams import HEAD_BYTES, opened
from spacy_seismic.document import MAX_CHARACTERS, Document, InputError

TEXT = "Un séisme de magnitude 6,1 a secoué l’île."
LINE = json.dumps({"text": TEXT}, ensure_ascii=False)
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


def outline(items):
    return [item.text if isinstance(item, Document) else item.place for item in items]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Iğdır’da şiddetli deprem oldu, İzmir sallanmadı.", "cp1254"),
        ("Un séisme a secoué Siglufjörður et Þingvellir, en Islande.", "cp1252"),
    ],
)
def test_the_language_tells_two_windows_encodings_apart(read_file, text, encoding):
    assert outline(read_file("a.txt", text.encode(encoding))) == [text]
    assert outline(read_file("a.csv", f"id;text\n1;{text}\n".encode(encoding))) == [text]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(read_file, encoding, newline):
    def saved(*lines):
        return (newline.join(lines) + newline).encode(encoding)

    assert outline(read_file("a.txt", saved("Titre", "", TEXT))) == [f"Titre\n\n{TEXT}"]
    assert outline(read_file("a.jsonl", saved(LINE, "", LINE))) == [TEXT, TEXT]
    assert outline(read_file("a.csv", saved("id;text", f"1;{TEXT}", f"2;{TEXT}"))) == [TEXT, TEXT]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_long_gzipped_text(tmp_path, encoding):
    text = f"{TEXT}\n" * 10_000
    (tmp_path / "a.gz").write_bytes(gzip.compress(text.encode(encoding)))
    with opened(tmp_path / "a.gz") as stream:
        assert stream.text().read().splitlines() == text.splitlines()


def test_one_line_in_another_encoding_spoils_no_other(read_file):
    row = f"1;{TEXT}\n"
    content = b"id;text\n" + row.encode() + row.encode("cp1252") + row.encode()
    assert outline(read_file("a.csv", content)) == [TEXT] * 3


def test_fields_and_defaults(read_file):
    full = {"id": 7, "Lang": "FR-ca", "Titre": "T", "text": TEXT, "date": "25/02/2024"}
    items = read_file("a.jsonl", f"{json.dumps(full)}\n{LINE}", lang="es", published="2001-01-01")
    assert items == [
        Document("7", TEXT, "T", "fr", "2024-02-25"),
        Document("a.jsonl:2", TEXT, None, "es", "2001-01-01"),
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "cut', "not valid JSON"),
        ('"text"', "not a JSON object"),
        ('{"words": "T"}', 'no "text"'),
        ('{"text": 3}', "must be a string"),
        ('{"text": " "}', "empty"),
        ('{"text": "a", "published": "01/02/2024"}', "ambiguous"),
        pytest.param(json.dumps({"text": "a" * (MAX_CHARACTERS + 1)}), "1,000,000", id="long"),
        pytest.param("a" * (limits.MAX_LINE_BYTES + HEAD_BYTES), "16 MB", id="huge"),
        pytest.param('{"a":' * 100_000, "nested", id="deep"),
    ],
)
def test_a_bad_line_costs_only_itself(read_file, line, cause):
    items = read_file("a.jsonl", f"{LINE}\n{line}\n{LINE}")
    assert outline(items) == [TEXT, "a.jsonl:2", TEXT]
    assert cause in items[1].cause


@pytest.mark.parametrize("indent", [None, 2])
def test_json_array(read_file, indent):
    items = read_file("a.json", json.dumps([{"text": TEXT}] * 3, indent=indent))
    assert outline(items) == [TEXT] * 3
    assert len({item.id for item in items}) == 3


def test_a_broken_element_costs_only_itself(read_file):
    content = f'[\n  {LINE},\n  {{"text": oops}},\n  {LINE}\n]'
    assert outline(read_file("a.json", content)) == [TEXT, "a.json:3", TEXT]


def test_json_as_other_programs_write_it(read_file):
    content = '```json\n{"text": "a\tb \\ud83d \\ud83d\\ude00", "title": NaN}\n```\n'
    assert read_file("a.jsonl", content) == [Document("a.jsonl:2", "a\tb \ufffd 😀")]


def test_line_numbers_hold_across_blocks():
    content = "".join(f'{{"n": {number}}}\n' for number in range(1, 60_000)).encode()
    assert all(number == value["n"] for number, value in json_lines(Stream("a", content)))


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_table_as_a_spreadsheet_saves_it(separator):
    content = 'Quakes of May,,\n\n Time ,Depth/Km,\n,,\nnoon,"1\n2",\nTime,Depth/Km,\nlate\n'
    table = next(
        tables(Stream("a", content.replace(",", separator).encode()), ["time", "depth km"])
    )
    assert [(place, row["time"], row["depth km"]) for place, row in table.rows] == [
        ("a:5", "noon", "1\n2"),
        ("a:8", "late", ""),
    ]


def test_a_bad_row_costs_only_itself(read_file):
    items = read_file("a.csv", 'id,text\n1,"open\n2,b\n3,"c\nd"\n4,e,f\n5,g\n')
    assert outline(items) == ["a.csv:2", "b", "c\nd", "a.csv:6", "g"]


def test_unquoted_tables(read_file):
    assert outline(read_file("a.tsv", 'id\ttext\n1\t"Run" he said\n')) == ['"Run" he said']
    assert outline(read_file("a.csv", f"Text\n{TEXT}\n")) == [TEXT]
    assert outline(read_file("no-suffix", "id,text\n1,a\n")) == ["a"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b" \n", "empty"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "binary"),
        ("a.pdf", b"%PDF-1.7\n", "not a readable PDF"),
        ("a.csv", b"id,words\n1,a\n", '"text" column'),
        ("a.csv", b"a,b\n1,2\n", "no header"),
        ("a.xml", b"<invoice/>", "<invoice>"),
        ("a.gz", b"\x1f\x8bnonsense", "gzip"),
        pytest.param("a.txt", b"a " * limits.MAX_TEXT_BYTES, "4 MB", id="long"),
    ],
)
def test_unreadable_files(read_file, name, content, cause):
    [error] = read_file(name, content)
    assert error.place == name
    assert cause in error.cause


def test_a_cut_off_archive_gives_what_it_holds(read_file):
    whole = gzip.compress("".join(f'{{"text": "{n}"}}\n' for n in range(5000)).encode())
    *documents, error = read_file("a.jsonl.gz", whole[: len(whole) // 2])
    assert len(documents) > 2000
    assert "cut-off" in error.cause


def test_a_gzip_bomb_is_refused(read_file):
    items = read_file("a.jsonl.gz", gzip.compress(LINE.encode() + b"\n" + b" " * 40 * limits.MB))
    assert items[0].text == TEXT
    assert "500 times" in items[-1].cause


def test_folders(tmp_path):
    for name in ("b.txt", "a/z.txt", ".hidden", "Thumbs.db"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(name)
    (tmp_path / "a" / "loop").symlink_to(tmp_path)
    missing = tmp_path / "missing"
    assert outline(read([missing, tmp_path])) == [str(missing), "a/z.txt", "b.txt"]


words = st.text(st.characters(exclude_categories=["Cs", "Cc"], include_characters='\n"'))


@settings(derandomize=True, deadline=None)
@given(st.lists(words.map(lambda text: f"é{text}é"), min_size=1), st.sampled_from(",;\t"))
def test_texts_survive_tables_and_json(texts, separator):
    table = io.StringIO()
    csv.writer(table, delimiter=separator).writerows([("id", "text"), *enumerate(texts)])
    lines = "\n".join(json.dumps({"text": text}, ensure_ascii=False) for text in texts)
    for name, content in (("a.csv", table.getvalue()), ("a.jsonl", lines)):
        assert outline(read_stream(Stream(name, content.encode()))) == texts


STARTS = [
    *(b"", b"\xff\xfe", b"\x1f\x8b", b"id,text\n", b'{"text":', b'[{"bodies":', b"<html>"),
    *(b"<rss><channel><item>", b"<feed><entry>", b"<nitf>", b"<NewsML><NewsItem>", b"WARC/1.0\r\n"),
]
PARTS = [
    *(b'"', b",", b"\n", b"\r", b"\0", b"{", b"}", b"[", b"]", b"\\ud800", b"\xe9", b"null", b"1"),
    *(b"<p>", b"</p>", b"<title>", b"<link>http://[", b"&#0;", b"&#xD800;", b"&x;", b"<!--", b"a"),
    *(b"</item>", b"</nitf>", b"</NewsItem></NewsML>", b"Content-Length: 9\r\n", b"<h1>", b"\x0b"),
]


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.sampled_from(STARTS), st.lists(st.sampled_from(PARTS) | st.binary(max_size=4)))
def test_rubbish_gives_errors_or_sound_documents(start, parts):
    try:
        items = list(read_stream(Stream("a", start + b"".join(parts))))
    except InputError as error:
        items = [error]
    for item in items:
        values = asdict(item).values() if isinstance(item, Document) else item.args
        assert all(not value or isinstance(value.encode(), bytes) for value in values)


def test_blank_lines_in_a_table_raise_no_warning(read_file, caplog):
    [item] = read_file("a.csv", '\ufeff\ndate,text\n\n,"One.\n\nTwo."\n')
    assert (item.text, caplog.text) == ("One.\n\nTwo.", "")


@pytest.mark.parametrize("control", ["\x0b", "\x0c", "&#11;", "&#x0C;"])
def test_a_control_character_in_a_page_is_a_space(read_file, control):
    [item] = read_file("a.html", f"<html><h1>L&#39;Aquila{control}shakes</h1><p>{TEXT}</p></html>")
    assert (item.title, item.text) == ("L'Aquila shakes", TEXT)
