"""From the files that `seismic score` is given to its figures and errors."""

from dataclasses import dataclass
from functools import partial

from spacy_seismic.document import InputError
from spacy_seismic.evaluate import inputs, report
from spacy_seismic.evaluate.agreement import judge_keys
from spacy_seismic.evaluate.attribution import Error, find_errors
from spacy_seismic.evaluate.inputs import Entries
from spacy_seismic.evaluate.keys import events_of
from spacy_seismic.evaluate.scorer import events_in, judge
from spacy_seismic.extraction import Extractor
from spacy_seismic.paths import TRAINED
from spacy_seismic.tally import Figures


@dataclass(frozen=True)
class Files:
    keys: str
    records: str | None = None
    against: str | None = None  # another run's records
    agreement: str | None = None  # other keys for the same texts
    links: str | None = None
    spans: str | None = None


def evaluate(
    files: Files, complain: inputs.Report, extractor: Extractor | None = None, stages: bool = True
) -> tuple[Figures, list[Error]]:
    """The errors are the run's or, with no run, those of the second keys against the first."""
    keys = Entries(files.keys, inputs.key_fault, complain)
    paths = [path for path in (files.records, files.against) if path]
    runs = [Entries(path, inputs.record_fault, complain) for path in paths]
    links = Entries(files.links, inputs.link_fault, complain) if files.links else None
    extractor = extractor or _shipped_extractor(keys, runs)
    if extractor:
        keys.check(partial(inputs.key_type_fault, scenario=extractor.scenario))
    figures: Figures = {}
    errors: list[Error] = []
    if runs:
        run, *others = (_run(keys, records, links, extractor) for records in runs)
        figures = report.figures_of(run)
        figures["unkeyed"] = len(runs[0].by_id.keys() - keys.by_id.keys())
        errors = find_errors(run.texts, extractor if stages else None)
        if stages and extractor:
            figures["stages"] = report.stage_counts(errors)
        if others:
            figures["comparison"] = report.comparison(run, others[0])
        if files.spans:
            figures |= _spans(
                Entries(files.spans, inputs.spans_fault, complain), runs[0], extractor
            )
    if files.agreement:
        second = Entries(files.agreement, inputs.key_fault, complain)
        figures["agreement"], disagreements = _agreement(keys, second, extractor)
        errors = errors if runs else disagreements
    return figures, errors


def _shipped_extractor(keys: Entries, runs: list[Entries]) -> Extractor | None:
    """The shipped scenario that has every slot of the records, and most of those of the keys."""
    keyed = {slot for key in keys.by_id.values() for event in events_of(key) for slot in event}
    filled = {slot for run in runs for event in events_in(run.by_id.values()) for slot in event}
    names = {folder.name[:-3] for folder in TRAINED.glob("*_??")}
    shipped = sorted(map(Extractor, sorted(names)), key=lambda x: not x.scenario.earthquakes)
    fitting = [x for x in shipped if (filled or keyed) <= x.scenario.slots.keys()]
    return min(fitting, key=lambda x: len(keyed - x.scenario.slots.keys()), default=None)


def _run(
    keys: Entries, records: Entries, links: Entries | None, extractor: Extractor | None
) -> report.Run:
    settled = [name for name, key in keys.by_id.items() if key["relevant"] is not None]
    keys.expect_in(records, "it counts as filtered out", settled)
    if keys.by_id.keys().isdisjoint(records.by_id):
        raise InputError(records.name, f"no id in common with {keys.name}")
    if links:
        links.expect_in(records, "it counts as not linked")
    if extractor:
        records.check(partial(inputs.record_type_fault, scenario=extractor.scenario))
    scenario = extractor.scenario if extractor else None
    texts = judge([*keys.by_id.values()], records.by_id, scenario)
    return report.Run(texts, report.link_tallies(links.by_id, records.by_id) if links else None)


def _spans(spans: Entries, records: Entries, extractor: Extractor | None) -> Figures:
    if not extractor:
        raise InputError(spans.name, "give --scenario: spans are scored by running its pipeline")
    spans.expect_in(records, "its spans count as missing")
    return report.span_figures([*spans.by_id.values()], records.by_id, extractor)


def _agreement(
    keys: Entries, second: Entries, extractor: Extractor | None
) -> tuple[Figures, list[Error]]:
    """A second labelling often covers a sample, so only its own ids must be known."""
    scenario = extractor.scenario if extractor else None
    second.expect_in(keys, "it is not compared")
    if scenario:
        second.check(partial(inputs.key_type_fault, scenario=scenario))
    texts, strict = judge_keys([*keys.by_id.values()], [*second.by_id.values()], scenario)
    if not texts:
        raise InputError(second.name, f"no scored text in common with {keys.name}")
    errors = [Error(error.id, {}, error.verdict) for error in find_errors(texts)]
    return report.figures_of(report.Run(texts)) | strict, errors
