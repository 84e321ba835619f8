"""Rows of hashed features, and linear models over them."""

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix

Array = Any
Features = dict[str, float]
COLUMNS = 2**31 - 1
STEP = 0.01  # weights are kept as whole multiples of this, which compress well


def hashed(names: Iterable[str]) -> Array:
    encoded = map(str.encode, names, repeat("utf-8"), repeat("replace"))
    return np.fromiter(map(zlib.crc32, encoded), "int64") % COLUMNS


def joined(ids: Array, other: Array) -> Array:
    """The ids of two features taken together."""
    return (np.asarray(ids, "int64") * 1_000_003 + other) % COLUMNS


def sparse_rows(ids: Array, lengths: Array, values: Array = None) -> csr_matrix:
    values = np.ones(len(ids), "float32") if values is None else values
    bounds = np.concatenate([[0], np.cumsum(lengths)]).astype("int32")
    return csr_matrix((values, ids.astype("int32"), bounds), shape=(len(lengths), COLUMNS))


def matrix(rows: Iterable[Mapping[str, float]]) -> csr_matrix:
    rows = list(rows)
    ids = hashed(chain.from_iterable(rows))
    values = np.fromiter(chain.from_iterable(row.values() for row in rows), "float32")
    return sparse_rows(ids, [len(row) for row in rows], values)


def with_own_copy(rows: csr_matrix, owners: Iterable[str]) -> csr_matrix:
    """Each feature twice, shared and the owner's own: a rare slot learns from the common ones."""
    lengths = np.diff(rows.indptr)
    salts = np.repeat(hashed(owners), lengths)
    ids = np.column_stack([rows.indices, joined(rows.indices, salts)]).ravel()
    return sparse_rows(ids, 2 * lengths, np.repeat(rows.data, 2))


def narrowed(rows: csr_matrix, ids: Array) -> csr_matrix:
    """The columns that the sorted `ids` name."""
    distinct, columns = np.unique(rows.indices, return_inverse=True)
    at = _positions(distinct, ids)[columns]
    known = at >= 0
    bounds = np.concatenate([[0], np.cumsum(known)])[rows.indptr]
    parts = rows.data[known], at[known], bounds.astype("int32")
    return csr_matrix(parts, shape=(rows.shape[0], len(ids)))


def _positions(wanted: Array, ids: Array) -> Array:
    """Where each lies among the sorted `ids`, or -1. Far quicker if `wanted` is sorted too."""
    at = np.searchsorted(ids, wanted)
    return np.where(np.append(ids, -1)[at] == wanted, at, -1).astype("int32")


def sigmoid(margins: Array) -> Array:
    return 1 / (1 + np.exp(-np.clip(margins, -30, 30)))


@dataclass(frozen=True)
class Linear:
    ids: Array
    steps: Array  # features by outputs, in units of STEP
    bias: Array

    def margins(self, rows: csr_matrix) -> Array:
        distinct, columns = np.unique(rows.indices, return_inverse=True)
        at = _positions(distinct, self.ids)
        steps = np.zeros((len(distinct), len(self.bias)), "float32")
        steps[at >= 0] = self.steps[at[at >= 0]]
        rows = csr_matrix((rows.data, columns, rows.indptr), shape=(rows.shape[0], len(distinct)))
        return rows @ steps * STEP + self.bias
