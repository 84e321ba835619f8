"""What holds of a process from its start to its end."""

import json
import os
import signal
import subprocess
import sys
from collections import deque
from itertools import islice
from pathlib import Path

import pytest
from typer.testing import CliRunner

from benchmarks import growth
from spacy_seismic import extraction
from spacy_seismic.cli import app
from spacy_seismic.events import Store
from spacy_seismic.places import gazetteer
from tests.cli.test_extract import BIN, PIPES, STORY, extract, line, running
from tests.waiting import PATIENCE_SECONDS, wait_until

BUFFERED = os.environ | {"PYTHONUNBUFFERED": ""}


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_help_loads_neither_spacy_nor_the_gazetteer():
    command = [sys.executable, "-X", "importtime", BIN / "seismic", "--help"]
    told = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in told.splitlines()}
    assert "typer" in imported
    assert imported.isdisjoint({"spacy", "numpy", "flask", "spacy_seismic.places"})


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
def test_the_monitor_stores_a_live_pipe_at_once_and_ctrl_c_is_quiet():
    with running("seismic", "monitor", "-", "--port", 0, stdin=subprocess.PIPE, **PIPES) as process:
        assert b"dashboard" in process.stderr.readline()
        process.stdin.write(line("Bonjour", lang="fr").encode())
        process.stdin.flush()
        with Store("seismic.db") as store:
            wait_until(store.text_count)
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE_SECONDS) in (0, 130)
        assert process.stderr.read() == b""


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_told_once():
    Store("seismic.db").close()
    with open("/dev/full", "wb") as full:
        command = [BIN / "seismic", "export"]
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, env=BUFFERED)
    assert (result.returncode, result.stderr) == (1, b"seismic: No space left on device\n")


def test_new_names_and_numbers_leave_the_vocabulary_level(monkeypatch):
    monkeypatch.setattr("spacy_seismic.extraction.extractor.WARM_UP_TEXTS", 50)
    extractor, sizes = extraction.Extractor(), []
    records = extractor.records(growth.stream(quakes_in_100=100))
    for _ in range(2):
        deque(islice(records, 100), 0)
        sizes.append(len(extractor.pipeline("fr").vocab.strings))
    assert sizes[0] == sizes[1]


def test_the_three_pipelines_share_one_gazetteer(analyse):
    for lang, word in (("fr", "Séisme à"), ("en", "Earthquake in"), ("es", "Terremoto en")):
        assert "Agadir" in [ent.text for ent in analyse(lang, f"{word} Agadir").ents]
    assert gazetteer.table.cache_info().misses == 1


def test_yesterday_in_a_feed_counts_from_the_writer_s_day():
    Path("feed.xml").write_text(
        "<rss><channel><language>fr</language><item>"
        "<pubDate>mar., 12 mars 2019 00:20:00 +0100</pubDate>"
        f"<description>{STORY.format(14).replace('lundi', 'hier')}</description>"
        "</item></channel></rss>",
        "utf-8",
    )
    assert json.loads(extract("feed.xml").stdout)["events"][0]["date"]["value"] == "2019-03-11"


def test_a_name_that_the_output_s_encoding_lacks_is_escaped():
    key = {"id": "東", "relevant": True, "slots": {"magnitude": [5]}}
    record = {"id": "東", "text": "x", "relevant": True, "events": [{"magnitude": {"value": 6}}]}
    Path("keys").write_text(json.dumps(key))
    arguments = ["score", "keys", "-", "--errors", "--no-stages"]
    result = CliRunner(charset="cp1252").invoke(app, arguments, input=json.dumps(record))
    assert (result.exit_code, result.stdout.split()[0]) == (0, "\\u6771")
