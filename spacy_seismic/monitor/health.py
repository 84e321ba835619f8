"""What the store remembers of each source."""

from dataclasses import asdict, dataclass

import orjson

from spacy_seismic.events import Store
from spacy_seismic.events.store.database import dumps


@dataclass(slots=True)
class Health:
    address: str
    kind: str = "news"  # or "catalog"
    status: str = "waiting"  # then "ok", "partial" (some of it could not be read) or "failing"
    error: str | None = None  # the last poll's first problem
    failures: int = 0  # polls in a row
    last_poll: str | None = None
    last_success: str | None = None
    last_new: str | None = None  # when it last gave a new text
    next_poll: str | None = None
    not_before: str | None = None  # the end of a pause that the site asked for
    items: int = 0  # texts taken in, in all; for a catalogue, the quakes that it last listed
    etag: str | None = None
    last_modified: str | None = None

    @classmethod
    def load(cls, store: Store, address: str, kind: str) -> "Health":
        row = store.db.execute(
            "SELECT health FROM sources WHERE address = ?", (address,)
        ).fetchone()
        return cls(**orjson.loads(row[0])) if row else cls(address, kind)

    def save(self, store: Store) -> None:
        with store.transaction():
            store.db.execute(
                "REPLACE INTO sources VALUES (?, ?)", (self.address, dumps(asdict(self)))
            )
