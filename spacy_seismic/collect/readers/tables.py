"""Rows of a table: CSV or TSV however a spreadsheet saved it, .xlsx or Parquet."""

import csv
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, count, islice
from typing import NamedTuple

from spacy_seismic.collect import limits
from spacy_seismic.collect.readers.typed_tables import is_typed_table, sheets
from spacy_seismic.collect.rows import Row, column_key
from spacy_seismic.collect.streams import Stream, decode
from spacy_seismic.document import InputError
from spacy_seismic.folding import name_key

SEPARATORS = ",\t;|"
LINES_TO_HEADER = 50
Records = Iterator[tuple[int, list[str] | str]]  # a line's number, and its cells or its fault

csv.field_size_limit(limits.MAX_LINE_BYTES)


class Table(NamedTuple):
    header: tuple[str, ...]  # by `name_key`: "Depth/Km" is "depth km"
    rows: Iterator[Row | InputError]  # stripped cells, by column


def tables(stream: Stream, columns: Collection[str]) -> Iterator[Table]:
    """The file's table, or each of a workbook's, unless it has no row.

    `columns` holds, by `column_key`, the names of those that are wanted; they tell the header from
    the title rows above, and give the separator. Raises `InputError` if there is no header.
    """
    found = False
    read = _typed_tables if is_typed_table(stream) else _text_tables
    for header, records in read(stream, columns):
        found, rows = True, _rows(stream.name, header, records)
        if first := next(rows, None):
            yield Table(tuple(header), chain([first], rows))
    if not found:
        raise InputError(stream.name, _no_header(columns))


def _rows(name: str, header: list[str], records: Records) -> Iterator[Row | InputError]:
    for number, cells in records:
        row = _row(cells, header)
        if isinstance(row, str):
            yield InputError(f"{name}:{number}", row)
        elif row:
            yield f"{name}:{number}", row


def find_header(
    lines: Iterable[str | None], columns: Collection[str]
) -> tuple[int, str, list[str]] | None:
    """The index, separator and names of the first line that has the most known columns."""
    best, most = None, 0
    for index, line in enumerate(lines):
        for separator in SEPARATORS if line and len(line) < 20_000 else "":
            cells = next(csv.reader([line or ""], delimiter=separator))
            if (known := _known(cells, columns)) > most:
                # A lone column has no separator: the commas below it belong to its cells.
                best, most = (index, separator if len(cells) > 1 else "\x1f", cells), known
    return best and (best[0], best[1], list(map(name_key, best[2])))


def _known(cells: list[str], columns: Collection[str]) -> int:
    return len({column_key(cell) for cell in cells if len(cell) < 100}.intersection(columns))


def _no_header(columns: Collection[str]) -> str:
    expected = ", ".join(list(columns)[:3])
    advice = "; name yours with --field text=COLUMN" if "text" in columns else ""
    return f"no header row with a column such as {expected}{advice}"


def _text_tables(stream: Stream, columns: Collection[str]) -> Iterator[tuple[list[str], Records]]:
    lines = _lines(stream)
    top = list(islice(lines, LINES_TO_HEADER))
    if found := find_header(top, columns):
        index, separator, header = found
        yield header, _records(enumerate(chain(top[index + 1 :], lines), index + 2), separator)


def _typed_tables(stream: Stream, columns: Collection[str]) -> Iterator[tuple[list[str], Records]]:
    """Each sheet that has a header. Rows are numbered on from one sheet to the next."""
    numbers = count(1)
    for sheet in sheets(stream, columns):
        rows = ((next(numbers), cells) for cells in sheet)
        top = list(islice(rows, LINES_TO_HEADER))
        known = [_known(cells, columns) for _, cells in top]
        if any(known):
            index = known.index(max(known))
            yield list(map(name_key, top[index][1])), chain(top[index + 1 :], rows)


def _lines(stream: Stream) -> Iterator[str | None]:
    """Each line, decoded alone since files get joined; None stands for one past the limit."""
    for _, block in stream.line_blocks():
        for line in block.split(b"\n"):
            if len(line) > limits.MAX_LINE_BYTES:
                yield None
            else:
                yield decode(line).rstrip("\r").replace("\r", " ") + "\n"


def _records(lines: Iterator[tuple[int, str | None]], separator: str) -> Records:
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
