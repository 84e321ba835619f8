import json

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import DocBin

from spacy_seismic.document import InputError
from spacy_seismic.learn.examples import annotated_doc
from spacy_seismic.learn.formats import read_examples
from spacy_seismic.scenario import Scenario

SCENARIO = Scenario.from_dict({"name": "x", "slots": {"maker": {}, "units": {"type": "count"}}})
TEXT = "Café Orbis recalled twelve kettles."
INLINE = "## id=a\n[Café Orbis|maker] recalled [twelve|units] kettles.\n"
MARKS = [("Café Orbis", "maker"), ("twelve", "units")]


def read(path, content, scenario=SCENARIO):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return list(read_examples([path], scenario))


def marked(article):
    return [(article.text[mark.start : mark.end], mark.slot) for mark in article.marks]


@pytest.mark.parametrize(
    "content",
    [
        INLINE,
        INLINE.encode("cp1252"),
        INLINE.encode("utf-16"),
        INLINE.replace("\n", "\r"),
        "\n\n  " + INLINE.replace("maker", "Maker").replace("id=a", "Relevant=Yes"),
        INLINE.partition("\n")[2],
    ],
)
def test_inline_marks_as_people_save_them(tmp_path, content):
    (article,) = read(tmp_path / "a.txt", content)
    assert (article.text, marked(article)) == (TEXT, MARKS)


@pytest.mark.parametrize(
    "fields",
    [
        {
            "spans": [
                {"start": 0, "end": 10, "label": "maker"},
                {"start": 20, "end": 26, "label": "units"},
            ]
        },
        {"entities": [[0.0, "11", "MAKER"], [19, 26, "UNITS"]]},
    ],
)
@pytest.mark.parametrize("scenario", [SCENARIO, None])
def test_offsets(tmp_path, fields, scenario):
    (article,) = read(tmp_path / "a.jsonl", json.dumps({"text": TEXT} | fields), scenario)
    assert marked(article) == MARKS


def test_a_span_gives_its_event_and_value(tmp_path):
    span = {"start": 20, "end": 26, "label": "units", "event": 2, "value": 12}
    (article,) = read(tmp_path / "a.jsonl", json.dumps({"text": TEXT, "spans": [span]}))
    assert (article.marks[0].event, article.marks[0].value) == (1, 12)


def test_a_docbin_gives_its_entities_and_span_groups(tmp_path):
    doc = spacy.blank("xx")(TEXT)
    doc.ents = [doc.char_span(0, 10, "MAKER")]
    doc.spans["sc"] = [doc.char_span(20, 26, "units")]
    (article,) = read(tmp_path / "a.spacy", DocBin(docs=[doc]).to_bytes())
    assert marked(article) == MARKS
    assert str(read(tmp_path / "a.spacy", "text")[0]).endswith("a.spacy: not a DocBin")


@pytest.mark.parametrize(
    ("span", "cause"),
    [
        ([0, 99, "maker"], "bad offsets 0 to 99"),
        ([5, 5, "maker"], "bad offsets"),
        ([0.5, 4, "maker"], "bad offsets"),
        ([4, 5, "maker"], "they hold ' '"),
        ({"start": 1, "end": 5, "label": "maker", "text": "Café"}, "they hold 'afé '"),
        ([0, 4, "buyer"], "undeclared slot or label 'buyer'"),
        ({"start": 0, "end": 4, "label": "units", "value": "many"}, "'many' is no count"),
        ({"start": 0}, "a span has a start, an end and a label"),
    ],
)
def test_a_bad_span_is_named_by_its_line_and_the_rest_is_read(tmp_path, span, cause):
    lines = [json.dumps({"text": TEXT, "spans": spans}) for spans in ([], [span], [])]
    _, error, last = read(tmp_path / "a.jsonl", "\n".join(lines))
    assert error.place.endswith("a.jsonl:2")
    assert cause in error.cause
    assert last.text == TEXT


def test_an_undeclared_inline_slot_is_named_by_its_line(tmp_path):
    _, error = read(tmp_path / "a.txt", INLINE + "## id=b\nFine.\n[Orbis|buyer] paid.\n")
    assert str(error).endswith("a.txt:5: undeclared slot or label 'buyer'")


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 40) | st.sampled_from(["maker", "", "a=b", "@"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["start", "end", "label", "event", "value"]), inner)
    ),
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(JSON, st.text("[]|@=,#{}M1 \nmaker", max_size=40))
def test_any_input_gives_sound_marks_or_an_error(tmp_path_factory, spans, inline):
    folder = tmp_path_factory.getbasetemp()
    items = read(folder / "any.jsonl", json.dumps({"text": TEXT, "spans": spans}), None)
    for item in items + read(folder / "any.txt", inline, None):
        if not isinstance(item, InputError):
            assert all(0 <= mark.start < mark.end <= len(item.text) for mark in item.marks)


def test_a_docbin_of_annotated_docs_gives_its_marks_back(tmp_path):
    (tmp_path / "a.txt").write_text(
        "## published=2031-03-08\n[Acme|maker] recalls [two|units=2] lamps. {S}[Bo|maker@2] did.\n"
        "## relevant=no\nI recall a lamp."
    )
    articles, nlp = list(read_examples([tmp_path / "a.txt"], SCENARIO)), spacy.blank("en")
    docs = [annotated_doc(nlp, article) for article in articles]
    DocBin(docs=docs, store_user_data=True).to_disk(tmp_path / "a.spacy")
    again = list(read_examples([tmp_path / "a.spacy"], SCENARIO))
    for name in ("relevant", "marks", "segments", "text"):
        assert [getattr(a, name) for a in again] == [getattr(a, name) for a in articles]
    assert again[0].document.published == "2031-03-08"
