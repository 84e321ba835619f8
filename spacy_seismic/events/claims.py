"""Every value that an event's texts state, with who stated it and when."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from spacy_seismic.document import Event, Fill
from spacy_seismic.events import copies
from spacy_seismic.events.instants import seconds
from spacy_seismic.events.sighting import fills_of, number
from spacy_seismic.scenario import Scenario


@dataclass(slots=True)
class Report:
    """What one text says of one event."""

    text_id: int
    position: int  # among the events of its record
    opens: bool
    digest: str
    title: str
    lang: str | None
    source: str | None
    published: str | None
    sketch: list[int]
    slots: Event
    original: "Report | None" = None  # the earlier text that this one copies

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

    def to_fill(self) -> Fill:
        """The fill, with the text that it comes from."""
        report = self.report
        fill = {key: value for key, value in self.fill.items() if key != "alternatives"}
        return fill | {
            "text_id": report.text_id,
            "source": report.source,
            "published": report.published,
        }


def in_order(reports: list[Report]) -> list[Report]:
    """By publication, the undated first, each copy knowing its original."""
    reports = sorted(reports, key=lambda r: (seconds(r.published) or -1e18, r.digest, r.position))
    firsts = copies.originals([report.sketch for report in reports])
    for report, first in zip(reports, firsts, strict=True):
        report.original = None if reports[first] is report else reports[first]
    return reports


def claims_by_slot(reports: list[Report], scenario: Scenario) -> dict[str, list[Claim]]:
    """From reports `in_order`. A passing mention speaks only for the tolls."""
    claims = defaultdict(list)
    said = set()
    for report in reports:
        for name in report.slots:
            slot = scenario.slots.get(name)
            if slot and (report.opens or slot.type == "count"):
                for fill in fills_of(report.slots, name):
                    key = (name, (report.original or report).digest, str(fill.get("value")))
                    claims[name].append(Claim(report, fill, repeated=key in said))
                    said.add(key)
    return {name: claims[name] for name in scenario.slots if name in claims}
