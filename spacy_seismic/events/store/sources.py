"""What the store remembers of the monitor's sources: their health, and what they have given."""

import sqlite3
from collections.abc import Collection, Iterable
from typing import Any

import orjson

from spacy_seismic.collect.redaction import without_secrets
from spacy_seismic.events.store.database import dumps


class Sources:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def shown(self) -> list[dict[str, Any]]:
        rows = self.db.execute("SELECT health FROM sources ORDER BY address")
        return [orjson.loads(health) for (health,) in rows]

    def health(self, address: str) -> dict[str, Any] | None:
        query = """SELECT health FROM sources WHERE address = :address
            UNION ALL SELECT health FROM past_sources WHERE address = :address"""
        row = self.db.execute(query, {"address": address}).fetchone()
        return orjson.loads(row[0]) if row else None

    def save_health(self, address: str, health: dict[str, Any]) -> None:
        self.db.execute("DELETE FROM past_sources WHERE address = ?", (address,))
        self.db.execute("REPLACE INTO sources VALUES (?, ?)", (address, dumps(health)))

    def show_only(self, addresses: Collection[str]) -> None:
        """The other sources keep their history, for when they are watched again."""
        for address, health in self.db.execute("SELECT * FROM sources").fetchall():
            if address not in addresses:
                self.db.execute("REPLACE INTO past_sources VALUES (?, ?)", (address, health))
                self.db.execute("DELETE FROM sources WHERE address = ?", (address,))

    def remove_secrets(self) -> None:
        """From a store of format 1, which kept addresses as they were typed."""
        for address, saved in self.db.execute("SELECT * FROM sources").fetchall():
            health = orjson.loads(saved)
            for name in ("address", "error"):
                health[name] = health.get(name) and without_secrets(health[name])
            self.db.execute("DELETE FROM sources WHERE address = ?", (address,))
            self.save_health(without_secrets(address), health)

    def has_read(self, path: str, stamp: str) -> bool:
        return self._exists("files WHERE path = ? AND stamp = ?", path, stamp)

    def note_read(self, stamps: Iterable[tuple[str, str]]) -> None:
        """Each a path, and its size and date."""
        self.db.executemany("REPLACE INTO files VALUES (?, ?)", stamps)

    def has_item(self, feed: str, digest: str) -> bool:
        return self._exists("feed_items WHERE feed = ? AND digest = ?", feed, digest)

    def note_items(self, items: Iterable[tuple[str, str, str]]) -> None:
        """Each a feed, an item's id, and the digest of what the item now says."""
        self.db.executemany("REPLACE INTO feed_items VALUES (?, ?, ?)", items)

    def has_seen(self, digest: str) -> bool:
        return self._exists("seen WHERE digest = ?", digest)

    def holds(self, document_id: str) -> bool:
        """Whether some version of the text is stored."""
        return self._exists("texts WHERE document_id = ?", document_id)

    def _exists(self, where: str, *values: str) -> bool:
        return bool(self.db.execute(f"SELECT 1 FROM {where}", values).fetchone())
