"""Whether confidences mean what they say, and what a threshold on them would do."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from spacy_seismic.evaluate.alignment import Verdict
from spacy_seismic.evaluate.scorer import Judged
from spacy_seismic.tally import Figures, Tally, total

BINS = 10
THRESHOLDS = [step / 20 for step in range(20)]
Prediction = tuple[float, bool]
"""A confidence, and whether it came true."""


def slot_predictions(texts: Iterable[Judged]) -> list[Prediction]:
    return [
        (verdict.fill["confidence"], verdict.outcome == "correct")
        for text in texts
        for verdict in text.verdicts
        if verdict.fill and verdict.fill.get("confidence") is not None
    ]


def relevance_predictions(texts: Iterable[Judged]) -> list[Prediction]:
    scores = ((text.record.get("relevance"), text.key["relevant"]) for text in texts)
    return [(score, relevant) for score, relevant in scores if score is not None]


def calibration(predictions: Sequence[Prediction]) -> Figures:
    """Bins of equal width, and the expected calibration error: their mean gap, weighted by size."""
    groups = defaultdict(list)
    for prediction in predictions:
        groups[min(int(prediction[0] * BINS), BINS - 1)].append(prediction)
    bins = [
        (100 * fmean(c for c, _ in group), 100 * fmean(right for _, right in group), len(group))
        for _, group in sorted(groups.items())
    ]
    return {
        "error": round(
            sum(abs(stated - right) * n for stated, right, n in bins) / len(predictions), 1
        ),
        "bins": [{"confidence": round(c, 1), "right": round(r, 1), "n": n} for c, r, n in bins],
    }


def relevance_curve(predictions: Sequence[Prediction]) -> list[Figures]:
    """A score of 0 means that no event was found, and passes no threshold."""
    changes = [
        (score or -1, Tally.of_choice(relevant, True), Tally.of_choice(relevant, False))
        for score, relevant in predictions
    ]
    return _curve(changes)


def slot_curve(texts: Iterable[Judged]) -> list[Figures]:
    """The slots' figures if the fills below each confidence were left out."""
    return _curve([_change(verdict) for text in texts for verdict in text.verdicts])


def _change(verdict: Verdict) -> tuple[float, Tally, Tally]:
    confidence = (verdict.fill or {}).get("confidence")
    owed = Tally(missing=int(verdict.answer is not None and not verdict.answer.optional))
    return 1 if confidence is None else confidence, Tally.of([verdict.outcome]), owed


def _curve(changes: list[tuple[float, Tally, Tally]]) -> list[Figures]:
    """Each item has a score, its tally if it passes the threshold, and its tally if not."""
    passed: dict[int, Tally] = defaultdict(Tally)
    dropped: dict[int, Tally] = defaultdict(Tally)
    for score, if_passed, if_dropped in changes:
        reach = sum(score >= threshold for threshold in THRESHOLDS)
        passed[reach] += if_passed
        dropped[reach] += if_dropped
    points = []
    for step, threshold in enumerate(THRESHOLDS):
        tally = total(passed[reach] if reach > step else dropped[reach] for reach in passed)
        figures = tally.figures()
        points.append({"threshold": threshold} | {name: figures[name] for name in "prf"})
    return points
