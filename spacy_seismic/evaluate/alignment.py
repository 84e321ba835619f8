"""The core of the scorer: pairs key templates with found ones, and answers with fills."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from spacy_seismic.answers import FULL, HALF, NONE
from spacy_seismic.document import Fill
from spacy_seismic.tally import Outcome

Found = dict[str, list[Fill]]
"""A found template: the fills of each slot."""
_OUTCOMES: dict[float, Outcome] = {FULL: "correct", HALF: "partial", NONE: "incorrect"}
_TIE = 1e-3


@dataclass(frozen=True, slots=True)
class Answer:
    """One wanted fill, which any of the values satisfies."""

    values: tuple[Any, ...]
    optional: bool = False


@dataclass(frozen=True, slots=True)
class Wanted:
    """A key's template. An optional one costs nothing unless a found one is paired with it."""

    slots: dict[str, list[Answer]] = field(default_factory=dict)
    unscored: frozenset[str] = frozenset()
    optional: bool = False


@dataclass(frozen=True, slots=True)
class Verdict:
    slot: str
    outcome: Outcome
    answer: Answer | None
    fill: Fill | None


@dataclass(frozen=True, slots=True)
class Rules:
    credit: Callable[[str, Answer, Fill], float]  # FULL, HALF or NONE
    may_pair: Callable[[list[Verdict]], bool]
    partial_weight: float  # of a partial fill against a correct one, when templates are paired


def best_pairs(gains: Sequence[Sequence[float]]) -> list[tuple[int, int]]:
    """The rows and columns, one to one, with the largest sum. A pair needs a positive gain."""
    cells = [(i, j) for i, row in enumerate(gains) for j, gain in enumerate(row) if gain > 0]
    if len(cells) < 2:
        return cells
    from scipy.optimize import linear_sum_assignment  # slow to import, and seldom needed

    rows, columns = linear_sum_assignment(gains, maximize=True)
    return [(i, j) for i, j in zip(rows.tolist(), columns.tolist(), strict=True) if gains[i][j] > 0]


def judge_template(wanted: Wanted, found: Found, rules: Rules) -> list[Verdict]:
    return [
        verdict
        for slot in wanted.slots | found
        if slot not in wanted.unscored
        for verdict in _judge_slot(slot, wanted.slots.get(slot, []), found.get(slot, []), rules)
    ]


def align(wanted: Sequence[Wanted], found: Sequence[Found], rules: Rules) -> list[list[Verdict]]:
    """The verdicts of each pair of the best pairing, then those of each template left alone."""
    trials = [[judge_template(key, event, rules) for event in found] for key in wanted]
    pairs = best_pairs([[_gain(verdicts, rules) for verdicts in row] for row in trials])
    rows, columns = {i for i, _ in pairs}, {j for _, j in pairs}
    missed = (key for i, key in enumerate(wanted) if i not in rows and not key.optional)
    extra = (event for j, event in enumerate(found) if j not in columns)
    return [
        *(trials[i][j] for i, j in pairs),
        *(judge_template(key, {}, rules) for key in missed),
        *(judge_template(Wanted(), event, rules) for event in extra),
    ]


def _gain(verdicts: list[Verdict], rules: Rules) -> float:
    """The credit earned. Of equal pairings, the one that meets more required answers wins."""
    if not rules.may_pair(verdicts):
        return 0
    weights = {"correct": 1, "partial": rules.partial_weight}
    return sum(
        weights.get(verdict.outcome, 0) * (1 if verdict.answer.optional else 1 + _TIE)
        for verdict in verdicts
        if verdict.answer
    )


def _judge_slot(
    slot: str, answers: list[Answer], fills: list[Fill], rules: Rules
) -> Iterator[Verdict]:
    credits = [[rules.credit(slot, answer, fill) for fill in fills] for answer in answers]
    # A required answer takes even a wrong fill, which is then one error and not two.
    gains = [
        [credit + (0 if answer.optional else _TIE) for credit in row]
        for answer, row in zip(answers, credits, strict=True)
    ]
    pairs = dict(best_pairs(gains))
    for i, answer in enumerate(answers):
        if i in pairs:
            yield Verdict(slot, _OUTCOMES[credits[i][pairs[i]]], answer, fills[pairs[i]])
        elif not answer.optional:
            yield Verdict(slot, "missing", answer, None)
    taken = set(pairs.values())
    yield from (Verdict(slot, "spurious", None, f) for j, f in enumerate(fills) if j not in taken)
