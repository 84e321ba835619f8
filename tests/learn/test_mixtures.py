from pathlib import Path

from spacy_seismic.learn.examples import read_folder
from spacy_seismic.learn.excerpts import excerpts
from spacy_seismic.learn.mixtures import mixtures
from spacy_seismic.paths import ASSETS
from spacy_seismic.scenario import Scenario

SCENARIO = Scenario.read(ASSETS / "seismic" / "scenario.yml")
CORPUS = Path(__file__).parents[2] / "corpus/seismic/en"


def marked_words(articles):
    return {(a.text[mark.start : mark.end], mark.label) for a in articles for mark in a.marks}


def test_made_up_examples_keep_each_mark_on_its_words():
    articles = list(read_folder(CORPUS, SCENARIO))
    mixed = list(mixtures(articles, lambda text: "aftershock" in text))
    parts = [part for article in articles for part in excerpts(article)]
    assert marked_words(mixed + parts) <= marked_words(articles)
    assert all(a.segments == sorted(a.segments, key=lambda s: s[0]) for a in mixed)
    assert any(article.fresh for article in mixed)
    assert any(mark.qualifier == "sequence" for article in mixed for mark in article.marks)
