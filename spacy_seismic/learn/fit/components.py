"""Fitting a learnt scenario's components, one after the other.

Each is fitted on what those before it said of texts that they had not seen, so that it learns how
far to trust them. The same held-out results give the cross-validated scores.
"""

import zlib
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np

from spacy_seismic.learn.fit.fitting import Stack
from spacy_seismic.learn.fit.marked_text import Filler, MarkedText
from spacy_seismic.learn.fit.patterns import learn_patterns
from spacy_seismic.learn.fit.relevance import fit_filter
from spacy_seismic.learn.fit.screen import fit_screen
from spacy_seismic.learn.fit.tokens import TokenTrainer
from spacy_seismic.learn.inline import Article, Mark
from spacy_seismic.learn.scores import slot_tallies
from spacy_seismic.pipeline.aliases import is_same_name
from spacy_seismic.pipeline.analysis import Analysis
from spacy_seismic.pipeline.learnt import links
from spacy_seismic.pipeline.learnt.kernels import Kernel
from spacy_seismic.pipeline.learnt.pair_rivals import pair_rival_rows
from spacy_seismic.pipeline.learnt.pairs import Pair, pair_rows, pairs
from spacy_seismic.pipeline.learnt.proposals import Proposals
from spacy_seismic.pipeline.learnt.relations import set_relations
from spacy_seismic.pipeline.learnt.ruler import NO_PATTERNS, LearntRuler
from spacy_seismic.pipeline.learnt.segmenter import set_segments
from spacy_seismic.pipeline.learnt.sieve import evidence_rows, sifted
from spacy_seismic.pipeline.learnt.weights import Array, Linear
from spacy_seismic.pipeline.network.segmenter import segment_by_dates
from spacy_seismic.pipeline.relevance.fit import Sample
from spacy_seismic.tally import Tally

LEARNERS = ("patterns", "tokens", "kernels")
# Of each round's logistic regression.
STRENGTHS = {"sieve": 0.3, "own": 0.15, "rivals": 0.1, "pairs": 0.5, "pair_rivals": 0.1}


@dataclass(frozen=True)
class Settings:
    learners: tuple[str, ...] = LEARNERS
    kernel: Kernel = field(default_factory=Kernel)
    general: str | None = None  # a spaCy pipeline whose tags, entities and parse become features
    folds: int = 5


class ComponentFitter:
    """`held_out` is each example's analysis by models that did not learn from it."""

    def __init__(self, nlp: Any, examples: list[MarkedText], settings: Settings) -> None:
        self.nlp, self.examples, self.settings = nlp, examples, settings
        self.scenario = examples[0].scenario
        self.folds = _folds([example.article for example in examples], settings.folds)
        self.held_out: list[Analysis] = []

    def fit_ruler(self) -> None:
        ruler: LearntRuler = self.nlp.get_pipe("seismic_ruler")
        learners, proposed = self.settings.learners, {}
        trainer = TokenTrainer(self.examples) if "tokens" in learners else None
        for fold in (*sorted(set(self.folds)), None):
            seen = [n for n, other in enumerate(self.folds) if other != fold]
            book = NO_PATTERNS
            if "patterns" in learners or not trainer:  # kernels alone need spans to choose from
                book = learn_patterns([self.examples[n] for n in seen], "patterns" in learners)
            ruler.adopt(book, trainer.fit(seen) if trainer else None)
            for n, example in enumerate(self.examples):
                if self.folds[n] == fold:
                    proposed[n] = ruler.propose(example.passage)
        held_out = [proposed[n] for n in sorted(proposed)]
        if trainer:  # the other learners' evidence says too little to drop anything by
            ruler.models["sieve"] = self._fit_sieve(held_out)
        self.held_out = list(map(ruler.describe, held_out))

    def _fit_sieve(self, held_out: list[Proposals]) -> Linear:
        """Also sifts the proposals, so that the later rounds learn from what they will be given."""
        rows, targets = [], []
        for example, proposals in zip(self.examples, held_out, strict=True):
            spans = proposals.candidates
            fillers = [Filler(s.first, s.last, f["slot"], f) for s in spans for f in s.fills]
            rows.append(evidence_rows(spans))
            targets.append(example.targets(fillers))
        sieve, margins = Stack(rows, targets, self.folds).logistic(STRENGTHS["sieve"])
        for proposals, own in zip(held_out, margins, strict=True):
            proposals.candidates = sifted(proposals.candidates, own)
        return sieve

    def fit_segmenter(self) -> None:
        if "kernels" not in self.settings.learners:
            for analysed in self.held_out:
                for sentence, segment in zip(
                    analysed["sentences"], segment_by_dates(analysed), strict=True
                ):
                    sentence["segment"], sentence["main"] = segment, float(segment == "main")
            return
        kernel, segmenter = self.settings.kernel, self.nlp.get_pipe("seismic_segmenter")
        rows = [kernel.sentence_rows(analysed) for analysed in self.held_out]
        targets = [example.sentence_targets() for example in self.examples]
        machine, margins = Stack(rows, targets, self.folds).machine(kernel)
        segmenter.settings, segmenter.models = {"kernel": asdict(kernel)}, {"sentences": machine}
        for analysed, own in zip(self.held_out, margins, strict=True):
            set_segments(analysed, own)

    def fit_relations(self) -> None:
        """In rounds: each proposal alone, then beside its rivals, then paired with each anchor."""
        relations, texts = self.nlp.get_pipe("seismic_relations"), self.held_out
        relations.settings, relations.models = {"kernel": asdict(self.settings.kernel)}, {}
        targets = []
        for example, analysed in zip(self.examples, texts, strict=True):
            fillers = [Filler.of(analysed, option) for option in links.options(analysed)]
            targets.append(example.targets(fillers))
        likeness: list[Array] = [None] * len(texts)
        if "kernels" in self.settings.learners:
            relations.models["fillers"], likeness = self._filler_machine(targets)
        margins = self._fit_round("own", map(links.own_rows, texts, likeness), targets)
        margins = self._fit_round("rivals", map(links.rival_rows, texts, margins), targets)
        for analysed, own, scored in zip(texts, margins, self._fit_pairs(margins), strict=True):
            set_relations(analysed, own, scored, self.scenario)
            analysed["events"] = self.nlp.get_pipe("seismic_template").events(analysed)

    def _fit_round(self, name: str, rows: Iterable[Any], targets: list[Array]) -> list[Array]:
        """Keeps the model, and returns each text's held-out margins."""
        model, margins = Stack(list(rows), targets, self.folds).logistic(STRENGTHS[name])
        self.nlp.get_pipe("seismic_relations").models[name] = model
        return margins

    def _fit_pairs(self, margins: list[Array]) -> list[Iterable[tuple[Pair, float]]]:
        """Each text's pairs with their margins; none unless events are of equal standing."""
        if not (self.scenario.anchor and self.scenario.equal_events):
            return [()] * len(margins)
        paired, targets = [], []
        for example, analysed, own in zip(self.examples, self.held_out, margins, strict=True):
            paired.append(list(pairs(analysed, own, self.scenario.anchor)))
            targets.append(_pair_targets(example, analysed, paired[-1]))
        alone = self._fit_round("pairs", map(pair_rows, paired), targets)
        rows = map(pair_rival_rows, self.held_out, paired, alone)
        return list(map(zip, paired, self._fit_round("pair_rivals", rows, targets)))

    def _filler_machine(self, targets: list[Array]) -> tuple[Any, list[Array]]:
        column = {slot: n for n, slot in enumerate(self.scenario.slots)}
        places, tables = [], []
        for analysed, own in zip(self.held_out, targets, strict=True):
            options = links.options(analysed)
            places.append(([o.mention for o in options], [column[o.slot] for o in options]))
            tables.append(np.full((len(analysed["mentions"]), len(column)), np.nan, "float32"))
            tables[-1][places[-1]] = own
        rows = [self.settings.kernel.mention_rows(analysed) for analysed in self.held_out]
        machine, margins = Stack(rows, tables, self.folds).machine(self.settings.kernel)
        return machine, [table[place] for table, place in zip(margins, places, strict=True)]

    def scores(self) -> dict[str, Tally]:
        reports = [example.article for example in self.examples]
        return slot_tallies(
            reports, [analysed["events"] for analysed in self.held_out], self.scenario
        )

    def fit_relevance(self, negatives: list[Article]) -> None:
        """The screen comes last, so that the filter learns from every negative."""
        ruler: LearntRuler = self.nlp.get_pipe("seismic_ruler")
        samples = []
        for analysed in self.held_out:
            doc = self.nlp.make_doc(analysed["text"])
            ruler.set_annotations(doc, analysed)
            samples += [Sample.of(doc, True)] if analysed["events"] else []
        for article in negatives:
            doc = self.nlp.make_doc(article.text)
            doc._.published = article.document.published
            samples += [Sample.of(doc, False)] if self.nlp(doc)._.seismic_events else []
        data = fit_filter(samples, self.scenario, self.nlp.lang)
        self.nlp.get_pipe("seismic_relevance").restore(data)
        ruler.screen = fit_screen(self.examples, ruler.lang, ruler.grammar)


def _folds(articles: list[Article], count: int) -> list[int]:
    """Texts on one event share a fold, unless there is only one event."""
    groups = [article.event or article.text for article in articles]
    if len(set(groups)) < 2:
        return [n % count for n in range(len(groups))]
    order = sorted(
        set(groups), key=lambda group: (zlib.crc32(group.encode(errors="replace")), group)
    )
    fold_of = {group: n % count for n, group in enumerate(order)}
    return [fold_of[group] for group in groups]


def _pair_targets(example: MarkedText, analysed: Analysis, paired: list[Pair]) -> Array:
    """Only the marked anchors teach: any other has no fillers to be right about."""

    def marks_of(options: list[links.Option]) -> list[Mark]:
        return [mark for each in options for mark in example.marks_of(Filler.of(analysed, each))]

    targets = np.full(len(paired), np.nan, "float32")
    for n, pair in enumerate(paired):
        if events := {mark.event for mark in marks_of([pair.anchor])}:
            name = pair.names[0]
            wanted = [m for m in example.article.marks if m.event in events and m.slot == name.slot]
            marked = any(mark in wanted for mark in marks_of(pair.names))
            words = links.wording(analysed, name)
            targets[n] = marked or any(is_same_name(example.answer(mark), words) for mark in wanted)
    return targets
