"""The five spaCy components: ruler, segmenter, relations, template and relevance."""
