"""Writes tables into a page, between `<!-- NAME -->` and `<!-- /NAME -->`."""

import re
from collections.abc import Sequence
from pathlib import Path

from spacy_seismic.tally import Tally

Rows = Sequence[Sequence[object]]
"""A header, then the body."""


def markdown(rows: Rows) -> str:
    header, *body = ([_cell(value) for value in row] for row in rows)
    rule = ["---", *["---:"] * (len(header) - 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *body))


def _cell(value: object) -> str:
    return f"{value:.1f}" if isinstance(value, float) else "" if value is None else str(value)


def prf(tally: Tally) -> tuple[float | None, ...]:
    """Empty cells where the keys hold nothing to find."""
    return tally.prf() if tally.possible else (None, None, None)


def rewrite(page: Path, name: str, rows: Rows) -> None:
    text = page.read_text("utf-8")
    place = re.search(rf"<!-- {name} -->\n(.*?)<!-- /{name} -->", text, re.DOTALL)
    if not place:
        raise ValueError(f"{page} has no markers for the table '{name}'")
    page.write_text(f"{text[: place.start(1)]}{markdown(rows)}\n{text[place.end(1) :]}", "utf-8")
