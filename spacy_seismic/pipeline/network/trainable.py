"""What the two trained components share."""

from collections.abc import Callable, Iterable
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Model, Optimizer, set_dropout_rate

from spacy_seismic.pipeline.analysis import KEY, Analysis, analysis
from spacy_seismic.pipeline.gold import GOLD, Gold, gold_of, has_slots
from spacy_seismic.pipeline.network.models import Rows, by_text

# Each epoch asks for the same targets, so they are kept for as long as their reference Doc lives.
_TARGETS: WeakKeyDictionary[Doc, dict[object, Any]] = WeakKeyDictionary()


class Trainable(TrainablePipe):
    """Gives probabilities for each row (a sentence or an entity) of a text's analysis."""

    def __init__(self, nlp: Language, name: str, model: Model, cfg: dict[str, Any]) -> None:
        self.vocab = nlp.vocab
        self.name = name
        self.model = model
        self.cfg = cfg

    def rows(self, analysed: Analysis) -> Rows:
        raise NotImplementedError

    def targets(self, analysed: Analysis, gold: Gold) -> Any:
        """The right probabilities for the rows; NaN where nothing is to be learnt."""
        raise NotImplementedError

    def annotate(self, analysed: Analysis, scores: Any) -> None:
        raise NotImplementedError

    def initialize(
        self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language | None = None
    ) -> None:
        texts = []
        for example in get_examples():
            # The earlier components have not yet run on the examples that spaCy initialises with.
            if KEY not in example.predicted.user_data and nlp and "seismic_ruler" in nlp.pipe_names:
                nlp.get_pipe("seismic_ruler")(example.predicted)
            texts.append(self.sample(analysis(example.predicted), gold_of(example.reference)))
        self.model.initialize(X=texts, Y=np.zeros((1, len(self.labels)), "float32"))

    def sample(self, analysed: Analysis, gold: Gold) -> Rows:
        """Rows from which the model learns which features exist."""
        return self.rows(analysed)

    def predict(self, docs: Iterable[Doc]) -> list[Any]:
        if not self.model.layers[0].has_param("E"):
            raise ValueError(
                f"{self.name} is not trained. Train it, or take a trained one: "
                f'nlp.add_pipe("{self.name}", source=spacy.load("seismic_fr")).'
            )
        texts = [self.rows(analysis(doc)) for doc in docs]
        return by_text(self.model.predict(texts), [len(rows) for rows in texts])

    def set_annotations(self, docs: Iterable[Doc], scores: list[Any]) -> None:
        for doc, doc_scores in zip(docs, scores, strict=True):
            self.annotate(analysis(doc), doc_scores)

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        losses, examples = {} if losses is None else losses, list(examples)
        if not all(
            GOLD in e.reference.user_data and KEY in e.predicted.user_data for e in examples
        ):
            raise ValueError(
                f"{self.name} trains on Docs from spacy_seismic.learn.examples.annotated_doc, with "
                "seismic_ruler and seismic_segmenter among the annotating components."
            )
        examples = [e for e in examples if has_slots(gold_of(e.reference))]
        examples = [e for e in examples if analysis(e.predicted)["mentions"]]
        losses.setdefault(self.name, 0.0)
        if examples:
            set_dropout_rate(self.model, drop)
            rows = [self.rows(analysis(example.predicted)) for example in examples]
            scores, backprop = self.model.begin_update(rows)
            gradient = np.nan_to_num(scores - np.concatenate([*map(self._targets_of, examples)]))
            backprop(gradient)
            if sgd:
                self.finish_update(sgd)
            losses[self.name] += float((gradient**2).sum())
        return losses

    def _targets_of(self, example: Example) -> Any:
        analysed, kept = analysis(example.predicted), _TARGETS.setdefault(example.reference, {})
        entities = tuple((mention["start"], *mention["fills"]) for mention in analysed["mentions"])
        key = (self.labels, len(analysed["sentences"]), entities)
        if key not in kept:
            kept[key] = self.targets(analysed, gold_of(example.reference))
        return kept[key]
