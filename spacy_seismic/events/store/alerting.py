"""Decides which changes of a row are news, and raises their alerts."""

import sqlite3
import time
from collections import Counter
from typing import NamedTuple, cast

import orjson

from spacy_seismic.document import Fill, Record, fill_of
from spacy_seismic.events.instants import DAY_SECONDS, day_number
from spacy_seismic.events.quakes import laws
from spacy_seismic.events.resolve.spots import Spot
from spacy_seismic.events.slots import TSUNAMI
from spacy_seismic.events.store import text_reading
from spacy_seismic.events.store.alerts import Kind, Message, raise_alert
from spacy_seismic.events.values.claims import SourcedFill
from spacy_seismic.events.values.row import Row
from spacy_seismic.events.values.tolls import least_count
from spacy_seismic.events.values.wording import figure_of, in_words, name_of, one_line, when
from spacy_seismic.scenario import Scenario

FRESH_DAYS = 5  # a text published earlier is an archive's
TOLL_DAYS = 30  # how much older than that a quake may be, for its toll to be news
GROWTH = 1.25
SMALL_MAGNITUDE, SWARM_KM, SWARM_STEP = 5.0, 100, 0.5
STRONG_MAGNITUDE = 6.0


class Marks(NamedTuple):
    """What is no longer news of an event."""

    announced: bool = False
    toll: float = 0
    warned: bool = False


def first_fresh_day(since: str | None = None) -> int:
    given = day_number(since)
    return int(time.time() // DAY_SECONDS) - FRESH_DAYS if given is None else given


class Alerting:
    """For one transaction. Without a `first_day` nothing is news, and only the marks follow."""

    def __init__(self, db: sqlite3.Connection, scenario: Scenario, first_day: int | None) -> None:
        self.db, self.scenario, self.first_day = db, scenario, first_day
        self._changed: list[tuple[str, Row | None, Row]] = []

    @property
    def is_of_new_texts(self) -> bool:
        """Rather than of a decision, a catalogue or a new analysis."""
        return self.first_day is not None

    def note(self, event_id: str, summary_before: str | None, row: Row) -> None:
        before = None if summary_before is None else orjson.loads(summary_before)
        self._changed.append((event_id, before, row))

    def settle(self, moves: dict[str, Counter[str]]) -> None:
        """`moves` counts the reports that went from each event to each other one."""
        origins: dict[str, Counter[str]] = {}
        for former, heirs in moves.items():
            for heir, reports in heirs.items():
                if heir != former:
                    origins.setdefault(heir, Counter())[former] = reports
        known = {
            event_id: self._known(event_id, before, row, origins.get(event_id, Counter()))
            for event_id, before, row in self._changed
        }
        # A main shock comes before its aftershocks.
        self._changed.sort(key=lambda change: -(change[2]["magnitude"] or 0))
        for event_id, before, row in self._changed:
            marks = self._judge(event_id, before, row, known[event_id])
            self.db.execute("REPLACE INTO alert_marks VALUES (?, ?, ?, ?)", (event_id, *marks))

    def _known(self, event_id: str, before: Row | None, row: Row, origins: Counter[str]) -> Marks:
        """Its own marks, with those of the events that it goes on from under another id."""
        marks = [self._stored(event_id) or (self._all_of(before) if before else Marks())]
        for former, reports in origins.items():
            is_gone = not self.db.execute("SELECT 1 FROM events WHERE id = ?", (former,)).fetchone()
            if is_gone or (before is None and 2 * reports > row["texts"]):
                marks.append(self._stored(former) or self._all_of(row))
        return Marks(*map(max, zip(*marks, strict=True)))

    def _stored(self, event_id: str) -> Marks | None:
        query = "SELECT announced, toll, warned FROM alert_marks WHERE event = ?"
        found = self.db.execute(query, (event_id,)).fetchone()
        return Marks(*found) if found else None

    def _all_of(self, row: Row) -> Marks:
        is_warned = fill_of(row["slots"], TSUNAMI).get("value") == "issued"
        return Marks(True, _size(self._toll(row)), is_warned)

    def _toll(self, row: Row) -> Fill:
        """A correction does not silence a toll that the press has since taken well past it."""
        fill = cast(SourcedFill, fill_of(row["slots"], self.scenario.toll))
        return cast(Fill, fill.get("later") or fill)

    def _judge(self, event_id: str, before: Row | None, row: Row, known: Marks) -> Marks:
        """Raises the alert, if any, and returns the new marks."""
        now, toll = self._all_of(row), self._toll(row)
        warned = known.warned or now.warned
        is_same_toll = before and self._all_of(before).toll == now.toll
        if not self._is_fresh(row):
            is_waiting = row["day"] is None if self.is_of_new_texts else before is not None
            announced = known.announced or not is_waiting
            return Marks(announced, known.toll if is_same_toll else now.toll, warned)
        kinds: list[Kind] = []
        if now.warned and not known.warned and self._is_news(fill_of(row["slots"], TSUNAMI)):
            kinds.append("tsunami")
        has_grown = now.toll > 0 and now.toll >= GROWTH * known.toll
        if has_grown and self._is_news(toll) and not self._was_told(event_id, now.toll):
            kinds.append("toll" if known.toll else "deaths")
        is_recent = (day_number(row["day"]) or 0) >= (self.first_day or 0)
        if not known.announced and (now.toll or kinds or (is_recent and not self._swarms(row))):
            kinds.insert(0, "new")
        if kinds and not self._is_dismissed(event_id):
            message = self._message(kinds, row, known.toll)
            raise_alert(self.db, kinds[0], event_id, message, now.toll)
        # A slight dip is sources disagreeing, and the way back up is no news.
        has_fallen = now.toll < known.toll and (toll.get("revised") or 2 * now.toll < known.toll)
        baseline = now.toll if has_grown or has_fallen else known.toll
        return Marks(known.announced or bool(kinds), baseline, warned)

    def _is_fresh(self, row: Row) -> bool:
        day = day_number(row["day"])
        if self.first_day is None or day is None:
            return False
        published = day_number(row["last_published"]) or day
        return max(published, day) >= self.first_day and day >= self.first_day - TOLL_DAYS

    def _is_news(self, fill: Fill) -> bool:
        published = day_number(cast(SourcedFill, fill).get("published"))
        is_old = published is not None and published < (self.first_day or 0)
        return not (is_old or fill.get("corrected"))

    def _was_told(self, event_id: str, toll: float) -> bool:
        """Sources that disagree may take a toll down and up again."""
        query = "SELECT 1 FROM alerts WHERE subject = ? AND figure = ?"
        return bool(self.db.execute(query, (event_id, toll)).fetchone())

    def _is_dismissed(self, event_id: str) -> bool:
        query = "SELECT dismissed FROM events WHERE id = ?"
        return bool(self.db.execute(query, (event_id,)).fetchone()[0])

    def _swarms(self, row: Row) -> bool:
        """Whether it is small, and one much like it was announced there that day or the last."""
        size, lat, lon = row["magnitude"] or 0, row["lat"], row["lon"]
        if not self.scenario.earthquakes or size >= SMALL_MAGNITUDE or lat is None or lon is None:
            return False
        query = """SELECT lat, lon, json_extract(summary, '$.radius_km'), magnitude
            FROM events INDEXED BY events_by_day WHERE dismissed = 0
            AND day BETWEEN date(:day, '-1 day') AND date(:day, '+1 day') AND lat NOT NULL
            AND coalesce(magnitude, 0) > :least
            AND EXISTS (SELECT 1 FROM alerts WHERE subject = id)"""
        told = self.db.execute(query, {"day": row["day"], "least": size - SWARM_STEP - 0.01})
        here = Spot(lat, lon, row["radius_km"] or 0)
        for its_lat, its_lon, radius_km, magnitude in told:
            # A row that is placed only by its country may yet prove to be the other one.
            reach = SWARM_KM + laws.rupture_km(magnitude or 0)
            if here.gap_km(Spot(its_lat, its_lon, radius_km or 0)) <= reach:
                return True
        return False

    def _message(self, kinds: list[Kind], row: Row, toll_before: float) -> Message:
        scenario, toll = self.scenario, self._toll(row)
        openings = {
            "new": "New quake" if scenario.earthquakes else "New event",
            "tsunami": "Tsunami warning",
            "deaths": "First deaths",
            "toll": f"Toll up from {toll_before:,.0f}",
        }
        opening = openings[kinds[0]]
        if kinds[0] == "new" and "tsunami" in kinds:
            opening += ", tsunami warning"
        heading = f"{opening}: {name_of(row, scenario)}"
        if _size(toll):
            heading += f", {in_words(toll)} dead"
        lines = [one_line(row["title"]), f"When: {when(row['utc'] or row['day'])}"]
        if entry := row["catalog"]:
            lines.append(one_line(f"Catalogue: {entry['id']}, magnitude {entry['magnitude']}"))
        lines += [f"Doubt: {doubt}" for doubt in row["doubts"]]
        fills = {scenario.toll: toll}
        if "tsunami" in kinds:
            fills[TSUNAMI] = fill_of(row["slots"], TSUNAMI)
        if "new" in kinds:
            slot = next((s for s in (scenario.size, scenario.site) if s in row["slots"]), None)
            fills[slot] = fill_of(row["slots"], slot)
        figures = [
            figure_of(slot, fill, self._record(fill))
            for slot, fill in fills.items()
            if slot and fill
        ]
        is_strong = scenario.earthquakes and (row["magnitude"] or 0) >= STRONG_MAGNITUDE
        is_grave = kinds != ["new"] or is_strong
        return Message(heading=heading, lines=lines, figures=figures, is_grave=is_grave)

    def _record(self, fill: Fill) -> Record:
        text_id = cast(SourcedFill, fill).get("text_id")
        return {} if text_id is None else text_reading.text(self.db, text_id)


def _size(toll: Fill) -> float:
    return least_count(toll) if toll else 0
