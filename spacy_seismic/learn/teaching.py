"""From marked articles to a pipeline."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc
from threadpoolctl import threadpool_limits

from spacy_seismic.document import InputError
from spacy_seismic.identify import identify_language
from spacy_seismic.learn.assembly import blank_pipeline, written_ruler
from spacy_seismic.learn.fit.components import ComponentFitter, Settings
from spacy_seismic.learn.fit.marked_text import MarkedText
from spacy_seismic.learn.inline import Article
from spacy_seismic.learn.scores import performance
from spacy_seismic.learn.slots import (
    infer_equal_events,
    infer_future_dates,
    infer_scenario,
    relabelled,
)
from spacy_seismic.pipeline.learnt.passage import Passage
from spacy_seismic.pipeline.learnt.ruler import LearntRuler
from spacy_seismic.scenario import Scenario

LEAST_TEXTS = 2
MOST_CHARACTERS = 5_000_000  # of marked text; memory grows with it
QUICK = Settings(("tokens",), folds=3)  # for teaching again after each new example


def learn(
    examples: Iterable[Article | InputError],
    scenario: Scenario | None = None,
    pattern_files: Sequence[Path] = (),
    *,
    lang: str | None = None,
    settings: Settings | None = None,
) -> Language:
    """A pipeline of the five components. `nlp.meta["performance"]` has its scores by slot."""
    articles = []
    for example in examples:
        if isinstance(example, InputError):
            raise example
        articles.append(example)
    return Trainer(lang or language_of(articles), scenario, pattern_files, settings).train(articles)


def language_of(articles: Sequence[Article]) -> str:
    langs = Counter(a.document.lang or identify_language(a.text) for a in articles)
    return str(langs.most_common(1)[0][0]) if langs else "en"


class Trainer:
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
        self._passages: dict[tuple[str, str | None, tuple[int, bool]], Passage] = {}

    def passage(self, text: str, published: str | None = None) -> Passage:
        key = text, published, self.ruler.date_settings
        if key not in self._passages:
            self._passages[key] = self.ruler.passage(text, published)
        return self._passages[key]

    def guess(self, nlp: Language, text: str, published: str | None = None) -> Doc:
        """What a pipeline from `train` makes of a text, which is not read again."""
        doc, ruler = nlp.make_doc(text), nlp.get_pipe("seismic_ruler")
        assert isinstance(ruler, LearntRuler)
        doc._.published = published
        ruler.set_annotations(doc, ruler.analyse(self.passage(text, published)))
        return nlp(doc, disable=["seismic_ruler"])

    def train(self, articles: Sequence[Article]) -> Language:
        articles = [article for article in articles if article.text.strip()]
        reports = [article for article in articles if article.relevant]
        if (marked := sum(any(m.slot for m in a.marks) for a in reports)) < LEAST_TEXTS:
            raise InputError(
                "examples", f"learning needs {LEAST_TEXTS} marked texts, and has {marked}"
            )
        if (size := sum(len(article.text) for article in reports)) > MOST_CHARACTERS:
            cause = f"{size:,} characters, past the limit of {MOST_CHARACTERS:,}"
            raise InputError("examples", cause)
        scenario = self.scenario or infer_scenario(self.name, reports, self._read(reports))
        scenario = infer_future_dates(infer_equal_events(scenario, reports), reports)
        self.ruler.scenario = scenario  # which may change how dates are read
        examples = [
            MarkedText(relabelled(article, scenario), passage, scenario)
            for article, passage in zip(reports, self._read(reports), strict=True)
        ]
        nlp = blank_pipeline(self.ruler, scenario, "kernels" in self.settings.learners)
        fitter = ComponentFitter(nlp, examples, self.settings)
        with threadpool_limits(1):  # threads slow these small fits, and change their last digits
            fitter.fit_ruler()
            fitter.fit_segmenter()
            fitter.fit_relations()
        nlp.meta["performance"] = performance(
            fitter.scores(), len(examples), len(set(fitter.folds))
        )
        fitter.fit_relevance([article for article in articles if not article.relevant])
        return nlp

    def _read(self, articles: Sequence[Article]) -> list[Passage]:
        return [self.passage(article.text, article.document.published) for article in articles]
