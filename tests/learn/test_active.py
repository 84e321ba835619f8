from spacy_seismic.learn.active import Chooser

FIRES = [
    f"A fire burnt {n} hectares near {town}." for n, town in enumerate(["Faro", "Nice", "Pau"])
]
TEXTS = ["Lightning set woods alight", *FIRES]


def test_the_first_text_is_a_typical_one():
    assert TEXTS[Chooser(TEXTS).best(range(4))] in FIRES


def test_a_marked_text_puts_off_its_like():
    chooser = Chooser(TEXTS)
    chooser.mark(1)
    assert chooser.best([2, 3, 0]) == 0
    assert Chooser(TEXTS, marked=FIRES[:1]).best([2, 3, 0]) == 0


def test_doubt_decides_between_like_texts():
    chooser = Chooser(TEXTS)
    chooser.doubts[2] = 3
    assert chooser.best(range(4)) == 2


def test_texts_without_words_can_be_chosen():
    assert Chooser(["🔥", " "]).best([1]) == 1
