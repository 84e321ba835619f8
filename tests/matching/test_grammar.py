import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_seismic.matching.grammar import Grammar
from spacy_seismic.matching.reading import Reading
from spacy_seismic.matching.words import split

WORDS = {"colour": {"red|dark red": 1, "blue": 2}, "animal": "cat/s|dog/s"}


def found(pattern, text):
    grammar = Grammar(WORDS, [{"label": "X", "match": pattern}], ["the", "a"])
    return [match.text() for match in Reading(text, grammar, "en", None).matches()]


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        ("<colour>? <animal>", "A dark red cat and DOGS", ["dark red cat", "DOGS"]),
        ("sans abri", "des sans-abri", ["sans-abri"]),
        ("séisme", "SEISME, se\u0301isme", ["SEISME", "se\u0301isme"]),
        ("l'île", "L’île", ["L’île"]),
        ("cat*", "cats, a catalogue, a cow", ["cats", "catalogue"]),
        ("*ing", "sing along", ["sing"]),
        ("the [<animal>] !food", "the cat food, the dog bowl", ["dog"]),
        ("cat ~2 dog", "cat and a dog; cat with a big dog", ["cat and a dog"]),
        ("cat ~9 dog", "A cat. The dog.", []),
        ("<!(a|the) cat", "a cat, one Cat", ["Cat"]),
        ("<!(big red) cat", "big red cat, red Cat", ["Cat"]),
        (
            "<colour> <animal>",
            "#RedCat, #blue dog, red \u200bcat",
            ["RedCat", "blue dog", "red \u200bcat"],
        ),
        ("^ cat", "Cat meets cat", ["Cat"]),
        ("<two_digits> <name>", "12 Lima, 120 Lima, 12 limes", ["12 Lima"]),
        ("<long_digits>", "12\u202f000 or 1,250 or 6,1", ["12\u202f000", "1,250"]),
        ("\\( <word>{1,2} \\)", "(a cat) (a big cat)", ["(a cat)"]),
    ],
)
def test_syntax(pattern, text, expected):
    assert found(pattern, text) == expected


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("(cat", "unbalanced"),
        ("cat|", "empty"),
        ("? cat", "misplaced"),
        ("<cow>", "<cow>"),
        ("<!(a|a big) cat", "fixed number"),
    ],
)
def test_a_bad_pattern_names_its_fault(pattern, cause):
    with pytest.raises(ValueError, match=cause):
        found(pattern, "cat")


def test_a_list_cannot_define_itself():
    with pytest.raises(ValueError, match="by itself"):
        Grammar({"loop": "a <loop>"}, [], [])


@given(st.text())
def test_words_keep_their_offsets(text):
    words, starts, ends = split(text)
    assert words == [text[start:end] for start, end in zip(starts, ends, strict=True)]


@pytest.mark.parametrize(
    ("lang", "sentences"),
    [
        ("fr", ["Séisme à Nice\n\n", "M. le maire parle. ", "« Tout a bougé. » ", "Il part."]),
        ("fr", ["Des dégâts importants ", "Les secours sont là."]),
        ("en", ["It hit La Habra, Calif., at 9 p.m. Friday, the U.S. Army said. ", "Two died."]),
        ("es", ["Lima, 8 ene (EFE).- ", "Un sismo de 5.1 grados sacudió Lima."]),
    ],
)
def test_sentences(analyse, lang, sentences):
    doc = analyse(lang, "".join(sentences))
    assert [sentence.text_with_ws for sentence in doc.sents] == sentences


def test_a_run_of_dots_ends_one_sentence():
    assert found("cat ~9 dog", "A cat... The dog, a cat... and a dog" + "." * 100_000) == [
        "cat... and a dog"
    ]
