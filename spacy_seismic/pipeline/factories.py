"""The five factories, and the only place that chooses between `network` and `learnt`.

The learnt components are imported when they are asked for, since scipy is slow to load.
"""

from collections.abc import Callable
from typing import Any

from spacy.language import Language
from spacy.pipeline import Pipe
from thinc.api import Model

from spacy_seismic.pipeline import scoring  # noqa: F401  (registers the scorers)
from spacy_seismic.pipeline.extensions import register_extensions
from spacy_seismic.pipeline.labels import add_meanings
from spacy_seismic.pipeline.network.relations import Relations
from spacy_seismic.pipeline.network.segmenter import Segmenter
from spacy_seismic.pipeline.relevance.component import Relevance
from spacy_seismic.pipeline.ruler.component import Ruler
from spacy_seismic.pipeline.template.component import Template

Scorer = Callable[..., dict[str, Any]] | None

# spaCy imports this module through its entry points whenever it makes a pipeline.
register_extensions()
add_meanings()


@Language.factory(
    "seismic_ruler",
    assigns=["doc.ents", "doc.spans", "token.is_sent_start", "span._.value", "span._.fills"],
    default_config={
        "scenario": "seismic",
        "method": "written",
        "scorer": {"@scorers": "seismic.entities_scorer.v1"},
    },
    default_score_weights={"seismic_ents_f": 1.0, "seismic_ents_p": 0.0, "seismic_ents_r": 0.0},
)
def make_ruler(nlp: Language, name: str, scenario: str | None, method: str, scorer: Scorer) -> Pipe:
    _check_method(name, method, "written", "learnt")
    if method == "learnt":
        from spacy_seismic.pipeline.learnt.ruler import LearntRuler

        return _scored(LearntRuler(nlp, name, scenario), scorer)
    return _scored(Ruler(nlp, name, scenario), scorer)


@Language.factory(
    "seismic_segmenter",
    requires=["doc.spans"],
    assigns=["span._.segment"],
    default_config={
        "method": "crf",
        "model": {"@architectures": "seismic.CRF.v1", "min_count": 3},
        "scorer": {"@scorers": "seismic.segments_scorer.v1"},
    },
    default_score_weights={
        "segment_main_f": 0.3,
        "segment_secondary_f": 0.4,
        "segment_background_f": 0.3,
    },
)
def make_segmenter(nlp: Language, name: str, model: Model, method: str, scorer: Scorer) -> Pipe:
    _check_method(name, method, "crf", "heuristic", "kernel", "none")
    if method == "kernel":
        from spacy_seismic.pipeline.learnt.segmenter import KernelSegmenter

        return _scored(KernelSegmenter(name, None), scorer)
    return _scored(Segmenter(nlp, name, model, method), scorer)


@Language.factory(
    "seismic_relations",
    requires=["doc.spans"],
    assigns=["doc._.relations"],
    default_config={
        "method": "network",
        "model": {"@architectures": "seismic.LinkScorer.v1", "width": 64, "min_count": 5},
        "scorer": {"@scorers": "seismic.relations_scorer.v1"},
    },
    default_score_weights={"relations_f": 1.0, "relations_p": 0.0, "relations_r": 0.0},
)
def make_relations(nlp: Language, name: str, model: Model, method: str, scorer: Scorer) -> Pipe:
    _check_method(name, method, "network", "learnt")
    if method == "learnt":
        from spacy_seismic.pipeline.learnt.relations import LearntRelations

        return _scored(LearntRelations(name, None), scorer)
    return _scored(Relations(nlp, name, model, {"slots": []}), scorer)


@Language.factory(
    "seismic_template",
    requires=["doc._.relations"],
    assigns=["doc._.event", "doc._.events"],
    default_config={
        "scenario": "seismic",
        "strategy": "vote",
        "scorer": {"@scorers": "seismic.slots_scorer.v1"},
    },
    default_score_weights={"slots_f": 1.0, "slots_p": 0.0, "slots_r": 0.0},
)
def make_template(
    nlp: Language, name: str, scenario: str | None, strategy: str, scorer: Scorer
) -> Pipe:
    return _scored(Template(name, scenario, strategy), scorer)


@Language.factory(
    "seismic_relevance",
    requires=["doc._.events"],
    assigns=["doc.cats", "doc._.relevant"],
    default_config={
        "scenario": "seismic",
        "threshold": None,
        "archive": False,
        "scorer": {"@scorers": "seismic.relevance_scorer.v1"},
    },
    default_score_weights={"relevance_f": 1.0, "relevance_p": 0.0, "relevance_r": 0.0},
)
def make_relevance(
    nlp: Language,
    name: str,
    scenario: str | None,
    threshold: float | None,
    archive: bool,
    scorer: Scorer,
) -> Pipe:
    return _scored(Relevance(name, scenario, threshold, archive), scorer)


def _scored(component: Any, scorer: Scorer) -> Pipe:
    component.scorer = scorer
    return component


def _check_method(name: str, method: str, *methods: str) -> None:
    if method not in methods:
        raise ValueError(f"{name}: method is one of {', '.join(methods)}, not '{method}'.")
