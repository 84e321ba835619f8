import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from benchmarks import kills
from spacy_seismic.cli import app
from spacy_seismic.events import Store
from spacy_seismic.languages import installed
from spacy_seismic.monitor import SAMPLE
from tests.learn.invented import recalls

CATALOGUE, NEWS = (source.address for source in SAMPLE)
TEXTS = len(Path(NEWS).read_bytes().splitlines())


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def seismic(*arguments, status=0, **options):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False, **options)
    assert result.exit_code == status, result.stderr
    return result


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_monitor_and_cluster_find_the_same_events():
    seismic("monitor", NEWS, "--catalog", CATALOGUE, "--once")
    assert seismic("monitor", NEWS, "--once").stderr.startswith("0 new texts")
    rows = lines(seismic("export", "--format", "jsonl"))
    extracted = seismic("extract", NEWS).stdout
    records = lines(seismic("cluster", "-", "--catalog", CATALOGUE, input=extracted))
    assert {(r["cluster"], r.get("catalog_id")) for r in records if r["relevant"]} == {
        (row["id"], row["catalog"] and row["catalog"]["id"]) for row in rows
    }
    (peru,) = lines(seismic("export", "--format", "jsonl", "--catalog-id", "invented03"))
    assert peru["languages"] == sorted(installed())
    assert seismic("monitor", "--reanalyse", "--once").stderr.startswith("0 records changed")


def test_the_sample_and_the_user_s_news_never_share_a_store(tmp_path):
    assert "invented" in seismic("monitor", "--once").stderr
    assert list(tmp_path.iterdir()) == []
    Store("mine.db").close()
    assert "from 0 texts" in seismic("monitor", "--once", "--db", "mine.db").stderr
    seismic("monitor", "--once", "--db", "demo.db")
    assert "invented" in seismic("export", "--db", "demo.db").stderr
    assert "sample" in seismic("monitor", NEWS, "--once", "--db", "demo.db", status=1).stderr


def test_a_sources_file_is_told_from_a_text(tmp_path):
    (tmp_path / "feeds.txt").write_text(f"# mine\n{NEWS}\n")
    (tmp_path / "story.txt").write_text("Coffee prices ease.\n")
    assert f"{TEXTS + 1} new texts" in seismic("monitor", "feeds.txt", "story.txt", "--once").stderr


def test_a_bad_source_costs_only_itself():
    result = seismic("monitor", "absent.jsonl", NEWS, "--once", status=1)
    assert "absent.jsonl" in result.stderr
    assert f"{TEXTS} new texts" in result.stderr


def test_cluster_names_the_lines_that_are_not_records():
    good = {"id": "a", "text": "x", "relevant": True, "events": [{"magnitude": {"value": 5}}]}
    entries = [{"text": "a document"}, good, good | {"events": [{"magnitude": 5}]}]
    result = seismic("cluster", "-", input="\n".join(map(json.dumps, entries)), status=1)
    assert [line.split(": ")[0] for line in result.stderr.splitlines()] == ["stdin:1", "stdin:3"]
    assert [record["id"] for record in lines(result)] == ["a"]


def test_export_makes_no_store(tmp_path):
    assert "no such store" in seismic("export", status=1).stderr
    seismic("export", "--format", "xls", status=2)
    seismic("export", "--since", "2020-01-02", "--until", "2020-01-01", status=2)
    assert list(tmp_path.iterdir()) == []


DIES_BEFORE_ITS_SECOND_COMMIT = """
import os
from spacy_seismic.cli import app
from spacy_seismic.events import Store
from spacy_seismic.monitor import shared_store

def add_and_die(store, records, add=Store.add):
    new = add(store, records)
    if store.text_count() > new:
        os._exit(9)
    return new

shared_store.BATCH_TEXTS, Store.add = 22, add_and_die
app(["monitor", "news", "--once", "--db", "killed.db"])
"""


def test_a_killed_monitor_loses_and_doubles_nothing():
    killed, calm = Path("killed.db"), Path("calm.db")
    kills.write_news(Path("news"), 70)
    assert subprocess.run([sys.executable, "-c", DIES_BEFORE_ITS_SECOND_COMMIT]).returncode == 9
    assert len(kills.stored(killed)) == 22
    for db in (killed, calm):
        seismic("monitor", "news", "--once", "--db", db.name)
    assert len(kills.stored(killed)) == 70
    assert kills.events(killed) == kills.events(calm)


def test_a_store_remembers_its_learnt_scenario(tmp_path, monkeypatch):
    (tmp_path / "recalls.txt").write_text(recalls(12))
    seismic("learn", "recalls.txt", "--out", "recall", "--learner", "patterns")
    story = "On Friday, Quenby Ltd recalled {} kettles from shops in Leeds."
    for units in (512, 731):
        (tmp_path / f"{units}.txt").write_text(story.format(units))
    seismic("monitor", "512.txt", "--once", "--scenario", "recall")
    monkeypatch.chdir("recall")
    later = seismic("monitor", "../731.txt", "--once", "--db", "../seismic.db")
    assert "from 2 texts" in later.stderr


def test_a_dead_catalogue_costs_only_its_links(site):
    record = json.dumps({"id": "a", "text": "x", "relevant": True, "events": []})
    result = seismic("cluster", "-", "--catalog", f"{site.url}/gone", input=record, status=1)
    assert "404" in result.stderr
    assert "cluster" in lines(result)[0]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"published": "11/03/2019"}, "YYYY-MM-DD"),
        ({"relevant": "false"}, "true, false"),
        ({"events": [{"magnitude": {"value": "5,8"}}]}, "a number"),
        ({"events": [{"date": {"value": "11 Mar 2019"}}]}, "YYYY-MM-DD"),
    ],
)
def test_cluster_takes_no_respelt_value_for_unknown(change, cause):
    good = {"text": "x", "relevant": True, "events": [{"date": {"value": "XXXX-05-12"}}]}
    result = seismic(
        "cluster", "-", input="\n".join(map(json.dumps, [good, good | change])), status=1
    )
    assert (len(lines(result)), cause in result.stderr) == (1, True)
