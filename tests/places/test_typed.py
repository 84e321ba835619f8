import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_seismic.places import country_place, find, lookup, names_of

NORTH_WEST_IRAN = (38.4, 44.9)


@pytest.mark.parametrize(
    ("typed", "near", "country"),
    [
        ("Khoy", None, "IR"),
        ("Qotur", NORTH_WEST_IRAN, "IR"),
        ("Qotour", NORTH_WEST_IRAN, "IR"),
        ("Visso, Italy", None, "IT"),
        ("  visso italie ", None, "IT"),
        ("VISSO (Macerata)", None, "IT"),
        ("Pescara del Tronto", None, "IT"),
        ("Paris", None, "FR"),
        ("Paris, Texas", None, "US"),
        ("Armenia", None, "AM"),
        ("Armenia, CO", None, "CO"),
        ("Armenia", (4.9, -76.2), "CO"),
        ("Washington, D.C.", None, "US"),
    ],
)
def test_the_best_match(typed, near, country):
    assert find(typed, near)[0].country == country


@pytest.mark.parametrize("typed", ["", " , ", "Xyzzyqq", "Visso, Japan", "Visso, Xyzzyqq"])
def test_no_match(typed):
    assert find(typed) == []


@settings(derandomize=True, deadline=None)
@given(st.text(), st.none() | st.tuples(st.floats(-90, 90), st.floats(-180, 180)))
def test_any_text_gives_distinct_places(typed, near):
    found = find(typed, near)
    assert len(set(found)) == len(found) <= 10


def test_two_spellings_are_one_place():
    assert lookup("Khoy")[0] == lookup("Khvoy")[0]
    assert lookup("Athènes")[0].identity == lookup("Atenas")[0].identity == "geonames:264371"


def test_names_in_every_language():
    assert {"turkey", "turquie", "turquia", "turkiye"} <= set(names_of(country_place("TR")))
    assert {"athens", "athenes", "atenas"} <= set(names_of(lookup("Athens")[0]))
    assert names_of(lookup("Visso")[0]) == ["visso"]
