"""What a learnt scenario runs: its patterns, token classifier, kernels and link weights.

`spacy_seismic.learn` fits them. Nothing here needs scikit-learn.
"""
