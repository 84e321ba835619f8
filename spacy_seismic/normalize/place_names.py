"""The `places` finder: each place name of a text, resolved among its namesakes."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import compress, count, pairwise

from spacy_seismic import places
from spacy_seismic.document import Rule
from spacy_seismic.matching.offers import Offer, as_offer
from spacy_seismic.matching.reading import Candidate, Match, Reading
from spacy_seismic.normalize.place_evidence import Evidence, Judge
from spacy_seismic.normalize.place_spotter import Name, Spotter
from spacy_seismic.normalize.registry import finders
from spacy_seismic.places import Place
from spacy_seismic.places.gazetteer import cache_clearers
from spacy_seismic.places.short_regions import short_names, town_and_region

LONGEST_LEAD_IN = 6  # words, as in "south-west coast of the island of"


@dataclass(slots=True)
class _Mention:
    name: Name
    evidence: Evidence
    place: Place | None = None


@finders.register("places")
def find_places(
    reading: Reading, rule: Rule, cues: list[Match], taken: bytearray
) -> Iterator[Candidate]:
    reading.notes["nationalities"] = list(_nationalities(reading))
    codes = [fill["value"] for fill in reading.notes["nationalities"]]
    mentions = _resolved(reading, _mentions(reading, cues, taken), codes)
    _bind_to_provinces(mentions, cues)
    _narrow(reading, mentions, cues)
    votes = Counter([*codes, *(m.place.country for m in mentions if m.place and m.place.country)])
    for mention in mentions:
        first, last, place = mention.name.first, mention.name.last, mention.place
        written = _spelling(reading.between(first, last))
        fill: Offer = {"value": written[: len(written) - len(mention.name.suffix)]}
        if place:
            fill |= place_details(place)
        yield Candidate(
            rule, reading.sentence_at(first), first, last, [fill], _traits(place, votes)
        )


def _mentions(reading: Reading, cues: list[Match], taken: bytearray) -> list[_Mention]:
    """The names that may be places, each with the best evidence that the text gives for it."""
    spotter = Spotter(reading, cues, taken)
    judge = Judge(spotter, cues)
    mentions, people, plain_places, done = [], set(), set(), 0
    for name, sentence in spotter.names():
        evidence = judge.evidence(name, sentence)
        if evidence == Evidence.AGAINST:
            people.add(name.key if name.found else name.key.rpartition(" ")[2])
        else:
            if evidence > Evidence.NONE and judge.is_plainly_a_place(name, sentence):
                plain_places.add(name.key)
            spotter.add_noun(name, max(done, sentence.start), sentence.end)
            mentions.append(_Mention(name, evidence))
        done = name.last
    # After "Fars news agency", "Fars" is the agency throughout, unless something is "in Fars".
    people -= plain_places
    best: dict[str, Evidence] = {}
    for mention in mentions:
        best[mention.name.key] = max(mention.evidence, best.get(mention.name.key, Evidence.NONE))
    for mention in mentions:
        mention.evidence = best[mention.name.key]
    return [m for m in mentions if m.evidence > Evidence.NONE and m.name.key not in people]


def _resolved(reading: Reading, mentions: list[_Mention], codes: list[str]) -> list[_Mention]:
    """Those that get a place, and those that are places though the gazetteer lacks them."""
    keys = [mention.name.key for mention in mentions]
    sure = {m.name.key for m in mentions if m.evidence > Evidence.WEAK and not m.name.is_longer}
    pairs = [(a, b) for a, b in pairwise(mentions) if _are_parted_by_a_comma(reading, a, b)]
    for town, region in pairs:
        if _lies_in(town.name, region.name):
            sure |= {town.name.key, region.name.key}
    weak = set(keys) - sure
    meant = places.resolve(keys, codes, reading.lang, weak)
    for mention, place in zip(mentions, meant, strict=True):
        mention.place = place
    for town, region in pairs:
        _bind_to_region(town, region)
    _bind_to_short_regions(reading, mentions)
    return [m for m in mentions if m.place or m.evidence == Evidence.INTRODUCED]


def _are_parted_by_a_comma(reading: Reading, first: _Mention, second: _Mention) -> bool:
    return second.name.first == first.name.last + 1 and reading.keys[first.name.last] == ","


def _lies_in(town: Name, area: Name) -> bool:
    """ "Fairfax, Virginia" vouches for both of its names."""
    regions = {(place.country, place.name) for place in area.found if place.kind == "region"}
    return any((place.country, place.region) in regions for place in town.found)


def _bind_to_region(town: _Mention, following: _Mention) -> None:
    """ "Prague, Okla." is in Oklahoma, however famous its namesake, even if we lack the town."""
    place, region = town.place, following.place
    if not (place and region and region.kind == "region" and place.country != region.country):
        return
    inside = next((other for other in town.name.found if other.region == region.name), None)
    is_abbreviation = len(following.name.key) < len(region.name) - 2
    if inside or is_abbreviation:
        town.place, town.evidence = inside, Evidence.INTRODUCED


def _bind_to_short_regions(reading: Reading, mentions: list[_Mention]) -> None:
    """ "Dublin, CA" is in California, and "CA" is then no other place. So with "Norcia (PG)"."""
    bound: dict[str, Place] = {}
    regions: dict[int, Place] = {}  # by the word that stands for each
    for mention in mentions:
        comma = mention.name.last
        if comma + 1 >= len(reading.keys) or reading.keys[comma] not in (",", "("):
            continue
        if reading.words[comma + 1] not in short_names():
            continue
        namesakes = (*mention.name.found, *places.villages(mention.name.key))
        if found := town_and_region(namesakes, reading.words[comma + 1]):
            bound[mention.name.key], regions[comma + 1] = found
    for mention in mentions:
        name = mention.name
        if name.first in regions and name.last == name.first + 1:
            mention.place = regions[name.first]
        else:
            mention.place = bound.get(name.key, mention.place)


def _bind_to_provinces(mentions: list[_Mention], cues: list[Match]) -> None:
    """In "Samsun'un Ayvacık ilçesi", Samsun is the province, and Ayvacık the one that it holds."""
    links = {
        (c.first, c.last): c.rule["cue"] for c in cues if c.rule["cue"] in ("encloses", "lies_in")
    }
    bound: dict[str, Place] = {}
    for first, second in pairwise(mentions):
        between = (first.name.last, second.name.first)
        if between[0] == between[1] or links.get(between) == "encloses":
            outer, inner = first.name, second.name
        elif between in links:
            outer, inner = second.name, first.name
        else:
            continue
        region = next((place for place in outer.found if place.kind == "region"), None)
        namesakes = (*inner.found, *places.villages(inner.key)) if region else ()
        if region and (town := next((p for p in namesakes if p.is_within(region)), None)):
            bound |= {outer.key: region, inner.key: town}
    for mention in mentions:
        mention.place = bound.get(mention.name.key, mention.place)


def _narrow(reading: Reading, mentions: list[_Mention], cues: list[Match]) -> None:
    """A wide place means the side of it, or the town in it, that the text first points to."""
    narrowed: dict[Place, Place] = {}
    # Some languages say so after the name: "Van kenti", "Şili'nin kuzeyinde".
    towns = {cue.first for cue in cues if cue.rule["cue"] == "town_precedes"}
    sides = {cue.first: cue.value("bearing") for cue in cues if cue.rule["cue"] == "side_precedes"}
    nouns = reading.grammar.members("town_noun")
    for mention in mentions:
        wide = mention.place
        if not wide or wide.kind == "city" or wide in narrowed:
            continue
        lead_in = _lead_in(reading, mention.name.first)
        is_town = any(reading.symbols[at] in nouns for at in lead_in[-2:-1])
        if (is_town or mention.name.last in towns) and (town := _town_in(wide, mention.name)):
            mention.place = town
        elif (bearing := sides.get(mention.name.last, _bearing(reading, lead_in))) is not None:
            narrowed[wide] = places.side_of(wide, bearing)
    for mention in mentions:
        if mention.place:
            mention.place = narrowed.get(mention.place, mention.place)


def _lead_in(reading: Reading, first: int) -> range:
    """The links and nouns before a name: "of the island of"."""
    leading = reading.grammar.members("of", "of_the", "article", "place_noun", "area_noun")
    start = first
    while start > max(0, first - LONGEST_LEAD_IN) and reading.symbols[start - 1] in leading:
        start -= 1
    return range(start, first)


def _town_in(region: Place, name: Name) -> Place | None:
    """ "The city of Sagaing" is not the region of that name."""
    if region.kind != "region":
        return None
    return next((p for p in name.found if p.kind == "city" and p.is_within(region)), None)


def _bearing(reading: Reading, lead_in: range) -> float | None:
    """Of "northern Chile", or of "the north of Chile"."""
    grammar, end = reading.grammar, lead_in.start
    table = "bearing" if lead_in else "side"
    if lead_in and reading.symbols[end] not in grammar.members("of", "of_the"):
        return None  # The French "est" is also "is".
    if not end or reading.symbols[end - 1] not in grammar.members(table):
        return None
    for start in range(max(0, end - 2), end):
        if (bearing := grammar.value(table, reading.symbols[start:end])) is not None:
            return bearing
    return None


def _spelling(name: str) -> str:
    """As written, but for capitals that only shout. Short ones are initials: "USA"."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not name.isupper() or len(name) <= 4 or "." in name:
        return name
    return name.title().replace("i\u0307", "i")  # what "İ" becomes in lower case


@lru_cache(maxsize=4096)
def place_details(place: Place) -> Offer:
    """Shared between calls: add them to a fill, and never change them."""
    details = {
        "lat": round(place.lat, 3),
        "lon": round(place.lon, 3),
        "kind": place.kind,
        "city": place.name if place.kind == "city" else None,
        "province": place.province,
        "region": place.region,
        "country": place.country,
        "geonames_id": place.geonames_id,
        "_radius_km": place.radius_km,
        "_timezone": place.timezone,
    }
    return as_offer({name: value for name, value in details.items() if value is not None})


def _traits(place: Place | None, votes: Counter[str]) -> tuple[str, ...]:
    if not place:
        return ("place=unknown",)
    share = votes[place.country or ""]
    country = "leading" if share == max(votes.values(), default=0) else "other"
    # To the models, a district is a region.
    kind = "region" if place.kind == "district" else place.kind
    traits = (f"place={kind}", f"country={country if share else 'none'}")
    if place.kind == "city":
        return (*traits, f"size={len(str(place.population))}")
    return traits


def _nationalities(reading: Reading) -> Iterator[Offer]:
    keys, prefixes = reading.keys, reading.grammar.members("nationality_prefix")
    adjectives = places.nationalities(reading.lang)
    for at in compress(count(), map(_last_words(reading.lang).__contains__, keys)):
        first, key = at, keys[at]
        if at and reading.symbols[at - 1] in prefixes and f"{keys[at - 1]} {key}" in adjectives:
            first, key = at - 1, f"{keys[at - 1]} {key}"
        if key in adjectives and len(key) > 3 and not _is_a_country(reading, first, key):
            yield {
                "value": adjectives[key],
                "start": reading.starts[first],
                "end": reading.ends[at],
            }


def _is_a_country(reading: Reading, at: int, key: str) -> bool:
    """In Spanish, "Armenia" is the name and "armenia" the adjective."""
    found = places.lookup(key, reading.lang) if reading.cases[at] != "a" else ()
    return bool(found) and found[0].kind == "country"


@cache
def _last_words(lang: str) -> frozenset[str]:
    return frozenset(adjective.split()[-1] for adjective in places.nationalities(lang))


cache_clearers.append(_last_words.cache_clear)
