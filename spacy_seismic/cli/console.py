"""What all commands do alike: messages, exit statuses, progress and JSON Lines output."""

import io
import math
import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import orjson
import typer

from spacy_seismic.document import InputError

T = TypeVar("T")
BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 130, 141
LONG_WORK_SECONDS = 3.0
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """The text without the control characters that a terminal would obey."""
    return _CONTROLS.sub(" ", text)


def say(message: object) -> None:
    print(printable(str(message)), file=sys.stderr)


class Problems:
    """Reports bad inputs as they come, and counts them."""

    def __init__(self) -> None:
        self.count = 0

    def report(self, error: InputError) -> None:
        self.count += 1
        say(error)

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
    problems = Problems()
    try:
        yield problems
        sys.stdout.flush()
    except InputError as error:
        problems.report(error)
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None
    except BrokenPipeError:
        raise typer.Exit(PIPE_CLOSED) from None
    except OSError as error:
        problems.report(InputError(str(error.filename or "seismic"), error.strerror or str(error)))
    finally:
        _flush_or_drop_output()
    if problems.count:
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
