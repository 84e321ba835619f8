"""Lists the errors, and puts each down to a stage of the pipeline."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from spacy_seismic.answers import FULL, is_number
from spacy_seismic.document import Fill, Record
from spacy_seismic.evaluate.alignment import Answer, Verdict
from spacy_seismic.evaluate.answers import credit
from spacy_seismic.evaluate.keys import POINT
from spacy_seismic.evaluate.rerun import rerun, text_of
from spacy_seismic.evaluate.scorer import NEAR_KM, Judged
from spacy_seismic.extraction import Extractor
from spacy_seismic.places.geodesy import distance_km
from spacy_seismic.scenario import Scenario

if TYPE_CHECKING:
    from spacy_seismic.pipeline.analysis import Analysis, Mention

STAGES = ("filter", "ruler", "normaliser", "segmenter", "slot filler")
RELEVANCE = "relevance"  # stands for the slot in an error of the filter's decision itself
WORKED_OUT = ("date", "time", "country", "point")  # types whose values a text does not spell out
Stretch = tuple[int, int]


@dataclass(slots=True)
class Error:
    id: str
    record: Record
    verdict: Verdict
    stage: str | None = None
    key_spans: list[Stretch] = field(default_factory=list)  # where the answer seems to stand


def find_errors(texts: Iterable[Judged], extractor: Extractor | None = None) -> list[Error]:
    """Without an extractor, or a text to run it on, only the filter's errors get a stage."""
    errors = []
    for text in texts:
        wrong = [Error(text.key["id"], text.record, verdict) for verdict in _wrong_verdicts(text)]
        doc = rerun(extractor, text.record) if extractor and wrong else None
        for error in wrong:
            error.key_spans = _written_out(error.verdict.answer, text_of(text.record))
            if text.record and text.kept != text.key["relevant"]:
                error.stage = "filter"
        if extractor and doc is not None:
            from spacy_seismic.pipeline.analysis import analysis

            for error in wrong:
                _attribute(error, analysis(doc), extractor.scenario)
        errors += wrong
    return errors


def _wrong_verdicts(text: Judged) -> Iterator[Verdict]:
    if text.kept != text.key["relevant"]:
        fill: Fill = {"value": text.kept}
        if (relevance := text.record.get("relevance")) is not None:
            fill["confidence"] = relevance
        answer = Answer((text.key["relevant"],))
        yield Verdict(RELEVANCE, "spurious" if text.kept else "missing", answer, fill)
    yield from (v for v in [*text.verdicts, text.point] if v and v.outcome != "correct")


def _attribute(error: Error, analysed: "Analysis", scenario: Scenario) -> None:
    verdict, slot = error.verdict, scenario.slots.get(error.verdict.slot)
    right = [
        m for m in analysed["mentions"] if _could_answer(m, verdict, analysed["text"], scenario)
    ]
    if right:
        error.key_spans = [(mention["start"], mention["end"]) for mention in right]
    if error.stage:
        if scenario.anchor and not analysed["anchors"] and not error.record.get("relevant"):
            error.stage = "ruler"  # it found no word for the event, so the filter had no say
    elif verdict.outcome == "spurious":
        error.stage = "slot filler"
    elif right:
        segments = {analysed["sentences"][m["sentence"]].get("segment", "main") for m in right}
        error.stage = "slot filler" if "main" in segments else "segmenter"
    elif slot and error.key_spans:
        seen = any(
            mention["label"] == slot.label and mention["start"] <= start and end <= mention["end"]
            for mention in analysed["mentions"]
            for start, end in error.key_spans
        )
        error.stage = "normaliser" if seen else "ruler"
    else:
        misread = slot and slot.type in WORKED_OUT and verdict.fill
        error.stage = "normaliser" if misread else "ruler"


def _could_answer(mention: "Mention", verdict: Verdict, text: str, scenario: Scenario) -> bool:
    """Whether choosing this entity would have given the right answer."""
    answer, slot = verdict.answer, verdict.slot
    if answer is None or slot not in scenario.slots:
        return False
    fills: list[Fill] = list(mention["fills"].values())
    if slot == POINT:
        points = [fill["value"] for name, fill in mention["fills"].items() if name == POINT]
        points += [(fill["lat"], fill["lon"]) for fill in fills if "lat" in fill]
        return any(distance_km(answer.values[0], point) <= NEAR_KM for point in points)
    slot_type = scenario.slots[slot].type
    if slot_type == "country":  # any place gives its country
        fills += [{"value": fill.get("country")} for fill in fills]
    elif slot_type != "place" or mention["label"] != scenario.slots[slot].label:
        fills = [fill for name, fill in mention["fills"].items() if name == slot]
    words: Fill = {"text": text[mention["start"] : mention["end"]]}
    return any(credit(slot, answer, fill | words) == FULL for fill in fills)


def _written_out(answer: Answer | None, text: str) -> list[Stretch]:
    """Where the text spells out one of the answer's names, numbers or times."""
    patterns = (
        [pattern for value in answer.values if (pattern := _pattern(value))] if answer else []
    )
    if not patterns:
        return []
    whole = rf"(?<!\w)(?<!\d[.,:])(?:{'|'.join(patterns)})(?![.,]?\d)"
    return [match.span() for match in re.finditer(whole, text, re.IGNORECASE)]


def _pattern(value: Any) -> str | None:
    if is_number(value):
        figures = re.escape(f"{value:_}".removesuffix(".0"))
        return figures.replace(r"\.", "[.,]").replace("_", r"[\s.,]?") if value else None
    if not isinstance(value, str) or re.fullmatch(r"[A-Z]{2}", value):
        return None
    if clock := re.fullmatch(r"(\d\d):(\d\d)", value):
        return rf"0?{int(clock[1])}\s?[h:.]\s?{clock[2]}"
    return r"\s+".join(map(re.escape, value.split())) + r"(?!\w)"
