"""The title of a row: a headline about the event itself, which agrees with its values."""

import re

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
        self.text, self._folded = report.title, report.title.casefold()

    def has_other_count(self) -> bool:
        for name in self.report.slots:
            is_shown = name in self.values or name == self.scenario.toll
            is_counted = is_shown and is_toll(name, self.scenario) and self._mentions(name)
            if is_counted and not self._gives(name):
                return True
        return False

    def merit(self, first_published: float | None) -> float:
        report, scenario = self.report, self.scenario
        merit = report.has_title + 2 * report.announces - (len(self.text) > LONG)
        merit += 1.5 * self._gives(scenario.anchor) - ("?" in self.text)
        merit += max(1.5 * self._gives(scenario.site), self._names_country_or_town())
        size = _digits(fill_of(self.values, scenario.size).get("value"))
        numbers = {_digits(number) for number in _NUMBER.findall(self.text)}
        merit += 1.5 * (size in numbers)
        # Any other number may be an old toll that was not read as such.
        merit -= 2 * bool(numbers - self._true_numbers())
        has_figure = any(stated.get("value") for stated in self._mentions(scenario.toll))
        if has_figure and self._gives(scenario.toll):
            return merit + 1
        # As the hours pass, a headline is more often about a further shock, or a side of the story.
        days = ((report.instant or 0) - (first_published or 0)) / DAY_SECONDS
        return merit - min(abs(days), 3) ** 0.5

    def _mentions(self, slot: str | None) -> list[Fill]:
        fill = fill_of(self.report.slots, slot)
        mentions = [fill, *fill.get("alternatives", []), *fill.get("parts", [])] if fill else []
        return [m for m in mentions if m.get("text") and m["text"].casefold() in self._folded]

    def _gives(self, slot: str | None) -> bool:
        """Whether it states the row's value."""
        preferred = fill_of(self.values, slot)
        if not (slot and preferred):
            return False
        if is_toll(slot, self.scenario):
            return any(_agrees(stated, preferred) for stated in self._mentions(slot))
        return any(stated.get("value") == preferred.get("value") for stated in self._mentions(slot))

    def _names_country_or_town(self) -> bool:
        """Rather than a neighbour that felt it."""
        country = self.scenario.slot_of_type("country")
        code = fill_of(self.values, country).get("value")
        sites = self._mentions(self.scenario.site)
        return self._gives(country) or any(site.get("country") == code for site in sites)

    def _true_numbers(self) -> set[str]:
        true = [fill_of(self.values, self.scenario.size).get("value")]
        for name in self.report.slots:
            if self._gives(name):
                true += _NUMBER.findall(self._mentions(name)[0]["text"])
        return set(map(_digits, true))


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
