"""Rows of hashed features, and linear models over them."""

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix

Array = Any
Features = dict[str, float]
COLUMNS = 2**31 - 1
STEP = 0.01  # weights are kept as whole multiples of this, which compress well


@lru_cache(maxsize=2**18)
def hashed(name: str) -> int:
    return zlib.crc32(name.encode(errors="replace")) % COLUMNS


def joined(ids: Array, other: Array) -> Array:
    """The ids of two features taken together."""
    return (np.asarray(ids, "int64") * 1_000_003 + other) % COLUMNS


def sparse_rows(ids: Array, lengths: Array, values: Array = None) -> csr_matrix:
    values = np.ones(len(ids), "float32") if values is None else values
    bounds = np.concatenate([[0], np.cumsum(lengths)]).astype("int32")
    return csr_matrix((values, ids.astype("int32"), bounds), shape=(len(lengths), COLUMNS))


def matrix(rows: Iterable[Mapping[str, float]]) -> csr_matrix:
    rows = list(rows)
    ids = np.fromiter(map(hashed, chain.from_iterable(rows)), "int64")
    values = np.fromiter(chain.from_iterable(row.values() for row in rows), "float32")
    return sparse_rows(ids, [len(row) for row in rows], values)


def with_own_copy(rows: csr_matrix, owners: Iterable[str]) -> csr_matrix:
    """Each feature twice, shared and the owner's own: a rare slot learns from the common ones."""
    lengths = np.diff(rows.indptr)
    salts = np.repeat(np.fromiter(map(hashed, owners), "int64"), lengths)
    ids = np.column_stack([rows.indices, joined(rows.indices, salts)]).ravel()
    return sparse_rows(ids, 2 * lengths, np.repeat(rows.data, 2))


def narrowed(rows: csr_matrix, ids: Array) -> csr_matrix:
    """The columns that the sorted `ids` name."""
    at = np.searchsorted(ids, rows.indices)
    known = ids.take(at, mode="clip") == rows.indices if len(ids) else at < 0
    bounds = np.concatenate([[0], np.cumsum(known)])[rows.indptr]
    parts = rows.data[known], at[known].astype("int32"), bounds.astype("int32")
    return csr_matrix(parts, shape=(rows.shape[0], len(ids)))


def sigmoid(margins: Array) -> Array:
    return 1 / (1 + np.exp(-np.clip(margins, -30, 30)))


@dataclass(frozen=True)
class Linear:
    ids: Array
    steps: Array  # features by outputs, in units of STEP
    bias: Array

    def margins(self, rows: csr_matrix) -> Array:
        rows = narrowed(rows, self.ids)
        used, columns = np.unique(rows.indices, return_inverse=True)
        rows = csr_matrix((rows.data, columns, rows.indptr), shape=(rows.shape[0], len(used)))
        return rows @ self.steps[used].astype("float32") * STEP + self.bias
