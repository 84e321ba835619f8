"""The rules by which records are scored against keys."""

from spacy_seismic.answers import FULL, NONE, value_credit
from spacy_seismic.document import Fill
from spacy_seismic.evaluate.alignment import Answer, Rules


def credit(slot: str, answer: Answer, fill: Fill) -> float:
    """An optional answer is met in full or not at all: half of it must not add to what is owed."""
    best = max((value_credit(slot, wanted, fill) for wanted in answer.values), default=NONE)
    return NONE if answer.optional and best < FULL else best


RULES = Rules(
    credit,
    may_pair=lambda verdicts: any(verdict.outcome == "correct" for verdict in verdicts),
    partial_weight=1e-6,  # the headline gives partial fills nothing, so they only break ties
)
