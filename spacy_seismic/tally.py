"""MUC's five counts, and the measures that follow from them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any, Literal

Outcome = Literal["correct", "partial", "incorrect", "missing", "spurious"]
Figures = dict[str, Any]


def percent(part: float, whole: float) -> float:
    return 100 * part / whole if whole else 0.0


def harmonic(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


@dataclass(frozen=True, slots=True)
class Tally:
    correct: int = 0
    partial: int = 0
    incorrect: int = 0
    missing: int = 0
    spurious: int = 0

    @classmethod
    def of(cls, outcomes: Iterable[Outcome]) -> "Tally":
        counts: Counter[str] = Counter(outcomes)
        return cls(**counts)

    @classmethod
    def of_choice(cls, wanted: object, given: object) -> "Tally":
        """One answer against another; a false one is no answer."""
        if wanted and given:
            return cls(correct=1) if wanted == given else cls(incorrect=1)
        return cls(missing=int(bool(wanted)), spurious=int(bool(given)))

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.correct + other.correct,
            self.partial + other.partial,
            self.incorrect + other.incorrect,
            self.missing + other.missing,
            self.spurious + other.spurious,
        )

    @property
    def possible(self) -> int:
        return self.correct + self.partial + self.incorrect + self.missing

    @property
    def actual(self) -> int:
        return self.correct + self.partial + self.incorrect + self.spurious

    def prf(self, partial_credit: float = 0) -> tuple[float, float, float]:
        """Precision, recall and F, from 0 to 100."""
        credit = self.correct + partial_credit * self.partial
        precision, recall = percent(credit, self.actual), percent(credit, self.possible)
        return precision, recall, harmonic(precision, recall)

    @property
    def f(self) -> float:
        return self.prf()[2]

    def figures(self) -> Figures:
        measures = dict(zip("prf", self.prf(), strict=True)) | {
            "f_partial": self.prf(0.5)[2],
            "undergeneration": percent(self.missing, self.possible),
            "overgeneration": percent(self.spurious, self.actual),
        }
        counts = {"possible": self.possible, "actual": self.actual} | asdict(self)
        return {name: round(value, 1) for name, value in measures.items()} | counts


def total(tallies: Iterable[Tally]) -> Tally:
    return sum(tallies, Tally())


def merged(groups: Iterable[dict[str, Tally]]) -> dict[str, Tally]:
    """The sum under each name."""
    sums: dict[str, Tally] = {}
    for group in groups:
        for name, tally in group.items():
            sums[name] = sums.get(name, Tally()) + tally
    return sums
