"""Callbacks from a match to its value. A rule names one under `normalize`.

A callback returns a fill (a dict with `value` and any details), a list of fills that each name
their `slot`, or None to reject the match.
"""

from spacy_seismic.normalize import counts, dates, measures, numbers, phrases, place_names, times
from spacy_seismic.normalize.registry import finders, normalizers

__all__ = [
    "counts",
    "dates",
    "finders",
    "measures",
    "normalizers",
    "numbers",
    "phrases",
    "place_names",
    "times",
]
