"""The map of a report: the land around the event, its other shocks, and the places named."""

import math
import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import orjson

from spacy_seismic.document import fills_of
from spacy_seismic.events.store.reading import FullRow
from spacy_seismic.places import country_name
from spacy_seismic.scenario import Scenario

WORLD = Path(__file__).parent.parent / "static" / "dashboard" / "world.json"
WIDTH, HEIGHT = 360, 230
KM_A_DEGREE = 111.2
LEAST_SPAN_KM, SPAN_KM_A_MAGNITUDE = 650, 160
LETTER, LINE = 5.2, 10  # the room that a label takes
MOST_LABELS = 14


class Country(NamedTuple):
    code: str
    label: tuple[float, float]
    rings: list[np.ndarray]  # of longitudes and latitudes


class Label(NamedTuple):
    x: float
    y: float
    text: str
    is_town: bool


@dataclass
class Map:
    lat: float
    lon: float
    km: float  # to a unit of the drawing
    width: int = WIDTH
    height: int = HEIGHT
    land: list[str] = field(default_factory=list)
    shocks: list[tuple[float, float]] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)

    @property
    def scale_km(self) -> int:
        return max(km for km in (50, 100, 200, 500, 1000) if km / self.km < WIDTH / 3)

    def project(self, points: np.ndarray) -> np.ndarray:
        """From longitudes and latitudes, by the shorter way round the globe."""
        east = points[:, 0] - self.lon
        east -= 360 * round(east.mean() / 360)
        across = east * max(math.cos(math.radians(self.lat)), 0.1)
        offsets = np.column_stack([across, self.lat - points[:, 1]]) * KM_A_DEGREE / self.km
        return (offsets + np.array([WIDTH, HEIGHT]) / 2).round(1)

    def point(self, lat: float, lon: float) -> tuple[float, float]:
        x, y = self.project(np.array([[lon, lat]], dtype=float))[0]
        return float(x), float(y)

    def add_label(self, lat: float, lon: float, text: str, is_town: bool) -> None:
        """Unless it would leave the frame, or cover another."""
        x, y = self.point(lat, lon)
        length = len(text) * LETTER * (1 if is_town else 1.35)
        x -= 0 if is_town else length / 2
        if not (0 < x < WIDTH - length - 6 and LINE < y < HEIGHT - 2 * LINE):
            return
        for other in self.labels:
            is_beside = x > other.x + len(other.text) * LETTER + 10 or x + length + 10 < other.x
            if other.text == text or (abs(other.y - y) < LINE and not is_beside):
                return
        self.labels.append(Label(x, y, text, is_town))


def event_map(row: FullRow, scenario: Scenario) -> Map | None:
    if row["lat"] is None or row["lon"] is None:
        return None
    by_size = LEAST_SPAN_KM + SPAN_KM_A_MAGNITUDE * min(max((row["magnitude"] or 0) - 5, 0), 4)
    drawn = Map(row["lat"], row["lon"], max(by_size, 3.4 * (row["radius_km"] or 0)) / WIDTH)
    for other in row["sequence"]:
        if other["id"] != row["id"] and other["lat"] is not None and other["lon"] is not None:
            drawn.shocks.append(drawn.point(other["lat"], other["lon"]))
    for slot in row["slots"]:
        for fill in fills_of(row["slots"], slot):
            for place in (fill, *(part.get("place", {}) for part in fill.get("parts", ()))):
                is_town = place.get("kind", "city") == "city" and "near" not in place
                if is_town and "lat" in place and len(drawn.labels) < MOST_LABELS:
                    drawn.add_label(place["lat"], place["lon"], str(place["value"]), True)
    for country in _countries():
        if outline := "".join(_outline(drawn.project(ring)) for ring in country.rings):
            drawn.land.append(outline)
            drawn.add_label(*country.label, country_name(country.code, "en") or "", False)
    return drawn


def _outline(ring: np.ndarray) -> str:
    """SVG path data, or nothing if it is out of the frame."""
    if (ring.max(axis=0) < 0).any() or (ring.min(axis=0) > (WIDTH, HEIGHT)).any():
        return ""
    points = ring.clip(-5, (WIDTH + 5, HEIGHT + 5))
    moved = np.r_[True, np.diff(points, axis=0).any(axis=1)]
    return "M" + " ".join(f"{x:g} {y:g}" for x, y in points[moved]) + "z"


@cache
def _countries() -> list[Country]:
    """Each ring of the file is a point, then the steps to the next ones, with y growing south."""
    world = orjson.loads(WORLD.read_bytes())
    units, countries = world["units_per_degree"], []
    for country in world["countries"]:
        rings = []
        for ring in filter(None, country["path"].split("M")):
            steps = np.array(re.findall(r"-?\d+", ring), dtype=float).reshape(-1, 2)
            rings.append(steps.cumsum(axis=0) / (units, -units))
        countries.append(Country(country["code"], country["label"], rings))
    return countries
