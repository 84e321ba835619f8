"""The report as one HTML page that needs no other file."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from spacy_seismic.evaluate.attribution import Error
from spacy_seismic.evaluate.report import error_figures
from spacy_seismic.evaluate.rerun import text_of
from spacy_seismic.evaluate.tables import error_summary, is_numeric, tables_of
from spacy_seismic.highlight import STYLE, mark_up
from spacy_seismic.tally import Figures

SIGNATURE = '<!doctype html>\n<meta name="generator" content="seismic score">\n'
CONTEXT = 160  # characters on each side of a mark
LEAD = 400  # characters shown of a text with nothing to mark
MOST_KEY_SPANS = 3


def html_report(title: str, figures: Figures, errors: Sequence[Error]) -> str:
    loader = FileSystemLoader(Path(__file__).parent)
    templates = Environment(loader=loader, autoescape=True, trim_blocks=True)
    shown = [_shown(error) for error in errors]
    texts = {error.id: text_of(error.record) for error in errors}
    return SIGNATURE + templates.get_template("report.html").render(
        title=title,
        style=STYLE,
        figures=figures,
        tables=list(tables_of(figures)),
        is_numeric=is_numeric,
        errors=shown,
        texts=texts,
        choices={name: Counter(e[name] for e in shown).most_common() for name in ("slot", "stage")},
    )


def _shown(error: Error) -> Figures:
    figures, fill = error_figures(error), error.verdict.fill or {}
    wanted, given = error_summary(figures)
    marks = [(start, end, "key") for start, end in error.key_spans[:MOST_KEY_SPANS]]
    if fill.get("start") is not None and fill.get("end") is not None:
        marks.append((fill["start"], fill["end"], "answer"))
    return figures | {
        "stage": error.stage or "unknown",
        "wanted": wanted,
        "given": given,
        "published": error.record.get("published"),
        "lang": error.record.get("lang") or "",
        "excerpt": _excerpt(text_of(error.record), marks),
    }


def _excerpt(text: str, marks: list[tuple[int, int, str]]) -> Markup:
    """The stretches around the marks, so that a page does not repeat a text for each error."""
    stretches: list[list[int]] = []
    for start, end, _ in sorted(marks) or [(0, LEAD - CONTEXT, "")]:
        low = text.rfind(" ", 0, max(start - CONTEXT, 0)) + 1
        high = text.find(" ", end + CONTEXT) % (len(text) + 1)
        if stretches and low <= stretches[-1][1]:
            stretches[-1][1] = max(high, stretches[-1][1])
        else:
            stretches.append([low, high])
    pieces = [
        mark_up(text[low:high], [(start - low, end - low, label) for start, end, label in marks])
        for low, high in stretches
    ]
    before, after = "… " * (stretches[0][0] > 0), " …" * (stretches[-1][1] < len(text))
    return before + Markup(" … ").join(pieces) + after
