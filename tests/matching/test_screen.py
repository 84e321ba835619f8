import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_seismic.folding import MARKUP, ascii_spelling, fold
from spacy_seismic.matching.grammar import Grammar
from spacy_seismic.matching.reading import Reading
from spacy_seismic.matching.screen import WordScreen

WORDS = {"earth": ["terre", "tierra"]}
PATTERNS = [
    "*quake",
    "séisme/s",
    "sarsıntı*",
    "tremblement de <earth>",
    "cœur",
    "oil",
    "raz de marée",
]
RULES = [{"label": "X", "match": ["^ m <decimal>", *PATTERNS]}]
SCREEN = WordScreen([(WORDS, RULES)])


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("M 6.4 - Peru", True),
        ("Latest\n\nM6.4 - Peru", True),
        ("Many men came home.\n\nMore came at 6.4 pm.", False),
        ("A seaquake", True),
        ("Quakers", False),
        ("SARSINTILAR", True),
        ("Bir sarsıntı", True),
        ("l’sÉisme", True),
        ("#UnSéismeAuMaroc", True),
        ("AntiSéisme", False),
        ("Un tremblement de terre", True),
        ("Un tremblement de la main", False),
        ("Un raz-de-marée", True),
        ("Une marée de touristes", False),
        ("Oil", True),
        ("Soil", False),
        (f"Un{MARKUP}sé{MARKUP}isme{MARKUP}hier", True),
        (f"Menu{MARKUP}M{MARKUP}6.4", True),
    ],
)
def test_what_passes(text, passes):
    assert SCREEN.passes(text) == passes
    assert pickle.loads(pickle.dumps(SCREEN)).passes(text) == passes


@pytest.mark.parametrize("rule", [{"match": "<name> <two_digits>"}, {"find": "places"}])
def test_a_rule_that_needs_no_word_lets_all_through(rule):
    assert WordScreen([({}, [rule])]).passes("Anything")


PIECES = [
    *("quake", "Quake", "QUAKE", "séisme", "Se\u0301isme", "SÉISMES", "sé\u00adisme", "ｓéisme"),
    *("SARSINTI", "sarsıntı", "SARSİNTİ", "tremblement de terre", "Cœur", "CŒUR", "coeur", "oil"),
    *(" ", "\u00a0", "\u200b", "\n", "-", "#", "l’", "qu'", "'s", "a", "Le", "™", "²", "º", "ß"),
]
GRAMMAR = Grammar(WORDS, [{"label": "X", "match": PATTERNS}], ())


@settings(max_examples=1500, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.characters(), max_size=5).map("".join))
def test_no_text_that_matches_is_screened_out(text):
    if any(Reading(text, GRAMMAR, "fr", None).matches()):
        assert SCREEN.passes(text)


def test_the_quick_spelling_of_each_letter_is_the_folded_one():
    for letter in filter(str.isalpha, map(chr, range(0x10000))):
        if fold(letter).isascii():
            assert ascii_spelling(letter).decode().lower() == fold(letter).lower()
