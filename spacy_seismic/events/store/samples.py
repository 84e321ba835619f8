"""An event's reports: all of them, a page, or the sample from which its row is derived."""

import sqlite3

import orjson

from spacy_seismic.events.resolve.shock import Shock
from spacy_seismic.events.slots import is_harm, is_toll
from spacy_seismic.events.store.database import dumps
from spacy_seismic.events.values.claims import Report, in_order
from spacy_seismic.scenario import Scenario

READ_WHOLE = 120  # an event with more reports is read by sample, so that its cost stays flat
DRAWN, LATEST = 40, 4  # reports for each slot
GREATEST_TOLLS, LATEST_TOLLS = 24, 32  # for the death toll; a quarter of that for other counts
FIRST_TOLLS = 60  # for the history of the death toll
OF_EVENT = """SELECT id FROM reports WHERE event = :event
    UNION SELECT id FROM reports WHERE toll_event = :event AND toll_event != event"""


def all_reports(db: sqlite3.Connection, scenario: Scenario, event: str) -> list[Report]:
    """With those of other events that repeat its toll."""
    return _read(db, scenario, event, [row[0] for row in db.execute(OF_EVENT, {"event": event})])


def page_of_reports(
    db: sqlite3.Connection, scenario: Scenario, event: str, limit: int, offset: int
) -> list[Report]:
    """Counted back from the latest, and given in order."""
    query = (
        "SELECT id FROM reports WHERE event = ? ORDER BY instant DESC, opens DESC LIMIT ? OFFSET ?"
    )
    return _read(db, scenario, event, [row[0] for row in db.execute(query, (event, limit, offset))])


def sampled_reports(db: sqlite3.Connection, scenario: Scenario, event: str) -> list[Report]:
    past_limit = "SELECT 1 FROM reports WHERE event = ? LIMIT 1 OFFSET ?"
    if not db.execute(past_limit, (event, READ_WHOLE)).fetchone():
        return all_reports(db, scenario, event)
    ids: set[int] = set()
    for name in scenario.slots:
        by_rank, by_instant = DRAWN, LATEST
        if is_toll(name, scenario):
            part = 1 if name == scenario.toll else 4
            by_rank, by_instant = GREATEST_TOLLS // part, LATEST_TOLLS // part
        query = "SELECT report FROM claims WHERE event = ? AND slot = ? ORDER BY {} LIMIT ?"
        for order, limit in (("rank DESC", by_rank), ("instant DESC, rank DESC", by_instant)):
            ids.update(row[0] for row in db.execute(query.format(order), (event, name, limit)))
    revised = "SELECT report FROM claims WHERE event = ? AND revised ORDER BY instant DESC LIMIT ?"
    ids.update(row[0] for row in db.execute(revised, (event, LATEST)))
    first = "SELECT id FROM reports WHERE event = ? AND instant NOT NULL AND opens ORDER BY instant"
    ids.update(row[0] for row in db.execute(f"{first} LIMIT 1", (event,)))
    latest = "SELECT id FROM reports WHERE event = ? ORDER BY instant DESC LIMIT 1"
    ids.update(row[0] for row in db.execute(latest, (event,)))
    return _read(db, scenario, event, list(ids))


def first_tolls(db: sqlite3.Connection, scenario: Scenario, event: str) -> list[Report]:
    """Early on a town's toll is near the whole, and in a sample it would pass for a fall."""
    query = """SELECT report FROM claims WHERE event = ? AND slot = ? AND instant NOT NULL
        ORDER BY instant LIMIT ?"""
    ids = [row[0] for row in db.execute(query, (event, scenario.toll, FIRST_TOLLS))]
    return _read(db, scenario, event, ids)


def shock_of(db: sqlite3.Connection, event: str) -> Shock:
    """As it last stood. Of the shocks of a merged event, its own, or else the best reported."""
    query = """SELECT shock, key, step FROM shock_events JOIN shocks USING (key)
        WHERE event = ? ORDER BY step < '', step"""
    latest = {
        key: (shock, isinstance(step, int)) for shock, key, step in db.execute(query, (event,))
    }
    shocks = [(Shock.from_json(shock), dated) for shock, dated in latest.values()]
    return max(shocks, key=lambda pair: (pair[0].press.pin == event, pair[1], pair[0].texts))[0]


def _read(db: sqlite3.Connection, scenario: Scenario, event: str, ids: list[int]) -> list[Report]:
    rows = db.execute(
        """SELECT text_id, position, opens, dispatch, instant, lang, event, toll_event, report
        FROM reports WHERE id IN (SELECT value FROM json_each(?))""",
        (dumps(ids),),
    )
    reports = []
    for text_id, position, opens, dispatch, instant, lang, own, toll_event, rest in rows:
        report = Report(
            text_id, position, bool(opens), dispatch, instant, lang=lang, **orjson.loads(rest)
        )
        if own != toll_event:
            tolls = toll_event == event
            report.slots = {n: f for n, f in report.slots.items() if is_harm(n, scenario) == tolls}
            report.opens = report.opens and not tolls
            report.repeats_toll = tolls
        reports.append(report)
    return in_order(reports)
