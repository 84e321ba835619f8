"""Lets `spacy.load("seismic_it")` find the data in this folder."""

from functools import partial

from spacy_seismic.loading import load_shipped

load = partial(load_shipped, "it")
