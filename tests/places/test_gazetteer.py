from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_seismic.folding import name_key
from spacy_seismic.places import (
    country_name,
    country_place,
    is_ordinary_word,
    lookup,
    nationality,
    storage,
)


def first(name, lang):
    return lookup(name_key(name), lang)[0]


@pytest.mark.parametrize(
    ("name", "lang", "kind", "country"),
    [
        ("Sumatra", "fr", "island", "ID"),
        ("Kouriles", "fr", "island", "RU"),
        ("Abruzzes", "fr", "region", "IT"),
        ("mer Égée", "fr", "sea", None),
        ("Hindou Kouch", "fr", "range", None),
        ("Kabylie", "fr", "area", "DZ"),
        ("Birmanie", "fr", "country", "MM"),
        ("États-Unis", "fr", "country", "US"),
        ("Guadeloupe", "fr", "country", "GP"),
        ("Mexico", "fr", "city", "MX"),
        ("Mexico", "en", "country", "MX"),
        ("Calif.", "en", "region", "US"),
        ("Kansas", "en", "region", "US"),
        ("Washington", "en", "city", "US"),
        ("Siglufjordur", "en", "city", "IS"),
        ("Asia", "en", "continent", None),
        ("EE. UU.", "es", "country", "US"),
        ("CDMX", "es", "city", "MX"),
        ("Juchitán", "es", "city", "MX"),
        ("Granada", "es", "city", "ES"),
    ],
)
def test_the_foremost_bearer_of_a_name(name, lang, kind, country):
    place = first(name, lang)
    assert (place.kind, place.country) == (kind, country)


@pytest.mark.parametrize(("key", "lang"), [("calif", "fr"), ("qaq", "en"), ("", "es")])
def test_codes_and_foreign_abbreviations_are_not_names(key, lang):
    assert lookup(key, lang) == ()


def test_a_town_knows_what_includes_it():
    town = first("Amatrice", "en")
    assert (town.province, town.region, town.country) == ("Rieti", "Lazio", "IT")
    assert town.timezone == "Europe/Rome"


def test_languages_share_their_places():
    assert first("Pékin", "fr") == first("Beijing", "en") == first("Pekín", "es")


def test_extents_are_honest_even_across_the_date_line():
    assert first("Ischia", "en").radius_km < 15
    assert 600 < first("Sumatra", "en").radius_km < 1000
    assert country_place("FJ").radius_km < 500
    assert country_place("FR").radius_km < 700


def test_countries():
    assert country_place("JP").timezone == "Asia/Tokyo"
    assert country_place("US").timezone is None
    assert country_place("ZZ") is None
    assert [country_name("JP", lang) for lang in ("fr", "en", "es")] == ["Japon", "Japan", "Japón"]


@pytest.mark.parametrize(
    ("key", "lang", "ordinary"),
    [
        ("mobile", "en", True),
        ("nice", "en", True),
        ("north", "en", True),
        ("charlotte", "en", True),
        ("white house", "en", True),
        ("police", "fr", True),
        ("avis", "fr", True),
        ("centro", "es", True),
        ("paris", "fr", False),
        ("turkey", "en", False),
        ("sumatra", "es", False),
    ],
)
def test_ordinary_words(key, lang, ordinary):
    assert is_ordinary_word(key, lang) is ordinary


@pytest.mark.parametrize(
    ("key", "lang", "code"),
    [
        ("indonesiennes", "fr", "ID"),
        ("neo zelandais", "fr", "NZ"),
        ("turques", "fr", "TR"),
        ("grecque", "fr", "GR"),
        ("sicilien", "fr", "IT"),
        ("turkish", "en", "TR"),
        ("californians", "en", "US"),
        ("venezolanos", "es", "VE"),
        ("iranies", "es", "IR"),
        ("japonesa", "es", "JP"),
        ("turkish", "fr", None),
    ],
)
def test_nationalities(key, lang, code):
    assert nationality(key, lang) == code


@settings(derandomize=True, deadline=None)
@given(st.integers(0, len(storage.Table()) - 1))
def test_every_row_is_a_place_on_earth(number):
    place = storage.Table().place(number)
    assert place.name
    assert abs(place.lat) <= 90
    assert abs(place.lon) <= 180
    assert place.radius_km > 0
    assert place.timezone is None or ZoneInfo(place.timezone)


def test_a_table_reads_back_and_refuses_another_format(tmp_path, monkeypatch):
    place = first("Amatrice", "en")._replace(id=0)
    storage.write_table(tmp_path, ["en", "fr"], [place], [("a", storage.Entry(2, 35, 0))], {})
    assert storage.Table(tmp_path).meanings("a", "fr") == [(3.5, place)]
    assert storage.Table(tmp_path).meanings("a", "en") == []
    monkeypatch.setattr(storage, "VERSION", "another")
    with pytest.raises(ValueError, match="rebuild"):
        storage.Table(tmp_path)


def test_the_table_stays_small():
    assert sum(file.stat().st_size for file in storage.FOLDER.iterdir()) < 25_000_000
