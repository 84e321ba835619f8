"""The cells of .xlsx and Parquet files, written out as a CSV file would have them."""

import math
import warnings
from collections.abc import Collection, Iterator
from datetime import date, datetime, time
from typing import Any

from spacy_seismic.collect.rows import column_key
from spacy_seismic.collect.streams import Stream, decode
from spacy_seismic.document import InputError

Sheet = Iterator[list[str]]
PARQUET_BATCH = 64  # rows, since one stored value may stand for all of them
UNREAD = "?"  # a blank would make its row pass for an empty one


def is_typed_table(stream: Stream) -> bool:
    if stream.head.startswith(b"PK\x03\x04"):
        from spacy_seismic.collect.readers.archives import opened_zip

        with opened_zip(stream) as archive:
            return "xl/workbook.xml" in archive.namelist()
    return stream.head.startswith(b"PAR1")


def sheets(stream: Stream, columns: Collection[str]) -> Iterator[Sheet]:
    """Each sheet's rows. A Parquet file is one sheet, whose first row names its columns."""
    if stream.head.startswith(b"PAR1"):
        yield _checked(stream, _parquet_rows(stream, columns), "Parquet file")
        return
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            book = openpyxl.load_workbook(stream.seekable(), read_only=True, data_only=True)
    except Exception as error:  # a damaged file fails in many ways
        raise InputError(stream.name, f"not a readable workbook ({error})") from error
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # which some programs state wrongly
        yield _checked(stream, sheet.iter_rows(values_only=True), "workbook")


def _parquet_rows(stream: Stream, columns: Collection[str]) -> Iterator[Any]:
    """Other columns are not read: they may hold pictures or vectors."""
    from pyarrow import parquet

    table = parquet.ParquetFile(stream.seekable())
    groups = map(table.metadata.row_group, range(table.num_row_groups))
    stream.count_expansion(sum(group.total_byte_size for group in groups))
    names = table.schema_arrow.names
    yield names
    known = [name for name in names if column_key(name) in columns]
    for batch in table.iter_batches(PARQUET_BATCH, columns=known, use_threads=False):
        for values in zip(*map(_python_values, batch.columns), strict=True):
            row = dict(zip(batch.schema.names, values, strict=True))
            yield [row.get(name, UNREAD) for name in names]


def _python_values(column: Any) -> list[Any]:
    import pyarrow

    if pyarrow.types.is_timestamp(column.type):  # pandas writes nanoseconds, which Python lacks
        column = column.cast(pyarrow.timestamp("us", column.type.tz), safe=False)
    return column.to_pylist()


def _checked(stream: Stream, rows: Iterator[Any], kind: str) -> Sheet:
    """Both formats store a repeated value once, so what they expand to is counted as it comes."""
    size = 0
    try:
        for row in rows:
            cells = [_written(value) for value in row]
            size += len(cells) + sum(map(len, cells))
            stream.count_expansion(size)
            yield cells
    except InputError:
        raise
    except Exception as error:  # a damaged file fails in many ways
        raise InputError(stream.name, f"not a readable {kind} ({error})") from error


def _written(value: Any) -> str:
    match value:
        case None:
            return ""
        case bytes():
            return decode(value)
        case float() if math.isnan(value):
            return ""
        case float() if value.is_integer():
            return str(int(value))
        case datetime() if value.tzinfo is None and value.time() == time():
            return value.date().isoformat()  # a spreadsheet's day is its midnight
        case date() | time():
            return value.isoformat()
        case dict():  # a source or a paragraph, as news services nest them
            return _written(value.get("text") or value.get("name"))
        case list():  # a text's paragraphs
            return "\n\n".join(map(_written, value))
    return str(value)
