"""Which events to list or export, and in what order."""

from dataclasses import dataclass
from typing import Any

from spacy_seismic.events.store import search
from spacy_seismic.events.store.sequences import HAS_MAIN_SHOCK
from spacy_seismic.scenario import Scenario

SORT_COLUMNS = ("day", "texts", "changed", "alerted", "country", "magnitude", "deaths")


@dataclass(frozen=True, slots=True)
class Filter:
    """Every field is optional. A bound on a value leaves out the events that lack it."""

    search: str | None = None  # magnitudes, places, and words of headlines and sources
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
    doubtful: bool | None = None
    aftershock: bool | None = None  # whether it has a `main_shock`

    def to_sql(self, by_day: bool = False) -> tuple[str, list[Any]]:
        """For a page `by_day`, walking the days beats sorting every event of some size."""
        unindexed = "+" if by_day else ""
        tests = {
            "day >= ?": self.since,
            "day <= ?": self.until,
            "country = ?": self.country and self.country.upper(),
            f"{unindexed}magnitude >= ?": self.min_magnitude,
            f"{unindexed}magnitude <= ?": self.max_magnitude,
            f"{unindexed}deaths >= ?": self.min_deaths,
            "dismissed = ?": self.dismissed,
            "changed > ?": self.changed_since,
            "catalog_id = ?": self.catalog_id,
            "catalog_status = ?": self.catalog_status,
            "json_extract(summary, '$.doubtful') = ?": self.doubtful,
            f"{HAS_MAIN_SHOCK} = ?": self.aftershock,
        }
        given = {test: value for test, value in tests.items() if value not in (None, "")}
        conditions, values = list(given), list(given.values())
        for condition, sought in search.conditions(self.search):
            conditions.append(condition)
            values += sought
        return " AND ".join(conditions) or "1", values


def ordering(sort: str, descending: bool, scenario: Scenario) -> str:
    """By a column, "title" or a slot. Unknown values come last either way."""
    way = "DESC" if descending else "ASC"
    if sort in ("day", scenario.slot_of_type("date")):
        return f"day {way} NULLS LAST, moment {way}, id {way}"
    key = sort if sort in SORT_COLUMNS else sort_keys(scenario).get(sort)
    if key is None:
        raise ValueError(f'cannot sort by "{sort}"')
    return f"{key} {way} NULLS LAST, number {way}"


def sort_keys(scenario: Scenario) -> dict[str, str]:
    """The SQL for each value that has no column of its own. The store keeps an index on each."""
    keys = {name: f"json_extract(summary, '$.{name}')" for name in ("title", "sources")}
    for name, slot in scenario.slots.items():
        if name not in SORT_COLUMNS:
            quoted = name.replace("'", "''").replace('"', "")
            fill = f'$.slots."{quoted}"' + ("[0]" if slot.many else "")
            value, order = (f"json_extract(summary, '{fill}.{key}')" for key in ("value", "order"))
            keys[name] = f"coalesce({value}, {order})"
    return {name: f"{key} COLLATE NOCASE" for name, key in keys.items()}
