"""`seismic_ruler` with `method = "learnt"`: the written rules, then the learners' proposals."""

import zlib
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import spacy
import yaml
from spacy.language import Language
from spacy.tokens import Doc

from spacy_seismic.folding import fold
from spacy_seismic.pipeline.analysis import Analysis
from spacy_seismic.pipeline.learnt.alignment import COUNT_CUE, NUMBER_CUE, Patterns
from spacy_seismic.pipeline.learnt.context import general_traits, window_traits
from spacy_seismic.pipeline.learnt.notes import add_notes
from spacy_seismic.pipeline.learnt.passage import Passage
from spacy_seismic.pipeline.learnt.proposals import Pool, Proposals
from spacy_seismic.pipeline.learnt.screen import SCREEN_FILE, Screen
from spacy_seismic.pipeline.learnt.sieve import evidence_rows, sifted
from spacy_seismic.pipeline.learnt.storage import Learnt
from spacy_seismic.pipeline.learnt.window import TokenClassifier, window_rows
from spacy_seismic.pipeline.ruler.component import Ruler
from spacy_seismic.pipeline.ruler.given import GivenSpan
from spacy_seismic.pipeline.ruler.mentions import apply_cues
from spacy_seismic.pipeline.ruler.rulebook import Rulebook, extended

PATTERNS_FILE = "patterns.yml"
PIECE = 20_000  # characters parsed at once, since a parser takes a gigabyte for 100,000
WORTH_REPEATING = -0.8  # the least sum of the margins of a span's edges
HEADER = """\
# Learnt patterns, in the syntax of written ones. An edit takes effect when the pipeline is loaded.
# `term` and `phrase` rules read the words. In the others, <LABEL> is an entity, a term or a name.
# `precision` is the share of a rule's matches in the examples that were right.
"""
NO_PATTERNS: Rulebook = {"words": {}, "rules": []}


class LearntRuler(Learnt, Ruler):
    def __init__(self, nlp: Language, name: str, scenario: str | None) -> None:
        super().__init__(nlp, name, scenario)
        self.settings, self.models = {"general": None, "longest": {}}, {}
        self.common = frozenset(map(fold, self.stop_words))
        self.learnt = NO_PATTERNS
        self.screen: Screen | None = None

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(sorted(self._scenario.labels)) if self._scenario else ()

    @cached_property
    def patterns(self) -> Patterns:
        return Patterns(self.learnt, self.common)

    @cached_property
    def general(self) -> Language | None:
        return spacy.load(self.settings["general"]) if self.settings["general"] else None

    def adopt(self, learnt: Rulebook, classifier: TokenClassifier | None) -> None:
        self.learnt, self.patterns = learnt, Patterns(learnt, self.common)
        self.settings = self.settings | {"longest": classifier.longest if classifier else {}}
        self.models = {"tokens": classifier.model} if classifier else {}

    def could_name_event(self, text: str) -> bool:
        """The screen knows nothing of what spaCy's patterns, added later, would find."""
        return self.screen is None or bool(self.spacy_patterns) or self.screen.passes(text)

    def match(
        self, text: str, published: str | None = None, given: Sequence[GivenSpan] = ()
    ) -> Analysis:
        if given or self.could_name_event(text):
            return self.analyse(self.passage(text, published, given))
        return self.analyse(self.passage("", published)) | {"text": text}

    def passage(self, text: str, published: str | None, given: Sequence[GivenSpan] = ()) -> Passage:
        read = self.read(text, published, given)
        if not self.general:
            return Passage(*read, self.common)
        with self.general.memory_zone():
            pieces = [self.general(text[at : at + PIECE]) for at in range(0, len(text), PIECE)]
            return Passage(*read, self.common, Doc.from_docs(pieces, ensure_whitespace=False))

    def analyse(self, passage: Passage) -> Analysis:
        proposals = self.propose(passage)
        if sieve := self.models.get("sieve"):  # which older scenarios lack
            margins = sieve.margins(evidence_rows(proposals.candidates))[:, 0]
            proposals.candidates = sifted(proposals.candidates, margins)
        return self.describe(proposals)

    def propose(self, passage: Passage) -> Proposals:
        pool = Pool(passage, self.scenario)
        outline, hits = self.patterns.align(passage)
        for hit in hits:
            pool.add_hit(hit)
        if "tokens" in self.models and passage.keys:
            self._classify(pool)
        candidates = list(pool.candidates())
        cues = [cue for cue in passage.cues if cue.rule["cue"] not in (COUNT_CUE, NUMBER_CUE)]
        apply_cues(candidates, cues)
        return Proposals(passage, outline, candidates, cues)

    def describe(self, proposals: Proposals) -> Analysis:
        """With the features that the later components read."""
        passage, outline = proposals.passage, proposals.outline
        for span in proposals.candidates:
            window = window_traits(passage, outline, span) if "tokens" in self.models else []
            span.context = (*window, *general_traits(passage, span))
        analysed = self.analysis_of(passage.reading, proposals.candidates, proposals.cues)
        add_notes(analysed, passage, outline)
        return analysed

    def _classify(self, pool: Pool) -> None:
        classifier = TokenClassifier(self.settings["longest"], self.models["tokens"])
        margins = classifier.margins(window_rows(pool.passage))
        for label, edges in margins.items():
            spans = list(dict.fromkeys(classifier.spans(label, edges)))
            for first, last in spans:
                pool.add_span(label, first, last)
            likely = [(a, b) for a, b in spans if edges[0, a] + edges[2, b - 1] > WORTH_REPEATING]
            pool.add_repeats(label, likely)
        pool.add_margins(margins)

    def files(self) -> dict[str, bytes]:
        rules = yaml.safe_dump(self.learnt, allow_unicode=True, sort_keys=False, width=100)
        patterns = (HEADER + rules).encode()
        self.settings["checksum"] = zlib.crc32(patterns)  # to tell later whether they were edited
        screen = {SCREEN_FILE: self.screen.to_bytes()} if self.screen else {}
        return super().files() | {PATTERNS_FILE: patterns} | screen

    def restore_files(self, files: dict[str, bytes]) -> None:
        super().restore_files(files)
        self.screen = Screen.from_bytes(files[SCREEN_FILE]) if SCREEN_FILE in files else None
        try:
            loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
            book = yaml.load(files[PATTERNS_FILE], loader) or {}
            self.learnt = extended(NO_PATTERNS, book.get("rules") or [], book.get("words") or {})
            self.patterns = Patterns(self.learnt, self.common)
        except (yaml.YAMLError, AttributeError, ValueError) as error:
            raise ValueError(f"{self.name}/{PATTERNS_FILE}: {error}") from error

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in self.__dict__.items() if name != "general"}
