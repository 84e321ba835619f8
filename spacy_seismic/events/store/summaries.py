"""Derives an event's row from its reports, the analyst's corrections and the catalogue."""

import sqlite3
from statistics import median_low
from typing import Any

import orjson

from spacy_seismic.document import LANGUAGES, Event
from spacy_seismic.events.claims import Report, claims_by_slot, in_order
from spacy_seismic.events.corrections import apply_corrections
from spacy_seismic.events.instants import DAY_SECONDS, day_text, iso, now, seconds
from spacy_seismic.events.linking import LOOK_BACK_DAYS, link
from spacy_seismic.events.preferred import preferred_values
from spacy_seismic.events.sighting import (
    Sighting,
    fill_of,
    fills_of,
    is_about_quakes,
    sight,
    size_of,
    whereabouts,
)
from spacy_seismic.events.store.catalogues import Catalogue
from spacy_seismic.events.store.database import dumps
from spacy_seismic.folding import name_key
from spacy_seismic.places import country_name
from spacy_seismic.scenario import Scenario


def reports_of(db: sqlite3.Connection, event_id: str) -> list[Report]:
    rows = db.execute(
        "SELECT text_id, position, opens, report FROM reports WHERE event = ?", (event_id,)
    )
    return in_order([Report(a, b, bool(c), **orjson.loads(rest)) for a, b, c, rest in rows])


def summarise(db: sqlite3.Connection, scenario: Scenario, event_id: str) -> None:
    """Bring the event's row up to date. It counts as changed only if something in it is."""
    row = db.execute("SELECT * FROM events WHERE id = ?", (event_id,)).fetchone()
    reports = reports_of(db, event_id)
    opening = [report for report in reports if report.opens] or reports
    corrections = orjson.loads(row["corrections"])
    values = preferred_values(claims_by_slot(reports, scenario), scenario)
    values = apply_corrections(values, corrections, scenario)
    published = [report.published for report in opening if report.published]
    press = sight(values, scenario, published[0] if published else None)
    if press.utc is None and corrections.keys().isdisjoint(("date", "time")):
        press = press._replace(utc=_stated_instant(opening, scenario, press))
    lat, lon, radius_km = whereabouts(values, scenario) or (None, None, None)
    deaths = fill_of(values, "deaths")
    summary: dict[str, Any] = {
        "title": _headline(opening, deaths.get("text_id")),
        "day": None if press.when is None else day_text(press.when),
        "utc": None if press.utc is None else iso(press.utc * 60),
        "lat": lat,
        "lon": lon,
        "radius_km": radius_km,
        "texts": len({report.text_id for report in reports}),
        "sources": len({report.voice for report in reports}),
        "languages": sorted({report.lang for report in reports if report.lang}),
        "first_published": published[0] if published else None,
        "last_published": reports[-1].published,
        "slots": values,
    } | _linked(db, scenario, press)
    _write_words(db, row["number"], _words(event_id, summary, reports, press.country))
    if dumps(summary) == row["summary"]:
        return
    toll = size_of(deaths)
    alert = row["summary"] is None or (
        (toll or 0) > (row["deaths"] or 0) and not deaths.get("corrected")
    )
    columns = {name: summary[name] for name in ("day", "lat", "lon", "texts", "catalog_status")}
    columns |= {
        "changed": now(),
        "alerted": now() if alert else row["alerted"],
        "moment": _moment(press),
        "country": press.country,
        "magnitude": press.magnitude,
        "deaths": toll,
        "catalog_id": (summary["catalog"] or {}).get("id"),
        "sighting": dumps(tuple(press)),
        "summary": dumps(summary),
    }
    assignments = ", ".join(f"{name} = :{name}" for name in columns)
    db.execute(f"UPDATE events SET {assignments} WHERE id = :id", columns | {"id": event_id})


def relink(db: sqlite3.Connection, scenario: Scenario, start: float, end: float) -> None:
    """Update the events whose link a change to that period of the catalogue alters."""
    period = (start - 2 * DAY_SECONDS, end + (LOOK_BACK_DAYS + 2) * DAY_SECONDS)
    query = "SELECT id, sighting, summary FROM events WHERE moment BETWEEN ? AND ?"
    for event_id, sighting, summary in db.execute(query, period).fetchall():
        linked = _linked(db, scenario, Sighting(*orjson.loads(sighting)))
        shown = orjson.loads(summary)
        if shown | linked != shown:
            summarise(db, scenario, event_id)


def _linked(db: sqlite3.Connection, scenario: Scenario, press: Sighting) -> dict[str, Any]:
    status, entry = link(press, Catalogue(db)) if is_about_quakes(scenario) else (None, None)
    return {"catalog_status": status, "catalog": entry}


def _stated_instant(reports: list[Report], scenario: Scenario, press: Sighting) -> int | None:
    """An instant that a text gives, though the preferred local time comes without one."""
    times = (fill_of(report.slots, scenario.slot_of_type("time")) for report in reports)
    noon = _moment(press)
    stated = [at for time in times if (at := seconds(time.get("utc"))) is not None]
    near = [at for at in stated if noon is None or abs(at - noon) <= DAY_SECONDS]
    return int(median_low(near) // 60) if near else None


def _moment(press: Sighting) -> float | None:
    """The instant, or else the local noon of the day: enough to put events in order."""
    if press.utc is not None:
        return press.utc * 60
    if press.when is None:
        return None
    hours = 12 if press.clock is None else press.clock / 60
    return press.when * DAY_SECONDS + (hours - (press.lon or 0) / 15) * 3600


def _headline(reports: list[Report], toll_text: int | None) -> str:
    """That of the text which gives the toll, so that the two agree; else the latest."""
    return next((r for r in reports if r.text_id == toll_text), reports[-1]).title


def _words(event_id: str, summary: Event, reports: list[Report], country: str | None) -> str:
    phrases = [event_id, *((summary["catalog"] or {}).get(key) for key in ("id", "place"))]
    phrases += [country_name(country, lang) for lang in LANGUAGES] if country else []
    for slots in (summary["slots"], *(report.slots for report in reports)):
        fills = (fill for name in slots for fill in fills_of(slots, name))
        phrases += [fill.get(key) for fill in fills for key in ("value", "region")]
    phrases += [phrase for report in reports for phrase in (report.title, report.source)]
    distinct = {phrase for phrase in phrases if isinstance(phrase, str)}
    return " ".join(sorted(set(name_key(" ".join(distinct)).split())))


def _write_words(db: sqlite3.Connection, number: int, words: str) -> None:
    db.execute("REPLACE INTO event_words (rowid, words) VALUES (?, ?)", (number, words))
