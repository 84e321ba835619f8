"""A quick look at a text's words, which spares most other news the learnt pipeline's work."""

import re
from dataclasses import dataclass
from itertools import repeat

import yaml

from spacy_seismic.folding import fold

SCREEN_FILE = "screen.yml"
HEADER = """\
# A text is analysed only if the weights of the words in one passage reach the threshold.
# A word is its first six letters, in lower case with no accents. Delete this file to analyse all.
"""
STEM = re.compile(r"\b[^\W\d_]{3,6}")
PASSAGE = 60  # stems
LATER = 0.4  # what a passage counts beside the opening one, which says what a text is about
SHORTEST = PASSAGE // 3  # a headline is held to the standard of a text of this length


def stems_of(text: str) -> list[str]:
    return STEM.findall(fold(text))


@dataclass(frozen=True)
class Screen:
    threshold: float
    weights: dict[str, float]

    def passes(self, text: str) -> bool:
        return self.score(stems_of(text)) >= self.threshold

    def score(self, stems: list[str]) -> float:
        """That of the best passage. A stem counts once in each."""
        length = min(max(len(stems), SHORTEST), PASSAGE)
        best = self._weight(stems[:PASSAGE]) * PASSAGE / length
        for start in range(PASSAGE, len(stems), PASSAGE):
            best = max(best, LATER * self._weight(stems[start : start + PASSAGE]))
        return best

    def _weight(self, stems: list[str]) -> float:
        return sum(map(self.weights.get, dict.fromkeys(stems), repeat(0.0)))

    def to_bytes(self) -> bytes:
        content = {"threshold": self.threshold, "words": self.weights}
        return (HEADER + yaml.safe_dump(content, allow_unicode=True, sort_keys=False)).encode()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Screen":
        """Words that were added whole, or in capitals, are cut to their stems."""
        try:
            content = yaml.load(data, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
            weights = {}
            for word, weight in content["words"].items():
                weights.update(dict.fromkeys(stems_of(word), float(weight)))
            return cls(float(content["threshold"]), weights)
        except (yaml.YAMLError, AttributeError, KeyError, TypeError, ValueError) as error:
            cause = "it needs a `threshold`, and `words` with a number each"
            raise ValueError(f"{SCREEN_FILE}: {cause} ({error})") from error
