from functools import cache

import pytest
import spacy
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shipped():
    """A language's earthquake pipeline, loaded once. Tests must not change it."""
    return cache(lambda lang: spacy.load(f"seismic_{lang}"))


@pytest.fixture(scope="session")
def analyse(shipped):
    def run(lang, text, published=None):
        doc = shipped(lang).make_doc(text)
        doc._.published = published
        return shipped(lang)(doc)

    return run
