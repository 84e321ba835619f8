"""Keeps each event's row, its sort columns and its search words up to date."""

import sqlite3
from collections.abc import Iterator
from functools import partial
from typing import Any

import orjson

from spacy_seismic import languages
from spacy_seismic.document import fill_of
from spacy_seismic.events.instants import DAY_SECONDS, day_number, now, seconds
from spacy_seismic.events.quakes import laws
from spacy_seismic.events.quakes.entries import solar_offset
from spacy_seismic.events.store.alerting import Alerting
from spacy_seismic.events.store.catalogues import Catalogue
from spacy_seismic.events.store.database import dumps
from spacy_seismic.events.store.samples import sampled_reports, shock_of
from spacy_seismic.events.values.row import Row, derive
from spacy_seismic.events.values.tolls import least_count
from spacy_seismic.folding import name_key
from spacy_seismic.places import country_name, distance_km
from spacy_seismic.scenario import Scenario

ALIKE_MAGNITUDE = 1.0
_SORTED_BY = ("day", "lat", "lon", "country", "magnitude", "texts", "catalog_status")
_DISTINCT = """
    WITH RECURSIVE found (value) AS (
        SELECT min({column}) FROM reports WHERE event = :event
        UNION ALL
        SELECT (SELECT min({column}) FROM reports WHERE event = :event AND {column} > value)
        FROM found WHERE value NOT NULL
    )
    SELECT value FROM found WHERE value NOT NULL
"""


def update_row(
    db: sqlite3.Connection, scenario: Scenario, event_id: str, alerting: Alerting
) -> None:
    """The event counts as changed only if something in its row is."""
    stored = db.execute("SELECT * FROM events WHERE id = ?", (event_id,)).fetchone()
    reports = sampled_reports(db, scenario, event_id)
    corrections = orjson.loads(stored["corrections"])
    is_expected = partial(_should_be_listed, Catalogue(db))
    row = derive(reports, shock_of(db, event_id), corrections, scenario, is_expected)
    dated = [report for report in reports if report.instant and not report.repeats_toll]
    row["first_published"] = next((report.published for report in dated if report.opens), None)
    row["last_published"] = dated[-1].published if dated else None
    row.update(_coverage(db, event_id))
    if (summary := dumps(row)) == stored["summary"]:
        return
    alerting.note(event_id, stored["summary"], row)
    deaths = fill_of(row["slots"], scenario.toll)
    toll = least_count(deaths) if deaths else None
    is_corrected = scenario.toll in corrections
    has_risen = (toll or 0) > (stored["deaths"] or 0) and not is_corrected
    columns: dict[str, Any] = {name: row.get(name) for name in _SORTED_BY}
    columns |= {"changed": now(), "moment": _moment(row), "deaths": toll, "summary": summary}
    columns["catalog_id"] = row["catalog"]["id"] if row["catalog"] else None
    if stored["summary"] is None:
        columns["alerted"] = stored["created"]
    elif has_risen and alerting.is_of_new_texts:
        columns["alerted"] = columns["changed"]
    if stored["dismissed"] and has_risen and (toll or 0) > (stored["dismissed_toll"] or 0):
        columns |= {"dismissed": False, "revived": True}
    assignments = ", ".join(f"{name} = :{name}" for name in columns)
    db.execute(f"UPDATE events SET {assignments} WHERE id = :id", columns | {"id": event_id})
    words = name_key(" ".join(filter(None, _phrases(event_id, row))))
    db.execute("REPLACE INTO event_words (rowid, words) VALUES (?, ?)", (stored["number"], words))


def _coverage(db: sqlite3.Connection, event_id: str) -> Row:
    """Read off the indexes. A source counts unless all its texts are copies of earlier ones."""
    event = {"event": event_id}
    counted = """SELECT count(*) - (SELECT count(*) FROM reports AS further
        INDEXED BY reports_further WHERE event = :event AND position > 0 AND EXISTS (
            SELECT 1 FROM reports WHERE text_id = further.text_id AND position < further.position
            AND +event = :event
        )) FROM reports WHERE event = :event"""
    first_to_print = f"""SELECT count(*) FROM ({_DISTINCT.format(column="voice")}) WHERE EXISTS (
        SELECT 1 FROM reports AS own WHERE event = :event AND voice = value AND value = (
            SELECT voice FROM reports WHERE event = :event AND dispatch = own.dispatch
            ORDER BY instant, voice LIMIT 1
        ))"""
    return {
        "texts": db.execute(counted, event).fetchone()[0],
        "sources": db.execute(first_to_print, event).fetchone()[0],
        "languages": [row[0] for row in db.execute(_DISTINCT.format(column="lang"), event)],
    }


def _moment(row: Row) -> float | None:
    """The instant, or else the local noon of the day: enough to put events in order."""
    if row["utc"]:
        return seconds(row["utc"])
    if (day := day_number(row["day"])) is None:
        return None
    return (day + 0.5) * DAY_SECONDS - solar_offset(row["lon"] or 0)


def _should_be_listed(catalogue: Catalogue, row: Row) -> bool:
    """Whether a catalogue covers its day, place and magnitude, and has nothing like it."""
    moment, lat, lon, magnitude = _moment(row), row["lat"], row["lon"], row["magnitude"]
    if moment is None or lat is None or lon is None or magnitude is None:
        return False
    margin = 0 if row["utc"] else DAY_SECONDS / 2
    cut = catalogue.cut(moment - margin, moment + margin, lat, lon)
    if cut is None or magnitude < cut + laws.MAGNITUDES_DIFFER:
        return False
    reach = (row["radius_km"] or 0) + 2 * laws.struck_km(magnitude)
    for entry in catalogue.between(moment - margin - DAY_SECONDS, moment + margin + DAY_SECONDS):
        is_alike = abs((entry.magnitude or magnitude) - magnitude) <= ALIKE_MAGNITUDE
        if is_alike and distance_km((lat, lon), (entry.lat, entry.lon)) <= reach:
            return False
    return True


def _phrases(event_id: str, row: Row) -> Iterator[str | None]:
    """What a search finds it by, beside the words of its reports."""
    yield event_id
    if entry := row["catalog"]:
        yield from (entry["id"], entry["place"])
    if country := row["country"]:
        yield from (country_name(country, lang) for lang in languages.installed())
    for name in row["slots"]:
        fill = fill_of(row["slots"], name)
        if fill.get("corrected") and isinstance(fill.get("value"), str):
            yield from (fill["value"], fill.get("region"))
