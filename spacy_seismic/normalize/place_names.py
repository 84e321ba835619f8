"""The `places` finder: each place name of a text, resolved among its namesakes."""

import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import compress, count, pairwise

from spacy_seismic import places
from spacy_seismic.document import Rule
from spacy_seismic.matching.offers import (
    Offer,
    as_offer,
)
from spacy_seismic.matching.reading import Candidate, Match, Reading
from spacy_seismic.normalize.place_spotter import Name, Spotter
from spacy_seismic.normalize.registry import finders


@finders.register("places")
def find_places(
    reading: Reading, rule: Rule, cues: list[Match], taken: bytearray
) -> Iterator[Candidate]:
    spotted = list(Spotter(reading, cues, taken).names())
    sure = {name.key for name in spotted if name.sure}
    names = [name for name in spotted if name.key in sure]
    reading.notes["nationalities"] = list(_nationalities(reading))
    codes = [fill["value"] for fill in reading.notes["nationalities"]]
    resolved = places.resolve([name.key for name in names], codes, reading.lang)
    _bind_to_regions(reading, names, resolved)
    votes = Counter([*codes, *(place.country for place in resolved if place and place.country)])
    leading = max(votes.values(), default=0)
    introduced = {name.key for name in names if name.introduced}
    sentence_starts = [first for first, _ in reading.sentences]
    for name, place in zip(names, resolved, strict=True):
        if not place and name.key not in introduced:
            continue
        fill: Offer = {"value": _spelling(reading.between(name.first, name.last))}
        traits = ["place=unknown"]
        if place:
            fill |= _details(place)
            share = votes[place.country or ""]
            country = "none" if not share else "leading" if share == leading else "other"
            traits = [f"place={place.kind}", f"country={country}"]
            traits += [f"size={len(str(int(place.population)))}"] * (place.kind == "city")
        sentence = bisect_right(sentence_starts, name.first) - 1
        yield Candidate(rule, sentence, name.first, name.last, [fill], tuple(traits))


def _bind_to_regions(
    reading: Reading, names: list[Name], resolved: list[places.Place | None]
) -> None:
    """ "Prague, Okla." is in Oklahoma, however famous its namesake, even if we lack the town."""
    for i, (name, following) in enumerate(pairwise(names)):
        place, region = resolved[i : i + 2]
        if not (place and region and region.kind == "region" and place.country != region.country):
            continue
        if following.first == name.last + 1 and reading.keys[name.last] == ",":
            inside = next((p for p in name.found if p.region == region.name), None)
            if inside or len(following.key) < len(region.name) - 2:  # an abbreviation
                resolved[i], name.introduced = inside, True


def _spelling(name: str) -> str:
    """As written, but for capitals that only shout. Short ones are initials: "USA"."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    return name.title() if name.isupper() and len(name) > 4 else name


def _details(place: places.Place) -> Offer:
    details = {
        "lat": round(place.lat, 3),
        "lon": round(place.lon, 3),
        "kind": place.kind,
        "city": place.name if place.kind == "city" else None,
        "province": place.province,
        "region": place.region,
        "country": place.country,
        "_radius_km": place.radius_km,
        "_timezone": place.timezone,
    }
    return as_offer({name: value for name, value in details.items() if value is not None})


def _nationalities(reading: Reading) -> Iterator[Offer]:
    keys, prefixes = reading.keys, reading.grammar.members("nationality_prefix")
    adjectives = places.nationalities(reading.lang)
    for at in compress(count(), map(_last_words(reading.lang).__contains__, keys)):
        pair = at and reading.symbols[at - 1] in prefixes and f"{keys[at - 1]} {keys[at]}"
        first, key = (at - 1, pair) if pair in adjectives else (at, keys[at])
        if key in adjectives and len(key) > 3:
            yield {
                "value": adjectives[key],
                "start": reading.starts[first],
                "end": reading.ends[at],
            }


@cache
def _last_words(lang: str) -> frozenset[str]:
    return frozenset(adjective.split()[-1] for adjective in places.nationalities(lang))
