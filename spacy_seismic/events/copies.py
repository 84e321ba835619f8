"""Tells the copies of one dispatch, by a sketch of their wording."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Sequence
from zlib import crc32

SKETCH_SIZE = 24
SHINGLE_WORDS = 4
SHARED = 0.6
RIVALS_PER_SHINGLE = 20  # a stock phrase is in every text, and proves nothing


def sketch(text: str) -> list[int]:
    """The smallest hashes of its runs of words: like texts share most of them."""
    words = text.lower().encode(errors="replace").split()[:600]
    runs = range(max(len(words) - SHINGLE_WORDS + 1, 1))
    hashes = {crc32(b" ".join(words[start : start + SHINGLE_WORDS])) for start in runs}
    return heapq.nsmallest(SKETCH_SIZE, hashes)


def originals(sketches: Sequence[Sequence[int]]) -> list[int]:
    """For each text, the position of the first one that it copies, or its own."""
    holders: dict[int, list[int]] = defaultdict(list)
    found = []
    for position, hashes in enumerate(sketches):
        shared = Counter(other for value in hashes for other in holders[value])
        other, count = shared.most_common(1)[0] if shared else (position, 0)
        if count >= SHARED * max(len(hashes), len(sketches[other])):
            found.append(other)
            continue
        found.append(position)
        for value in hashes:
            if len(holders[value]) < RIVALS_PER_SHINGLE:
                holders[value].append(position)
    return found
