"""`--relevant-only` gives the relevant records of a full run, whatever the input's spelling."""

import json
import unicodedata
from html.entities import codepoint2name

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from spacy_seismic import identify, languages
from spacy_seismic.cli import app
from spacy_seismic.collect.pieces import Page
from spacy_seismic.collect.readers import pages
from spacy_seismic.extraction.parallel import Job, extractor
from spacy_seismic.paths import ASSETS

SAMPLE = ASSETS / "sample" / "news.jsonl"
# The one word for the event is in braces.
REPORTS = {
    "fr": "Un {séisme} de magnitude 6,1 a fait douze morts lundi à Agadir, selon les autorités.",
    "es": "Un {temblor} de magnitud 6,1 dejó doce muertos el lunes en Arequipa, según el gobierno.",
    "en": "A magnitude 6.1 {earthquake} killed twelve people in Izmir on Monday, officials said.",
    "tr": "Malatya'da pazartesi günü 6,1 büyüklüğünde bir {sarsıntı} oldu, 12 kişi yaralandı.",
}
OTHER_NEWS = "Le conseil municipal a voté lundi le budget des écoles, après un long débat."


def records(*arguments):
    result = CliRunner().invoke(app, ["extract", *map(str, arguments)])
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def write(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


@pytest.mark.parametrize("options", [[], ["--archive"], ["--scenario", "aviation"]])
@pytest.mark.parametrize("stated", [True, False])
def test_the_sample(tmp_path, stated, options):
    rows = [json.loads(line) for line in SAMPLE.read_text("utf-8").splitlines()]
    rows.append({"text": "A Boeing 737 of Lion Air crashed near Jakarta on Monday, killing 189."})
    news = write(tmp_path / "news.jsonl", rows if stated else [r | {"lang": None} for r in rows])
    relevant = [record for record in records(news, *options) if record["relevant"]]
    assert relevant
    assert records(news, "--relevant-only", *options) == relevant


def test_other_news_is_neither_identified_nor_cleaned(tmp_path, monkeypatch):
    monkeypatch.delattr(pages, "read_page")
    monkeypatch.delattr(identify, "_national_languages")
    write(tmp_path / "wire.jsonl", [{"text": OTHER_NEWS}])
    item = f"<item><title>Budget</title><description>{OTHER_NEWS * 3}</description></item>"
    feed = f"<rss><channel><language>fr</language>{item}</channel></rss>"
    (tmp_path / "feed.xml").write_text(feed, "utf-8")
    page = f"<html><script>var tags = ['séisme']</script><p class='quake'>{OTHER_NEWS}</p></html>"
    (tmp_path / "page.html").write_text(page, "utf-8")
    assert records(tmp_path, "--relevant-only") == []


def test_a_link_to_another_story_does_not_have_the_article_extracted(monkeypatch):
    monkeypatch.delattr(pages, "_article")
    page = f"<h1>Budget</h1><nav><a href='/1'>Séisme au Maroc</a></nav><p>{OTHER_NEWS}</p>"
    assert Page("page", page.encode()).parse(extractor("seismic").could_name_event) == []


def test_a_withdrawal_is_kept(tmp_path):
    news = write(tmp_path / "n.jsonl", [{"uri": "a", "headline": "Kill", "pubstatus": "canceled"}])
    assert [record["withdrawn"] for record in records(news, "--relevant-only")] == [True]


def named(letter):
    return f"&{codepoint2name[ord(letter)]};" if ord(letter) in codepoint2name else letter


SPELLINGS = [
    str,
    str.upper,
    named,
    lambda letter: f"&#{ord(letter)};",
    lambda letter: f"&#X{ord(letter):X};",
    lambda letter: f"&amp;#{ord(letter)};",
    lambda letter: unicodedata.normalize("NFD", letter),
    lambda letter: f"<span title='a > b'>{letter}</span>",
    lambda letter: f"{letter}<!-- <script> -->",
    lambda letter: f"{letter}<wbr>&shy;",
    lambda letter: f"{letter}\u200b",
]
LAYOUTS = [
    "<body><p>Menu</p><article><p>{}</p></article></body>",
    "<div a=b c = '>' d=\"<!--\"><i><a href=\"x\" title='<script>'></a></i></DIV><p>{}</p>",
    "<TITLE>The <script> tag</TITLE><BODY><P>{}",
    "<script src='a.js'/><style>p {{}}</style><body><p>1 < 2</p><p>{}</p><script></script>",
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "windows-1252", "iso-8859-9", "gb18030", "ascii"]


def assert_nothing_is_lost(page):
    """Returns whether there was something to lose."""
    pieces = [Page("page", page)]
    lines = Job().run(pieces)[0].splitlines(keepends=True)
    relevant = b"".join(line for line in lines if json.loads(line)["relevant"])
    assert Job(relevant_only=True).run(pieces)[0] == relevant
    return bool(relevant)


@settings(max_examples=120, derandomize=True, deadline=None)
@given(st.data())
def test_no_page_is_lost_to_its_encoding_entities_or_case(data):
    lang = data.draw(st.sampled_from([code for code in REPORTS if code in languages.installed()]))
    before, word, after = REPORTS[lang].replace("}", "{").split("{")
    word = "".join(data.draw(st.sampled_from(SPELLINGS))(letter) for letter in word)
    encoding = data.draw(st.sampled_from(ENCODINGS))
    body = data.draw(st.sampled_from(LAYOUTS)).format(before + word + after)
    page = f"<html><meta charset='{encoding}'>{body}".encode(encoding, "xmlcharrefreplace")
    assert_nothing_is_lost(page)


FRENCH = REPORTS["fr"].replace("{", "").replace("}", "")
TOLL = "<p>Douze personnes sont mortes lundi à Agadir, où la magnitude a atteint 6,1.</p>"
LINKED_DATA = json.dumps({"@type": "NewsArticle", "articleBody": f"{FRENCH} {OTHER_NEWS}"})


@pytest.mark.parametrize(
    "page",
    [
        f"<p>{FRENCH}</p>",
        f"<head><meta property='og:title' content='S&eacute;isme au Maroc'></head>{TOLL}",
        f"<head><script type='application/ld+json'>{LINKED_DATA}</script></head><body></body>",
        "<h1>M 6.1 - 20 km S of Izmir, Turkey</h1><p>Time 2024-03-04 10:12:00 UTC, depth 10 km</p>",
    ],
)
def test_wherever_the_cleaner_finds_the_word(page):
    assert assert_nothing_is_lost(f"<html>{page}</html>".encode())


@pytest.mark.parametrize("start", ["<", "<a b=", "<a b='", "<script ", "<meta ", "<!--", "\\", "&"])
def test_broken_markup_is_screened_in_one_pass(start):
    assert Page("page", start.encode() * 200_000).parse(extractor("seismic").could_name_event) == []
