"""Read Natural Earth's shapes, and sum each up as a centre and a radius."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapefile
import shapely
from numpy.typing import ArrayLike

from scripts.gazetteer.assets import languages
from scripts.gazetteer.draft import Draft, Name
from spacy_seismic.places.geodesy import EARTH_RADIUS_KM

SAMPLES = 400
COVERED_PERCENT = 95
SMALLEST_RADIUS_KM = 10
WIDE_KM = 150
SIDE_PERCENT = 20


class Feature(NamedTuple):
    fields: dict[str, Any]
    shape: shapely.Geometry

    def names(self) -> list[Name]:
        """Its local and English names serve in every language, the others in their own."""
        found = [Name(self.fields["name"]), Name(self.fields["name_en"])]
        found += [Name(self.fields[f"name_{lang}"], lang) for lang in languages()]
        others = self.fields.get("name_alt") or self.fields.get("namealt") or ""
        found += [Name(text, None, "loose") for text in others.split("|")]
        return [name for name in found if name.text]


def read(folder: Path, layer: str) -> list[Feature]:
    with shapefile.Reader(str(folder / layer)) as reader:
        return [
            Feature(
                {field.lower(): value for field, value in item.record.as_dict().items()},
                shapely.make_valid(shapely.geometry.shape(item.shape)),
            )
            for item in reader.iterShapeRecords()
            if item.shape.points
        ]


def unit_vectors(lat: ArrayLike, lon: ArrayLike) -> np.ndarray:
    up, across = np.radians(lat), np.radians(lon)
    return np.stack([np.cos(up) * np.cos(across), np.cos(up) * np.sin(across), np.sin(up)], axis=-1)


def sample(shapes: Sequence[shapely.Geometry]) -> np.ndarray:
    """Longitudes and latitudes on a grid over the shapes."""
    parts = shapely.get_parts(shapes)
    step = np.sqrt(shapely.area(parts).sum() / SAMPLES)
    found = [shapely.get_coordinates(shapely.point_on_surface(shapes[0]))]
    for part in parts[shapely.area(parts) > 0]:
        west, south, east, north = part.bounds
        x, y = np.meshgrid(
            np.arange(west + step / 2, east, step), np.arange(south + step / 2, north, step)
        )
        found.append(np.stack([x, y], axis=-1)[shapely.contains_xy(part, x, y)])
    return np.concatenate(found)


def locate(place: Draft, points: np.ndarray, centre: Sequence[float] | None = None) -> None:
    """Set the centre, on the sphere so that the date line is no edge, and the radius."""
    vectors = unit_vectors(points[:, 1], points[:, 0])
    areas = np.cos(np.radians(points[:, 1])) + 1e-9
    place.lat, place.lon = map(float, centre or _middle(vectors, areas))
    arcs = np.arccos(np.clip(vectors @ unit_vectors(place.lat, place.lon), -1, 1))
    arc = np.percentile(arcs, COVERED_PERCENT, weights=areas, method="inverted_cdf")
    place.radius_km = max(SMALLEST_RADIUS_KM, float(arc) * EARTH_RADIUS_KM)
    if place.radius_km >= WIDE_KM:
        inside = arcs <= 1.5 * arc  # Not the outlying islands.
        place.sides = _sides(place, points[inside], areas[inside])


def _middle(vectors: np.ndarray, areas: np.ndarray) -> tuple[float, float]:
    x, y, z = areas @ vectors
    lat, lon = np.degrees([np.arctan2(z, np.hypot(x, y)), np.arctan2(y, x)])
    return round(float(lat), 2), round(float(lon), 2)


def _sides(place: Draft, points: np.ndarray, areas: np.ndarray) -> list[tuple[float, float]]:
    vectors = unit_vectors(points[:, 1], points[:, 0])
    north = points[:, 1] - place.lat
    east = ((points[:, 0] - place.lon + 180) % 360 - 180) * np.cos(np.radians(place.lat))
    sides = []
    for bearing in np.radians(np.arange(0, 360, 45)):
        reach = north * np.cos(bearing) + east * np.sin(bearing)
        farthest = reach >= np.percentile(reach, 100 - SIDE_PERCENT)
        sides.append(_middle(vectors[farthest], areas[farthest]))
    return sides
