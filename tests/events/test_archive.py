"""A floor for the rows, on an invented, model-written archive that no model was trained on."""

import json
from pathlib import Path
from random import Random

import pytest

from spacy_seismic.collect import read
from spacy_seismic.events import Store, read_catalogue
from spacy_seismic.extraction.parallel import extractor

ARCHIVE = Path(__file__).with_name("archive")
QUAKES = json.loads((ARCHIVE / "quakes.json").read_text("utf-8"))
FEWEST_FOUND, MOST_FALSE = 10, 0


@pytest.fixture(scope="module")
def records():
    return list(extractor("seismic").records(read(ARCHIVE / "news.jsonl")))


def table(batches, catalogue_at):
    with Store(None) as store:
        for number, batch in enumerate([*batches, []]):
            if number == catalogue_at:
                store.add_catalogue("invented", list(read_catalogue(ARCHIVE / "catalogue.csv")))
            store.add(batch)
        return list(store.all_events())


def summary(row):
    deaths = row["slots"].get("deaths", {}).get("value") or 0
    return {name: row[name] for name in ("day", "country", "magnitude")} | {"deaths": deaths}


def is_row_of(row, quake):
    """The press's day and magnitude may be a little off the instruments'."""
    found = summary(row)
    days_off = abs(int(found["day"][-2:]) - int(quake["day"][-2:]))
    is_then = found["day"][:7] == quake["day"][:7] and days_off <= 1
    is_alike = abs((found["magnitude"] or 0) - quake["magnitude"]) <= 0.25
    return is_then and is_alike and all(found[key] == quake[key] for key in ("country", "deaths"))


@pytest.mark.parametrize("catalogue_at", [0, None])
def test_each_quake_has_one_true_row(records, catalogue_at):
    rows = table([records], catalogue_at)
    found = [name for name, quake in QUAKES.items() if any(is_row_of(r, quake) for r in rows)]
    assert len(found) >= FEWEST_FOUND, list(map(summary, rows))
    assert len(rows) - len(found) <= MOST_FALSE, list(map(summary, rows))


def test_linked_rows_take_the_instruments_values(records):
    rows = table([records], 0)
    assert {row["catalog"]["id"]: summary(row) for row in rows} == QUAKES


def test_the_table_is_the_same_in_any_order_and_whenever_the_catalogue_comes(records):
    def comparable(rows):
        return sorted(
            (row["utc"], row["title"], row["texts"], *summary(row).values()) for row in rows
        )

    shuffled = [[record] for record in Random(0).sample(records, len(records))]
    assert comparable(table(shuffled, 25)) == comparable(table([records], 0))
