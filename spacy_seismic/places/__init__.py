"""The gazetteer: names to places, in French, English and Spanish."""

from spacy_seismic.places.gazetteer import (
    country_name,
    country_place,
    is_ordinary_word,
    lookup,
    nationalities,
    nationality,
)
from spacy_seismic.places.geodesy import destination, distance_km
from spacy_seismic.places.namesakes import resolve
from spacy_seismic.places.place import Place

__all__ = [
    "Place",
    "country_name",
    "country_place",
    "destination",
    "distance_km",
    "is_ordinary_word",
    "lookup",
    "nationalities",
    "nationality",
    "resolve",
]
