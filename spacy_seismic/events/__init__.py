"""From records to events: clustering, catalogue links, the store and its exports."""

from spacy_seismic.events.clustering import cluster
from spacy_seismic.events.exports import FORMATS, export, formats_for
from spacy_seismic.events.quakes.catalogue import Quake
from spacy_seismic.events.quakes.catalogue_files import read_catalogue
from spacy_seismic.events.store.database import StoreError
from spacy_seismic.events.store.filters import Filter
from spacy_seismic.events.store.reading import NotFound, Page
from spacy_seismic.events.store.store import Store

__all__ = [
    "FORMATS",
    "Filter",
    "NotFound",
    "Page",
    "Quake",
    "Store",
    "StoreError",
    "cluster",
    "export",
    "formats_for",
    "read_catalogue",
]
