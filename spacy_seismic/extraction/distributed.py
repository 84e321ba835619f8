"""Extraction on a Dask cluster whose workers see the same files as this machine.

Each input gives one output, which appears only when whole, so a run that is cut short resumes.
"""

import hashlib
import os
import shutil
import threading
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import orjson
from distributed import Client, KilledWorker, as_completed

from spacy_seismic.collect import Options, expand, is_url, split, split_stream
from spacy_seismic.collect.pieces import Piece
from spacy_seismic.collect.redaction import without_secrets
from spacy_seismic.collect.streams import opened
from spacy_seismic.document import InputError
from spacy_seismic.extraction import parallel
from spacy_seismic.extraction.parallel import Job, Tally

FORMAT_VERSION = 1
TASKS_AHEAD = 5_000
CONNECT_SECONDS = 10
_PARTIAL, _PROBLEMS, _STAMPS, _SETTINGS = ".partial", ".problems", ".stamps", ".settings.json"
_ONE_THREAD = threading.Lock()  # a worker's threads share its pipelines


def run(job: Job, inputs: Iterable[str], scheduler: str, out: Path) -> Iterator[Tally]:
    """A tally for each input, as it is finished. One done earlier gives only its errors again."""
    if os.path.isdir(job.scenario):
        job = replace(job, scenario=os.path.abspath(job.scenario))
    out = out.absolute()
    with _connect(scheduler) as client:
        _prepare(out, job)
        waiting = []
        for name in dict.fromkeys(expand(inputs)):
            if isinstance(name, InputError):
                yield Tally(errors=[name])
                continue
            where = name if is_url(name) else os.path.abspath(name)
            output = out / _output_name(where)
            if _is_done(where, output):
                yield Tally(errors=_earlier_errors(output))
            elif out not in Path(where).parents:
                waiting.append((name, where, output))
        yield from _finish(client, job, iter(waiting))
    shutil.rmtree(out / _PARTIAL, ignore_errors=True)


def _connect(scheduler: str) -> Client:
    try:
        return Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(scheduler, f"no Dask scheduler answers ({error})") from error


def _prepare(out: Path, job: Job) -> None:
    for folder in (_PARTIAL, _PROBLEMS, _STAMPS):
        (out / folder).mkdir(parents=True, exist_ok=True)
    settings = {"version": FORMAT_VERSION, "scenario": job.scenario, **job.options._asdict()}
    settings["archive"] = job.archive or None
    settings["relevant_only"] = job.relevant_only or None
    stored = out / _SETTINGS
    earlier = stored.read_bytes() if stored.exists() else b""
    if earlier and _stated(earlier) != _stated(orjson.dumps(settings)):
        raise InputError(str(out), "holds a run with other options; give another folder")
    stored.write_bytes(orjson.dumps(settings))


def _stated(settings: bytes) -> dict[str, Any]:
    return {
        name: value for name, value in orjson.loads(settings).items() if value not in (None, [])
    }


def _finish(client: Client, job: Job, tasks: Iterator[tuple[str, str, Path]]) -> Iterator[Tally]:
    names: dict[Any, str] = {}
    running = as_completed(loop=client.loop)

    def submit(count: int) -> None:
        for task in islice(tasks, count):
            future = client.submit(extract_file, job, *task, pure=False)
            names[future] = task[0]
            running.add(future)

    submit(TASKS_AHEAD)
    for future in running:
        name = names.pop(future)
        if future.cancelled():
            raise InputError(name, "the scheduler was lost; run the same command again to resume")
        try:
            yield future.result()
        except (KilledWorker, OSError, InputError) as error:
            yield Tally(errors=[InputError(name, f"failed on the cluster ({error})")])
        submit(1)


def extract_file(job: Job, name: str, where: str, output: Path) -> Tally:
    """Runs on a worker. `name` is the input as the user wrote it, which ids and messages show."""
    total, stamp = Tally(), _stamp(where)
    partial = output.parent / _PARTIAL / uuid.uuid4().hex
    with _ONE_THREAD, partial.open("wb") as file:
        for lines, tally in parallel.run(job, _pieces(name, where, job.options)):
            file.write(lines)
            total.add(tally)
        file.flush()
        os.fsync(file.fileno())
    if total.errors and not total.records:  # left for the next run to try again
        partial.unlink()
        return total
    if total.errors:
        _problems_of(output).write_bytes(orjson.dumps([error.args for error in total.errors]))
    else:
        _problems_of(output).unlink(missing_ok=True)
    partial.replace(output)
    _stamp_of(output).write_text(stamp)
    return total


def _pieces(name: str, where: str, options: Options) -> Iterator[Piece]:
    if is_url(where):
        yield from split([where], options)
        return
    with opened(where, name) as stream:
        yield from split_stream(stream, options)


def _output_name(where: str) -> str:
    """Files of one name in two folders must not share an output."""
    name = Path(without_secrets(where)).name[:50]
    stem = "".join(c if c.isalnum() or c in "-_" else "-" for c in name)
    return f"{stem}.{hashlib.sha256(os.fsencode(where)).hexdigest()[:16]}.jsonl"


def _is_done(where: str, output: Path) -> bool:
    """An input that has changed is done again, even if its date is older than its output's."""
    noted = _stamp_of(output)
    return output.exists() and noted.exists() and noted.read_text() == _stamp(where)


def _stamp(where: str) -> str:
    if not os.path.exists(where):
        return ""
    status = os.stat(where)
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def _stamp_of(output: Path) -> Path:
    return output.parent / _STAMPS / output.stem


def _problems_of(output: Path) -> Path:
    return output.parent / _PROBLEMS / output.stem


def _earlier_errors(output: Path) -> list[InputError]:
    path = _problems_of(output)
    return [InputError(*args) for args in orjson.loads(path.read_bytes())] if path.exists() else []
