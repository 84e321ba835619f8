"""The title of a row: a headline about the event itself, which agrees with its values."""

from spacy_seismic.document import Event, Fill, fill_of, size_of
from spacy_seismic.events.values.claims import Report
from spacy_seismic.scenario import Scenario

LONG = 130


def headline(reports: list[Report], values: Event, scenario: Scenario) -> str:
    """Of two equally good ones, the later."""
    return max(reversed(reports), key=lambda report: _merit(report, values, scenario)).title


def _merit(report: Report, values: Event, scenario: Scenario) -> float:
    def in_title(slot: str | None) -> Fill:
        fill = fill_of(report.slots, slot)
        mentions = [fill, *fill.get("alternatives", [])] if fill else []
        for mention in mentions:
            if str(mention.get("text")) in report.title:
                return mention
        return {}

    merit = 4 * report.opens + report.has_title + 2 * report.announces - (len(report.title) > LONG)
    merit += 1.5 * bool(in_title(scenario.anchor)) - ("?" in report.title)
    merit += 1.5 * bool(in_title(scenario.site) or in_title(scenario.slot_of_type("country")))
    size = fill_of(values, scenario.size).get("value")
    merit += size is not None and fill_of(report.slots, scenario.size).get("value") == size
    for slot, worth in ((scenario.size, 1), (scenario.toll, 2)):
        stated, preferred = size_of(in_title(slot)), size_of(fill_of(values, slot))
        if stated is not None and preferred is not None:
            merit += worth if abs(stated - preferred) <= 0.05 * preferred else -2 * worth
    return merit
