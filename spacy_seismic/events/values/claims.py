"""Every value that an event's texts state, with who stated it and when."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, cast

from spacy_seismic.document import Event, Fill, fills_of, number
from spacy_seismic.events.resolve.sighting import EVEN
from spacy_seismic.scenario import Scenario


class SourcedFill(Fill, total=False):
    """A fill in a row, which names the text that it comes from."""

    text_id: int
    source: str | None
    published: str | None
    doubtful: bool  # nothing backs it, and it is beyond what is known
    replaced: float  # of a correction: the press's count when it was made
    later: "SourcedFill"  # of a correction: a count well above it, reported since


@dataclass(slots=True)
class Report:
    """What one text says of one event."""

    text_id: int
    position: int  # among the events of its record
    opens: bool  # False for a mention, which speaks only for the counts
    dispatch: int  # the same for the copies of one text
    instant: float | None  # of publication
    digest: str
    title: str
    has_title: bool  # or else `title` is the start of its text
    lang: str | None
    source: str | None
    published: str | None
    announces: float
    slots: Event  # only those that belong to this event
    repeats_toll: bool = False  # it tells of another shock, and gives the toll of this one
    original: "Report | None" = None  # the earlier text that this one copies

    @property
    def is_follow_up(self) -> bool:
        return self.announces < EVEN

    @property
    def voice(self) -> str:
        """Who speaks. The copies of a dispatch all speak for the first to print it."""
        first = self.original or self
        return first.source or first.digest


@dataclass(slots=True)
class Claim:
    report: Report
    fill: Fill
    repeated: bool  # an earlier copy of the same dispatch already says so

    @property
    def value(self) -> Any:
        return self.fill.get("value")

    @property
    def confidence(self) -> float:
        stated = number(self.fill.get("confidence"))
        return 1.0 if stated is None else stated

    def to_fill(self) -> SourcedFill:
        fill = cast(SourcedFill, self.fill.copy())
        fill.pop("alternatives", None)
        fill["text_id"] = self.report.text_id
        fill["source"] = self.report.source
        fill["published"] = self.report.published
        return fill


def in_order(reports: list[Report]) -> list[Report]:
    """By publication, the undated first, each copy knowing its original."""
    reports = sorted(reports, key=lambda r: (r.instant or -1e18, r.digest, r.position))
    firsts: dict[int, Report] = {}
    for report in reports:
        first = firsts.setdefault(report.dispatch, report)
        report.original = None if first.text_id == report.text_id else first
    return reports


def claims_by_slot(reports: list[Report], scenario: Scenario) -> dict[str, list[Claim]]:
    """From reports `in_order`."""
    claims = defaultdict(list)
    said = set()
    for report in reports:
        for name in report.slots:
            for fill in fills_of(report.slots, name):
                key = (name, report.dispatch, str(fill.get("value")))
                claims[name].append(Claim(report, fill, repeated=key in said))
                said.add(key)
    return {name: claims[name] for name in scenario.slots if name in claims}
