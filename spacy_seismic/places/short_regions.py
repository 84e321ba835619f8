"""The short names of regions that follow a town: "Dublin, CA", "San Marcos, Gro."."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from spacy_seismic.paths import ASSETS
from spacy_seismic.places.gazetteer import lookup
from spacy_seismic.places.place import Place


def town_and_region(namesakes: Sequence[Place], short_name: str) -> tuple[Place, Place] | None:
    """The namesake that lies in a region with this short name, and that region."""
    countries = {town.country for town in namesakes}
    for country, name in short_names().get(short_name, ()):
        if country in countries and (region := region_named(name, country)):
            for town in namesakes:
                if town.kind != "region" and town.is_within(region):
                    return town, region
    return None


def region_named(name: str, country: str) -> Place | None:
    regions = (place for place in lookup(name) if place.kind == "region")
    return next((region for region in regions if region.country == country), None)


@cache
def short_names() -> dict[str, list[tuple[str, str]]]:
    """For each, as written and in capitals, the country and name of the regions that bear it."""
    regions = defaultdict(list)
    for line in (ASSETS / "places" / "short-regions.txt").read_text("utf-8").splitlines():
        if line.startswith("#"):
            continue
        country, pairs = line.split(" | ")
        for pair in pairs.split("; "):
            short_name, name = pair.split(" = ")
            for spelling in {short_name, short_name.upper()}:
                regions[spelling].append((country, name))
    return dict(regions)
