"""Times one great event, and a swarm, as they grow: `python -m benchmarks.great_event`."""

import random
import time
from collections.abc import Iterator
from itertools import islice
from statistics import mean, median

import orjson

from benchmarks import store as made_up
from spacy_seismic.document import Event, Record
from spacy_seismic.events import Store
from spacy_seismic.events.instants import iso

TOWNS = ("Padang", "Pariaman", "Bukittinggi", "Solok", "Painan", "Mentawai", "Sumatra")
START = 1_583_031_600  # 1 March 2020, 03:00 UTC
WEEK = 7 * 86_400
TIMED = 100
PAGE = 100


def one_quake(count: int) -> Iterator[Record]:
    """A week of reports that differ in their hour, town, magnitude, toll and gaps."""
    rng = random.Random(0)
    for number, record in enumerate(islice(made_up.records(0), count)):
        point = [rng.choice((0, 0.3, 0.5, -0.2)), rng.choice((100, 100.3, 100.6))]
        details: Event = {
            "date": {"value": "2020-03-01"},
            "time": {"value": f"09:{rng.randint(45, 47)}"},
            "location": {"value": rng.choice(TOWNS)},
            "magnitude": {"value": round(rng.gauss(7, 0.1), 1)},
            "deaths": {"value": number // 3},
        }
        event = {slot: fill for slot, fill in details.items() if rng.random() < 0.8}
        event["epicentre"] = {"value": point, "radius_km": 30}
        published = iso(START + WEEK * number / count)
        yield record | {"published": published, "relevant": True, "events": [event]}


def swarm(count: int) -> Iterator[Record]:
    """Slight shocks at one place over a week, each reported once with its instant."""
    rng = random.Random(0)
    for number, record in enumerate(islice(made_up.records(0), count)):
        instant = iso((START + WEEK * number / count) // 60 * 60)
        event: Event = {
            "date": {"value": instant[:10]},
            "time": {"value": instant[11:16], "zone": "UTC", "utc": instant},
            "epicentre": {"value": [36.6, 25.7], "radius_km": 20},
            "magnitude": {"value": round(rng.uniform(3, 5), 1)},
        }
        yield record | {"published": instant, "relevant": True, "events": [event]}


def time_great_event(count: int) -> str:
    records = list(one_quake(count + TIMED))
    with Store(None) as store:
        store.add(records[:count])
        later = iter(records[count:])
        costs = [made_up.milliseconds(lambda: store.add([next(later)]), 1) for _ in range(TIMED)]
        event = store.events(sort="texts").items[0]["id"]
        opening = made_up.milliseconds(lambda: store.event(event, PAGE), 5)
        kilobytes = len(orjson.dumps(store.event(event, PAGE))) >> 10
        return (
            f"{count:,} reports in {store.count()} row(s): one more text {mean(costs):.0f} ms "
            f"(median {median(costs):.0f}); opening it {opening:.0f} ms, {kilobytes} kB"
        )


def time_swarm(count: int) -> str:
    records = list(swarm(count))
    with Store(None) as store:
        start = time.process_time()
        store.add(records)
        rows = len(list(store.all_events()))
        each = 1000 * (time.process_time() - start) / count
    return f"a swarm of {count:,} shocks: {rows:,} rows, {each:.1f} ms each to store and list"


if __name__ == "__main__":
    for size in (500, 5_000):
        print(time_great_event(size), flush=True)
    for size in (200, 2_000):
        print(time_swarm(size), flush=True)
