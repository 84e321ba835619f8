"""Experiments and baselines, which are no part of the package."""
