import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_seismic.document import Document
from spacy_seismic.events.store.database import quake_scenario
from spacy_seismic.learn.inline import Article, Mark, read_inline
from spacy_seismic.learn.inline_writer import write_inline
from tests.web.news import id_of, story

SCENARIO = quake_scenario()


@pytest.fixture
def exported(client, tmp_path):
    def read():
        (path := tmp_path / "examples.txt").write_bytes(client.get("/api/training").data)
        articles = list(read_inline(path, SCENARIO))
        assert all(isinstance(article, Article) for article in articles), articles
        return articles

    return read


def marked(article, label):
    marks = (mark for mark in article.marks if mark.label == label)
    return [(article.text[m.start : m.end], m.slot, m.value) for m in marks]


def test_a_dismissal_gives_negatives_until_it_is_undone(store, exported):
    event = id_of(store, "Padang")
    store.dismiss(event)
    assert [(a.relevant, a.marks, a.event) for a in exported()] == [(False, [], event)] * 2
    store.dismiss(event, False)
    assert exported() == []


def test_a_correction_moves_the_mark_and_spares_an_earlier_toll(store, exported):
    store.correct(id_of(store, "Padang"), "deaths", "1150")
    (article,) = exported()
    assert marked(article, "DAMAGES") == [("140 dead", None, None), ("1,150", "deaths", 1150)]
    assert marked(article, "DATE") == [("Tuesday", "date", "2026-03-10")]
    assert marked(article, "LOCATION") == [("Padang", "location", None)]
    assert article.answers == {"country": ["ID"]}
    assert (article.document.lang, article.document.published[:10]) == ("en", "2026-03-11")


def test_a_value_that_no_text_states_goes_in_the_header(store, exported):
    store.correct(id_of(store, "Rieti"), "magnitude", "4.4")
    (article,) = exported()
    assert marked(article, "MAGNITUDE") == [("magnitude 4.1", None, None)]
    assert article.answers["magnitude"] == ["4.4"]


def test_a_number_that_may_mean_something_else_is_not_marked(store, exported):
    store.add([story("Van", "2026-05-10", "It shook for 10 seconds.")])
    store.correct(id_of(store, "Van"), "deaths", "10")
    (article,) = exported()
    assert (marked(article, "DAMAGES"), article.answers["deaths"]) == ([], ["10"])


def test_an_emptied_slot_is_unmarked_in_every_text(store, exported):
    store.correct(id_of(store, "Padang"), "deaths", None)
    unmarked = [[("12 dead", None, None)], [("140 dead", None, None)]]
    assert [marked(article, "DAMAGES") for article in exported()] == unmarked


def test_a_restored_text_is_a_positive(store, exported):
    store.restore(store.filtered_texts().items[0]["text_id"])
    assert [(a.relevant, a.document.title) for a in exported()] == [
        (True, "A political earthquake")
    ]


prose = st.lists(
    st.sampled_from([*"ab é#|[]{}=,@\n\r\x1c\u2028", "{M}", "## ", "[a|deaths]"]), max_size=20
).map("".join)


@given(title=prose, before=prose, inside=prose, after=prose)
def test_any_text_reads_back_as_one_article_with_its_mark(
    tmp_path_factory, title, before, inside, after
):
    article = Article(Document("a 1", f"{before}X{inside}Y{after}", title or None))
    start = article.text.index("X")
    article.marks = [Mark(start, article.text.index("Y") + 1, "DAMAGES", "deaths", 1, 3)]
    path = tmp_path_factory.getbasetemp() / "written.txt"
    path.write_text(write_inline(article), "utf-8")
    (read,) = read_inline(path, SCENARIO)
    (mark,) = read.marks
    assert (read.text[mark.start], read.text[mark.end - 1]) == ("X", "Y")
    assert (mark.slot, mark.event, mark.value) == ("deaths", 1, 3)
    assert bool(read.document.title) == bool(title.strip())
