"""Feeds, agency dispatches and web archives."""

import io
import json

import pytest
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from spacy_seismic.document import Document

TITLE = "Séisme à Sumatra"
FIRST, SECOND = "La terre a tremblé hier.", "Le bilan est de 12 morts."
BODY = f"<p>{FIRST}</p><p/><p>Le bilan est\n de <b>12</b> <br/>morts.</p>"
WHEN = "2019-03-12T00:20:00+01:00"
LINK = "https://journal.example/1"

RSS = f"""<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel>
<title>Le Fil</title><link>https://journal.example/</link><language>fr-FR</language>
<item><title>{TITLE}</title><link>{LINK}</link><guid isPermaLink="false">41</guid>
<description>Résumé.</description><content:encoded><![CDATA[{BODY}]]></content:encoded>
<pubDate>mar., 12 mars 2019 00:20:00 +0100</pubDate></item></channel></rss>"""
ATOM = f"""<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="fr"><title>Le Fil</title>
<entry><id>urn:fil:41</id><title>{TITLE}</title><link href="{LINK}"/><updated>{WHEN}</updated>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">{BODY}</div></content>
</entry></feed>"""
NITF = f"""<nitf baselang="fr"><head><docdata><doc-id id-string="41" regsrc="Fil"/>
<date.issue norm="20190312T002000+0100"/></docdata></head><body><body.head><hedline>
<hl1>{TITLE}</hl1></hedline></body.head><body.content>{BODY}<p>ab/cd</p></body.content></body></nitf>"""
NEWSML = f"""<!DOCTYPE NewsML SYSTEM "absent.dtd"><NewsML><NewsItem><Identification>
<NewsIdentifier><ProviderId>fil</ProviderId><DateId>20190312</DateId><NewsItemId>41</NewsItemId>
<RevisionId>1</RevisionId></NewsIdentifier></Identification><NewsManagement>
<FirstCreated>20190312T002000+0100</FirstCreated>
<ThisRevisionCreated>20190313T090000+0100</ThisRevisionCreated></NewsManagement><NewsComponent>
<NewsLines><HeadLine>{TITLE}</HeadLine></NewsLines>
<DescriptiveMetadata><Language FormalName="FR"/></DescriptiveMetadata>
<ContentItem><DataContent>{BODY}</DataContent></ContentItem></NewsComponent></NewsItem></NewsML>"""
G2 = f"""<newsMessage xmlns="http://iptc.org/std/nar/2006-10-01/"><itemSet>
<newsItem guid="urn:photo"><itemMeta><itemClass qcode="ninat:picture"/></itemMeta></newsItem>
<newsItem guid="urn:fil:41" xml:lang="fr"><itemMeta><itemClass qcode="ninat:text"/>
<versionCreated>{WHEN}</versionCreated></itemMeta><contentMeta><headline>{TITLE}</headline>
</contentMeta><contentSet><inlineXML><html xmlns="http://www.w3.org/1999/xhtml"><body>
<h1>{TITLE}</h1>{BODY}</body></html></inlineXML></contentSet></newsItem></itemSet></newsMessage>"""
JSON_FEED = {
    "version": "https://jsonfeed.org/version/1.1",
    "language": "fr",
    "items": [{"id": LINK, "title": TITLE, "content_html": BODY, "date_published": WHEN}],
}
NINJS = {"uri": "urn:fil:41", "language": "fr"}
NINJS_1 = NINJS | {"versioncreated": WHEN, "headline": TITLE, "body_html": BODY}
NINJS_3 = NINJS | {
    "versionCreated": WHEN,
    "headlines": [{"role": "sub", "value": "Asie"}, {"role": "main", "value": TITLE}],
    "bodies": [{"contentType": "text/html", "value": BODY}],
}
SAMPLES = {
    "rss": (RSS, "https://journal.example/#41"),
    "atom": (ATOM, "urn:fil:41"),
    "nitf": (NITF, "nitf:Fil:41"),
    "newsml": (NEWSML, "urn:newsml:fil:20190312:41"),
    "g2": (G2, "urn:fil:41"),
    "json-feed": (json.dumps(JSON_FEED, indent=1), LINK),
    "ninjs-1": (json.dumps(NINJS_1), "urn:fil:41"),
    "ninjs-3": (json.dumps(NINJS_3, indent=1), "urn:fil:41"),
}


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1", "utf-16"])
@pytest.mark.parametrize("name", SAMPLES)
def test_each_format_gives_the_same_document(read_file, name, encoding):
    content, id = SAMPLES[name]
    [item] = read_file(name, content.encode(encoding))
    assert (item.id, item.title, item.lang, item.published) == (id, TITLE, "fr", WHEN)
    assert item.text == f"{FIRST}\n\n{SECOND}"


def test_a_revision_keeps_its_id_and_takes_its_own_date(read_file):
    [first] = read_file("a.xml", NEWSML)
    [second] = read_file("b.xml", NEWSML.replace("<RevisionId>1", "<RevisionId>2"))
    assert (second.id, second.published) == (first.id, "2019-03-13T09:00:00+01:00")


def test_a_dateline_opens_the_text(read_file):
    [item] = read_file(
        "a.xml", NEWSML.replace("<HeadLine>", "<DateLine>Padang -</DateLine><HeadLine>")
    )
    assert item.text.startswith(f"Padang - {FIRST}")


@pytest.mark.parametrize(
    ("link", "url"),
    [(LINK, LINK), ("/1", LINK), ("file:///notes.txt", None), ("javascript:go()", None)],
)
def test_only_web_links_are_kept(read_file, link, url):
    assert read_file("a.rss", RSS.replace(LINK, link))[0].url == url


def test_an_item_with_a_bad_date_is_reported_and_kept(read_file):
    french = RSS.replace("mar., 12 mars 2019", "01/02/2019")
    assert read_file("a.rss", french)[0].published == "2019-02-01T00:20:00+01:00"
    error, item = read_file("a.rss", french.replace("fr-FR", "en"))
    assert "ambiguous" in error.cause
    assert (item.title, item.published) == (TITLE, None)


def test_cut_off_files_are_reported(read_file):
    item, error = read_file("a.rss", RSS.removesuffix("</channel></rss>"))
    assert (item.title, error.cause) == (TITLE, "the feed is cut off")
    assert "not valid XML" in read_file("a.xml", NITF[:-20])[0].cause


@pytest.mark.parametrize("content", [RSS, NITF], ids=["rss", "nitf"])
@pytest.mark.parametrize("definition", ['"HIDDEN"', 'SYSTEM "note.txt"'])
def test_entities_are_not_resolved(read_file, tmp_path, content, definition):
    (tmp_path / "note.txt").write_text("HIDDEN")
    declared = f"<!DOCTYPE x [\n<!ENTITY e {definition}>\n]>\n"
    items = read_file("a.xml", declared + content.replace(TITLE, "&e;"))
    assert items
    assert "HIDDEN" not in repr(items)


def test_deep_nesting_is_refused(read_file):
    [error] = read_file("a.xml", NITF.replace(FIRST, "<b>" * 300 + "</b>" * 300))
    assert "depth" in error.cause


def archive(*responses, gzip):
    data = io.BytesIO()
    writer = WARCWriter(data, gzip=gzip)
    for status, content_type, body in responses:
        headers = StatusAndHeaders(status, [("Content-Type", content_type)], "HTTP/1.1")
        writer.write_record(
            writer.create_warc_record(LINK, "response", io.BytesIO(body), http_headers=headers)
        )
    return data.getvalue()


PAGE = ("200 OK", "text/html; charset=latin-1", f"<html><p>{FIRST}</p></html>".encode("latin-1"))


@pytest.mark.parametrize("gzip", [True, False])
def test_warc(read_file, gzip):
    others = ("404 Not Found", *PAGE[1:]), ("200 OK", "image/png", b"\0")
    items = read_file("a.warc", archive(*others, PAGE, gzip=gzip))
    assert items == [Document(LINK, FIRST, source="journal.example", url=LINK)]


def test_a_cut_off_warc(read_file):
    item, error = read_file("a.warc", archive(PAGE, PAGE, gzip=False)[:-20])
    assert (item.text, str(error)) == (FIRST, "a.warc#2: the record is cut off")


def test_an_endless_warc_header_is_refused_and_a_long_body_is_not(read_file):
    film = ("200 OK", "video/mp4", b"a" * (3 << 20))
    content = archive(film, PAGE, gzip=False) + b"WARC/1.0\r\nX: " + b"a" * (3 << 20)
    item, error = read_file("a.warc", content)
    assert (item.text, error.cause) == (FIRST, "a record's header is larger than the limit of 1 MB")


def test_a_feed_of_endless_tags_is_refused(read_file):
    [error] = read_file("a.xml", "<rss>" + "<a>" * 1_000_000)
    assert error.cause == "past the limit of 1,000,000 tags"


def test_a_warc_whose_line_ends_were_changed_is_reported(read_file):
    [error] = read_file("a.warc", archive(PAGE, gzip=False).replace(b"\r\n", b"\r"))
    assert error.cause == "not a valid WARC record"
