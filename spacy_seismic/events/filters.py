"""Which events to list or export, and in what order."""

from dataclasses import dataclass
from typing import Any

from spacy_seismic.folding import name_key
from spacy_seismic.scenario import Scenario

SORT_COLUMNS = ("day", "texts", "changed", "alerted", "country", "magnitude", "deaths")


@dataclass(frozen=True, slots=True)
class Filter:
    """Every field is optional. A bound on a value leaves out the events that lack it."""

    search: str | None = None  # words, or their beginnings, in headlines, places and sources
    since: str | None = None  # YYYY-MM-DD, included
    until: str | None = None
    country: str | None = None  # ISO 3166-1 alpha-2
    min_magnitude: float | None = None
    max_magnitude: float | None = None
    min_deaths: int | None = None  # "hundreds" counts as 100
    dismissed: bool | None = False  # None for all events
    changed_since: str | None = None  # an event's `changed`, or `Store.last_change()`
    catalog_id: str | None = None
    catalog_status: str | None = None  # "linked" or "missing"

    def to_sql(self) -> tuple[str, list[Any]]:
        tests = {
            "number IN (SELECT rowid FROM event_words(?))": matching(self.search),
            "day >= ?": self.since,
            "day <= ?": self.until,
            "country = ?": self.country and self.country.upper(),
            "magnitude >= ?": self.min_magnitude,
            "magnitude <= ?": self.max_magnitude,
            "deaths >= ?": self.min_deaths,
            "dismissed = ?": self.dismissed,
            "changed > ?": self.changed_since,
            "catalog_id = ?": self.catalog_id,
            "catalog_status = ?": self.catalog_status,
        }
        given = {test: value for test, value in tests.items() if value not in (None, "")}
        return " AND ".join(given) or "1", list(given.values())


def matching(search: str | None) -> str | None:
    """A full-text query for all the words typed, none of which can act as an operator."""
    return " ".join(f'"{word}"*' for word in name_key(search or "").split()[:20]) or None


def ordering(sort: str, descending: bool, scenario: Scenario) -> tuple[str, list[Any]]:
    """By a column, "title" or a slot. Unknown values come last either way."""
    way = "DESC" if descending else "ASC"
    if sort in ("day", scenario.slot_of_type("date")):
        return f"day {way} NULLS LAST, moment {way}, id {way}", []
    if sort in SORT_COLUMNS:
        return f"{sort} {way} NULLS LAST, number {way}", []
    if sort in ("title", "sources"):
        paths = [f"$.{sort}"] * 2
    elif sort in scenario.slots:
        fill = f'$.slots."{sort}"' + ("[0]" if scenario.slots[sort].many else "")
        paths = [f"{fill}.value", f"{fill}.order"]
    else:
        raise ValueError(f'cannot sort by "{sort}"')
    value = "coalesce(json_extract(summary, ?), json_extract(summary, ?))"
    return f"{value} COLLATE NOCASE {way} NULLS LAST, number {way}", paths
