"""The tutorial's wildfires, as texts to mark."""

import time
from pathlib import Path

from spacy_seismic.document import Document
from spacy_seismic.learn.formats import read_examples
from spacy_seismic.learn.inline import Article
from spacy_seismic.learn.teaching import QUICK, Trainer
from spacy_seismic.scenario import Scenario
from spacy_seismic.web.annotation.example_file import ExampleFile, key_of
from spacy_seismic.web.annotation.session import MarkingSession
from spacy_seismic.web.annotation.spans import saved_spans

TUTORIAL = Path(__file__).parents[2] / "docs/tutorial"
WILDFIRE = Scenario.read(TUTORIAL / "scenario.yml")
FIRES = list(read_examples([TUTORIAL / "examples.txt"], WILDFIRE))[:12]


def coach_for(path, texts=FIRES, scenario=WILDFIRE):
    documents = (Document("a", t) if isinstance(t, str) else t.document for t in texts)
    trainer = Trainer("en", scenario, settings=QUICK)
    return MarkingSession(map(Article, documents), ExampleFile(path, scenario), trainer)


def mark(session, articles):
    for article in articles:
        session.save(key_of(article.text), True, saved_spans(article))


def settle(session):
    while session.learning:
        time.sleep(0.01)
    assert session.failure is None


def marks_in(path, scenario=WILDFIRE):
    """What `seismic learn` reads: each text's words, slots and events."""
    return [
        [(article.text[m.start : m.end], m.slot, m.event + 1) for m in article.marks]
        for article in read_examples([path], scenario)
    ]
