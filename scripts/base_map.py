"""python -m scripts.base_map NATURAL_EARTH_DIR"""

import json
from pathlib import Path
from typing import Any

import numpy as np
import shapely
import typer

from scripts.gazetteer.shapes import Feature, read
from spacy_seismic.paths import PACKAGE

OUTPUT = PACKAGE / "web" / "static" / "dashboard" / "world.json"
CREDIT = "Made with Natural Earth (public domain), 1:50m countries, by scripts/base_map.py"
UNITS_PER_DEGREE = 50
TOLERANCE_DEGREES = 0.04


def build(natural_earth: Path, output: Path = OUTPUT) -> None:
    """Build the dashboard's base map. NATURAL_EARTH holds the folder cultural/."""
    features = read(natural_earth / "cultural", "ne_50m_admin_0_countries_lakes")
    countries = sorted(map(_country, features), key=lambda country: -country["size"])
    world = {"credit": CREDIT, "units_per_degree": UNITS_PER_DEGREE, "countries": countries}
    output.write_text(json.dumps(world, separators=(",", ":")) + "\n")
    print(f"{len(countries)} countries, {output.stat().st_size // 1000} kB")


def _country(feature: Feature) -> dict[str, Any]:
    parts = shapely.get_parts(feature.shape.simplify(TOLERANCE_DEGREES))
    code = feature.fields["iso_a2_eh"]
    return {
        "code": code if code.isalpha() and feature.fields["homepart"] == 1 else None,
        "label": [round(feature.fields["label_y"], 1), round(feature.fields["label_x"], 1)],
        "size": round(max(part.area for part in parts) ** 0.5, 1),
        "path": "".join(map(_path, shapely.get_rings(parts))),
    }


def _path(ring: shapely.LinearRing) -> str:
    """SVG path data, in whole steps from point to point, with y growing southwards."""
    points = np.rint(np.array(ring.coords)[:-1] * (UNITS_PER_DEGREE, -UNITS_PER_DEGREE)).astype(int)
    steps = " ".join(f"{x} {y}" for x, y in np.diff(points, axis=0)).replace(" -", "-")
    return f"M{points[0][0]} {points[0][1]}l{steps}z"


if __name__ == "__main__":
    typer.run(build)
