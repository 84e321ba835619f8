"""The changes of one transaction, and the work that brings the events up to date with them."""

import sqlite3

from spacy_seismic.events.store.alerting import Alerting
from spacy_seismic.events.store.identity import Identities
from spacy_seismic.events.store.pending import Pending
from spacy_seismic.events.store.reports import Reports
from spacy_seismic.events.store.rows import update_row
from spacy_seismic.events.store.steps import Steps
from spacy_seismic.events.store.texts import Texts
from spacy_seismic.scenario import Scenario


class Changes:
    def __init__(self, db: sqlite3.Connection, scenario: Scenario, user: str | None = None) -> None:
        self.db, self.scenario, self.user = db, scenario, user
        self.pending = Pending()
        self.reports = Reports(db, scenario, self.pending)
        self.texts = Texts(db, self.reports)
        self.first_fresh_day: int | None = None  # only new texts raise alerts

    def settle(self) -> None:
        Steps(self.db, self.scenario, self.pending).settle()
        identities = Identities(self.db, self.pending)
        identities.settle()
        alerting = Alerting(self.db, self.scenario, self.first_fresh_day)
        for event in sorted(self.pending.events):
            update_row(self.db, self.scenario, event, alerting)
        alerting.settle(identities.moves)
