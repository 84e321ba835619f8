"""Learning the screen: the words that open the reports more often than any other text."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from statistics import median

import wordfreq

from spacy_seismic.learn.fit.marked_text import MarkedText
from spacy_seismic.matching.grammar import Grammar
from spacy_seismic.pipeline.learnt.screen import PASSAGE, Screen, stems_of

LEAST_REPORTS = 5
WORDS_IN_A_PASSAGE = 1.3 * PASSAGE  # with those too short to have a stem
RARE = 3e-5  # added to each frequency, since a rare word is less rare in the news
LEAST_LIFT = 0.5  # the logarithm of how much commoner in the reports a word must be
ANCHOR_SHARE = 0.15  # a word that names the event weighs as if this share of reports had it
# The threshold lies below nearly every report's score, and far below the usual one, since
# new reports are less like the examples than those are like one another.
OF_THE_LOWEST = 0.9
OF_THE_USUAL = 0.38
# Many reports show what new ones will be like, so the threshold can lie nearer to them.
MANY = 60
OF_THE_USUAL_OF_MANY = 0.45
OUTLIERS_OF_MANY = 0.01


def fit_screen(reports: Sequence[MarkedText], lang: str, grammar: Grammar) -> Screen | None:
    """None where the examples are too few, or have no words in common to tell them by."""
    if len(reports) < LEAST_REPORTS or lang not in wordfreq.available_languages("small"):
        return None
    frequencies = _stem_frequencies(lang)
    openings = _telling_stems(reports)
    counts = Counter(stem for opening in openings for stem in opening)
    anchors = _anchor_stems(reports, grammar)

    def weight(stem: str, count: int) -> float:
        share = count / len(reports) if count > 1 else 0
        if stem in anchors:
            share = max(share, ANCHOR_SHARE)
        if not share:
            return 0.0
        expected = WORDS_IN_A_PASSAGE * (frequencies.get(stem, 0) + RARE)
        return max(math.log(share / expected) - LEAST_LIFT, 0) * math.sqrt(share)

    scores = []  # of each report, by the weights that the others give
    for report, opening in zip(reports, openings, strict=True):
        stems = stems_of(report.article.text)
        others = {stem: weight(stem, counts[stem] - (stem in opening)) for stem in stems}
        scores.append(Screen(0, others).score(stems))
    threshold = round(_threshold(sorted(scores)), 2)
    weights = {stem: round(weight(stem, counts[stem]), 2) for stem in sorted({*counts, *anchors})}
    heaviest_first = sorted(filter(weights.__getitem__, weights), key=lambda stem: -weights[stem])
    return Screen(threshold, {s: weights[s] for s in heaviest_first}) if threshold else None


def _threshold(rising: list[float]) -> float:
    if len(rising) < MANY:
        return min(OF_THE_LOWEST * rising[0], OF_THE_USUAL * median(rising))
    lowest = rising[math.ceil(OUTLIERS_OF_MANY * len(rising))]
    return min(OF_THE_LOWEST * lowest, OF_THE_USUAL_OF_MANY * median(rising))


@cache
def _stem_frequencies(lang: str) -> dict[str, float]:
    """In the language at large."""
    frequencies: dict[str, float] = defaultdict(float)
    for word, frequency in wordfreq.get_frequency_dict(lang, "small").items():
        for stem in stems_of(word):
            frequencies[stem] += frequency
    return frequencies


def _telling_stems(reports: Sequence[MarkedText]) -> list[set[str]]:
    """Each opening's stems, but for unmarked names: an agency's says nothing of the event."""
    texts = [_without_particulars(report) for report in reports]
    allowed = set()
    for report, text in zip(reports, texts, strict=True):
        allowed.update(stems_of(" ".join(word for word in text.split() if word == word.lower())))
        for mark in report.article.marks:
            if mark.slot and report.scenario.slots[mark.slot].type == "text":
                allowed.update(stems_of(text[mark.start : mark.end]))
    return [allowed.intersection(stems_of(text)[:PASSAGE]) for text in texts]


def _without_particulars(report: MarkedText) -> str:
    """With spaces for the days, places and tolls, which news of any kind has."""
    in_words = {slot.label for slot in report.scenario.slots.values() if slot.type == "text"}
    letters, reading = list(report.article.text), report.passage.reading
    for entity in report.passage.entities:
        if entity.rule["label"] not in in_words:
            start, end = reading.starts[entity.first], reading.ends[entity.last - 1]
            letters[start:end] = " " * (end - start)
    return "".join(letters)


def _anchor_stems(reports: Sequence[MarkedText], grammar: Grammar) -> set[str]:
    """Of the words that are marked as the anchor, and those that its written patterns need."""
    scenario = reports[0].scenario
    if not scenario.anchor or scenario.slots[scenario.anchor].type != "text":
        return set()
    stems = set()
    for pattern in grammar.patterns:
        if pattern.rule.get("label") == scenario.slots[scenario.anchor].label:
            rarest = grammar.triggers.needs.rarest(pattern.node)
            words = (atom for atom in rarest if atom[0] != "<")
            stems.update(stems_of(" ".join(words)))
    for report in reports:
        for mark in report.article.marks:
            if mark.slot == scenario.anchor:
                stems.update(stems_of(report.article.text[mark.start : mark.end]))
    return stems
