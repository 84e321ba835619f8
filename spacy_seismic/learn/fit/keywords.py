"""Suggesting a scenario's keywords, in classes of words that are used alike."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from spacy_seismic.pipeline.learnt.context import REACH

LEAST_USES = 2
LEAST_SHARE = 0.4  # of a word's uses that lie near a filler
ALIKE = 0.8


class Segment(NamedTuple):
    """A marked filler in its sentence's outline. `left` has the nearest item first."""

    slot: str
    text: int
    left: list[str]
    body: list[str]
    right: list[str]


def keyword_classes(
    segments: Iterable[Segment], uses: Counter[str], is_content: Callable[[str], bool]
) -> dict[str, list[str]]:
    """Words are alike if they stand on the same side of the same roles, as far away."""
    profiles: dict[str, Counter[str]] = defaultdict(Counter)
    texts = defaultdict(set)
    for segment in segments:
        for side, items in (("<", segment.left), (">", segment.right)):
            for distance, key in enumerate(items[: REACH - 2]):
                if is_content(key):
                    profiles[key][f"{segment.slot}{side}{min(distance, 2)}"] += 1
                    texts[key].add(segment.text)
    keywords = [
        key
        for key, profile in profiles.items()
        if len(texts[key]) >= LEAST_USES and max(profile.values()) >= LEAST_SHARE * uses[key]
    ]
    classes: dict[str, list[str]] = {}
    for key in sorted(keywords, key=lambda key: (-len(texts[key]), key)):
        head = max(classes, key=lambda head: _cosine(profiles[head], profiles[key]), default=key)
        alike = _cosine(profiles[head], profiles[key]) >= ALIKE
        classes.setdefault(head if alike else key, []).append(key)
    return {f"like_{head}": words for head, words in classes.items()}


def _cosine(one: Counter[str], other: Counter[str]) -> float:
    product = sum(count * other[name] for name, count in one.items())
    return product / (math.hypot(*one.values()) * math.hypot(*other.values()))
