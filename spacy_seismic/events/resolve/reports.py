"""The reports in a record: one for each event that it says something new of."""

from typing import NamedTuple

from spacy_seismic.document import Event, Record, fill_of
from spacy_seismic.events.resolve.sighting import Sighting, sight_all
from spacy_seismic.scenario import Scenario


class Told(NamedTuple):
    """What a text says of one event."""

    position: int  # among the events of its record
    slots: Event
    sighting: Sighting


def reports_in(record: Record, opens: bool, scenario: Scenario) -> list[Told]:
    """`opens` is whether the text is relevant, by the model or by the analyst."""
    mentioned = record.get("mentioned")
    events = record.get("events") or ([mentioned] if mentioned else [{}] if opens else [])
    opening = [opens] * len(events)
    if scenario.earthquakes:
        opening[1:] = [opens and _is_fresh(event, scenario) for event in events[1:]]
    sightings = sight_all(record, events, opening, scenario)
    told = []
    for position, (event, sighting) in enumerate(zip(events, sightings, strict=True)):
        if position and not sighting.opens:
            if not _has_count(event, scenario):
                continue
            sighting = _quoted(sighting, sightings[0], event, scenario)
        told.append(Told(position, event, sighting))
    return told


def _is_fresh(event: Event, scenario: Scenario) -> bool:
    return bool(fill_of(event, scenario.anchor).get("fresh"))


def _has_count(event: Event, scenario: Scenario) -> bool:
    return any(slot.type == "count" and name in event for name, slot in scenario.slots.items())


def _quoted(quoted: Sighting, main: Sighting, event: Event, scenario: Scenario) -> Sighting:
    """An earlier quake, whose toll may be that of a known event."""
    if any(fill_of(event, name).get("scope") == "sequence" for name in event):
        return main._replace(opens=False, toll=quoted.toll, toll_is_of_sequence=True)
    quoted = quoted._replace(quoted=True)
    if quoted.has_place:
        return quoted
    return quoted._replace(spot=main.spot, country=main.country, country_is_named=True)
