"""Magnitudes, lengths, durations, coordinates and bearings."""

from spacy_seismic.matching.offers import Offer
from spacy_seismic.matching.reading import Match
from spacy_seismic.normalize.numbers import parse_digits, quantity, read_number, tidy
from spacy_seismic.normalize.registry import normalizers


@normalizers.register("number")
def number(match: Match) -> Offer | None:
    """The number times its unit, within the rule's `least` and `most`, with its `scale`."""
    if (value := quantity(match)) is None:
        return None
    value += (read_number(match, "tenths") or 0) / 10
    value *= match.value("length_unit") or match.value("time_unit") or 1
    if not match.value("least", 0) <= value <= match.value("most", float("inf")):
        return None
    fill: Offer = {"value": tidy(value, match.value("places", 2))}
    return fill | ({"scale": match.value("scale")} if match.value("scale") else {})


@normalizers.register("coordinates")
def coordinates(match: Match) -> Offer | None:
    point = []
    for axis, hemisphere, limit in (("lat", "north_south", 90), ("lon", "east_west", 180)):
        degrees = parse_digits(match.key(axis), grouped=False)
        if degrees is None or degrees > limit:
            return None
        degrees += (read_number(match, f"{axis}_minutes") or 0) / 60
        sign = -1 if f"{axis}_minus" in match else match.value(hemisphere, 1)
        point.append(round(sign * degrees, 4))
    return {"value": point}


@normalizers.register("offset")
def offset(match: Match) -> Offer | None:
    """ "80 km south-west of": how far, and on what bearing if the text gives one."""
    if (distance := quantity(match)) is None:
        return None
    km = tidy(distance * match.value("length_unit", 1))
    return {"value": {"km": km, "bearing": match.value("bearing")}}
