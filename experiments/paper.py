"""The published figures of Besançon, Ferret and Jean-Louis, on their own French corpus."""

# Table 3, complete annotation: F.
ENTITIES = {
    "EVENT_TYPE": 93.4,
    "LOCATION": 76.6,
    "DATE": 87.2,
    "TIME": 84.5,
    "MAGNITUDE": 88.2,
    "DAMAGES": 72.4,
    "GEO_COORD": 80.0,
    "all": 83.2,
}
# Table 4: precision and recall.
SEGMENTS = {
    "heuristic": {"main": (64.7, 82.8), "secondary": (43.4, 23.5), "background": (21.7, 16.9)},
    "crf": {"main": (87.4, 98.7), "secondary": (95.8, 52.7), "background": (92.7, 69.3)},
}
# Table 5: F.
STRATEGIES = {"position": 73.2, "confidence": 74.5, "pagerank": 72.0, "hybrid": 77.2}
# Table 6: F at the SVM's own threshold, and at a tuned one.
FILTER = {
    ("words", "presence"): (82.0, 85.6),
    ("words", "tfidf"): (83.0, 85.7),
    ("lemmas", "presence"): (82.6, 87.7),
    ("lemmas", "tfidf"): (83.3, 86.9),
}
# Section 3.4: the share of irrelevant texts among those in which an event is found.
IRRELEVANT_ROWS = 60.0
# Table 7: pair F, and NMI on our scale.
CLUSTERING = {
    "event, location": (37.4, 84),
    "section, location": (50.5, 80),
    "document, location": (45.2, 79),
    "event, country": (68.6, 90),
    "section, country": (50.1, 81),
    "document, country": (45.4, 79),
    "Markov clustering": (40.4, 72),
    "DBSCAN": (27.6, 82),
    "k-means": (15.3, 78),
}
# Table 8 (lynx, html-cleaner and ref-clean): precision and recall.
CLEANING = {"whole page": (56.3, 50.0), "cleaned": (63.2, 55.4), "reference text": (64.8, 56.8)}
# Table 9: precision and recall.
SLOTS_BY_SEGMENTATION = {
    "none": (63.5, 66.6),
    "heuristic": (68.6, 71.0),
    "crf": (68.8, 71.7),
    "reference": (86.3, 87.5),
}
# Table 11: shares of the slots. The ruler's share covers the normalisers too.
STAGES = {"correct": 75.1, "slot filler": 21.2, "segmenter": 0.8, "ruler": 2.8}
