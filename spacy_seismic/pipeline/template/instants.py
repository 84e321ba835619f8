"""What follows from the chosen day, time and place: the instant in UTC."""

from itertools import takewhile

from spacy_seismic.matching.offers import Offer
from spacy_seismic.normalize.time_zones import first_timezone, settle_instant
from spacy_seismic.pipeline.template.fills import Choices
from spacy_seismic.scenario import Scenario


def add_instant(choices: Choices, scenario: Scenario) -> None:
    days = choices.get(scenario.slot_of_type("date") or "")
    times = choices.get(scenario.slot_of_type("time") or "")
    places = choices.get(scenario.slot_of_type("place") or "", [])
    if days and times:
        _prefer_local(times)
        settle_instant(days[0], times[0], first_timezone(places))


def _prefer_local(times: list[Offer]) -> None:
    likely = list(takewhile(lambda fill: fill["confidence"] > times[0]["confidence"] / 2, times))
    times[: len(likely)] = sorted(likely, key=lambda fill: fill["zone"] != "local")
