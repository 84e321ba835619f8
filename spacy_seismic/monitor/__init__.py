"""The main job: poll sources, extract, store, and keep track of each source's health."""

from spacy_seismic.monitor.sources import LIVE_SOURCES, Source, lists_sources, read_sources
from spacy_seismic.monitor.watch import Monitor
from spacy_seismic.paths import ASSETS

SAMPLE = (
    Source(str(ASSETS / "sample" / "catalogue.csv"), "catalog"),
    Source(str(ASSETS / "sample" / "news.jsonl")),
)
"""Invented news and an invented catalogue."""

__all__ = ["LIVE_SOURCES", "SAMPLE", "Monitor", "Source", "lists_sources", "read_sources"]
