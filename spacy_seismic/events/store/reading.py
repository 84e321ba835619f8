"""What the dashboard and the exports ask about events. All answers are plain JSON data."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Generic, TypedDict, TypeVar, cast

import orjson

from spacy_seismic.document import Event
from spacy_seismic.events.instants import DAY_SECONDS
from spacy_seismic.events.quakes import laws
from spacy_seismic.events.store import samples
from spacy_seismic.events.store.catalogues import Catalogue
from spacy_seismic.events.store.filters import Filter, ordering
from spacy_seismic.events.store.history import Decision, decisions_on
from spacy_seismic.events.store.identity import heir_of
from spacy_seismic.events.store.sequences import Sequences
from spacy_seismic.events.values.claims import Report, SourcedFill, claims_by_slot, in_order
from spacy_seismic.events.values.preferred import (
    preferred_values,
    toll_histories,
    without_stray_sizes,
)
from spacy_seismic.events.values.row import Link, Row, SourceText, described
from spacy_seismic.places import distance_km
from spacy_seismic.scenario import Scenario

NEARBY_DAYS = 3
MOST_NEARBY = 20
Item = TypeVar("Item")


class NotFound(LookupError):
    """No event, text or catalogue entry has that id."""


@dataclass(frozen=True, slots=True)
class Page(Generic[Item]):
    items: list[Item]
    total: int


class ListedReport(TypedDict):
    text_id: int
    position: int
    opens: bool
    title: str
    lang: str | None
    source: str | None
    published: str | None
    repeats_toll: bool
    copy_of: int | None  # the text that it copies


class StatedFill(SourcedFill, total=False):
    repeated: bool  # among the claims: an earlier copy of its dispatch says so
    credible: bool  # among the tolls: it became the toll


class FullRow(Row, total=False):
    reports: list[ListedReport]
    claims: dict[str, list[StatedFill]]
    tolls: dict[str, list[StatedFill]]
    sequence: list[Row]
    history: list[Decision]


def stored_event(db: sqlite3.Connection, event_id: str) -> sqlite3.Row:
    row = db.execute("SELECT * FROM events WHERE id = ?", (heir_of(db, event_id),)).fetchone()
    if row is None:
        raise NotFound(f"no event {event_id}")
    return row


def condition(db: sqlite3.Connection, where: Filter, by_day: bool = False) -> tuple[str, list[Any]]:
    """The filter as SQL. A quake is found by any id that it has had."""
    if where.catalog_id and (entry := Catalogue(db).find(where.catalog_id)):
        where = replace(where, catalog_id=entry.id)
    return where.to_sql(by_day)


def count(db: sqlite3.Connection, where: Filter) -> int:
    test, values = condition(db, where)
    return db.execute(f"SELECT count(*) FROM events WHERE {test}", values).fetchone()[0]


def rows(
    db: sqlite3.Connection,
    scenario: Scenario,
    where: Filter,
    sort: str,
    descending: bool,
    limit: int = -1,
    offset: int = 0,
) -> Iterator[Row]:
    test, values = condition(db, where, by_day=sort == "day" and limit >= 0)
    order = ordering(sort, descending, scenario)
    query = f"SELECT * FROM events WHERE {test} ORDER BY {order} LIMIT ? OFFSET ?"
    sequences = Sequences(db)
    return (_row(stored, sequences) for stored in db.execute(query, (*values, limit, offset)))


def full_row(
    db: sqlite3.Connection, scenario: Scenario, event_id: str, limit: int | None
) -> FullRow:
    """With a `limit`: that many of the latest reports, and those that the row rests on."""
    stored, sequences = stored_event(db, event_id), Sequences(db)
    row = cast(FullRow, _row(stored, sequences))
    if limit is None:
        reports = samples.all_reports(db, scenario, row["id"])
    else:
        reports = samples.page_of_reports(db, scenario, row["id"], limit, 0)
        reports += samples.sampled_reports(db, scenario, row["id"])
        reports += samples.first_tolls(db, scenario, row["id"])
        reports = in_order(list({(r.text_id, r.position): r for r in reports}.values()))
    shock = samples.shock_of(db, row["id"])
    row["reports"] = _listed(reports)
    row["claims"], row["tolls"] = {}, {}
    claims = claims_by_slot(reports, scenario)
    if scenario.earthquakes and scenario.size in claims:
        claims[scenario.size] = without_stray_sizes(claims[scenario.size], shock)
    for name, stated in claims.items():
        row["claims"][name] = [{**c.to_fill(), "repeated": c.repeated} for c in stated]
    for name, history in toll_histories(claims, scenario, shock).items():
        row["tolls"][name] = [{**c.to_fill(), "credible": taken} for c, taken in history.steps]
    main = stored_event(db, row["main_shock"]) if row["main_shock"] else stored
    after = sequences.aftershocks(main, limit)
    row["sequence"] = [_row(each, sequences) for each in (main, *after)] if after else []
    row["history"] = decisions_on(db, row["id"])
    return row


def page_of_reports(
    db: sqlite3.Connection, scenario: Scenario, event_id: str, limit: int, offset: int
) -> Page[ListedReport]:
    event = stored_event(db, event_id)
    reports = samples.page_of_reports(db, scenario, event["id"], limit, offset)
    return Page(_listed(reports), event["texts"])


def _listed(reports: list[Report]) -> list[ListedReport]:
    """Each text once, though it may say two things of the event."""
    texts: dict[int, ListedReport] = {}
    for report in reports:
        listed = ListedReport(
            text_id=report.text_id,
            position=report.position,
            opens=report.opens,
            title=report.title,
            lang=report.lang,
            source=report.source,
            published=report.published,
            repeats_toll=report.repeats_toll,
            copy_of=report.original.text_id if report.original else None,
        )
        texts.setdefault(report.text_id, listed)
    return list(texts.values())


def claimed_values(db: sqlite3.Connection, scenario: Scenario, event_id: str) -> Event:
    """What the press says, before any correction."""
    claims = claims_by_slot(samples.sampled_reports(db, scenario, event_id), scenario)
    return preferred_values(claims, scenario, samples.shock_of(db, event_id))


def documents(db: sqlite3.Connection, event_id: str) -> list[SourceText]:
    """The texts that the event rests on, which a fill's `text_id` points to."""
    query = f"""SELECT id AS text_id, document_id, json_extract(record, '$.url') AS url FROM texts
        WHERE id IN (SELECT text_id FROM reports WHERE id IN ({samples.OF_EVENT})) ORDER BY id"""
    return [cast(SourceText, dict(text)) for text in db.execute(query, {"event": event_id})]


def nearby_entries(db: sqlite3.Connection, event_id: str) -> list[Link]:
    """The catalogue's entries that an analyst might link it to, the greatest first."""
    event = stored_event(db, event_id)
    if event["moment"] is None:
        return []
    margin = NEARBY_DAYS * DAY_SECONDS
    found = []
    for entry in Catalogue(db).between(event["moment"] - margin, event["moment"] + margin):
        link = described(entry)
        if event["lat"] is not None:
            km = distance_km((event["lat"], event["lon"]), (entry.lat, entry.lon))
            link["distance_km"] = round(km)
        if (link["distance_km"] or 0) <= laws.felt_km(entry.magnitude):
            found.append(link)
    return sorted(found, key=lambda link: -(link["magnitude"] or 0))[:MOST_NEARBY]


def countries(db: sqlite3.Connection) -> list[str]:
    query = "SELECT DISTINCT country FROM events WHERE dismissed = 0 AND country NOT NULL"
    return sorted(row[0] for row in db.execute(query))


def last_change(db: sqlite3.Connection) -> str | None:
    latest = "SELECT max(changed) FROM events WHERE dismissed = ?"
    stamps = (db.execute(latest, (flag,)).fetchone()[0] for flag in (0, 1))
    return max(filter(None, stamps), default=None)


def _row(stored: sqlite3.Row, sequences: Sequences) -> Row:
    row: Row = {"id": stored["id"]}
    row.update(orjson.loads(stored["summary"]))
    row["main_shock"] = sequences.main_shock(stored)
    row["corrected"] = list(orjson.loads(stored["corrections"]))
    row["dismissed"], row["revived"] = bool(stored["dismissed"]), bool(stored["revived"])
    row["link_decided"] = stored["link"] is not None
    row["created"], row["changed"] = stored["created"], stored["changed"]
    row["alerted"] = stored["alerted"]
    return row
