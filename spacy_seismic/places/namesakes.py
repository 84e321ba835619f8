"""Choose among places of the same name, by importance and by agreement with the rest of the text.

Each name votes for the country, regions and surroundings of its most important bearer. A candidate
then adds to its own weight what the other names' votes give it. Scores are powers of ten of a
population: a bonus of 1 lets a town beat a namesake ten times its size.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import chain, islice, pairwise
from typing import NamedTuple

from spacy_seismic.places.gazetteer import cache_clearers, meanings
from spacy_seismic.places.geodesy import distance_km
from spacy_seismic.places.place import Place

SAME_COUNTRY = (0.0, 1.0, 1.3, 1.5)  # By the number of votes.
SAME_REGION = 0.7
NEARBY = 0.6
BEFORE_ITS_REGION = 1.5  # "Paris, Texas"
BEFORE_ITS_COUNTRY = 0.4  # Less, as any country may be the next name after "Paris".
LARGEST_BONUS = SAME_COUNTRY[-1] + SAME_REGION + NEARBY + BEFORE_ITS_REGION

MINOR_WEIGHT = 4.7  # A town of 50,000.
CELL_DEGREES = 2
LOCAL_RADIUS_KM = 300  # A wider place is near nothing in particular.
FAR_KM = 500
MOST_LANDMARKS = 24


class _Candidate(NamedTuple):
    weight: float
    place: Place
    region: str | None
    province: str | None
    cell: int


class _Name(NamedTuple):
    leader: _Candidate
    is_certain: bool  # No agreement could change its meaning.
    by_country: dict[str | None, list[_Candidate]]
    votes: frozenset[Hashable]
    includes: frozenset[str | None]  # The countries and regions that it may stand for.


def resolve(keys: Sequence[str], countries: Iterable[str], lang: str) -> list[Place | None]:
    """The place meant by each of a text's names, given the countries that its adjectives evoke.

    A name means the same place throughout. It gets None if it is unknown, or if it is only known
    as a minor place far from where the text is set.
    """
    names = {key: name for key in dict.fromkeys(keys) if (name := _name(key, lang))}
    votes = Counter(chain(set(countries), *[name.votes for name in names.values()]))
    followers: dict[str, set[str | None]] = {}
    for key, following in pairwise(keys):
        if following != key and following in names and names[following].includes:
            followers.setdefault(key, set()).update(names[following].includes)

    chosen: dict[str, Place | None] = {}
    doubtful = {}
    for key, name in names.items():
        leader = name.leader
        if name.is_certain:
            chosen[key] = leader.place
            continue
        score, agreed = _best_agreed(name, votes, followers.get(key, ()))
        if agreed and score >= leader.weight:
            chosen[key] = agreed
        elif leader.weight >= MINOR_WEIGHT:
            chosen[key] = leader.place
        else:
            doubtful[key] = (leader.place, agreed)

    if doubtful:
        landmarks = list(islice(filter(None, chosen.values()), MOST_LANDMARKS))
        has_setting = _has_setting(landmarks, votes)
        for key, (place, agreed) in doubtful.items():
            strays = has_setting and not any(_is_near(place, other) for other in landmarks)
            chosen[key] = agreed if strays else place
    return [chosen.get(key) for key in keys]


def _best_agreed(
    name: _Name, votes: Counter[Hashable], followers: Iterable[str | None]
) -> tuple[float, Place | None]:
    """The best of the candidates that something else in the text agrees with, and its score."""
    best_score, best = 0.0, None
    own, count = name.votes, votes.get
    for country, candidates in name.by_country.items():
        if candidates[0].weight + LARGEST_BONUS < name.leader.weight:
            break
        others = count(country, 0) - (country in own)
        shared = SAME_COUNTRY[others if others < 3 else 3]
        if country in followers:
            shared += BEFORE_ITS_COUNTRY
        # In a country that the text never evokes, only the foremost bearer is worth a look.
        for weight, place, region, province, cell in candidates if shared else candidates[:1]:
            if weight + LARGEST_BONUS <= best_score:
                break
            bonus = shared
            if count(region, 0) > (region in own):
                bonus += SAME_REGION
            if count(cell, 0) > (cell in own):
                bonus += NEARBY
            if region in followers or province in followers:
                bonus += BEFORE_ITS_REGION
            if bonus and weight + bonus > best_score:
                best_score, best = weight + bonus, place
    return best_score, best


def _has_setting(landmarks: list[Place], votes: Counter[Hashable]) -> bool:
    """Whether the text says where it is set. A lone city may be no more than its dateline."""
    return any(place.kind != "city" or votes[place.country] > 1 for place in landmarks)


def _is_near(place: Place, other: Place) -> bool:
    return distance_km((place.lat, place.lon), (other.lat, other.lon)) < other.radius_km + FAR_KM


@lru_cache(maxsize=4096)
def _name(key: str, lang: str) -> _Name | None:
    candidates = [_candidate(weight, place) for weight, place in meanings(key, lang)]
    if not candidates:
        return None
    by_country: dict[str | None, list[_Candidate]] = {}
    includes = set()
    for candidate in candidates:
        place = candidate.place
        by_country.setdefault(place.country, []).append(candidate)
        if place.kind == "country":
            includes.add(place.country)
        # A region counts unless a far greater place bears its name.
        elif place.kind == "region" and candidate.weight > candidates[0].weight - 1.5:
            includes.add(candidate.province or candidate.region)
    leader = candidates[0]
    rivals = [other for other in candidates[1:] if other.weight + LARGEST_BONUS >= leader.weight]
    is_certain = leader.weight >= MINOR_WEIGHT and not rivals
    return _Name(leader, is_certain, by_country, _votes(leader), frozenset(includes - {None}))


cache_clearers.append(_name.cache_clear)


def _candidate(weight: float, place: Place) -> _Candidate:
    region = place.region and f"{place.country}/{place.region}"
    province = place.province and f"{region}/{place.province}"
    return _Candidate(weight, place, region, province, _cell(place.lat, place.lon))


def _votes(leader: _Candidate) -> frozenset[Hashable]:
    place = leader.place
    votes: set[Hashable] = {leader.region}
    if leader.weight >= MINOR_WEIGHT:
        votes.add(place.country)
    if place.radius_km <= LOCAL_RADIUS_KM:
        steps = (-CELL_DEGREES, 0, CELL_DEGREES)
        votes.update(_cell(place.lat + up, place.lon + right) for up in steps for right in steps)
    return frozenset(votes - {None})


def _cell(lat: float, lon: float) -> int:
    return int(lat // CELL_DEGREES) * 360 + int(lon % 360 // CELL_DEGREES)
