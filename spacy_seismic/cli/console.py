"""What all commands do alike: messages, exit statuses, progress and JSON Lines output."""

import io
import logging
import math
import os
import re
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import orjson
import typer

from spacy_seismic.document import InputError
from spacy_seismic.languages import package_to_install

T = TypeVar("T")
BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 130, 141
LONG_WORK_SECONDS = 3.0
LISTED_FAULTS = 100
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """The text without the control characters that a terminal would obey."""
    return _CONTROLS.sub(" ", text)


def say(message: object) -> None:
    from spacy_seismic.collect.redaction import without_secrets

    print(printable(without_secrets(str(message))), file=sys.stderr)


def say_skipped(by_language: Counter[str]) -> None:
    if by_language:
        counts = ", ".join(f"{code} {count:,}" for code, count in by_language.most_common())
        say(f"Skipped {by_language.total():,} in languages that are not read: {counts}")
        if packages := list(filter(None, map(package_to_install, by_language))):
            say(f"To read earthquake news in more of them, install {', '.join(packages)}.")


class _Notices(logging.Handler):
    """Says each of the package's notices once."""

    def __init__(self) -> None:
        super().__init__()
        self._said: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in self._said:
            self._said.add(message)
            say(message)


class Problems:
    """Reports the first bad inputs as they come, and counts them all."""

    def __init__(self) -> None:
        from spacy_seismic.collect.problems import Faults

        self._faults = Faults(LISTED_FAULTS)

    @property
    def count(self) -> int:
        return self._faults.count

    def report(self, error: InputError) -> None:
        if self._faults.add(error):
            say(error)

    def sum_up(self) -> None:
        if summary := self._faults.summary():
            for line in summary:
                say(line)
            say(f"{self.count:,} faults in all.")

    def sift(self, items: Iterable[T | InputError]) -> Iterator[T]:
        """The good items; the errors among them are reported."""
        for item in items:
            if isinstance(item, InputError):
                self.report(item)
            else:
                yield item


@contextmanager
def reporting() -> Iterator[Problems]:
    """Run a command's body, and exit with 1 if it reported or raised an `InputError`.

    Ctrl-C and a closed pipe end it without a word.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):  # whose encoding may lack a name's letters
        sys.stdout.reconfigure(errors="backslashreplace")
    problems, notices = Problems(), _Notices()
    logging.getLogger("spacy_seismic.inputs").addHandler(notices)
    fatal = None
    try:
        yield problems
        sys.stdout.flush()
    except InputError as error:
        fatal = error
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None
    except BrokenPipeError:
        raise typer.Exit(PIPE_CLOSED) from None
    except OSError as error:
        fatal = InputError(str(error.filename or "seismic"), error.strerror or str(error))
    finally:
        logging.getLogger("spacy_seismic.inputs").removeHandler(notices)
        _flush_or_drop_output()
    problems.sum_up()
    if fatal:
        say(fatal)
    if fatal or problems.count:
        raise typer.Exit(BAD_INPUT)


def _flush_or_drop_output() -> None:
    """Python flushes standard output once more on its way out, and would complain of a failure."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def write_json_lines(objects: Iterable[Any]) -> None:
    """To standard output, in UTF-8 whatever the locale."""
    for item in objects:
        sys.stdout.buffer.write(orjson.dumps(item, option=orjson.OPT_APPEND_NEWLINE))


def with_progress(
    items: Iterable[T], unit: str, total: int | None = None, size: Callable[[T], int] = lambda _: 1
) -> Iterator[T]:
    """The items. Once the work proves long, they are counted on standard error, if a terminal."""
    remaining, done = iter(items), 0
    long_from = time.monotonic() + LONG_WORK_SECONDS if sys.stderr.isatty() else math.inf
    for item in remaining:
        yield item
        done += size(item)
        if time.monotonic() > long_from:
            break
    else:
        return
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.BarColumn(),
        progress.TextColumn("{task.completed:,.0f} {task.description}"),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task(unit, total=total, completed=done)
        for item in remaining:
            yield item
            bar.advance(task, size(item))
