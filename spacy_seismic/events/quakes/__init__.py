"""Seismic catalogues, and what is particular to earthquakes."""
