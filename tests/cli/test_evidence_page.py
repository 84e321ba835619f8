import json
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from typer.testing import CliRunner

from spacy_seismic.cli import app

TEXT = (
    "A magnitude 6.1 earthquake struck near Padang on Monday, killing 12 people.\n\n"
    "In 2009, a magnitude 7.6 earthquake killed 1,100 people in the same region."
)


@pytest.fixture(autouse=True)
def news(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts = (TEXT, TEXT.replace("12 people", "47 people"))
    lines = (json.dumps({"text": text, "lang": "en", "published": "2031-03-04"}) for text in texts)
    Path("news.jsonl").write_text("\n".join(lines))


def extract(name):
    return CliRunner().invoke(app, ["extract", name, "--html", "page.html"]).exit_code


@pytest.mark.parametrize("content", [None, "{broken", '{"words": "no text"}'])
def test_a_run_that_reads_nothing_leaves_the_old_page(content):
    assert extract("news.jsonl") == 0
    old = Path("page.html").read_bytes()
    if content:
        Path("typo.jsonl").write_text(content)
    assert extract("typo.jsonl") == 1
    assert Path("page.html").read_bytes() == old


def test_each_value_links_to_its_words_under_its_events_heading():
    extract("news.jsonl")
    page = BeautifulSoup(Path("page.html").read_text("utf-8"), "lxml")
    for record, toll in zip(page.select("details"), ("12", "47"), strict=True):
        assert [heading.text for heading in record.select("h2")] == ["Event 1", "Event 2"]
        words = {link.text: record.select_one(link["href"]).text for link in record.select("dd a")}
        assert toll in words[toll] and "7.6" in words["7.6"] and words["2031-03-03"] == "Monday"
    ids = [mark["id"] for mark in page.select("[id]")]
    assert len(ids) == len(set(ids))
