"""The title of a row: a headline about the event itself, which agrees with its values."""

import re
from collections import defaultdict

from spacy_seismic.document import Event, Fill, fill_of, size_of
from spacy_seismic.events.instants import DAY_SECONDS
from spacy_seismic.events.slots import is_toll
from spacy_seismic.events.values.claims import Report
from spacy_seismic.scenario import Scenario

LONG = 130
ROUNDING = 0.05
_NUMBER = re.compile(r"\d+(?:[.,\s]\d+)*")


def headline(reports: list[Report], values: Event, scenario: Scenario) -> str | None:
    """Of two equally good ones, the later. None if each gives a count that the row does not."""
    told = [report for report in reports if report.opens] or reports
    first = next((report.instant for report in told if report.instant), None)
    titles = [_Title(report, values, scenario) for report in reversed(told)]
    agreeing = [title for title in titles if not title.has_other_count()]
    return max(agreeing, key=lambda title: title.merit(first)).text if agreeing else None


class _Title:
    def __init__(self, report: Report, values: Event, scenario: Scenario) -> None:
        self.report, self.values, self.scenario = report, values, scenario
        self.text = report.title
        self.mentions = _mentions_in_title(report)
        self.given = {name for name in self.mentions if self._is_the_row_s(name)}

    def has_other_count(self) -> bool:
        for name in self.mentions.keys() - self.given:
            is_shown = name in self.values or name == self.scenario.toll
            if is_shown and is_toll(name, self.scenario):
                return True
        return False

    def merit(self, first_published: float | None) -> float:
        report, scenario = self.report, self.scenario
        merit = report.has_title + 2 * report.announces - (len(self.text) > LONG)
        merit += 1.5 * (scenario.anchor in self.given) - ("?" in self.text)
        merit += 1.5 if scenario.site in self.given else self._names_country_or_town()
        if numbers := _numbers(self.text):
            size = _digits(fill_of(self.values, scenario.size).get("value"))
            merit += 1.5 * (size in numbers)
            # Any other number may be an old toll that was not read as such.
            true = [_numbers(self.mentions[name][0]["text"]) for name in self.given]
            merit -= 2 * bool(numbers.difference([size], *true))
        toll = scenario.toll
        if toll in self.given and any(stated.get("value") for stated in self.mentions[toll]):
            return merit + 1
        # As the hours pass, a headline is more often about a further shock, or a side of the story.
        days = ((report.instant or 0) - (first_published or 0)) / DAY_SECONDS
        return merit - min(abs(days), 3) ** 0.5

    def _is_the_row_s(self, slot: str) -> bool:
        if not (preferred := fill_of(self.values, slot)):
            return False
        if is_toll(slot, self.scenario):
            return any(_agrees(stated, preferred) for stated in self.mentions[slot])
        return any(stated.get("value") == preferred.get("value") for stated in self.mentions[slot])

    def _names_country_or_town(self) -> bool:
        """Rather than a neighbour that felt it."""
        country = self.scenario.slot_of_type("country")
        code = fill_of(self.values, country).get("value")
        sites = self.mentions.get(self.scenario.site or "", [])
        return country in self.given or any(site.get("country") == code for site in sites)


def _mentions_in_title(report: Report) -> dict[str, list[Fill]]:
    title, found = report.title.casefold(), defaultdict(list)
    for name in report.slots:
        fill = fill_of(report.slots, name)
        for mention in (fill, *fill.get("alternatives", []), *fill.get("parts", [])):
            if mention.get("text") and mention["text"].casefold() in title:
                found[name].append(mention)
    return found


def _numbers(text: str) -> set[str]:
    return set(map(_digits, _NUMBER.findall(text)))


def _digits(number: object) -> str:
    """The same for 7.0 and "7", or for 1200 and "1.200"."""
    return re.sub(r"[.,]0$|\D", "", str(number))


def _agrees(stated: Fill, preferred: Fill) -> bool:
    """Whether the headline's count is true of the row's: the same, or a fair rounding."""
    figure, count = size_of(stated), size_of(preferred)
    if figure is None or count is None:
        return 0 not in (figure, count)
    if stated.get("value") is None:
        return figure <= count < 10 * figure
    if stated.get("bound") == "at_least":
        return figure <= count <= (1 + ROUNDING) * figure
    return abs(figure - count) <= ROUNDING * count * (stated.get("bound") == "about")
