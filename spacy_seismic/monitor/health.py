"""What the store remembers of each source."""

from dataclasses import asdict, dataclass, field, fields

from spacy_seismic.events.instants import iso, seconds
from spacy_seismic.events.store.sources import Sources

# A source is silent after so many of its usual gaps between texts, and at least so many polls.
SILENT_GAPS, SILENT_POLLS = 20, 72
GAP_MEMORY = 0.8  # the weight of the earlier gaps in the usual one


@dataclass(slots=True)
class Health:
    address: str  # without its secrets
    kind: str = "news"  # or "catalog"
    status: str = "waiting"  # then "ok", "silent", "partial" (not all could be read) or "failing"
    error: str | None = None  # the last poll's first problem
    failures: int = 0  # polls in a row
    last_poll: str | None = None
    last_success: str | None = None
    last_new: str | None = None  # when it last gave a new text
    next_poll: str | None = None
    not_before: str | None = None  # the end of a pause that the site asked for
    items: int = 0  # texts taken in, in all; for a catalogue, the quakes that it last listed
    skipped: dict[str, int] = field(default_factory=dict)  # texts in unread languages, by language
    usual_gap: float | None = None  # seconds between new texts
    format: str | None = None  # of its last usable answer
    etag: str | None = None
    last_modified: str | None = None
    periods: list[tuple[float, float]] = field(default_factory=list)  # asked of an event service
    updated: float | None = None  # when the service was last asked for updates

    @classmethod
    def load(cls, sources: Sources, address: str, kind: str) -> "Health":
        saved = sources.health(address) or {"address": address}
        known = {each.name: saved[each.name] for each in fields(cls) if each.name in saved}
        known["kind"] = kind
        known["periods"] = [tuple(period) for period in known.get("periods", [])]  # JSON has lists
        return cls(**known)

    def save(self, sources: Sources) -> None:
        sources.save_health(self.address, asdict(self))

    def note_new_texts(self, now: float) -> None:
        if (before := seconds(self.last_new)) is not None:
            gap = max(now - before, 0)
            self.usual_gap = GAP_MEMORY * (self.usual_gap or gap) + (1 - GAP_MEMORY) * gap
        self.last_new = iso(now)

    def is_silent(self, now: float, poll_seconds: float) -> bool:
        last_new = seconds(self.last_new)
        if last_new is None or self.usual_gap is None:
            return False
        return now - last_new > max(SILENT_GAPS * self.usual_gap, SILENT_POLLS * poll_seconds)
