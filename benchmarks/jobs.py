"""`--jobs 2` beside one job, by the clock, start-up included: `python -m benchmarks.jobs`.

The clock means something only on idle cores. The CPU times hold on a busy machine too.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import typer

from benchmarks import news_files
from benchmarks.timing import cpu_seconds

# The command, which then tells the CPU time of its first process.
COMMAND = """
import atexit, sys, time
from spacy_seismic.cli import app
atexit.register(lambda: print(time.process_time(), file=sys.stderr))
app()
"""


class Seconds(NamedTuple):
    clock: float
    cpu: float
    first_process: float


def timed(news: Path, jobs: int) -> Seconds:
    command = [sys.executable, "-c", COMMAND, "extract", str(news), f"--jobs={jobs}"]
    clock, cpu = perf_counter(), cpu_seconds()
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return Seconds(perf_counter() - clock, cpu_seconds() - cpu, float(done.stderr.split()[-1]))


def main(lang: str = "fr", texts: int = 200_000, tries: int = 2) -> None:
    articles = news_files.articles(lang)
    with TemporaryDirectory() as folder:
        wire = news_files.write(Path(folder, "wire"), news_files.wire(articles, texts))
        first = news_files.write(Path(folder, "first"), news_files.wire(articles, 1))
        start_up = min(timed(first, 1) for _ in range(tries))
        one, two = (min(timed(wire, jobs) for _ in range(tries)) for jobs in (1, 2))
    print(f"start-up: {start_up.clock:.1f} s, {start_up.cpu:.1f} s of CPU")
    print(f"one job: {one.clock:.1f} s, {one.cpu:.1f} s of CPU")
    print(
        f"two jobs: {two.clock:.1f} s, {two.cpu:.1f} s of CPU, {two.first_process:.1f} the first's"
    )
    print(f"By the clock: {one.clock / two.clock:.2f} times as fast.")
    print(f"By CPU time, on two idle cores: at most {2 * one.cpu / two.cpu:.2f} times.")


if __name__ == "__main__":
    typer.run(main)
