import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from spacy_seismic.cli import app
from spacy_seismic.document import Document
from spacy_seismic.web.annotation import session as coaching
from spacy_seismic.web.annotation.app import create_annotator
from spacy_seismic.web.annotation.example_file import ExampleFile, key_of
from tests.web.marking import FIRES, TUTORIAL, WILDFIRE, coach_for, mark, marks_in, settle

TEXT = "A fire near Faro burnt 60 hectares."
ADDRESS = f"/api/texts/{key_of(TEXT)}"
FARO = {"start": 12, "end": 16, "label": "place"}
MARKS = {"relevant": True, "spans": [FARO]}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "marked.jsonl"


@pytest.fixture
def client(path):
    return create_annotator(coach_for(path, [TEXT, TEXT])).test_client()


def test_a_restart_resumes_with_a_model_that_guesses(path):
    mark(first := coach_for(path), FIRES[:8])
    settle(first)
    settle(session := coach_for(path))
    progress, text = session.progress(), session.text(session.next_key())
    assert (len(progress["saved"]), progress["left"], progress["curve"][0][0]) == (8, 4, 8)
    [fire] = (fire for fire in FIRES[8:] if fire.text == text["text"])
    right = {(m.start, m.end, m.slot) for m in fire.marks}
    assert right & {(span["start"], span["end"], span["label"]) for span in text["spans"]}
    assert len(set(session.shortlist.chooser.doubts)) > 1


def test_the_score_goes_when_too_few_reports_are_left(path):
    mark(session := coach_for(path), FIRES[:2])
    settle(session)
    assert session.progress()["curve"]
    session.save(key_of(FIRES[0].text), False, [])
    settle(session)
    progress = session.progress()
    assert not progress["curve"] and {slot["f"] for slot in progress["slots"]} == {None}


def test_every_text_comes_once_past_the_shortlist(path, monkeypatch):
    monkeypatch.setattr(coaching, "SHORTLIST_TEXTS", 5)
    session, shown = coach_for(path), []
    while key := session.next_key():
        shown.append(key)
        session.save(key, False, []) if len(shown) % 2 else session.skip(key)
    assert sorted(shown) == sorted(key_of(fire.text) for fire in FIRES)
    session.unskip()
    assert session.next_key() in shown[1::2]


def test_marking_again_keeps_what_else_the_file_holds(client, path):
    other = {"text": "Rain in Oslo.", "relevant": False, "note": "mine"}
    old = {"id": "x", "text": TEXT, "by": "me", "entities": [[23, 25, "HECTARES"]]}
    path.write_text(f"\ufeff{json.dumps(old)}\r\n\r\n{json.dumps(other)}", "utf-8")
    path.chmod(0o600)
    assert client.post(ADDRESS, json=MARKS).json["left"] == 0
    first, second = map(json.loads, path.read_text().splitlines())
    spans = [FARO | {"text": "Faro"}]
    assert first == {"id": "x", "text": TEXT, "by": "me", "relevant": True, "spans": spans}
    assert second == other
    assert path.stat().st_mode & 0o777 == 0o600


def test_stated_values_survive_a_second_look(client, path):
    spans = [{"start": 23, "end": 25, "label": "hectares", "event": 2, "value": "60"}]
    client.post(ADDRESS, json={"relevant": True, "spans": spans})
    assert client.get(ADDRESS).json["spans"] == spans


@pytest.mark.parametrize(
    ("spans", "cause"),
    [
        ([FARO | {"end": 99}], "bad offsets"),
        ([FARO | {"start": -1}], "bad offsets"),
        ([FARO | {"label": "town"}], "undeclared slot"),
        ([FARO | {"event": 0}], "greater than"),
        ([FARO | {"start": "12"}], "integer"),
        ([], "has marks"),
    ],
)
def test_bad_marks_are_refused_and_the_file_stays(client, path, spans, cause):
    client.post(ADDRESS, json=MARKS)
    response = client.post(ADDRESS, json={"relevant": True, "spans": spans})
    assert response.status_code == 400 and cause in response.json["error"]
    assert marks_in(path) == [[("Faro", "place", 1)]]


def test_a_full_disk_loses_nothing(client, path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    client.post(ADDRESS, json=MARKS)
    monkeypatch.setattr(os, "fsync", full)
    response = client.post(ADDRESS, json={"relevant": False, "spans": []})
    assert response.status_code == 503 and "No space" in response.json["error"]
    assert marks_in(path) == [[("Faro", "place", 1)]]
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "http://other.test"}, {"Host": "other.test"}, {"Sec-Fetch-Site": "cross-site"}],
)
def test_other_sites_can_neither_read_nor_post(client, path, headers):
    assert client.get(ADDRESS, headers=headers).status_code == 403
    assert client.post(ADDRESS, json=MARKS, headers=headers).status_code == 403
    assert client.post(ADDRESS, data=json.dumps(MARKS)).status_code == 415
    assert marks_in(path) == []


@settings(max_examples=25)
@given(st.text(), st.text(), st.sampled_from([None, "Fire 🔥"]))
def test_offsets_hold_in_any_text(tmp_path_factory, before, after, title):
    path = tmp_path_factory.mktemp("any") / "marked.jsonl"
    start = len(before) + (len(title) + 2 if title else 0)
    spans = [{"start": start, "end": start + 4, "label": "place"}]
    ExampleFile(path, WILDFIRE).save(Document("a", f"{before}Faro{after}", title), True, spans)
    assert marks_in(path) == [[("Faro", "place", 1)]]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("marked.txt", "## id=a\nA fire.", "name a .jsonl file"),
        ("marked.jsonl", '{"text": "A fire."}\n', "marked.jsonl:1: no list"),
        ("marked.jsonl", '{"text": "A fire.", "spans": []}\n{"te', "marked.jsonl:2: not valid"),
    ],
)
def test_a_file_that_holds_something_else_is_left_alone(tmp_path, name, content, cause):
    (path := tmp_path / name).write_text(content)
    call = ["annotate", str(TUTORIAL / "news.jsonl"), "--examples", str(path), "--port", "0"]
    result = CliRunner().invoke(app, call)
    assert result.exit_code == 1 and cause in result.output
    assert path.read_text() == content


def test_a_text_too_long_to_mark_is_named(tmp_path, path):
    (book := tmp_path / "book.txt").write_text("A fire. " * 20_000)
    result = CliRunner().invoke(app, ["annotate", str(book), "--examples", str(path)])
    assert result.exit_code == 1
    assert "past the limit of 100,000" in result.output and "no text to mark" in result.output
