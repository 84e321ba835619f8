"""How much of a quake's harm a figure covers: all of it, one place's part, or one family's story.

A text seldom says. The death toll, which is the best reported figure, is the yardstick.
"""

from dataclasses import replace
from typing import cast

from spacy_seismic.document import Fill, fill_of, size_of
from spacy_seismic.events.values.claims import Claim, Report
from spacy_seismic.events.values.tolls import UNSURE, History
from spacy_seismic.scenario import Scenario

DISASTER = 10  # deaths, from which a quake's harm is told place by place
ANECDOTE = 0.1  # of the deaths: a count under this is one village's, or one rescue's
SAME_BULLETIN = 200  # characters between two figures of one official count
PEOPLE_PER_FAMILY = 3


class Extent:
    def __init__(self, deaths: History, scenario: Scenario) -> None:
        self.scenario = scenario
        self.deaths = size_of(deaths.toll or {}) or 0
        self._gives_whole_toll: dict[int, bool] = {}  # by text
        known = 0.0
        for claim, became_toll in deaths.steps:
            size = size_of(claim.fill) or 0
            known = size if became_toll else known
            if claim.value:
                is_whole = not claim.fill.get("share") and 2 * size >= known
                self._gives_whole_toll[claim.report.text_id] = is_whole
        partial = sum(not is_whole for is_whole in self._gives_whole_toll.values())
        self._is_told_by_place = self.deaths >= DISASTER and partial >= 2

    def of_counts(self, claims: list[Claim]) -> list[Claim]:
        """Those that may be the row's, with one place's figures marked as shares."""
        kept = []
        for claim in _in_one_unit(claims):
            if self._is_outdated(claim) or self._is_anecdote(claim):
                continue
            if self._is_local(claim.report):
                claim = replace(claim, fill=cast(Fill, {**claim.fill, "share": True}))
            kept.append(claim)
        return kept

    def of_losses(self, claims: list[Claim], voices: int) -> list[Claim]:
        """Those that may be the whole cost. `voices` is how many sources tell of the quake."""
        whole = [
            claim
            for claim in claims
            if claim.confidence >= UNSURE
            and not (claim.fill.get("share") or self._is_local(claim.report))
        ]
        if not self._is_told_by_place or voices < 2:
            return whole
        # Among so many sums (gifts, repairs, one trade's takings), the whole cost is repeated.
        return [claim for claim in whole if _is_backed(claim, whole)]

    def _is_local(self, report: Report) -> bool:
        if not self._is_told_by_place:
            return False
        if report.text_id in self._gives_whole_toll:
            return not self._gives_whole_toll[report.text_id]
        site = fill_of(report.slots, self.scenario.site)
        return report.is_follow_up and bool(site) and site.get("kind") != "country"

    def _is_outdated(self, claim: Claim) -> bool:
        """No injuries were known yet, in a text from before the deaths were."""
        is_none = claim.value == 0
        return is_none and self.deaths > 0 and claim.report.text_id not in self._gives_whole_toll

    def _is_anecdote(self, claim: Claim) -> bool:
        # "Dozens" may be a hundred, and "several" ten.
        most = 10 * (size_of(claim.fill) or 1) if claim.value is None else claim.value
        if self.deaths < DISASTER or most > ANECDOTE * self.deaths:
            return False
        return claim.value in (None, 1) or not self._is_beside_whole_toll(claim)

    def _is_beside_whole_toll(self, claim: Claim) -> bool:
        toll = fill_of(claim.report.slots, self.scenario.toll)
        apart = abs(toll.get("start", 0) - claim.fill.get("start", 0))
        return self._gives_whole_toll.get(claim.report.text_id, False) and apart <= SAME_BULLETIN


def _in_one_unit(claims: list[Claim]) -> list[Claim]:
    """Families or people, whichever count tells of more people."""
    families = [claim for claim in claims if claim.fill.get("unit") == "families"]
    people = [claim for claim in claims if claim.fill.get("unit") != "families"]
    return families if PEOPLE_PER_FAMILY * _greatest(families) > _greatest(people) else people


def _greatest(claims: list[Claim]) -> float:
    return max((size_of(claim.fill) or 0 for claim in claims), default=-1)


def _is_backed(claim: Claim, claims: list[Claim]) -> bool:
    return any(
        other.value == claim.value and other.report.voice != claim.report.voice for other in claims
    )
