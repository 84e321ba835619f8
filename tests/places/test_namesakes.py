import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_seismic.places import lookup, resolve


@pytest.mark.parametrize(
    ("keys", "hints", "lang", "country"),
    [
        (["paris"], [], "en", "FR"),
        (["paris", "texas"], [], "en", "US"),
        (["paris", "etats unis"], ["US"], "fr", "FR"),
        (["georgia", "atlanta"], [], "en", "US"),
        (["georgia", "tbilisi"], [], "en", "GE"),
        (["los angeles", "concepcion", "chile"], [], "es", "CL"),
        (["cordoba"], ["ES"], "es", "ES"),
        (["cordoba"], ["AR"], "es", "AR"),
        (["vienne", "poitiers"], [], "fr", "FR"),
    ],
)
def test_the_rest_of_the_text_chooses_the_country(keys, hints, lang, country):
    assert resolve(keys, hints, lang)[0].country == country


def test_a_town_is_in_the_region_named_after_it():
    assert resolve(["springfield", "oregon"], ["US"], "en")[0].region == "Oregon"


def test_a_minor_place_far_from_the_setting_is_not_placed():
    assert resolve(["amatrice", "nepal", "kathmandu"], [], "en")[0] is None


@pytest.mark.parametrize(("others", "hints"), [([], []), ([], ["US"]), (["washington"], [])])
def test_a_dateline_or_an_agency_does_not_unseat_a_village(others, hints):
    assert resolve(["amatrice", *others], hints, "en")[0].country == "IT"


def test_a_village_just_over_the_border_is_kept():
    assert resolve(["courmayeur", "france"], [], "fr")[0].country == "IT"


NAMES = ["paris", "texas", "san jose", "chile", "amatrice", "pacific", "asia", "no such place", ""]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(NAMES)), st.lists(st.sampled_from(["US", "CL", "ZZ"])))
def test_each_name_gets_one_of_its_own_bearers_throughout(keys, hints):
    meanings = {}
    for key, place in zip(keys, resolve(keys, hints, "en"), strict=True):
        assert place is None or place in lookup(key, "en")
        assert meanings.setdefault(key, place) == place
