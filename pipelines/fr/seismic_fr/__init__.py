"""Lets `spacy.load("seismic_fr")` find the pipeline, whose data is in spacy-seismic."""

from functools import partial

from spacy_seismic.loading import load_shipped

load = partial(load_shipped, "fr")
