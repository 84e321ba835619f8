"""Where a text is set, going by the names that it is sure of, and which small places fit there."""

from collections import Counter
from collections.abc import Iterable, Sequence

from spacy_seismic.places.geodesy import distance_km
from spacy_seismic.places.place import Place

MOST_LANDMARKS = 24
FIRM_VOTES = 3
FAR_KM = 500
NEAR_KM = 100
LOCAL_RADIUS_KM = 1000  # An ocean or a continent locates nothing.


class Setting:
    def __init__(self, mentioned: Iterable[Place], countries: Iterable[str]) -> None:
        """`mentioned` has a place once for each mention; `countries` are those of adjectives."""
        counts = Counter(mentioned)
        self._landmarks = [place for place, _ in counts.most_common(MOST_LANDMARKS)]
        self._votes = Counter([*set(countries), *filter(None, (p.country for p in counts))])
        self._local = [
            place
            for place in self._landmarks
            if place.kind != "country" and place.radius_km < LOCAL_RADIUS_KM
        ]
        self._areas = [place for place in self._local if place.kind != "city"]

    def excludes(self, place: Place) -> bool:
        """Whether the text is set far away. A lone city may be no more than its dateline."""
        is_set = any(
            other.kind != "city" or self._votes[other.country or ""] > 1
            for other in self._landmarks
        )
        return is_set and self._is_far(place)

    def firmly_excludes(self, place: Place) -> bool:
        """Whether it is far from a country that several names point to."""
        return max(self._votes.values(), default=0) >= FIRM_VOTES and self._is_far(place)

    def _is_far(self, place: Place) -> bool:
        return not any(
            _is_near(place, other, FAR_KM) for other in self._landmarks if other != place
        )

    def evokes(self, country: str | None) -> bool:
        return country is not None and country in self._votes

    def _beside_a_landmark(self, candidates: Sequence[Place]) -> Place | None:
        for landmark in self._local:
            for place in candidates:
                if place.is_within(landmark):
                    return place
        for place in candidates:
            if any(_is_near(place, town, NEAR_KM) for town in self._local if town.kind == "city"):
                return place
        return None

    def best_of(self, candidates: Sequence[Place]) -> Place | None:
        """One beside a named place or, if no area is named, the only one in the country."""
        if not candidates:
            return None
        if place := self._beside_a_landmark(candidates):
            return place
        at_home = [place for place in candidates if self.evokes(place.country)]
        if len(at_home) != 1 or any(area.country == at_home[0].country for area in self._areas):
            return None
        return at_home[0]

    def in_believed_area(self, town: Place, namesakes: Iterable[Place]) -> Place:
        """A town outside every area that is named gives way to a namesake in the main one."""
        areas = [area for area in self._areas if area.country == town.country]
        if not areas or any(town.is_within(area) for area in areas):
            return town
        return next((other for other in namesakes if other.is_within(areas[0])), town)


def _is_near(place: Place, other: Place, km: float) -> bool:
    return distance_km(place.point, other.point) < other.radius_km + km
