"""Times the dashboard's pages as the store grows: `python -m benchmarks.dashboard [SIZE...]`.

A page's cost is that of every request that the browser makes to draw it, on the made-up texts
of benchmarks/store.py.
"""

import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from flask.testing import FlaskClient

from benchmarks.store import milliseconds, records
from spacy_seismic.events import Store
from spacy_seismic.web.dashboard import create_dashboard

TEXTS_OF_THE_EVENT = 8
ROUNDS = 60


def table(filters: str = "", sort: str = "day") -> list[str]:
    listings = [f"events?sort={sort}&", "most-reported?", "alerts?", "points?"]
    return ["/api/status", *(f"/api/{listing}{filters}" for listing in listings)]


def pages(store: Store) -> dict[str, list[str]]:
    event = min(store.all_events(), key=lambda row: abs(row["texts"] - TEXTS_OF_THE_EVENT))
    return {
        "the table": table(),
        "sorted by deaths": table(sort="deaths"),
        "sorted by place": table(sort="location"),
        "one country": table("country=IN"),
        "from magnitude 5": table("min_magnitude=5"),
        "a search that finds all": table("search=quake"),
        "a country, by name": table("search=India"),
        "an event": ["/api/status", f"/api/events/{event['id']}", "/api/texts/1"],
        "texts filtered out": ["/api/status", "/api/filtered"],
        "the alert feed": ["/feed.atom"],
        "the check for news": ["/api/status"],
    }


def load(client: FlaskClient, addresses: list[str]) -> None:
    for address in addresses:
        assert client.get(address).status_code == 200, address


def stores(sizes: list[int], folder: Path) -> Iterator[Path]:
    """A copy of one growing store at each size."""
    stream = records(0)
    with Store(folder / "growing.db") as store:
        store.alerts_since = "1900-01-01"
        for size in sizes:
            while store.text_count() < size:
                store.add(islice(stream, 1000))
            print(f"{size:,} texts: {store.count():,} events", file=sys.stderr)
            with Store(folder / f"{size}.db") as copy:
                store.db.backup(copy.db)
            yield folder / f"{size}.db"


def compare(paths: list[Path]) -> None:
    """The stores take turns, so that a busy moment on the machine weighs on all alike."""
    with ExitStack() as stack:
        # As under the monitor, another connection stays open.
        held = [stack.enter_context(Store(path)) for path in paths]
        sites = [(create_dashboard(store.name).test_client(), pages(store)) for store in held]
        print(f"{'CPU milliseconds':<26}", *(f"{s.text_count():>9,}" for s in held), " ratio")
        for name in sites[0][1]:
            loads = [partial(load, client, addresses[name]) for client, addresses in sites]
            rounds = [[milliseconds(action, 1) for action in loads] for _ in range(ROUNDS)]
            costs = [median(column) for column in zip(*rounds, strict=True)]
            print(f"{name:<26}", *(f"{c:>9.1f}" for c in costs), f"{costs[-1] / costs[0]:>6.1f}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        wanted = [int(size) for size in sys.argv[1:]] or [10_000, 100_000]
        compare(list(stores(wanted, Path(scratch))))
