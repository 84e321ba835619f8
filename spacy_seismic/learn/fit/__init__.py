"""Fitting the parts of a pipeline to marked texts."""
