"""The figures laid out as tables, for the terminal and for the HTML report."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from spacy_seismic.evaluate.keys import POINT
from spacy_seismic.evaluate.scorer import NEAR_KM
from spacy_seismic.tally import Figures

ALPHA = 0.05
_HEADLINES = {
    "relevance": "relevance",
    "slots": "slots",
    "templates": "whole templates",
    POINT: f"{POINT} within {NEAR_KM} km",
    "clustering": "clustering, pairs",
    "links": "catalogue links",
    "entities": "entities",
    "sentences": "sentence labels",
}
_COLUMNS = {
    **{"possible": "POS", "actual": "ACT", "correct": "COR", "partial": "PAR", "incorrect": "INC"},
    **{"missing": "MIS", "spurious": "SPU", "p": "P", "r": "R", "f": "F", "f_partial": "F+PAR"},
    **{"undergeneration": "UND", "overgeneration": "OVG"},
}
_LEGEND = (
    "Possible, actual, correct, partial, incorrect, missing, spurious. "
    "F+PAR gives half credit to partial fills. Under- and over-generation."
)


@dataclass(frozen=True)
class Table:
    title: str
    header: list[str]
    rows: list[list[object]]
    note: str = ""


def tables_of(figures: Figures) -> Iterator[Table]:
    if "texts" in figures:
        yield from _run_tables(figures, "")
    if stages := figures.get("stages"):
        rows: list[list[object]] = [
            [stage, sum(slots.values()), ", ".join(f"{s} {n}" for s, n in [*slots.items()][:4])]
            for stage, slots in stages.items()
        ]
        yield Table("Errors by stage", ["", "errors", "most often"], rows)
    if compared := figures.get("comparison"):
        rows = [
            [
                *(_HEADLINES[name], row["f"], row["other_f"], f"{row['f'] - row['other_f']:+.1f}"),
                *(f"{row['p_value']:.4f}", "yes" if row["p_value"] <= ALPHA else "no"),
            ]
            for name, row in compared.items()
        ]
        header = ["", "F", "other F", "gain", "p", f"p <= {ALPHA}"]
        yield Table("Against the other run", header, rows)
    if agreement := figures.get("agreement"):
        yield from _run_tables(agreement, "Agreement: ")


def _run_tables(figures: Figures, prefix: str) -> Iterator[Table]:
    rows: list[list[object]] = [
        [title, row["possible"], row["p"], row["r"], row["f"], "{} to {}".format(*row["interval"])]
        for name, title in _HEADLINES.items()
        if (row := figures.get(name))
    ]
    header = ["", "in keys", "P", "R", "F", "95% interval of F"]
    yield Table(f"{prefix}{figures['texts']:,} texts", header, rows, " ".join(_notes(figures)))
    for name, overall in (("slot", "slots"), ("label", "entities"), ("segment", "sentences")):
        if parts := figures.get(f"by_{name}"):
            named = [*parts.items(), ("all", figures[overall])]
            rows = [[part, *(row[column] for column in _COLUMNS)] for part, row in named]
            legend = _LEGEND if name == "slot" else ""
            yield Table(f"{prefix}By {name}", ["", *_COLUMNS.values()], rows, legend)


def _notes(figures: Figures) -> Iterator[str]:
    if unkeyed := figures.get("unkeyed"):
        yield f"Records with no key, which are not scored: {unkeyed:,}."
    if clusters := figures.get("clustering"):
        yield f"Clustering: NMI {clusters['nmi']}, MUC link F {clusters['muc_links']['f']}."
    if errors := [f"{name} {row['error']}" for name, row in figures["calibration"].items()]:
        yield f"Expected calibration error: {', '.join(errors)}."
    if figures.get("relevance_kappa") is not None:
        yield f"Cohen's kappa on relevance: {figures['relevance_kappa']}."
    if figures.get("identical_slots") is not None:
        yield f"Slots with identical alternatives: {figures['identical_slots']}%."


def as_lines(table: Table) -> Iterator[str]:
    """Plain text, which reads the same in a terminal, a pipe and a log."""
    rows: list[list[object]] = [[*table.header], *table.rows]
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    sides = [">" if is_numeric(table, column) else "<" for column in range(len(widths))]
    yield table.title
    for row in rows:
        cells = zip(row, sides, widths, strict=True)
        yield "  ".join(f"{cell!s:{side}{width}}" for cell, side, width in cells).rstrip()
    yield from filter(None, [table.note])


def is_numeric(table: Table, column: int) -> bool:
    return all(not any(map(str.isalpha, str(row[column]))) for row in table.rows)


def error_summary(error: Figures) -> tuple[str, str]:
    """What the key wants and what the record gives, in a few words each."""
    wanted = " or ".join(json.dumps(value, ensure_ascii=False) for value in error["key"])
    if not (fill := error["got"]):
        return wanted or "nothing", "nothing"
    given = json.dumps(fill.get("value"), ensure_ascii=False)
    if fill.get("text") and fill["text"] != fill.get("value"):
        given += f" from {json.dumps(fill['text'], ensure_ascii=False)}"
    if fill.get("confidence") is not None:
        given += f" ({fill['confidence']:.2f})"
    return wanted or "nothing", given
