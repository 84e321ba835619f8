import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from rich.console import Console
from typer.testing import CliRunner

from spacy_seismic.cli import app
from spacy_seismic.cli.record_table import table_of
from spacy_seismic.collect import read
from spacy_seismic.document import MAX_CHARACTERS
from spacy_seismic.extraction.parallel import extractor
from spacy_seismic.highlight import highlight, mark_up
from tests.waiting import PATIENCE_SECONDS, wait_until

BIN = Path(sys.executable).parent
STORY = "Un séisme de magnitude 5,8 a fait {} morts lundi à Agadir."
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def line(text, **fields):
    return json.dumps({"text": text, "lang": "fr", "published": "2019-03-11"} | fields) + "\n"


def archive(count, first=0):
    filler = "Le conseil municipal a voté le budget. " * 40
    return "".join(line(filler if n % 10 else STORY.format(n)) for n in range(first, first + count))


def extract(*arguments, **options):
    return CliRunner().invoke(app, ["extract", *map(str, arguments)], **options)


def records(output):
    return [json.loads(written) for written in output.splitlines()]


@contextmanager
def running(*command, **options):
    with subprocess.Popen([BIN / command[0], *map(str, command[1:])], **options) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_bad_lines_are_reported_and_the_rest_is_read():
    good = line(STORY.format(14))
    Path("a.jsonl").write_text(good + line("a" * (MAX_CHARACTERS + 1)) + "{oops\n" + good)
    result = extract("a.jsonl")
    assert [record["id"] for record in records(result.stdout_bytes)] == ["a.jsonl:1", "a.jsonl:4"]
    assert [told.split(": ")[0] for told in result.stderr.splitlines()] == [
        "a.jsonl:2",
        "a.jsonl:3",
    ]
    assert result.exit_code == 1


def test_defaults_and_skipped_languages():
    given = json.dumps({"text": STORY.format(14)}) + "\n" + line("Guten Tag", lang="de")
    result = extract("-", "--lang", "FR", "--published", "12 mars 2019", input=given)
    first, second = records(result.stdout_bytes)
    assert (first["lang"], first["published"], second["relevant"]) == ("fr", "2019-03-12", None)
    assert (result.exit_code, result.stderr) == (
        0,
        "Skipped 1 in languages that are not read: de 1\n",
    )


@pytest.mark.parametrize(
    "options",
    ["--scenario none", "--published 01/02/2024", "--lang 123", "--jobs 0", "--out folder"],
)
def test_wrong_calls(options):
    result = extract("a.txt", *options.split())
    assert (result.exit_code, result.stdout) == (2, "")


def test_jobs_keep_the_order_and_write_utf_8_in_any_locale():
    Path("a.jsonl").write_text(archive(600))
    Path("b.html").write_text(f"<html lang='fr'><p>{STORY.format(3)}</p></html>", "utf-8")
    command = [BIN / "seismic", "extract", ".", "--jobs", "2"]
    with open("z.jsonl", "wb") as output:  # in the folder that is being read
        subprocess.run(
            command, stdout=output, env=os.environ | {"PYTHONIOENCODING": "ascii"}, check=True
        )
    expected = extractor("seismic").records(read(["./a.jsonl", "./b.html"]))
    assert records(Path("z.jsonl").read_bytes()) == json.loads(json.dumps(list(expected)))


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_live_pipe_is_answered_at_once_and_ctrl_c_is_quiet(jobs):
    options = PIPES | {"stdin": subprocess.PIPE, "start_new_session": True}
    with running("seismic", "extract", "-", "--jobs", jobs, **options) as process:
        process.stdin.write(line("Guten Tag", lang="de").encode())
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["id"] == "stdin:1"
        os.killpg(process.pid, signal.SIGINT)
        assert (process.wait(PATIENCE_SECONDS), process.stderr.read()) == (130, b"")


CTRL_C_THAT_WAKES_NO_READ = """
import _thread, os, threading, time
from spacy_seismic.cli import app

def interrupt():
    while not os.path.exists("reading"):
        time.sleep(0.2)
    _thread.interrupt_main()

threading.Thread(target=interrupt, daemon=True).start()
app(["extract", "-"])
"""
CTRL_C_AS_EACH_PROCESS_STARTS = """
import os, signal
from spacy_seismic.cli import app
os.register_at_fork(after_in_child=lambda: os.kill(os.getpid(), signal.SIGINT))
app(["extract", "a.jsonl", "--jobs", "2"])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
def test_ctrl_c_is_heard_though_it_comes_just_as_a_read_starts():
    command = (sys.executable, "-c", CTRL_C_THAT_WAKES_NO_READ)
    with running(*command, stdin=subprocess.PIPE, **PIPES) as process:
        process.stdin.write(line("Guten Tag", lang="de").encode())
        process.stdin.flush()
        process.stdout.readline()
        Path("reading").touch()
        assert process.wait(PATIENCE_SECONDS) == 130


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
def test_ctrl_c_does_not_reach_a_process_that_is_starting():
    Path("a.jsonl").write_text(line("Guten Tag", lang="de"))
    command = [sys.executable, "-c", CTRL_C_AS_EACH_PROCESS_STARTS]
    finished = subprocess.run(command, capture_output=True, timeout=PATIENCE_SECONDS)
    assert json.loads(finished.stdout)["lang"] == "de"
    assert b"KeyboardInterrupt" not in finished.stderr


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_closed_pipe_is_quiet(jobs):
    Path("a.jsonl").write_text(line("Guten Tag " * 99, lang="de") * 3000)
    with running("seismic", "extract", "a.jsonl", "--jobs", jobs, **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(PATIENCE_SECONDS), process.stderr.read()) == (141, b"")


def test_the_evidence_page_keeps_markup_as_text_and_overwrites_only_its_like():
    Path("a.jsonl").write_text(line("<script>go()</script>", title="<b>", id="<i>", lang="de"))
    for _ in range(2):
        assert extract("a.jsonl", "--html", "out.html").exit_code == 0
    page = Path("out.html").read_text("utf-8")
    assert page.count("&lt;script&gt;go()") == 1
    assert not any(tag in page for tag in ("<script>", "<b>", "<i>"))
    assert extract("out.html", "--html", "a.jsonl").exit_code == 2
    assert "<script>" in Path("a.jsonl").read_text()


RECORD = {
    "id": "a1",
    "title": "[b]Crue\x1b[2J",
    "text": "Des centaines d'évacués à Nîmes",
    "events": [
        {
            "evacuated": {"value": None, "text": "Des centaines", "start": 13, "end": 26},
            "towns": [{"value": "Nîmes", "text": "Nîmes", "start": 39, "end": 44}],
        }
    ],
}


def test_the_table_shows_the_slots_of_any_scenario():
    def shown(width):
        console = Console(width=width)
        with console.capture() as capture:
            console.print(table_of([RECORD, {"id": "a2", "events": []}], width))
        return " ".join(capture.get().replace("─", "").split())

    assert shown(80) == "document evacuated towns [b]Crue [2J Des centaines Nîmes (no event) a2"
    assert "No room for towns" in shown(40)


def test_highlights():
    assert '<mark title="towns" data-label="towns" id="t-39">Nîmes</mark>' in highlight(RECORD, "t")
    assert mark_up("a<c", [(0, 2, '"'), (1, 3, "y")]) == (
        '<mark title="&#34;">a</mark><mark title="&#34;, y" data-label="&#34;">&lt;</mark>'
        '<mark title="y" data-label="y">c</mark>'
    )


@pytest.mark.slow
def test_dask_loses_and_doubles_nothing_when_a_worker_dies():
    from distributed import Client

    Path("in").mkdir()
    for number in range(12):
        Path(f"in/{number}.jsonl").write_text(archive(200, 200 * number))
    Path("in/bad.jsonl").write_text(archive(1) + "{oops\n")
    local = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
    with ExitStack() as stack:

        def start(*command):
            return stack.enter_context(running(*command, stderr=subprocess.DEVNULL))

        def outputs():
            return {path: path.stat().st_mtime_ns for path in Path("out").glob("*.jsonl")}

        found = Path("scheduler.json")
        start("dask", "scheduler", *local, "--port", 0, "--scheduler-file", found)
        wait_until(lambda: found.exists() and found.read_text().rstrip().endswith("}"))
        address = json.loads(found.read_text())["address"]
        options = (*local, "--no-nanny", "--nthreads", 1, "--local-directory", "scratch")
        workers = [start("dask", "worker", address, *options) for _ in range(2)]
        with Client(address, timeout=PATIENCE_SECONDS, set_as_default=False) as watcher:
            watcher.wait_for_workers(2, PATIENCE_SECONDS)  # or the first might do all the work
        arguments = ("in", "--scheduler", address, "--out", "out")
        client = start("seismic", "extract", *arguments)
        wait_until(lambda: len(list(Path("out/.partial").glob("*"))) == 2)  # both are at work
        workers[0].kill()
        assert client.wait(PATIENCE_SECONDS) == 1

        before = outputs()
        lost = next(path for path in before if path.name.startswith("3-"))
        lost.unlink()
        Path("in/5.jsonl").write_text(archive(150, 5000))
        os.utime("in/5.jsonl", (0, 0))  # as a copy that keeps its original's date
        changed = next(path for path in before if path.name.startswith("5-"))
        resumed = extract(*arguments)
    assert resumed.stderr.startswith("in/bad.jsonl:2: ")
    redone = {path for path, written in outputs().items() if written != before[path]}
    assert redone == {lost, changed}
    written = [record for path in outputs() for record in path.read_bytes().splitlines()]
    assert sorted(written) == sorted(extract("in").stdout_bytes.splitlines())
