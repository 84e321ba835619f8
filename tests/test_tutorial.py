"""docs/tutorial.md, followed from top to bottom."""

import doctest
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sysconfig
from pathlib import Path

import urllib3
from typer.testing import CliRunner

from spacy_seismic.cli import app

DOCS = Path(__file__).parent.parent / "docs"
BLOCKS = re.findall(r"^```(\w+)\n(.*?)^```", (DOCS / "tutorial.md").read_text("utf-8"), re.S | re.M)


def mark_one_text(arguments):
    command = [Path(sysconfig.get_path("scripts"), "seismic"), *arguments]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            api = re.search(r"http://127\S+", server.stderr.readline())[0] + "api"
            address = f"{api}/texts/{urllib3.request('GET', f'{api}/next').json()['key']}"
            day = re.search(r"\w+day", urllib3.request("GET", address).json()["text"])
            spans = [{"start": day.start(), "end": day.end(), "label": "date"}]
            saved = urllib3.request("POST", address, json={"relevant": True, "spans": spans})
            assert saved.status == 200
        finally:
            server.send_signal(signal.SIGKILL)  # what was saved must not need a clean exit


def run(line):
    command, _, output = line.partition(" > ")
    match shlex.split(command):
        case ["cp", "-r", source, copy]:
            shutil.copytree(DOCS.parent / source, copy)
        case ["cd", folder]:
            os.chdir(folder)
        case ["seismic", "annotate", *arguments]:
            mark_one_text(["annotate", *arguments])
        case ["seismic", *arguments]:
            result = CliRunner().invoke(app, arguments, catch_exceptions=False)
            assert result.exit_code == 0, result.output
            if output:
                Path(output).write_text(result.stdout, "utf-8")
            return result.output
        case _:
            raise ValueError(f"this test cannot run: {line}")


def test_the_tutorial(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printed = []
    for kind, block in BLOCKS:
        if kind == "sh":
            printed += map(run, block.splitlines())
        elif kind == "pycon":
            session = doctest.DocTestParser().get_doctest(block, {}, "tutorial", None, 0)
            assert not doctest.DocTestRunner().run(session).failed
        else:
            quoted = Path("scenario.yml" if kind == "yaml" else "examples.txt")
            assert block in quoted.read_text("utf-8")
    assert "Scores on 31 texts" in printed[-1]
    figures = json.loads(run("seismic score keys.jsonl records.jsonl --no-stages --json"))
    assert figures["slots"]["f"] >= 70
