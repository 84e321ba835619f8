"""From documents to records: in one process, several, or a cluster."""

from spacy_seismic.extraction.extractor import Extractor, pipeline_folders

__all__ = ["Extractor", "pipeline_folders"]
