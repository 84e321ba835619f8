import pytest

from spacy_seismic.pipeline.aliases import is_same_name, is_shortened, words_of


@pytest.mark.parametrize(
    ("one", "other", "shortened", "same_name"),
    [
        ("CEO", "chief executive officer", True, True),
        ("CEO", "chief executive", True, True),
        ("CHIEF EXEC", "chief executive officer", True, True),
        ("Acme", "Acme Corp.", True, True),
        ("Lee", "Ann B. Lee", False, True),
        ("Lee", "Tom Lee Jr", False, True),
        ("Ann Lee", "Ann B. Lee", False, True),
        ("Tom Lee Sr", "Tom Lee Jr", False, False),
        ("Acme Corp", "Acme Marine Corp", False, False),
        ("president", "vice president", False, True),
        ("chief executive", "chief operating officer", False, False),
        ("Ann Lee", "Tom Lee", False, False),
        ("1000", "10000", False, False),
    ],
)
def test_wordings_of_one_thing(one, other, shortened, same_name):
    for pair in ((words_of(one), words_of(other)), (words_of(other), words_of(one))):
        assert (is_shortened(*pair), is_same_name(*pair)) == (shortened, same_name)
