"""All the figures of a run, as the plain data that `--json` prints and the other reports show."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from spacy_seismic.document import Record
from spacy_seismic.evaluate import confidence
from spacy_seismic.evaluate.attribution import STAGES, Error
from spacy_seismic.evaluate.clusters import cluster_figures, pair_tallies
from spacy_seismic.evaluate.keys import POINT, scored_slots
from spacy_seismic.evaluate.rerun import keyed_labels, rerun, span_tallies
from spacy_seismic.evaluate.scorer import Judged, by_slot, cluster_labels
from spacy_seismic.evaluate.significance import interval, p_value
from spacy_seismic.extraction import Extractor
from spacy_seismic.tally import Figures, Tally, merged, total


@dataclass(frozen=True)
class Run:
    texts: list[Judged]
    links: list[Tally] | None = None

    def headlines(self) -> dict[str, list[Tally]]:
        """For each headline figure, the tallies of the units that are resampled."""
        texts = self.texts
        points = [text.point.outcome == "correct" for text in texts if text.point]
        clustered = any(text.record.get("cluster") is not None for text in texts)
        units = {
            "relevance": [text.relevance for text in texts],
            "slots": [text.slots for text in texts if text.key["relevant"]],
            "templates": [text.whole_templates for text in texts if text.key["relevant"]],
            # With no point counted as a wrong one, F is the share that lie near enough.
            POINT: [Tally(correct=int(near), incorrect=int(not near)) for near in points],
            "clustering": pair_tallies(cluster_labels(texts)) if clustered else [],
            "links": self.links or [],
        }
        return {name: tallies for name, tallies in units.items() if tallies}


def link_tallies(links: Mapping[str, Any], records: Mapping[str, Record]) -> list[Tally]:
    return [
        Tally.of_choice(link["catalog_id"], records.get(name, {}).get("catalog_id"))
        for name, link in links.items()
    ]


def figures_of(run: Run) -> Figures:
    texts = run.texts
    figures: Figures = {"texts": len(texts)}
    for name, units in run.headlines().items():
        figures[name] = total(units).figures() | {"interval": interval(units)}
    if "clustering" in figures:  # its units count each pair twice
        clusters = cluster_figures(cluster_labels(texts))
        figures["clustering"] |= clusters.pop("pairs") | clusters
    slots = by_slot(verdict for text in texts for verdict in text.verdicts)
    order = scored_slots(text.key for text in texts)
    order += sorted(slots.keys() - order)
    figures["by_slot"] = {slot: slots[slot].figures() for slot in order if slot in slots}
    figures["calibration"], figures["thresholds"] = {}, {}
    if predictions := confidence.slot_predictions(texts):
        figures["calibration"]["slots"] = confidence.calibration(predictions)
        figures["thresholds"]["slots"] = confidence.slot_curve(texts)
    if predictions := confidence.relevance_predictions(texts):
        figures["calibration"]["relevance"] = confidence.calibration(predictions)
        figures["thresholds"]["relevance"] = confidence.relevance_curve(predictions)
    return figures


def comparison(run: Run, other: Run) -> Figures:
    """For each headline figure: both runs' F, and the chance of so wide a gap between equals."""
    ours, theirs = run.headlines(), other.headlines()
    return {
        name: {
            "f": round(total(units).f, 1),
            "other_f": round(total(theirs[name]).f, 1),
            "p_value": p_value(units, theirs[name]),
        }
        for name, units in ours.items()
        if name in theirs
    }


def span_figures(
    keys: Sequence[Mapping[str, Any]], records: Mapping[str, Record], extractor: Extractor
) -> Figures:
    texts = [span_tallies(key, rerun(extractor, records.get(key["id"], {}))) for key in keys]
    figures: Figures = {}
    for side, (part, name) in enumerate((("entities", "by_label"), ("sentences", "by_segment"))):
        if labels := keyed_labels(keys, part):
            units = [total(text[side].get(label, Tally()) for label in labels) for text in texts]
            figures[part] = total(units).figures() | {"interval": interval(units)}
            sums = merged(text[side] for text in texts)
            figures[name] = {label: sums[label].figures() for label in labels}
    return figures


def stage_counts(errors: Sequence[Error]) -> dict[str, dict[str, int]]:
    """For each stage, its errors by slot. `unknown` holds those of texts that were not rerun."""
    counts: dict[str, Counter[str]] = {stage: Counter() for stage in STAGES}
    for error in errors:
        counts.setdefault(error.stage or "unknown", Counter())[error.verdict.slot] += 1
    return {stage: dict(slots.most_common()) for stage, slots in counts.items()}


def error_figures(error: Error) -> Figures:
    verdict = error.verdict
    fill = verdict.fill and {k: v for k, v in verdict.fill.items() if k != "alternatives"}
    return {
        "id": error.id,
        "slot": verdict.slot,
        "outcome": verdict.outcome,
        "stage": error.stage,
        "key": list(verdict.answer.values) if verdict.answer else [],
        "got": fill,
    }
