"""Checks that time is linear and memory level: `python -m benchmarks.growth time|memory`."""

import random
import resource
import string
import time
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice

import typer

from spacy_seismic.document import (
    MAX_CHARACTERS,
    Document,
)
from spacy_seismic.extraction import Extractor

LEAD = "Un séisme de magnitude 5,8 a fait 14 morts lundi à Agadir"
TOWNS = ("Rabat", "Fès", "Tanger", "Oran", "Séville", "Lyon", "Lima", "Kobe", "Izmir", "Padang")
app = typer.Typer(add_completion=False)


def repeated(piece: Callable[[random.Random], str]) -> Callable[[int], str]:
    def text(characters: int) -> str:
        rng, parts, size = random.Random(characters), [f"{LEAD} "], 0
        while size < characters:
            parts.append(piece(rng))
            size += len(parts[-1])
        return "".join(parts)[:characters]

    return text


def name(rng: random.Random) -> str:
    return "".join(rng.choices(string.ascii_lowercase, k=8)).title()


def report(rng: random.Random) -> str:
    return (
        f"Un séisme de magnitude {rng.randint(4, 7)},{rng.randrange(10)} a fait "
        f"{rng.randrange(10**6)} morts mardi à {rng.choice(TOWNS)}, selon {name(rng)} {name(rng)}"
    )


SHAPES = {
    "sentences with places and numbers": repeated(lambda rng: f"{report(rng)}. "),
    "the same with no full stop": repeated(lambda rng: f"{report(rng)} "),
    "a list of places": repeated(lambda rng: f"{rng.choice(TOWNS)}, "),
    "a list of numbers": repeated(lambda rng: f"{rng.randrange(1000)} "),
    "capitalised words": repeated(lambda rng: f"{name(rng)} "),
    "spaces": repeated(lambda _: " " * 100),
    "digits": repeated(lambda _: "1234567890" * 10),
    "capitals": repeated(lambda _: "A" * 100),
    "dots": repeated(lambda _: "." * 100),
    "line breaks": repeated(lambda _: "\n" * 100),
    "brackets and quotes": repeated(lambda _: '("' * 50),
    "hyphenated letters": repeated(lambda _: "a-" * 50),
}


@app.command("time")
def time_shapes(characters: int = MAX_CHARACTERS, only: str = "") -> None:
    """CPU seconds for one text of each shape, after a lead that names a quake."""
    extractor = Extractor()

    def seconds(text: str) -> float:
        start = time.process_time()
        list(extractor.records([Document("text", text, lang="fr", published="2019-03-11")]))
        return time.process_time() - start

    seconds(LEAD)
    print(f"| A text of | {characters // 10:,} characters | {characters:,} |\n| --- | --- | --- |")
    for shape, text in SHAPES.items():
        if only in shape:
            small, large = seconds(text(characters // 10)), seconds(text(characters))
            print(f"| {shape} | {small:.2f} | {large:.2f} |", flush=True)


def stream(quakes_in_100: int) -> Iterator[Document]:
    rng = random.Random(0)
    while True:
        other = f"Le conseil de {name(rng)} a voté un budget de {rng.randrange(10**9)} euros"
        text = report(rng) if rng.randrange(100) < quakes_in_100 else other
        yield Document(name(rng), f"{text}.", lang="fr", published="2019-03-11")


@app.command()
def memory(texts: int = 1_000_000, quakes_in_100: int = 1) -> None:
    """Peak memory after each tenth of a stream of texts, each with new names and numbers."""
    records = Extractor().records(stream(quakes_in_100))
    for tenth in range(1, 11):
        deque(islice(records, texts // 10), maxlen=0)
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
        print(f"{tenth * texts // 10:>9,} texts: {megabytes} MB", flush=True)


if __name__ == "__main__":
    app()
