"""Where callbacks are registered, by decorator or by entry point."""

import catalogue

normalizers = catalogue.create("spacy_seismic", "normalizers", entry_points=True)
finders = catalogue.create("spacy_seismic", "finders", entry_points=True)
