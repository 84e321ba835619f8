"""Which of a scenario's slots tell of harm."""

from spacy_seismic.scenario import Scenario

TSUNAMI = "tsunami_alert"


def is_toll(name: str, scenario: Scenario) -> bool:
    """Whether the slot counts harm, which grows over the days and is repeated by later stories."""
    slot = scenario.slots.get(name)
    return slot is not None and slot.type == "count" and not slot.many


def is_loss(name: str, scenario: Scenario) -> bool:
    """Whether it is what a quake cost. Another scenario's money may be anything."""
    slot = scenario.slots.get(name)
    return slot is not None and scenario.earthquakes and slot.label == "MONEY"


def is_harm(name: str, scenario: Scenario) -> bool:
    """Whether it goes to the main shock, when the story of an aftershock repeats its toll."""
    slot = scenario.slots.get(name)
    is_flag = slot is not None and slot.type == "flag"
    return is_flag or is_toll(name, scenario) or is_loss(name, scenario)
