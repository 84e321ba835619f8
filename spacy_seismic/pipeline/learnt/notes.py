"""What the ruler notes of a text's wording for the segmenter and the relation scorer.

It is plain data, since a Doc may be saved between two components.
"""

from typing import TypedDict

from spacy_seismic.pipeline.analysis import Analysis
from spacy_seismic.pipeline.learnt.alignment import Outline
from spacy_seismic.pipeline.learnt.passage import Passage

NOTE = "learnt"
PlainItem = tuple[int, int, str]  # an `Item` of the outline: first word, last word and key
Arc = tuple[str, str, int]  # a word's lemma, its relation to its head, and that head


class Notes(TypedDict):
    words: list[str]  # stems, and the shapes of figures and signs
    outline: list[list[PlainItem]]
    parse: list[Arc]  # empty without a general pipeline


def add_notes(analysed: Analysis, passage: Passage, outline: Outline) -> None:
    words = zip(passage.keys, passage.shapes, strict=True)
    notes: Notes = {
        "words": [key[:6] if key[0].isalpha() else shape for key, shape in words],
        "outline": [[(first, last, key) for first, last, key in items] for items in outline],
        "parse": [(word.lemma, word.relation, word.head) for word in passage.parse],
    }
    # A copy, since a trainer analyses one passage again and again.
    analysed["notes"] = analysed["notes"] | {NOTE: notes}


def notes_of(analysed: Analysis) -> Notes:
    return analysed["notes"][NOTE]


def drop_notes(analysed: Analysis) -> None:
    del analysed["notes"][NOTE]
