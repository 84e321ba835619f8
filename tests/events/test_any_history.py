"""Whatever the texts and the decisions, in whatever order, the store stays whole."""

from contextlib import suppress
from random import Random

import pytest

from spacy_seismic.events import Filter, Quake, Store, export
from spacy_seismic.events.instants import seconds
from tests.events.records import mention, report

EVERY_EVENT = Filter(dismissed=None)
DAYS = ["2026-03-10", "2026-03-11", "2026-03-15", None]
ENTRIES = [
    Quake("q1", seconds("2026-03-10T01:00"), -0.7, 99.9, magnitude=6.8),
    Quake("q2", seconds("2026-03-11T05:00"), -0.9, 100.1, magnitude=5.4),
]


def any_text(rng):
    choices = {"date": DAYS[:3], "magnitude": [5.4, 6.8], "deaths": [0, 3, 140, 900]}
    slots = {name: rng.choice(values) for name, values in choices.items() if rng.random() < 0.6}
    make = mention if rng.random() < 0.2 else report
    record = make(rng.choice(["Padang", "Sumatra", "Rieti", None]), rng.choice(DAYS), **slots)
    record |= {"id": f"urn:{rng.randrange(25)}", "announces": rng.random()}
    return record | {"withdrawn": True} if rng.random() < 0.04 else record


def act(store, rng):
    events = [row["id"] for row in store.all_events(EVERY_EVENT)]
    if not events or rng.random() < 0.55:
        return store.add([any_text(rng) for _ in range(rng.randint(1, 3))])
    event, text = rng.choice(events), rng.randint(1, store.text_count())
    texts = [each["text_id"] for each in store.event(event)["reports"]]
    merged = [row[0] for row in store.db.execute("SELECT id FROM merges")]
    detached = [row[0] for row in store.db.execute("SELECT text_id FROM detached")]
    actions = [
        lambda: store.dismiss(event, rng.random() < 0.7),
        lambda: store.correct(event, *rng.choice([("deaths", "7"), ("date", "2026-01-05")])),
        lambda: store.correct(event, *rng.choice([("magnitude", None), ("location", "Lima")])),
        lambda: store.uncorrect(event, "deaths"),
        lambda: store.merge(event, rng.choice(events)),
        lambda: store.split(event, rng.sample(texts, rng.randint(1, len(texts)))),
        lambda: store.split(event, texts[-1:], corrections="move"),
        lambda: store.unmerge(rng.choice(merged or events)),
        lambda: store.reattach(event, [rng.choice(detached or texts)]),
        lambda: store.restore(text),
        lambda: store.unrestore(text),
        lambda: store.add_catalogue("list", ENTRIES),
        lambda: store.link(event, None),
        lambda: store.relink(event),
    ]
    with suppress(ValueError):  # a refusal, in the analyst's words
        rng.choice(actions)()


@pytest.mark.parametrize("seed", range(10))
def test_the_store_stays_whole(seed):
    rng = Random(seed)
    with Store(None) as store:
        for _ in range(50):
            act(store, rng)
            rows = list(store.all_events(EVERY_EVENT))
            in_events = {row[0] for row in store.db.execute("SELECT event FROM reports")}
            assert {row["id"] for row in rows} == in_events - {None}
            linked = [row["catalog"]["id"] for row in rows if row["catalog"]]
            assert len(linked) == len(set(linked))
        assert b"".join(export(store, "jsonl", EVERY_EVENT)).count(b"\n") == len(rows)
