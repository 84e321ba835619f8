"""Feeds, dispatches and archives in the layouts of real services."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_seismic.collect import read
from spacy_seismic.collect.redaction import without_secrets
from tests.collect.test_news_formats import ATOM, FIRST, G2, NEWSML, NINJS_1, NINJS_3, NITF, RSS
from tests.collect.test_news_formats import SECOND as LAST

FILES = Path(__file__).parent.parent / "cases" / "files"
STORY = f"{FIRST}\n\n{LAST}"
CAPTION = "Des habitants devant leur maison, détruite par le séisme qui a fait 2 900 morts en 2023."


def case(name):
    return list(read(FILES / name))


def test_a_search_feed_s_ending_is_the_source():
    items = case("gnews-es.xml")
    assert len(items) == 12
    assert not any(item.text or item.source in item.title for item in items)
    assert (items[5].title, items[5].source) == (
        "Terremoto de magnitud 6,2 en Grecia",
        "Faro de Vigo",
    )


def test_a_link_that_changes_at_each_poll_gives_the_same_document():
    first = case("bing-poll-1.xml")
    assert first == case("bing-poll-2.xml")
    assert [(item.source, item.url) for item in first] == [
        ("one", "https://one.example/a"),
        ("two", "https://two.example/a"),
    ]


def test_a_search_that_names_no_publisher_gives_each_link_s_site(read_file):
    items = "".join(
        f"<item><title>Séisme de magnitude 6 , 1</title><link>https://www.{host}/a</link></item>"
        for host in ("one.co.uk", "two.co.uk")
    )
    found = read_file("a.rss", f"<rss><channel><title>Search</title>{items}</channel></rss>")
    assert [item.source for item in found] == ["one.co.uk", "two.co.uk"]
    assert found[0].title == "Séisme de magnitude 6,1"


def test_items_that_share_a_link_have_ids_of_their_own():
    assert len({item.id for item in case("same-link.xml")}) == 3


MEDIA = 'xmlns:media="http://search.yahoo.com/mrss/"'
PHOTO = f"""<NewsComponent><NewsComponent><Role FormalName="Caption"/><ContentItem>
<MediaType FormalName="Text"/><DataContent><p>{CAPTION}</p></DataContent></ContentItem>
</NewsComponent></NewsComponent>"""
IN_BODY = [
    f'<figure><img src="a"/><p>{CAPTION}</p></figure>',
    f'<p class="wp-caption-text">{CAPTION}</p>',
    f"<media><media-caption>{CAPTION}</media-caption></media>",
]


@pytest.mark.parametrize(
    "content",
    [
        ATOM.replace("<id>", f"<media:description {MEDIA}>{CAPTION}</media:description><id>"),
        NEWSML.replace("<ContentItem>", f"{PHOTO}<ContentItem>"),
        json.dumps(
            NINJS_3 | {"bodies": [*NINJS_3["bodies"]], "descriptions": [{"value": CAPTION}]}
        ),
        *(
            sample.replace(f"<p>{FIRST}", f"{caption}<p>{FIRST}")
            for sample in (RSS, ATOM, NITF, NEWSML, G2, f"<html><p>{FIRST}</p><p>{LAST}</p></html>")
            for caption in IN_BODY[: 2 if sample.startswith("<html") else 3]
        ),
    ],
    ids=lambda content: content[:8],
)
def test_a_caption_is_not_the_story(read_file, content):
    assert [item.text for item in read_file("a", content)] == [STORY]


@pytest.mark.parametrize(
    ("usable", "cancelled"),
    [
        (NEWSML, NEWSML.replace("<FirstC", '<Status FormalName="Canceled"/><FirstC')),
        (G2, G2.replace("<versionC", '<pubStatus qcode="stat:canceled"/><versionC')),
        (NITF, NITF.replace("<docdata", '<docdata management-status="canceled"')),
        (
            NITF,
            NITF.replace('"41"', '"42"').replace(
                "<docdata", '<docdata management-doc-idref="41" management-idref-status="canceled"'
            ),
        ),
        (json.dumps(NINJS_1), json.dumps({"uri": NINJS_1["uri"], "pubstatus": "canceled"})),
        (json.dumps(NINJS_3), json.dumps(NINJS_3 | {"pubStatus": "withheld"})),
    ],
    ids=["newsml", "g2", "nitf", "nitf-notice", "ninjs-1", "ninjs-3"],
)
def test_a_cancelled_dispatch_is_withdrawn_under_its_id(read_file, usable, cancelled):
    [story], [notice] = read_file("a", usable), read_file("b", cancelled)
    assert (story.withdrawn, notice.withdrawn, notice.id) == (False, True, story.id)


@pytest.mark.parametrize(
    ("dateline", "opening"),
    [
        ("2026-03-10 16:45:03 GMT+00:00", ""),
        ("2026-03-10T16:45:03.000Z", ""),
        ("20260310T164503+0100", ""),
        ("Padang, 10 mars 2026 16h45 GMT (Fil) -", "Padang, 10 mars 2026 (Fil) - "),
        ("PADANG, March 10, 4:45 p.m. EST", "PADANG, March 10 - "),
    ],
)
def test_a_timestamp_in_the_dateline_is_dropped(read_file, dateline, opening):
    for content in (
        G2.replace("<headline>", f"<dateline>{dateline}</dateline><headline>"),
        NEWSML.replace("<HeadLine>", f"<DateLine>{dateline}</DateLine><HeadLine>"),
    ):
        assert read_file("a.xml", content)[0].text == opening + STORY


@pytest.mark.parametrize(
    "wrapped",
    [
        {"_items": [NINJS_1], "_meta": {}},
        {"ninjs": NINJS_3},
        {"title": "Results", "items": [{"type": "picture", "versioncreated": "2019"}, NINJS_3]},
        {"data": {"items": [{"meta": {}, "item": NINJS_1}]}},
    ],
)
def test_wrapped_ninjs(read_file, wrapped):
    [item] = read_file("a.json", json.dumps(wrapped))
    assert (item.id, item.text) == ("urn:fil:41", STORY)


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("media-caption.xml", "a fait 14 morts lundi à Agadir."),
        ("newsml1-mislabelled.xml", "a fait 14 morts lundi à Béjaïa."),
        ("newsml1-css.xml", "a fait 14 morts lundi à Béjaïa."),
        ("ninjs-description.json", "killing 40 people, officials said."),
        ("warc-br.warc", "."),
        ("warc-upper.warc", "."),
    ],
)
def test_one_sentence_and_nothing_else(name, ending):
    [item] = case(name)
    assert item.text.endswith(ending)
    assert "magnitude" in item.text
    assert "\n" not in item.text


def test_latin_1_that_is_labelled_utf_8(read_file):
    content = f'<?xml version="1.0" encoding="utf-8"?>{NITF}'.encode("latin-1")
    assert read_file("a.xml", content)[0].title == "Séisme à Sumatra"


@pytest.mark.parametrize(
    ("address", "public"),
    [
        ("https://ana:p@ss@a.example/rss", "https://a.example/rss"),
        ("https://ana:p/s#s@a.example:81/rss", "https://a.example:81/rss"),
        ("https://a.example/rss?q=a&apiKey=S3&n=1", "https://a.example/rss?q=a&n=1"),
        ("https://a.example/n.jsonl?api_key=S3:12#2", "https://a.example/n.jsonl:12#2"),
        ("https://a.example/?access_token=S3: HTTP 404", "https://a.example/: HTTP 404"),
        ("https://a.example/?api-key=S3&X-Amz-Signature=S4&key=S5", "https://a.example/"),
        ("https://a.example/?url=https%3A%2F%2Fb.example%2F%3Ftoken%3DS3", "https://a.example/"),
        ("a.example/rss?password=S3", "a.example/rss"),
        ("https://a.example:81/@ana/story?keyword=quake&author=b&key=42", None),
        ("Is it safe? Write to ana@a.example", None),
    ],
)
def test_secrets_are_taken_out_of_an_address(address, public):
    assert without_secrets(address) == (public or address)


@given(st.text("abc0123-_.%=+/", min_size=1), st.sampled_from(["", "a=1&"]))
def test_no_key_survives(key, before):
    assert "KEY" not in without_secrets(f"see http://a.example/f?{before}token={key}KEY&z=2 now")


def test_no_secret_reaches_a_document_or_a_message(site):
    address = site.url.replace("//", "//ana:SECRET@")
    feed = RSS.replace("<link>https://journal.example/</link>", "")
    bodies = {"a": feed.replace("https://journal.example/1", "/1?token=SECRET"), "b": "A text."}
    bodies |= {"c": '{"text": "a"}\n{', "d": "<html><p>A page.</p></html>"}
    for path, body in bodies.items():
        site.routes[f"/{path}?api_key=SECRET"] = (200, {}, body.encode())
    site.routes["/e?api_key=SECRET"] = (400, {}, b"Error 400: Bad Request\n\nNo such key: SECRET")
    items = list(read(f"{address}/{path}?api_key=SECRET" for path in "abcde"))
    assert len(items) == 6
    assert "No such key" in items[-1].cause
    assert "SECRET" not in repr(items)
