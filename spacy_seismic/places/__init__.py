"""The gazetteer: from names to places."""

from spacy_seismic.places.gazetteer import (
    add_language,
    country_name,
    country_place,
    is_ordinary_word,
    lookup,
    names_of,
    nationalities,
    nationality,
    side_of,
    unknown_targets,
    villages,
)
from spacy_seismic.places.geodesy import destination, distance_km
from spacy_seismic.places.namesakes import resolve
from spacy_seismic.places.place import Place
from spacy_seismic.places.typed import find

__all__ = [
    "Place",
    "add_language",
    "country_name",
    "country_place",
    "destination",
    "distance_km",
    "find",
    "is_ordinary_word",
    "lookup",
    "names_of",
    "nationalities",
    "nationality",
    "resolve",
    "side_of",
    "unknown_targets",
    "villages",
]
