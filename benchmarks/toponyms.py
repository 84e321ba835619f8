"""Share of given place names that the gazetteer puts within 161 km of their key.

python -m benchmarks.toponyms FILE.jsonl...

Each line holds `text` and `toponyms`, a list of {start, end, lat, lon}. Every toponym with
coordinates counts, and one that gets no place is wrong.
"""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import srsly
import typer

from spacy_seismic.folding import name_key
from spacy_seismic.places import Place, country_place, distance_km, lookup, nationality, resolve

TOLERANCE_KM = 161


def hinted_countries(text: str, lang: str) -> set[str]:
    words = [name_key(word) for word in re.findall(r"\w+", text)]
    codes, position = set(), 0
    while position < len(words):
        pair = nationality(" ".join(words[position : position + 2]), lang)
        if code := pair or nationality(words[position], lang):
            codes.add(code)
        position += 2 if pair else 1
    return codes


def placed(document: dict[str, Any], lang: str) -> Iterator[tuple[dict[str, Any], Place | None]]:
    text = document["text"]
    toponyms = sorted(document["toponyms"], key=lambda toponym: toponym["start"])
    keys = [name_key(text[toponym["start"] : toponym["end"]]) for toponym in toponyms]
    places = resolve(keys, hinted_countries(text, lang), lang)
    for toponym, key, place in zip(toponyms, keys, places, strict=True):
        code = None if lookup(key, lang) else nationality(key, lang)
        if toponym["lat"] is not None:
            yield toponym, country_place(code) if code else place


def outcome(toponym: dict[str, Any], place: Place | None) -> str:
    if place is None:
        return "not placed"
    error = distance_km((place.lat, place.lon), (toponym["lat"], toponym["lon"]))
    if error <= TOLERANCE_KM:
        return f"within {TOLERANCE_KM} km"
    return "farther, but within its radius" if error <= place.radius_km else "elsewhere"


def main(files: list[Path], lang: str = "en") -> None:
    for file in files:
        outcomes = Counter(
            outcome(*pair) for document in srsly.read_jsonl(file) for pair in placed(document, lang)
        )
        print(f"{file.name}: {outcomes.total()} toponyms")
        for label, count in outcomes.most_common():
            print(f"  {100 * count / outcomes.total():5.1f}  {label}")


if __name__ == "__main__":
    typer.run(main)
