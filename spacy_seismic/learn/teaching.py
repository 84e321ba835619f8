"""From marked articles to a pipeline.

Each stage is fitted on what the stages before it said of texts that they had not seen, so that it
learns how far to trust them. The same held-out results give the cross-validated scores.
"""

import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.scorer import PRFScore
from spacy.tokens import Doc
from threadpoolctl import threadpool_limits

from spacy_seismic.document import InputError
from spacy_seismic.learn.assembly import blank_pipeline, written_ruler
from spacy_seismic.learn.fitting import Stack
from spacy_seismic.learn.inline import Article
from spacy_seismic.learn.lesson import Lesson
from spacy_seismic.learn.patterns import learn_patterns
from spacy_seismic.learn.relevance import Sample, fit_relevance
from spacy_seismic.learn.scores import Scores, add_scores
from spacy_seismic.learn.slots import infer_scenario, relabelled, with_standing
from spacy_seismic.learn.tokens import TokenTrainer
from spacy_seismic.learners import links
from spacy_seismic.learners.kernels import Kernel
from spacy_seismic.learners.pairs import Pair, pair_rows, pairs
from spacy_seismic.learners.passage import Passage
from spacy_seismic.learners.relations import set_relations
from spacy_seismic.learners.ruler import NO_PATTERNS, LearntRuler
from spacy_seismic.learners.segmenter import set_segments
from spacy_seismic.learners.weights import Array
from spacy_seismic.pipeline.aliases import is_same_name
from spacy_seismic.pipeline.analysis import KEY, Analysis
from spacy_seismic.pipeline.segmenter import segment_by_dates
from spacy_seismic.scenario import Scenario

LEARNERS = ("patterns", "tokens", "kernels")
LEAST_TEXTS = 2
STRENGTHS = {"own": 0.3, "rivals": 0.1, "pairs": 0.5}  # of each round's logistic regression


@dataclass(frozen=True)
class Settings:
    learners: tuple[str, ...] = LEARNERS
    kernel: Kernel = field(default_factory=Kernel)
    general: str | None = None  # a spaCy pipeline whose tags, entities and parse become features
    folds: int = 5


QUICK = Settings(("tokens",), folds=3)  # for teaching again after each new example


def learn(
    articles: Iterable[Article],
    scenario: Scenario | None = None,
    pattern_files: Sequence[Path] = (),
    *,
    lang: str | None = None,
    settings: Settings | None = None,
) -> Language:
    """A pipeline of the five components. `nlp.meta["performance"]` has its scores by slot."""
    articles = list(articles)
    return Teacher(lang or language_of(articles), scenario, pattern_files, settings).teach(articles)


def language_of(articles: Sequence[Article]) -> str:
    from spacy_seismic.identify import identify_language

    langs = Counter(a.document.lang or identify_language(a.text) for a in articles)
    return str(langs.most_common(1)[0][0]) if langs else "en"


class Teacher:
    """Reads each text once, so that teaching again with one more example is quick."""

    def __init__(
        self,
        lang: str,
        scenario: Scenario | None = None,
        pattern_files: Sequence[Path] = (),
        settings: Settings | None = None,
        name: str = "learnt",
    ) -> None:
        self.lang, self.scenario, self.name = lang, scenario, name
        self.settings = settings or Settings()
        self.ruler = written_ruler(lang, pattern_files, self.settings.general)
        self._passages: dict[tuple[str, str | None], Passage] = {}

    def passage(self, text: str, published: str | None = None) -> Passage:
        if (text, published) not in self._passages:
            self._passages[text, published] = self.ruler.passage(text, published)
        return self._passages[text, published]

    def guess(self, nlp: Language, text: str, published: str | None = None) -> Doc:
        """What a pipeline from `teach` makes of a text, which is not read again."""
        doc, ruler = nlp.make_doc(text), nlp.get_pipe("seismic_ruler")
        assert isinstance(ruler, LearntRuler)
        doc._.published = published
        ruler.set_annotations(doc, ruler.propose(self.passage(text, published)))
        return nlp(doc, disable=["seismic_ruler"])

    def teach(self, articles: Sequence[Article]) -> Language:
        articles = [article for article in articles if article.text.strip()]
        reports = [article for article in articles if article.relevant]
        if (marked := sum(any(m.slot for m in a.marks) for a in reports)) < LEAST_TEXTS:
            raise InputError(
                "examples", f"learning needs {LEAST_TEXTS} marked texts, and has {marked}"
            )
        passages = [self.passage(a.text, a.document.published) for a in reports]
        scenario = self.scenario or infer_scenario(self.name, reports, passages)
        scenario = with_standing(scenario, reports)
        lessons = [
            Lesson(relabelled(article, scenario), passage, scenario)
            for article, passage in zip(reports, passages, strict=True)
        ]
        nlp = blank_pipeline(self.ruler, scenario, "kernels" in self.settings.learners)
        course = _Course(nlp, lessons, self.settings)
        with threadpool_limits(1):  # threads slow these small fits, and change their last digits
            course.teach_ruler()
            course.teach_segmenter()
            course.teach_relations()
        nlp.meta["performance"] = _performance(
            course.scores(), len(lessons), len(set(course.folds))
        )
        course.teach_relevance([article for article in articles if not article.relevant])
        return nlp


class _Course:
    def __init__(self, nlp: Any, lessons: list[Lesson], settings: Settings) -> None:
        self.nlp, self.lessons, self.settings = nlp, lessons, settings
        self.scenario = lessons[0].scenario
        self.folds = _folds([lesson.article for lesson in lessons], settings.folds)
        self.held_out: list[Analysis] = []

    def teach_ruler(self) -> None:
        ruler: LearntRuler = self.nlp.get_pipe("seismic_ruler")
        learners, found = self.settings.learners, {}
        trainer = TokenTrainer(self.lessons) if "tokens" in learners else None
        for fold in (*sorted(set(self.folds)), None):
            seen = [n for n, other in enumerate(self.folds) if other != fold]
            book = NO_PATTERNS
            if "patterns" in learners or not trainer:  # kernels alone need spans to choose from
                book = learn_patterns([self.lessons[n] for n in seen], "patterns" in learners)
            ruler.adopt(book, trainer.fit(seen) if trainer else None)
            for n, lesson in enumerate(self.lessons):
                if self.folds[n] == fold:
                    found[n] = ruler.propose(lesson.passage)
        self.held_out = [found[n] for n in sorted(found)]

    def teach_segmenter(self) -> None:
        if "kernels" not in self.settings.learners:
            for found in self.held_out:
                for sentence, segment in zip(
                    found["sentences"], segment_by_dates(found), strict=True
                ):
                    sentence["segment"], sentence["main"] = segment, float(segment == "main")
            return
        kernel, segmenter = self.settings.kernel, self.nlp.get_pipe("seismic_segmenter")
        rows = [kernel.sentence_rows(found) for found in self.held_out]
        targets = [lesson.sentence_targets() for lesson in self.lessons]
        machine, margins = Stack(rows, targets, self.folds).machine(kernel)
        segmenter.settings, segmenter.models = {"kernel": asdict(kernel)}, {"sentences": machine}
        for found, own in zip(self.held_out, margins, strict=True):
            set_segments(found, own)

    def teach_relations(self) -> None:
        relations, texts = self.nlp.get_pipe("seismic_relations"), self.held_out
        relations.settings, relations.models = {"kernel": asdict(self.settings.kernel)}, {}

        def fit(name: str, rows: Iterable[Any], targets: list[Array]) -> list[Array]:
            stack = Stack(list(rows), targets, self.folds)
            relations.models[name], margins = stack.logistic(STRENGTHS[name])
            return margins

        targets = [
            x.targets(found, links.options(found))
            for x, found in zip(self.lessons, texts, strict=True)
        ]
        likeness: list[Array] = [None] * len(texts)
        if "kernels" in self.settings.learners:
            relations.models["fillers"], likeness = self._filler_machine(targets)
        margins = fit("own", map(links.own_rows, texts, likeness), targets)
        margins = fit("rivals", map(links.rival_rows, texts, margins), targets)
        scored: list[Any] = [()] * len(texts)
        if anchor := self.scenario.anchor:
            paired = [list(pairs(*text, anchor)) for text in zip(texts, margins, strict=True)]
            targets = list(map(_pair_targets, self.lessons, texts, paired))
            scored = list(map(zip, paired, fit("pairs", map(pair_rows, paired), targets)))
        for found, own, pair_margins in zip(texts, margins, scored, strict=True):
            set_relations(found, own, pair_margins, anchor)
            found["events"] = self.nlp.get_pipe("seismic_template").events(found)

    def _filler_machine(self, targets: list[Array]) -> tuple[Any, list[Array]]:
        column = {slot: n for n, slot in enumerate(self.scenario.slots)}
        places, tables = [], []
        for found, own in zip(self.held_out, targets, strict=True):
            options = links.options(found)
            places.append(([o.mention for o in options], [column[o.slot] for o in options]))
            tables.append(np.full((len(found["mentions"]), len(column)), np.nan, "float32"))
            tables[-1][places[-1]] = own
        rows = [self.settings.kernel.mention_rows(found) for found in self.held_out]
        machine, margins = Stack(rows, tables, self.folds).machine(self.settings.kernel)
        return machine, [table[place] for table, place in zip(margins, places, strict=True)]

    def scores(self) -> Scores:
        scores = {slot: PRFScore() for slot in self.scenario.slots}
        for lesson, found in zip(self.lessons, self.held_out, strict=True):
            add_scores(scores, lesson, found["events"])
        return scores

    def teach_relevance(self, negatives: list[Article]) -> None:
        if not negatives:
            return
        samples = []
        for found in self.held_out:
            doc = self.nlp.make_doc(found["text"])
            doc.user_data[KEY] = found
            samples += [Sample.of(doc, True)] if found["events"] else []
        for article in negatives:
            doc = self.nlp.make_doc(article.text)
            doc._.published = article.document.published
            samples += [Sample.of(doc, False)] if self.nlp(doc)._.events else []
        self.nlp.get_pipe("seismic_relevance").restore(
            fit_relevance(samples).get(self.nlp.lang, {})
        )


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


def _pair_targets(lesson: Lesson, found: Analysis, paired: list[Pair]) -> Array:
    """Only the marked anchors teach: any other has no fillers to be right about."""
    targets = np.full(len(paired), np.nan, "float32")
    for n, pair in enumerate(paired):
        if events := {mark.event for mark in lesson.marks_of(found, pair.anchor)}:
            name = pair.names[0]
            marks = [m for m in lesson.article.marks if m.event in events and m.slot == name.slot]
            marked = any(mark in marks for o in pair.names for mark in lesson.marks_of(found, o))
            words = links.wording(found, name)
            targets[n] = marked or any(is_same_name(lesson.answer(mark), words) for mark in marks)
    return targets


def _performance(scores: Scores, texts: int, folds: int) -> dict[str, Any]:
    def figures(score: PRFScore) -> dict[str, float]:
        shares = {"p": score.precision, "r": score.recall, "f": score.fscore}
        return {name: round(share, 4) for name, share in shares.items()} | {
            "n": score.tp + score.fn
        }

    total = {
        f"slots_{name}": value for name, value in figures(sum(scores.values(), PRFScore())).items()
    }
    by_slot = {slot: figures(score) for slot, score in scores.items()}
    return total | {"slots_per_type": by_slot, "texts": texts, "folds": folds}
