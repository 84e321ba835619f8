"""Tells the copies of one dispatch, by a sketch of their wording."""

import heapq
from zlib import crc32

SKETCH_SIZE = 16
SHINGLE_WORDS = 4
SHARED = 0.6


def sketch(text: str) -> list[int]:
    """The smallest hashes of its runs of words: like texts share most of them."""
    words = text.lower().encode(errors="replace").split()[:600]
    runs = range(max(len(words) - SHINGLE_WORDS + 1, 1))
    hashes = {crc32(b" ".join(words[start : start + SHINGLE_WORDS])) for start in runs}
    return heapq.nsmallest(SKETCH_SIZE, hashes)


def are_copies(shared: int, size: int, other_size: int) -> bool:
    """From how many hashes two sketches share, and their sizes."""
    return shared >= SHARED * max(size, other_size)
