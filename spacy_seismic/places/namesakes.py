"""Choose among places of the same name, by importance and by agreement with the rest of the text.

Each name votes for the country, regions and surroundings of its most important bearer. A candidate
then adds to its own weight what the other names' votes give it. Scores are powers of ten of a
population: a bonus of 1 lets a town beat a namesake ten times its size.
"""

from collections import Counter
from collections.abc import Container, Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from spacy_seismic.places.gazetteer import (
    cache_clearers,
    home_countries,
    meanings,
    sound_alikes,
    villages,
)
from spacy_seismic.places.place import Place
from spacy_seismic.places.setting import Setting

SAME_COUNTRY = (0.0, 1.0, 1.3, 1.5)  # By the number of votes.
SAME_REGION = 0.7
NEARBY = 0.6
BEFORE_ITS_REGION = 1.5  # "Paris, Texas"
BEFORE_ITS_COUNTRY = 0.4  # Less, as any country may be the next name after "Paris".
LARGEST_BONUS = SAME_COUNTRY[-1] + SAME_REGION + NEARBY + BEFORE_ITS_REGION

LONE_COUNTRY = 1.2  # What a country loses when nothing else in the text points to it.

MINOR_WEIGHT = 4.7  # A town of 50,000.
MIDDLING_WEIGHT = 5.3
LARGE_POPULATION = 300_000
VAST_POPULATION = 3_000_000
CELL_DEGREES = 2
LOCAL_RADIUS_KM = 300  # A wider place is near nothing in particular.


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


def resolve(
    keys: Sequence[str], countries: Iterable[str], lang: str, weak: Container[str] = ()
) -> list[Place | None]:
    """The place meant by each of a text's names, given the countries that its adjectives evoke.

    A name means the same place throughout. It gets None if it is unknown, or if it is only known
    as a minor place far from where the text is set. The `weak` names may be no places at all:
    they have no vote, and get a place only where the others agree with it.
    """
    names = {key: name for key in dict.fromkeys(keys) if (name := _name(key, lang))}
    sure = {key: name for key, name in names.items() if key not in weak}
    evoked = set(countries)
    if not evoked and all(name.leader.place.kind != "country" for name in sure.values()):
        evoked = set(home_countries(lang))
    votes = Counter(chain(evoked, *[name.votes for name in sure.values()]))
    followers = _followers(keys, names)

    agreed: dict[str, Place | None] = {}
    chosen: dict[str, Place | None] = {}
    for key, name in sure.items():
        agreed[key], chosen[key] = _choice(name, votes, followers.get(key, ()))
    setting = Setting(filter(None, map(chosen.get, keys)), evoked)
    for key in dict.fromkeys(keys):
        if key in sure:
            chosen[key] = _checked(key, sure[key], chosen[key], agreed[key], setting)
        elif key in names:
            chosen[key] = _if_supported(names[key], setting)
        else:
            chosen[key] = setting.best_of(villages(key) + sound_alikes(key))
    return [chosen[key] for key in keys]


def _followers(keys: Sequence[str], names: dict[str, _Name]) -> dict[str, set[str | None]]:
    """The countries and regions that come just after each name."""
    followers: dict[str, set[str | None]] = {}
    for key, following in pairwise(keys):
        if following != key and following in names and names[following].includes:
            followers.setdefault(key, set()).update(names[following].includes)
    return followers


def _choice(
    name: _Name, votes: Counter[Hashable], followers: Container[str | None]
) -> tuple[Place | None, Place | None]:
    """The best bearer that the text agrees with, and the choice: None if that is in doubt."""
    leader = name.leader
    if name.is_certain:
        return None, leader.place
    score, agreed = _best_agreed(name, votes, followers)
    least = leader.weight
    if agreed and _outdoes_a_country(agreed, leader.place, votes):
        least -= LONE_COUNTRY
    if agreed and score >= least:
        return agreed, agreed
    return agreed, leader.place if leader.weight >= MINOR_WEIGHT else None


def _outdoes_a_country(town: Place, country: Place, votes: Counter[Hashable]) -> bool:
    """Armenia among other Colombian places is the city, unless the text speaks of Armenians."""
    if country.kind != "country" or town.population < LARGE_POPULATION:
        return False
    return votes[country.country] == 1 and (town.kind == "city" or votes[town.country] > 1)


def _checked(
    key: str, name: _Name, chosen: Place | None, agreed: Place | None, setting: Setting
) -> Place | None:
    """The choice, held against the places that the text is sure of."""
    leader = name.leader
    if chosen is None:
        if setting.excludes(leader.place):
            return agreed or setting.best_of(villages(key) + sound_alikes(key))
        chosen = leader.place
    elif not agreed and _is_middling(leader) and setting.firmly_excludes(chosen):
        return setting.best_of(villages(key) + sound_alikes(key))
    if chosen.kind != "city" or chosen.population >= LARGE_POPULATION or name.includes:
        return chosen
    namesakes = [candidate.place for candidate in name.by_country[chosen.country]]
    if leader.weight < MINOR_WEIGHT:
        namesakes += villages(key)
    return setting.in_believed_area(chosen, namesakes)


def _is_middling(candidate: _Candidate) -> bool:
    return candidate.weight < MIDDLING_WEIGHT and candidate.place.is_town


def _if_supported(name: _Name, setting: Setting) -> Place | None:
    """An area needs only its country to be evoked; a town must lie near a place that is named."""
    for country, candidates in name.by_country.items():
        if setting.evokes(country):
            foremost = candidates[0].place
            if not foremost.is_town or candidates[0].weight >= MINOR_WEIGHT:
                return foremost
            if place := setting.best_of([candidate.place for candidate in candidates]):
                return place
    place = name.leader.place
    is_vast = place.country is None or place.population >= VAST_POPULATION
    return place if is_vast else None


def _best_agreed(
    name: _Name, votes: Counter[Hashable], followers: Container[str | None]
) -> tuple[float, Place | None]:
    """The best of the candidates that something else in the text agrees with, and its score."""
    best_score, best = 0.0, None
    for country, candidates in name.by_country.items():
        if candidates[0].weight + LARGEST_BONUS < name.leader.weight:
            break
        others = votes.get(country, 0) - (country in name.votes)
        shared = SAME_COUNTRY[min(others, 3)] + BEFORE_ITS_COUNTRY * (country in followers)
        # In a country that the text never evokes, only the foremost bearer is worth a look.
        for candidate in candidates if shared else candidates[:1]:
            if candidate.weight + LARGEST_BONUS <= best_score:
                break
            bonus = shared + _local_bonus(candidate, name.votes, votes, followers)
            if bonus and candidate.weight + bonus > best_score:
                best_score, best = candidate.weight + bonus, candidate.place
    return best_score, best


def _local_bonus(
    candidate: _Candidate,
    own_votes: frozenset[Hashable],
    votes: Counter[Hashable],
    followers: Container[str | None],
) -> float:
    bonus = 0.0
    if votes.get(candidate.region, 0) > (candidate.region in own_votes):
        bonus += SAME_REGION
    if votes.get(candidate.cell, 0) > (candidate.cell in own_votes):
        bonus += NEARBY
    if candidate.region in followers or candidate.province in followers:
        bonus += BEFORE_ITS_REGION
    return bonus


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
