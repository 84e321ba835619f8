import pytest

from spacy_seismic import places
from spacy_seismic.places import gazetteer
from spacy_seismic.places.cldr import draft_country_names

NAMES = """\ufeff# kind | country | a name that the gazetteer has | ours
home | TR | |
country | GR | | Yunanistan
city | gr | Athens | Atina
sea | | Aegean Sea | Ege Denizi; Ege

city | GR | No Such Town | Hiçbiryer
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "place-names.txt").write_text(NAMES, encoding="utf-8")
    (tmp_path / "nationalities.txt").write_text("GR | Yunan, Yunanl/ı/ılar\n", encoding="utf-8")
    (tmp_path / "ordinary-words.txt").write_text("Ağrı, ordu\n", encoding="utf-8")
    assert places.lookup("Ege Denizi", "xx") == ()
    places.add_language("xx", tmp_path)
    yield tmp_path
    del gazetteer.overlays["xx"]
    for clear in gazetteer.cache_clearers:
        clear()


def test_a_language_brings_its_names(folder):
    assert places.lookup("YUNANİSTAN", "xx")[0] == places.country_place("GR")
    assert places.lookup("Ege Denizi", "xx")[0].kind == "sea"
    assert places.resolve(["atina"], [], "xx")[0] == places.lookup("Athens", "en")[0]
    assert places.country_name("GR", "xx") == "Yunanistan"
    assert places.nationality("yunanlilar", "xx") == places.nationality("yunan", "xx") == "GR"
    assert places.is_ordinary_word("agri", "xx")


def test_they_serve_searches_but_no_other_language(folder):
    assert places.lookup("Yunanistan", "fr") == ()
    assert places.find("Atina, Yunanistan")[0].name == "Athens"
    assert "atina" in places.names_of(places.lookup("Athens")[0])
    assert "yunanistan" in places.names_of(places.country_place("GR"))


def test_rows_that_point_nowhere_are_listed(folder):
    assert [target.name for target in places.unknown_targets("xx")] == ["No Such Town"]


def test_a_bad_row_is_named(folder):
    (folder / "nationalities.txt").write_text("\nGR Yunan\n")
    with pytest.raises(ValueError, match=r"nationalities\.txt, line 2"):
        places.nationalities("xx")
    (folder / "place-names.txt").write_text("Atina | Athens | GR | city\n")
    with pytest.raises(ValueError, match='"Atina" is not one of'):
        places.lookup("Atina", "xx")


@pytest.mark.parametrize(
    "spellings",
    [("İzmir", "İZMİR", "IZMIR", "izmir", "I\u0307zmir"), ("Iğdır", "IĞDIR", "ığdır", "Igdir")],
)
def test_dotted_and_dotless_i(spellings):
    [place] = {places.lookup(spelling, "tr")[0] for spelling in spellings}
    assert place.country == "TR"


def test_a_draft_of_the_countries_is_a_file_of_names(folder):
    (folder / "place-names.txt").write_text(draft_country_names("it"), encoding="utf-8")
    assert places.lookup("Giappone", "xx")[0] == places.country_place("JP")
    assert places.unknown_targets("xx") == []
    with pytest.raises(ValueError, match="no language"):
        draft_country_names("qq")
