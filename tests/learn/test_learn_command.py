import json

import pytest
from typer.testing import CliRunner

from spacy_seismic.cli import app
from tests.learn.invented import recalls


@pytest.fixture(autouse=True)
def examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "recalls.txt").write_text(recalls(12))


def seismic(command):
    return CliRunner().invoke(app, command.split(), catch_exceptions=False)


def test_learn_then_extract(tmp_path):
    result = seismic("learn recalls.txt --out recall")
    assert result.exit_code == 0
    rows = {line.split()[0]: line.split() for line in result.stdout.splitlines()}
    assert rows["units"][1:3] == ["count", "12"]
    assert float(rows["all"][-1]) > 80
    (tmp_path / "news.txt").write_text(
        "On Friday, Quenby Ltd recalled 512 kettles from shops in Leeds."
    )
    record = json.loads(seismic(f"extract --lang en --scenario {tmp_path}/recall news.txt").stdout)
    assert record["events"][0]["units"]["value"] == 512


def test_a_bad_example_is_named_and_the_rest_is_learnt(tmp_path):
    (tmp_path / "bad.jsonl").write_text('{"text": "Orbis", "spans": [[0, 9, "maker"]]}')
    result = seismic("learn recalls.txt bad.jsonl missing.txt --out recall --learner tokens")
    assert result.exit_code == 1
    assert "bad.jsonl:1: bad offsets" in result.stderr
    assert "missing.txt: No such file" in result.stderr
    assert (tmp_path / "recall/meta.json").is_file()


def test_offsets_that_cut_a_word_are_named(tmp_path):
    (tmp_path / "cut.jsonl").write_text('{"text": "The Orbis firm", "spans": [[3, 8, "maker"]]}')
    result = seismic("learn recalls.txt cut.jsonl --out recall --learner tokens")
    assert result.exit_code == 1
    assert "cut.jsonl:1: offsets 4 to 8 cut a word ('Orbi')" in result.stderr


def test_a_folder_of_other_files_is_not_written_into(tmp_path):
    result = seismic("learn recalls.txt --out .")
    assert (result.exit_code, [file.name for file in tmp_path.iterdir()]) == (1, ["recalls.txt"])


def test_learning_again_keeps_edited_patterns_aside(tmp_path):
    seismic("learn recalls.txt --out recall --learner patterns")
    file = tmp_path / "recall/seismic_ruler/patterns.yml"
    file.write_text(edited := file.read_text().replace("kettles", "kettles | lamps"))
    result = seismic("learn recalls.txt --out recall --learner patterns")
    (kept,) = (tmp_path / "recall").glob("patterns-*.yml")
    assert kept.read_text() == edited != file.read_text()
    assert kept.name in result.stderr
    seismic("learn recalls.txt --out recall --learner patterns")
    assert len([*(tmp_path / "recall").glob("patterns-*.yml")]) == 1


def test_a_faulty_pattern_file_is_named(tmp_path):
    (tmp_path / "scenario.yml").write_text("name: x\nslots: {maker, units, product, town, date}")
    (tmp_path / "en.yml").write_text("rules: [{label: MAKER, match: (ltd}]")
    result = seismic("learn recalls.txt --out recall --scenario .")
    assert result.exit_code == 1
    assert "en.yml: not a pattern file (unbalanced" in result.stderr


@pytest.mark.parametrize(
    "options", ["--kernel parse", "--learner magic", "--lang qq", "--general no_such_pipeline"]
)
def test_a_wrong_call(options):
    assert seismic(f"learn recalls.txt --out recall {options}").exit_code == 2
