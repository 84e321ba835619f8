from functools import cache

import pytest
import spacy


@pytest.fixture(scope="session")
def ruler():
    """A ruler with the patterns of assets/, which a shipped pipeline may not hold yet."""
    return cache(lambda lang: spacy.blank(lang).add_pipe("seismic_ruler"))


@pytest.fixture(scope="session")
def fills(ruler):
    """What a text's entities offer a slot. By default the text is of a Wednesday."""

    def run(lang, text, slot, published="2021-06-16"):
        mentions = ruler(lang).match(text, published)["mentions"]
        return [mention["fills"][slot] for mention in mentions if slot in mention["fills"]]

    return run
