"""Pipelines that version 0.1 saved, with a user's own patterns, read as they did then.

`format_1/pipelines.zip` holds two. `recalls` was learnt from ten texts with a written rule, and its
learnt patterns were then edited. `quakes` is `seismic_en` with an added rule and an added word.
`expected.jsonl` is what that version found. Never write either file again.
"""

import json
import shutil
from pathlib import Path

import pytest
import spacy

from spacy_seismic.document import Document, fill_of
from spacy_seismic.extraction import Extractor

FOLDER = Path(__file__).with_name("format_1")
EXPECTED = [json.loads(line) for line in (FOLDER / "expected.jsonl").read_text().splitlines()]


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    shutil.unpack_archive(FOLDER / "pipelines.zip", folder)
    return folder


@pytest.mark.parametrize("name", ["recalls", "quakes"])
def test_it_finds_what_it_found_even_when_saved_again(released, tmp_path, name):
    spacy.load(released / name).to_disk(tmp_path)
    cases = [case for case in EXPECTED if case["pipeline"] == name]
    texts = [Document("a", case["text"], lang="en", published="2031-03-08") for case in cases]
    for folder in (released / name, tmp_path):
        for case, record in zip(cases, Extractor(folder).records(texts), strict=True):
            for wanted, event in zip(case["events"], record["events"], strict=True):
                assert {slot: fill_of(event, slot).get("value") for slot in wanted} == wanted


def test_its_slots_get_roles(released):
    quakes, recalls = (Extractor(released / name).scenario for name in ("quakes", "recalls"))
    assert (quakes.earthquakes, quakes.site, quakes.size) == (True, "location", "magnitude")
    assert (recalls.earthquakes, recalls.toll) == (False, "killed")


def test_a_format_from_a_later_release_is_refused(released, tmp_path):
    shutil.copytree(released / "recalls", tmp_path / "later")
    settings = tmp_path / "later/seismic_ruler/learnt.json"
    settings.write_text(json.dumps(json.loads(settings.read_text()) | {"format": 99}))
    with pytest.raises(ValueError, match="Upgrade spacy-seismic"):
        spacy.load(tmp_path / "later")
