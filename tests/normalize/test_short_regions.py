import pytest

from spacy_seismic.places.short_regions import region_named, short_names


@pytest.mark.parametrize(
    ("lang", "text", "region"),
    [
        ("en", "A quake struck near Dublin, CA, on Monday.", "California"),
        ("en", "A quake struck near Prague, OK.", "Oklahoma"),
        ("en", "A quake struck near Dublin, in the night.", "Dublin"),
        ("es", "Sismo al sur de SAN MARCOS, GRO", "Guerrero"),
        ("es", "Sismo en Sevilla, Valle.", "Valle del Cauca"),
    ],
)
def test_a_short_name_places_the_town_before_it(fills, lang, text, region):
    assert {fill["region"] for fill in fills(lang, text, "location")} == {region}


def test_every_short_name_has_its_region():
    regions = {region for bearers in short_names().values() for region in bearers}
    assert [name for country, name in regions if not region_named(name, country)] == []
