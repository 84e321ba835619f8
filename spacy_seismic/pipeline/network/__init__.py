"""The thinc segmenter and relation scorer, which `spacy train` fits."""
