import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_seismic.collect.readers.printed_lines import text_of

FIRST = "Un séisme de magnitude 6,1 a secoué lundi le nord de l'île et fait"
SECOND = "douze morts, ont annoncé les autorités."


@pytest.mark.parametrize(
    ("printed", "word"),
    [
        ("sé-\nisme", "séisme"),
        ("SÉ-\nISME", "SÉISME"),
        ("trem\u00ad\nblement", "tremblement"),
        ("se \u2010\ncousse", "secousse"),
        ("sur-\nvivants", "survivants"),
        ("sans-\nabri", "sans-abri"),
        ("sud\u2010\nouest", "sud-ouest"),
        ("Saint-\nLouis", "Saint-Louis"),
        ("Saint-Jean-\nde-Luz", "Saint-Jean-de-Luz"),
        ("10-\n15", "10-15"),
        ("con\ufb01rmé", "confirmé"),
    ],
)
def test_a_word_at_the_end_of_a_line(printed, word):
    assert text_of([f"{FIRST} {printed} {SECOND}"]) == f"{FIRST} {word} {SECOND}"


@pytest.mark.parametrize(
    "page",
    [
        "{text}\n3/1/24, 1:54 PM Séisme\nhttps://journal.example/a {number}/{total}",
        "Séisme https://journal.example/a\n{text}\n{number} sur {total} 01/03/2024, 13:54",
    ],
)
@pytest.mark.parametrize("texts", [[FIRST, SECOND], [f"{FIRST}\n{SECOND}"]])
def test_what_a_browser_prints_in_the_margins(page, texts):
    numbered = enumerate(texts, 1)
    pages = [page.format(text=text, number=n, total=len(texts)) for n, text in numbered]
    assert text_of(pages) == f"{FIRST} {SECOND}"


def test_a_running_header_is_kept_once_and_page_numbers_never():
    pages = [f"Bulletin\n{FIRST}\nPage 1 sur 2", f"Bulletin\n{SECOND}\nPage 2 sur 2"]
    assert text_of(pages) == f"Bulletin\n\n{FIRST} {SECOND}"


def test_the_date_of_a_bulletin_is_no_header():
    assert text_of([f"11/03/2019 10:05\n{FIRST}\n{SECOND}"]).startswith("11/03/2019 10:05\n\n")


def test_a_narrow_column_under_a_wide_lead():
    column = "Selon les secours, la secousse\nde la nuit dernière a blessé\n40 personnes."
    assert text_of([f"{FIRST}\n{SECOND}\n{column}"]).endswith(column.replace("\n", " "))


@given(st.integers(15, 120))
def test_no_word_is_lost_at_any_width(width):
    story = f"{FIRST} {SECOND} Le centre-ville compte 300 sans-abri."
    assert text_of([textwrap.fill(story, width)]).split() == story.split()
