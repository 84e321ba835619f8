"""Settles the steps that changed, and then those that depend on them."""

import heapq
import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache, partial
from typing import Any

import orjson

from spacy_seismic.events.instants import DAY_SECONDS
from spacy_seismic.events.quakes import laws
from spacy_seismic.events.quakes.catalogue import Quake
from spacy_seismic.events.resolve.attention import last_day, smallest_remembered
from spacy_seismic.events.resolve.settling import (
    Decision,
    Settled,
    Surroundings,
    of_pinned,
    pin_key,
    pin_of,
    settle,
)
from spacy_seismic.events.resolve.shock import Shock
from spacy_seismic.events.resolve.sighting import (
    Sighting,
    Step,
    corrected_fields,
    power_of_two,
)
from spacy_seismic.events.resolve.spots import Spot
from spacy_seismic.events.store.catalogues import Catalogue
from spacy_seismic.events.store.database import dumps
from spacy_seismic.events.store.pending import Pending
from spacy_seismic.events.values.corrections import Corrections, apply_corrections
from spacy_seismic.places import country_place
from spacy_seismic.scenario import Scenario

DEADLY_MAGNITUDE = 5.6  # what a quake with a toll and no magnitude is taken to reach
RARE_MAGNITUDE = 6.5  # from which a country's quakes are few enough to try them all
LONG_CATALOGUE_DAYS = 3650  # such a one likely has the quake of an undated text
SMALLEST_DATED = 5.0  # a lesser quake is too common for a text with no date to be found in a list
BEFORE_PINNED_DAYS = 14  # how much older than all its pinned texts a text of an event may be

_read_shock = lru_cache(maxsize=4096)(Shock.from_json)
_read_sighting = lru_cache(maxsize=4096)(Sighting.from_json)


def mark_period(db: sqlite3.Connection, pending: Pending, start: float, end: float) -> None:
    """The catalogue has changed between these two instants."""
    days = (start // DAY_SECONDS - 2, end // DAY_SECONDS + laws.SEQUENCE_DAYS + 1)
    query = "SELECT DISTINCT step FROM sightings WHERE step BETWEEN ? AND ? OR step >= ''"
    pending.steps.update(step for (step,) in db.execute(query, days))
    query = "SELECT id FROM events WHERE moment BETWEEN ? AND ? AND catalog_id IS NULL"
    period = (start - 2 * DAY_SECONDS, end + 2 * DAY_SECONDS)
    pending.events.update(event for (event,) in db.execute(query, period))


class Steps:
    def __init__(self, db: sqlite3.Connection, scenario: Scenario, pending: Pending) -> None:
        self.db, self.scenario, self.pending = db, scenario, pending
        self.catalogue = Catalogue(db)
        extremes = "SELECT (SELECT max(time) FROM quakes) - (SELECT min(time) FROM quakes)"
        (span,) = db.execute(extremes).fetchone()
        self.has_entries, self.span = span is not None, span or 0
        self._near = cache(self.catalogue.near)

    def settle(self) -> None:
        """Days in order, since each rests on those before it; the undated texts last."""
        waiting = self.pending.steps
        queue = sorted((isinstance(step, str), step) for step in waiting)
        while queue:
            _, step = heapq.heappop(queue)
            waiting.remove(step)
            for dependent in self._settle(step) - waiting:
                waiting.add(dependent)
                heapq.heappush(queue, (isinstance(dependent, str), dependent))

    def _settle(self, step: Step) -> set[Step]:
        """Returns the steps that must be settled again."""
        self.db.execute("DELETE FROM sightings WHERE step = ? AND reports = 0", (step,))
        rows = self.db.execute("SELECT * FROM sightings WHERE step = ?", (step,)).fetchall()
        sightings = {_read_sighting(row["sighting"]): row for row in rows}
        members = [(each, power_of_two(row["reports"]) or 1) for each, row in sightings.items()]
        around = self._surroundings(step, sightings)
        settled = settle(members, around)
        for sighting, row in sightings.items():
            if (placement := settled.placements[sighting]) != (row["shock"], row["toll_shock"]):
                update = "UPDATE sightings SET shock = ?, toll_shock = ? WHERE id = ?"
                self.db.execute(update, (*placement, row["id"]))
                self.pending.sightings.add(row["id"])
        return self._save_shocks(step, settled, {shock.key for shock in around.shocks})

    def _surroundings(self, step: Step, sightings: Iterable[Sighting]) -> Surroundings:
        if isinstance(step, str):
            earlier = self._latest_shocks("country = ? AND step < ''", step)
            later, entries_for = [], self._entries_of_any_date
        else:
            period = (step, step + laws.SEQUENCE_DAYS + 2, step)
            earlier = self._latest_shocks("last_day BETWEEN ? AND ? AND +step < ?", *period)
            reported_late = (
                "founded AND first_day < step AND step > ? AND step <= ? AND first_day <= ?"
            )
            later = self._latest_shocks(reported_late, *period)
            entries_for = partial(self._entries_by_day, self._recent_entries(step))
        pins = {sighting.pin for sighting in sightings if sighting.pin}
        pinned = self._later_pinned(step) if isinstance(step, int) else []
        pins.update(shock.press.pin for shock in earlier + pinned if shock.press.pin)
        decisions = {pin_key(pin): self._decision(pin) for pin in pins}
        return Surroundings(earlier, later, cache(entries_for), self._is_listed, decisions, pinned)

    def _later_pinned(self, day: int) -> list[Shock]:
        """The decided events whose first pinned report comes soon after this day."""
        query = """SELECT sighting, reports FROM shocks JOIN sightings
            ON sightings.shock = key AND sightings.step = shocks.step AND reports > 0
            WHERE shocks.step > :day AND shocks.step <= :day + :days AND +key GLOB 'pin *'
            AND shocks.step = (SELECT min(step) FROM shocks AS own WHERE own.key = shocks.key)"""
        members = defaultdict(list)
        for text, reports in self.db.execute(query, {"day": day, "days": BEFORE_PINNED_DAYS}):
            if (sighting := _read_sighting(text)).pin:
                members[sighting.pin].append((sighting, power_of_two(reports) or 1))
        return [of_pinned(members[pin]) for pin in sorted(members)]

    def _latest_shocks(self, condition: str, *values: Any) -> list[Shock]:
        query = f"SELECT shock, max(step) FROM shocks WHERE {condition} GROUP BY +key"
        return [_read_shock(shock) for shock, _ in self.db.execute(query, values)]

    def _recent_entries(self, day: int) -> list[Quake]:
        """Those that the press could still be writing of: the older, the greater."""
        entries: list[Quake] = []
        end = day + 2
        for days in (3, 7, 20, laws.SEQUENCE_DAYS) if self.has_entries else ():
            period = ((day - days) * DAY_SECONDS, end * DAY_SECONDS - 0.001)
            entries += self.catalogue.between(*period, min_magnitude=smallest_remembered(day - end))
            end = day - days
        return entries

    def _entries_by_day(self, recent: list[Quake], report: Sighting) -> list[Quake]:
        if not self.has_entries or report.day is None or report.day >= (report.published or 0) - 2:
            return recent
        stated = self.catalogue.between(
            (report.day - 1) * DAY_SECONDS, (report.day + 2) * DAY_SECONDS
        )
        return list(dict.fromkeys(recent + stated))

    def _entries_of_any_date(self, report: Sighting) -> list[Quake]:
        size = report.magnitude or (DEADLY_MAGNITUDE + 0.5 if report.toll else 0)
        if not (self.has_entries and report.opens) or size < SMALLEST_DATED:
            return []
        spots = [report.spot] if report.spot else []
        if size >= RARE_MAGNITUDE and (country := country_place(report.country or "")):
            spots.append(Spot(country.lat, country.lon, 1.5 * country.radius_km))
        entries = []
        for lat, lon, radius_km in spots:
            entries += self._near(lat, lon, radius_km + 2 * laws.struck_km(size), size - 0.6)
        return list(dict.fromkeys(entries))

    def _is_listed(self, report: Sighting) -> bool:
        size = report.magnitude or (DEADLY_MAGNITUDE if (report.toll or 0) >= 8 else 0)
        if not (self.has_entries and size and report.spot):
            return False
        if report.published is None:
            return self.span >= LONG_CATALOGUE_DAYS * DAY_SECONDS and size >= DEADLY_MAGNITUDE
        noon = (min(report.day or report.published, report.published) + 0.5) * DAY_SECONDS
        cut = self.catalogue.cut(noon - DAY_SECONDS, noon + DAY_SECONDS, *report.spot[:2])
        return cut is not None and size >= cut + 2 * laws.MAGNITUDES_DIFFER

    def _decision(self, pin: str) -> Decision:
        query = """SELECT corrections, link FROM events
            WHERE id = coalesce((SELECT event FROM aliases WHERE id = :id), :id)"""
        row = self.db.execute(query, {"id": pin}).fetchone()
        corrections: Corrections = orjson.loads(row["corrections"])
        values = apply_corrections({}, corrections, self.scenario)
        corrected = corrected_fields(values, {*values, *corrections}, self.scenario)
        entry = self.catalogue.find(row["link"]) if row["link"] else None
        return Decision(corrected, row["link"] is not None, entry)

    def _save_shocks(self, step: Step, settled: Settled, known: set[str]) -> set[Step]:
        before = set(map(tuple, self.db.execute("SELECT * FROM shocks WHERE step = ?", (step,))))
        after = {_columns(step, shock, shock.key not in known) for shock in settled.shocks}
        for row in before - after:
            self.db.execute("DELETE FROM shocks WHERE step = ? AND key = ?", row[:2])
        self.db.executemany("INSERT INTO shocks VALUES (?, ?, ?, ?, ?, ?, ?, ?)", after - before)
        first, last, countries, pins = step, step, set(), set()
        for _, key, founded, first_day, its_last_day, country, _, _ in before ^ after:
            self.pending.shocks.add(key)
            if isinstance(step, int):
                first = min(first, first_day) if founded else first
                last = max(last, its_last_day)
                countries.add(country)
                if founded and pin_of(key):
                    pins.add(key)
        if isinstance(step, str):
            return set()
        query = """SELECT DISTINCT step FROM sightings WHERE step BETWEEN ? AND ? AND step != ?
            UNION SELECT step FROM sightings WHERE step IN (SELECT value FROM json_each(?))
            UNION SELECT step FROM sightings
                WHERE shock IN (SELECT value FROM json_each(?)) AND +step < ?"""
        first = max(int(first), step - laws.SEQUENCE_DAYS)
        rows = self.db.execute(
            query, (first, last, step, dumps([*countries]), dumps([*pins]), step)
        )
        return {dependent for (dependent,) in rows}


def _columns(step: Step, shock: Shock, founded: bool) -> tuple[Any, ...]:
    period, last = shock.period, last_day(shock)
    first = None if period is None else int(period[0] // DAY_SECONDS)
    if isinstance(step, str):
        first = last = None
    elif last is not None:
        last = min(max(last, step + 2), step + laws.SEQUENCE_DAYS)
    entry = shock.entry.id if shock.entry else None
    return step, shock.key, founded, first, last, shock.press.country, entry, shock.to_json()
