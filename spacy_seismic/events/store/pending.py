"""What a transaction has changed, and must settle before it ends."""

from dataclasses import dataclass, field

from spacy_seismic.events.resolve.sighting import Step


@dataclass(slots=True)
class Pending:
    steps: set[Step] = field(default_factory=set)  # to settle again
    sightings: set[int] = field(default_factory=set)  # whose reports may have to move
    shocks: set[str] = field(default_factory=set)  # whose values changed
    events: set[str] = field(default_factory=set)  # to derive again
