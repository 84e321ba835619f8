"""The table's files, which are mapped into memory and read in place."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from marisa_trie import BytesTrie, RecordTrie, Trie

from spacy_seismic.places.place import Place

FOLDER = Path(__file__).parent / "table"
VERSION = "2"
# Keys that start so are kept apart from the names proper, as they need the text's support.
VILLAGE = "?"
SOUND = "~"

# `name` and `setting` are numbers of strings. Neighbours share a setting, so it is stored once.
_ROW = np.dtype(
    [
        ("name", "<u4"),
        ("setting", "<u4"),
        ("lat", "<f4"),
        ("lon", "<f4"),
        ("radius_km", "<u2"),
        ("population", "<u4"),
        ("geonames_id", "<u4"),
    ]
)
_ENTRY = ">BBI"
EVERY_LANGUAGE = 0xFF


class Entry(NamedTuple):
    """One meaning of a name."""

    languages: int  # One bit for each of the table's languages.
    weight: int  # Tenths of a power of ten of the population, give or take.
    place: int


class Table:
    def __init__(self, folder: Path = FOLDER) -> None:
        self._facts = BytesTrie().mmap(str(folder / "facts.marisa"))
        if self.fact("version") != VERSION:
            raise ValueError(f"The gazetteer in {folder} has another format: rebuild it.")
        self._names = RecordTrie(_ENTRY).mmap(str(folder / "names.marisa"))
        self._strings = Trie().mmap(str(folder / "strings.marisa"))
        self._rows = np.asarray(np.load(folder / "places.npy", mmap_mode="r"))
        self.languages = (self.fact("languages") or "").split()
        self._bits = {lang: 1 << position for position, lang in enumerate(self.languages)}

    def __len__(self) -> int:
        return len(self._rows)

    def fact(self, question: str) -> str | None:
        answers = self._facts.get(question)
        return answers[0].decode() if answers else None

    def facts(self, start: str) -> dict[str, str]:
        """The answer to each question that starts so, by the rest of the question."""
        return {question[len(start) :]: a.decode() for question, a in self._facts.items(start)}

    def meanings(self, key: str, lang: str | None) -> list[tuple[float, Place]]:
        """Weights and places, heaviest first, in one language or in all.

        A language that the table lacks is read as its first.
        """
        wanted = EVERY_LANGUAGE if lang is None else self._bits.get(lang, 1)
        weights: dict[int, int] = {}
        for languages, weight, number in self._names.get(key, ()):
            if languages & wanted:
                weights[number] = max(weight, weights.get(number, 0))
        if not weights:
            return []
        ranked = sorted(weights, key=lambda number: (-weights[number], number))
        return [(weights[number] / 10, self.place(number)) for number in ranked]

    def place(self, number: int) -> Place:
        name, setting, lat, lon, radius_km, population, geonames_id = self._rows.item(number)
        kind, country, region, province, timezone = self._strings.restore_key(setting).split("|")
        return Place(
            number,
            self._strings.restore_key(name),
            kind,
            country or None,
            region or None,
            province or None,
            round(lat, 3),
            round(lon, 3),
            float(radius_km),
            population,
            timezone or None,
            geonames_id or None,
        )


def write_table(
    folder: Path,
    languages: Sequence[str],
    places: Sequence[Place],
    names: Iterable[tuple[str, Entry]],
    facts: Mapping[str, str],
) -> None:
    settings = [
        "|".join(part or "" for part in (p.kind, p.country, p.region, p.province, p.timezone))
        for p in places
    ]
    strings = Trie(sorted({*settings, *(place.name for place in places)}))
    rows = []
    for place, setting in zip(places, settings, strict=True):
        figures = (*place.point, round(place.radius_km), place.population, place.geonames_id or 0)
        rows.append((strings[place.name], strings[setting], *figures))
    facts = {**facts, "version": VERSION, "languages": " ".join(languages)}
    answers = sorted((question, answer.encode()) for question, answer in facts.items())
    # Running programs have the old files mapped: give them new ones, never overwrite.
    for file in ("places.npy", "strings.marisa", "names.marisa", "facts.marisa"):
        (folder / file).unlink(missing_ok=True)
    np.save(folder / "places.npy", np.array(rows, dtype=_ROW))
    strings.save(str(folder / "strings.marisa"))
    RecordTrie(_ENTRY, sorted(names)).save(str(folder / "names.marisa"))
    BytesTrie(answers).save(str(folder / "facts.marisa"))
