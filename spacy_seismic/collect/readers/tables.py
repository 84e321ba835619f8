"""Rows of a CSV or TSV file, however a spreadsheet saved it."""

import csv
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice

from spacy_seismic.collect import limits
from spacy_seismic.collect.streams import Openable, Stream, decode, opened
from spacy_seismic.document import InputError
from spacy_seismic.folding import name_key

SEPARATORS = ",\t;|"
LINES_TO_HEADER = 50
Row = tuple[int, dict[str, str]]

csv.field_size_limit(limits.MAX_LINE_BYTES)


def table_rows(target: Openable, columns: Collection[str]) -> Iterator[Row | InputError]:
    """Each row with the number of its first line, as stripped cells by column.

    Columns are named by `name_key`: "Depth/Km" is "depth km". `columns` holds names in that form
    that the header may have; they tell it from the title rows above, and give the separator.
    """
    try:
        with opened(target) as stream:
            lines = _lines(stream)
            top = list(islice(lines, LINES_TO_HEADER))
            found = find_header(top, columns)
            if not found:
                expected = ", ".join(list(columns)[:6])
                raise InputError(stream.name, f"no header row with a column such as {expected}")
            index, separator, header = found
            body = enumerate(chain(top[index + 1 :], lines), index + 2)
            for number, cells in _records(body, separator):
                row = _row(cells, header)
                if isinstance(row, str):
                    yield InputError(f"{stream.name}:{number}", row)
                elif row:
                    yield number, row
    except InputError as error:
        yield error


def find_header(
    lines: Iterable[str | None], columns: Collection[str]
) -> tuple[int, str, list[str]] | None:
    """The index, separator and names of the first line that has the most known columns."""
    best, most = None, 0
    for index, line in enumerate(lines):
        for separator in SEPARATORS if line and len(line) < 20_000 else "":
            names = [name_key(cell) for cell in next(csv.reader([line or ""], delimiter=separator))]
            if (known := len(set(names).intersection(columns))) > most:
                # A lone column has no separator: the commas below it belong to its cells.
                best, most = (index, separator if len(names) > 1 else "\x1f", names), known
    return best


def _lines(stream: Stream) -> Iterator[str | None]:
    """Each line, decoded alone since files get joined; None stands for one past the limit."""
    for _, block in stream.line_blocks():
        for line in block.split(b"\n"):
            if len(line) > limits.MAX_LINE_BYTES:
                yield None
            else:
                yield decode(line).rstrip("\r").replace("\r", " ") + "\n"


def _records(
    lines: Iterator[tuple[int, str | None]], separator: str
) -> Iterator[tuple[int, list[str] | str]]:
    """Each record's cells, or its fault. A stray quotation mark spoils only its own line."""
    taken: list[tuple[int, str | None]] = []

    def feed(first: list[tuple[int, str | None]]) -> Iterator[str]:
        size = 0
        for number, line in chain(first, lines):
            size = (size if taken else 0) + len(line or "")
            taken.append((number, line))
            if line is None or size > limits.MAX_LINE_BYTES:
                raise csv.Error
            yield line

    again: list[tuple[int, str | None]] = []
    while True:
        try:
            reader = csv.reader(
                feed(again), delimiter=separator, skipinitialspace=True, strict=True
            )
            for cells in reader:
                yield taken[0][0], cells
                taken.clear()
            return
        except csv.Error:
            # The last line that the open quotation swallowed may start a sound record.
            again = [taken.pop()] if len(taken) > 1 else []
            yield from ((number, _loose_cells(line, separator)) for number, line in taken)
            taken.clear()


def _loose_cells(line: str | None, separator: str) -> list[str] | str:
    if line is None:
        return f"row {limits.too_large(limits.MAX_LINE_BYTES)}"
    if line.count('"') % 2:
        return "a quotation mark is not closed"
    # Tab-separated files often quote nothing, so that a mark is part of its cell.
    if separator in "\t\x1f":
        return line.split(separator)
    return next(csv.reader([line], delimiter=separator), [])


def _row(cells: list[str] | str, header: list[str]) -> dict[str, str] | str | None:
    """A row, its fault, or None if it is empty or repeats the header."""
    if isinstance(cells, str):
        return cells
    cells = [cell.strip() for cell in cells]
    if "".join(cells) in ("", "```") or all(
        len(cell) < 100 and name_key(cell) == name
        for cell, name in zip(cells, header, strict=False)
    ):
        return None
    if any(cells[len(header) :]):
        return (
            f"{len(cells)} cells under {len(header)} columns; quote a cell that holds a separator"
        )
    return dict(zip(header, cells + [""] * len(header), strict=False))
