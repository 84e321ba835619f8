"""Times the store as it grows: `python benchmarks/store.py [SIZE...]`.

The texts are made up here, as records: 300 a day, half of them on quakes, in events of 1 to 300.
"""

import random
import sys
import time
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from itertools import count, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from spacy_seismic.document import Event, Record
from spacy_seismic.events import Filter, Store, export

TEXTS_A_DAY = 300
VOCABULARY = [f"word{number}" for number in range(20_000)]


def records(seed: int, first: int = 0) -> Iterator[Record]:
    rng, numbers = random.Random(seed), count(first)
    belts = [(rng.uniform(-45, 55), rng.uniform(-180, 180), rng.choice("IJMPT")) for _ in range(60)]
    number = first
    while True:
        day = date(2020, 1, 1) + timedelta(number // TEXTS_A_DAY)
        lat, lon, letter = rng.choice(belts)
        lat, lon, town = lat + rng.gauss(0, 3), lon + rng.gauss(0, 3), f"Town{number}"
        size = min(int(rng.paretovariate(0.9)), 300)
        magnitude = min(4 + rng.random() + size**0.5 / 4, 8.5)
        for told in range(2 * size):
            number = next(numbers)
            point = [lat + rng.choice((0, 0, 0.3, -0.2)), lon + rng.choice((0, 0, 0.3))]
            event: Event = {
                "date": {"value": str(day)},
                "location": {"value": town},
                "country": {"value": f"{letter}N"},
                "epicentre": {"value": point, "radius_km": 30},
                "magnitude": {"value": round(magnitude + rng.gauss(0, 0.1), 1)},
                "deaths": {"value": told * (size > 5)},
            }
            event = {slot: fill for slot, fill in event.items() if rng.random() < 0.85}
            yield {
                "id": f"{seed} {number}",
                "lang": "en",
                "title": f"Quake near {town}",
                "published": str(day + timedelta(told // 100)),
                "source": f"paper {rng.randrange(200)}",
                "text": " ".join(rng.choices(VOCABULARY, k=200)),
                "relevant": told % 2 == 0,
                "relevance": 0.9 if told % 2 == 0 else 0.0,
                "events": [event] if told % 2 == 0 else [],
            }


def milliseconds(action: Callable[[], object], times: int = 30) -> float:
    def once() -> float:
        start = time.process_time()
        action()
        return 1000 * (time.process_time() - start)

    return median(once() for _ in range(times))


def measure(store: Store, stream: Iterator[Record]) -> dict[str, float]:
    def reopened() -> object:
        with Store(store.name) as reader:
            return reader.events()

    batches = [list(islice(stream, 200)) for _ in range(9)]
    singles = [record for record in islice(stream, 400) if record["relevant"]]
    latest = store.events(limit=31).items
    return {
        "a new report, alone": milliseconds(lambda: store.add([singles.pop()]), len(singles)),
        "a new text, in a batch": milliseconds(lambda: store.add(batches.pop()), 9) / 200,
        "first page, store opened anew": milliseconds(reopened),
        "page sorted by deaths": milliseconds(lambda: store.events(sort="deaths")),
        "page sorted by place": milliseconds(lambda: store.events(sort="location")),
        "page of one country": milliseconds(lambda: store.events(Filter(country="IN"))),
        "page from magnitude 5": milliseconds(lambda: store.events(Filter(min_magnitude=5))),
        "page of a search": milliseconds(lambda: store.events(Filter(search="quake"))),
        "an event": milliseconds(lambda: store.event(latest.pop()["id"])),
        "page of filtered texts": milliseconds(store.filtered_texts),
        "CSV export, per event": milliseconds(lambda: list(export(store, "csv")), 1)
        / store.count(),
    }


def main(sizes: list[int]) -> None:
    stream, columns = records(0), []
    with TemporaryDirectory() as folder, Store(Path(folder) / "events.db") as store:
        for size in sizes:
            while store.text_count() < size:
                store.add(islice(stream, 1000))
            megabytes = Path(store.name).stat().st_size >> 20
            print(f"{size:,} texts: {store.count():,} events, {megabytes} MB", file=sys.stderr)
            columns.append(measure(store, records(1, size)))  # the same new texts at each size
    print(f"{'CPU milliseconds':<32}", *(f"{size:>9,}" for size in sizes))
    for name in columns[0]:
        print(f"{name:<32}", *(f"{column[name]:>9.2f}" for column in columns))


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [10_000, 100_000])
