"""Entities, segmentation, slot strategies, cleaning, and the stages that the errors come from."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from spacy.tokens import Doc

from experiments import paper
from experiments.doc_tables import Rows, prf
from experiments.news import News, Step
from spacy_seismic import collect
from spacy_seismic.collect.markup import decode_markup, html_text
from spacy_seismic.document import Document
from spacy_seismic.evaluate import confidence
from spacy_seismic.evaluate.attribution import RELEVANCE, STAGES, find_errors
from spacy_seismic.evaluate.keys import POINT
from spacy_seismic.evaluate.rerun import SpanTallies, keyed_labels, span_tallies
from spacy_seismic.evaluate.scorer import Judged
from spacy_seismic.evaluate.significance import p_value
from spacy_seismic.pipeline.analysis import analysis
from spacy_seismic.pipeline.marks import Labelled, label_over
from spacy_seismic.pipeline.template.strategies import STRATEGIES
from spacy_seismic.tally import Tally, harmonic, merged, percent, total


def slots(texts: Iterable[Judged]) -> list[Tally]:
    return [text.slots for text in texts]


def p_cell(units: Sequence[Tally], default: Sequence[Tally]) -> str:
    if units == default:
        return ""
    return f"{p:.3f}" if (p := p_value(units, default)) >= 0.001 else "below 0.001"


def texts_table(sets: list[News]) -> Rows:
    header = ["", "texts", "reports", "with spans", "with a page"]
    return [header] + [
        [n.name, len(n.documents), len(n.reports), len(n.spans), len(_paged(n))] for n in sets
    ]


def _labelled(news: News) -> list[Document]:
    return [document for document in news.reports if document.id in news.spans]


def _span_tallies(sets: list[News], method: str | None = None) -> list[SpanTallies]:
    tallies = []
    for news in sets:
        with news.configured(method):
            tallies += [span_tallies(news.spans[d.id], news.analyse(d)) for d in _labelled(news)]
    return tallies


def entities(sets: list[News]) -> Rows:
    sums = merged(found for found, _ in _span_tallies(sets))
    labels = keyed_labels((key for news in sets for key in news.spans.values()), "entities")
    rows = {label: sums[label] for label in labels}
    rows["all"] = total(rows.values())
    return [["", "in keys", "P", "R", "F", "paper's F"]] + [
        [label, t.possible, *prf(t), paper.ENTITIES.get(label)] for label, t in rows.items()
    ]


def segmentation(sets: list[News]) -> Rows:
    rows: list[list[object]] = [["", "sentences", "P", "R", "paper's P", "paper's R"]]
    for method, published in paper.SEGMENTS.items():
        sums = merged(labels for _, labels in _span_tallies(sets, method))
        for label, figures in published.items():
            tally = sums.get(label, Tally())
            rows.append([f"{method}, {label}", tally.possible, *prf(tally)[:2], *figures])
    return rows


def _slots_with(sets: list[News], **settings: str) -> list[list[Tally]]:
    """For each language, the tally of each report."""
    found = []
    for news in sets:
        with news.configured(**settings):
            found.append(slots(news.unfiltered(news.reports)))
    return found


def _variants(sets: list[News], setting: str, values: Iterable[str]) -> list[list[object]]:
    """F for each language and for all, and the p-value of the gap to the default."""
    default = [tally for language in _slots_with(sets) for tally in language]
    rows: list[list[object]] = [["", *(news.name for news in sets), "all", "p"]]
    for value in values:
        languages = _slots_with(sets, **{setting: value})
        pooled = [tally for language in languages for tally in language]
        scores = [total(tallies).f for tallies in (*languages, pooled)]
        rows.append([value, *scores, p_cell(pooled, default) or "as default"])
    return rows


def strategies(sets: list[News]) -> Rows:
    header, *rows = _variants(sets, "strategy", STRATEGIES)
    return [[*header, "paper's F"], *([*row, paper.STRATEGIES.get(str(row[0]))] for row in rows)]


def slots_by_segmentation(sets: list[News]) -> Rows:
    return _variants(sets, "method", ("none", "heuristic", "crf"))


def _reference_segmenter(sentences: Labelled) -> dict[str, Step]:
    def label(doc: Doc) -> Doc:
        for sentence in analysis(doc)["sentences"]:
            sentence["segment"] = label_over(sentence["start"], sentence["end"], sentences)
            sentence["main"] = float(sentence["segment"] == "main")
        return doc

    return {"seismic_segmenter": label}


def slots_by_reference(sets: list[News]) -> Rows:
    def f(method: str, strategy: str | None) -> float:
        tallies, given = [], method == "reference"
        for news in sets:
            with news.configured(None if given else method, strategy):
                for document in _labelled(news):
                    swapped = _reference_segmenter(news.spans[document.id]["sentences"])
                    tallies += slots(news.unfiltered([document], swapped if given else None))
        return total(tallies).f

    return [["", "default strategy", "position", "paper's, position"]] + [
        [method, f(method, None), f(method, "position"), harmonic(*published)]
        for method, published in paper.SLOTS_BY_SEGMENTATION.items()
    ]


def stages(sets: list[News]) -> Rows:
    columns = []
    for news in sets:
        texts = news.judged(news.records)
        errors = find_errors(texts, news.extractor)
        counts = Counter(e.stage for e in errors if e.verdict.slot not in (RELEVANCE, POINT))
        columns.append(counts + Counter({"correct": total(slots(texts)).correct}))
    pooled = sum(columns, Counter())
    return [["", *(news.name for news in sets), "share", "paper's share"]] + [
        [stage, *(c[stage] for c in columns), share, paper.STAGES.get(stage)]
        for stage in ("correct", *STAGES)
        for share in [percent(pooled[stage], pooled.total())]
    ]


def _paged(news: News) -> list[Document]:
    return [d for d in news.reports if (news.folder / "pages" / f"{d.id}.html").exists()]


def _versions(news: News, report: Document) -> dict[str, Document]:
    """All keep the report's day of publication, so that only the text differs."""
    page = news.folder / "pages" / f"{report.id}.html"
    read = next(collect.read(page))
    cleaned = read if isinstance(read, Document) else Document(report.id, "")
    return {
        "whole page": replace(report, title=None, text=html_text(decode_markup(page.read_bytes()))),
        "cleaned": replace(report, title=cleaned.title, text=cleaned.text),
        "reference text": report,
    }


def cleaning(sets: list[News]) -> Rows:
    sums = merged(
        {name: total(slots(news.unfiltered([document])))}
        for news in sets
        for report in _paged(news)
        for name, document in _versions(news, report).items()
    )
    return [["", "slots in keys", "P", "R", "paper's P", "paper's R"]] + [
        [name, tally.possible, *prf(tally)[:2], *paper.CLEANING[name]]
        for name, tally in sums.items()
    ]


def calibration(sets: list[News]) -> Rows:
    rows: list[list[object]] = [
        ["", "fills", "mean confidence", "share right", "error, fills", "error, relevance"]
    ]
    for news in sets:
        texts = news.judged(news.records)
        fills, reports = confidence.slot_predictions(texts), confidence.relevance_predictions(texts)
        means = [percent(sum(side), len(fills)) for side in zip(*fills, strict=True)]
        errors = [confidence.calibration(predictions)["error"] for predictions in (fills, reports)]
        rows.append([news.name, len(fills), *means, *errors])
    return rows
