"""The reports in a record: one for each event that it says something new of."""

from typing import NamedTuple

from spacy_seismic.document import Event, Record, fill_of
from spacy_seismic.events.resolve.sighting import Sighting, sight_all
from spacy_seismic.events.slots import is_toll
from spacy_seismic.scenario import Scenario


class Told(NamedTuple):
    """What a text says of one event."""

    position: int  # among the events of its record
    slots: Event
    sighting: Sighting


def reports_in(record: Record, opens: bool, scenario: Scenario) -> list[Told]:
    """`opens` is whether the text is relevant, by the model or by the analyst."""
    mentioned = record.get("mentioned")
    if mentioned and not opens and record.get("role") == "mention":
        mentioned = _without_counts(mentioned, scenario)  # a forecast's, or another subject's
    events = record.get("events") or ([mentioned] if mentioned else [{}] if opens else [])
    opening = [opens] * len(events)
    if scenario.earthquakes:
        opening[1:] = [opens and _is_fresh(event, scenario) for event in events[1:]]
    sightings = sight_all(record, events, opening, scenario)
    told = []
    for position, (event, sighting) in enumerate(zip(events, sightings, strict=True)):
        if position == 0 or sighting.opens:
            told.append(Told(position, event, sighting))
        elif quoted := _quoted(sighting, sightings[0], event, scenario):
            told.append(Told(position, event, quoted))
    return told


def _without_counts(event: Event, scenario: Scenario) -> Event:
    return {name: fills for name, fills in event.items() if not is_toll(name, scenario)}


def _is_fresh(event: Event, scenario: Scenario) -> bool:
    return bool(fill_of(event, scenario.anchor).get("fresh"))


def _quoted(quoted: Sighting, main: Sighting, event: Event, scenario: Scenario) -> Sighting | None:
    """An earlier quake, if it has a toll and says enough to tell which known event it is."""
    counts = [name for name in event if is_toll(name, scenario)]
    if not counts:
        return None
    if any(fill_of(event, name).get("scope") == "sequence" for name in counts):
        return main._replace(opens=False, toll=quoted.toll, toll_is_of_sequence=True)
    if quoted.day is None:
        if quoted.partial_day[:1] not in ((), (None,)) or main.magnitude is None:
            return None  # a year or a month is how the distant past is dated
        quoted = quoted._replace(greater_than=main.magnitude)
    if quoted.has_place:
        return quoted
    return quoted._replace(spot=main.spot, country=main.country, country_is_named=True)
