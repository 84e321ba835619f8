"""Dropping the proposals whose evidence is hopeless, before their context is read.

Most are, and describing and scoring them would be most of the pipeline's work.
"""

from dataclasses import replace

from scipy.sparse import csr_matrix

from spacy_seismic.matching.reading import Candidate
from spacy_seismic.pipeline.learnt.weights import Array, matrix, with_own_copy

LEAST_MARGIN = -5.5  # about 4 in 1,000


def evidence_rows(candidates: list[Candidate]) -> csr_matrix:
    """One row for each fill of each candidate."""
    rows, slots = [], []
    for candidate in candidates:
        traits = dict.fromkeys(("bias", *candidate.traits, *candidate.cues), 1.0)
        for fill in candidate.fills:
            rows.append(traits | fill["hints"]["evidence"])
            slots.append(fill["slot"])
    return with_own_copy(matrix(rows), slots)


def sifted(candidates: list[Candidate], margins: Array) -> list[Candidate]:
    """`margins` are those of `evidence_rows`."""
    passes = iter((margins > LEAST_MARGIN).tolist())
    kept = []
    for candidate in candidates:
        if fills := [fill for fill in candidate.fills if next(passes)]:
            kept.append(replace(candidate, fills=fills))
    return kept
