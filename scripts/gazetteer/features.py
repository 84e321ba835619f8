"""Islands, seas, ranges and other areas, from Natural Earth and from our own list."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from scripts.gazetteer import assets, shapes
from scripts.gazetteer.draft import Draft
from scripts.gazetteer.regions import Regions
from scripts.gazetteer.towns import Towns, commonest, population, shared_timezone

LAYERS = ("geography_regions_polys", "geography_regions_points", "geography_marine_polys", "lakes")
KINDS = {"island": "island", "island group": "island", "range/mtn": "range", "foothills": "range"}
LEFT_OUT = {"continent", "dragons-be-here", "pole", "waterfall", "river", "reservoir", "ocean"}
SMALLEST_LAKE_RANK = 5
# An empty island or a sea is as likely in the news as a town of this size.
LEAST_IMPORTANCE = 30_000
LEAST_IMPORTANCE_IF_NOTABLE = 200_000
NOTABLE_RANK = 4
COUNTRY_SHARE = 0.7
SEA_SHARE = 0.98
REGION_SHARE = 0.85
SHORE_KM = 150


def natural_features(folder: Path, towns: Towns, regions: Regions) -> Iterator[Draft]:
    for layer in LAYERS:
        pieces = defaultdict(list)
        for feature in shapes.read(folder, f"physical/ne_10m_{layer}"):
            fields = feature.fields
            minor_lake = layer == "lakes" and fields["scalerank"] > SMALLEST_LAKE_RANK
            if fields["name"] and fields["featurecla"].lower() not in LEFT_OUT and not minor_lake:
                pieces[fields["name"], fields["wikidataid"]].append(feature)
        for group in pieces.values():
            yield _feature(group, "marine" in layer, towns, regions)


def _feature(group: list[shapes.Feature], is_sea: bool, towns: Towns, regions: Regions) -> Draft:
    fields = group[0].fields
    kind = "sea" if is_sea else KINDS.get(fields["featurecla"].lower(), "area")
    place = Draft(fields["name_en"] or fields["name"], kind, names=group[0].names())
    points = shapes.sample([piece.shape for piece in group])
    shapes.locate(place, points)
    inside = [] if is_sea else [town for piece in group for town in towns.inside(piece.shape)]
    notable = is_sea or fields["scalerank"] <= NOTABLE_RANK
    least = LEAST_IMPORTANCE_IF_NOTABLE if notable else LEAST_IMPORTANCE
    place.population = max(least, population(inside))
    nearby = inside or towns.around(place, place.radius_km + SHORE_KM)
    place.timezone = shared_timezone(nearby)
    land = nearby if is_sea else regions.at(points) or nearby
    place.country = commonest(
        [part.country for part in land], SEA_SHARE if is_sea else COUNTRY_SHARE
    )
    if not is_sea:
        _set_region(place, land)
    return place


def extra_places(towns: Towns, regions: Regions) -> Iterator[Draft]:
    for kind, country, position, radius, cell in assets.rows("extra.txt"):
        names = assets.names(cell)
        lat, lon = map(float, position.split())
        place = Draft(names[0].text, kind, country or None, lat=lat, lon=lon, names=names)
        place.radius_km = float(radius)
        inside = _compatriots(place, towns.around(place, place.radius_km))
        nearby = inside or _compatriots(place, towns.around(place, place.radius_km + SHORE_KM))
        least = LEAST_IMPORTANCE if kind == "city" else LEAST_IMPORTANCE_IF_NOTABLE
        place.population = max(least, population(inside))
        place.timezone = shared_timezone(nearby)
        if country and kind != "sea":
            _set_region(place, inside or regions.at(np.array([(lon, lat)])))
        if kind == "region" and place.region is None:
            place.region = place.name
        elif kind == "region":
            place.province = place.name
        yield place


def _compatriots(place: Draft, others: Sequence[Draft]) -> list[Draft]:
    return [other for other in others if place.country in (None, other.country)]


def _set_region(place: Draft, parts: Sequence[Draft]) -> None:
    if place.country:
        parts = _compatriots(place, parts)
        place.region = commonest([part.region for part in parts], REGION_SHARE)
        if place.region:
            place.province = commonest([part.province for part in parts], REGION_SHARE)
