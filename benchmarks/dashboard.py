"""Times the dashboard's pages as the store grows: `python -m benchmarks.dashboard [SIZE...]`.

A page's cost is that of every request that the browser makes to draw it, on the made-up texts
of benchmarks/store.py.
"""

import sys
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from flask.testing import FlaskClient

from benchmarks.store import milliseconds, records
from spacy_seismic.events import Store
from spacy_seismic.web.dashboard import create_dashboard

TEXTS_OF_THE_EVENT = 8


def table(filters: str = "", sort: str = "day") -> list[str]:
    listings = [f"events?sort={sort}&", "events?sort=alerted&limit=12&", "points?"]
    return ["/api/status", *(f"/api/{listing}{filters}" for listing in listings)]


def pages(store: Store) -> dict[str, list[str]]:
    event = next(row for row in store.all_events() if row["texts"] == TEXTS_OF_THE_EVENT)
    return {
        "the table": table(),
        "sorted by deaths": table(sort="deaths"),
        "sorted by place": table(sort="location"),
        "one country": table("country=IN"),
        "from magnitude 5": table("min_magnitude=5"),
        "a search that finds all": table("search=quake"),
        "an event": ["/api/status", f"/api/events/{event['id']}", "/api/texts/1"],
        "texts filtered out": ["/api/status", "/api/filtered"],
        "the alert feed": ["/feed.atom"],
        "the check for news": ["/api/status"],
    }


def load(client: FlaskClient, addresses: list[str]) -> None:
    for address in addresses:
        assert client.get(address).status_code == 200, address


def main(sizes: list[int]) -> None:
    stream, columns = records(0), []
    with TemporaryDirectory() as folder, Store(Path(folder) / "events.db") as store:
        client = create_dashboard(store.name).test_client()
        for size in sizes:
            while store.text_count() < size:
                store.add(islice(stream, 1000))
            print(f"{size:,} texts: {store.count():,} events", file=sys.stderr)
            loads = {name: partial(load, client, page) for name, page in pages(store).items()}
            columns.append({name: milliseconds(action) for name, action in loads.items()})
    print(f"{'CPU milliseconds':<26}", *(f"{size:>9,}" for size in sizes), f"{'ratio':>6}")
    for name, first in columns[0].items():
        costs = (f"{column[name]:>9.1f}" for column in columns)
        print(f"{name:<26}", *costs, f"{columns[-1][name] / first:>6.1f}")


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [10_000, 100_000])
