from functools import cache

import pytest
import spacy


@cache
def ruler(lang):
    nlp = spacy.blank(lang)
    component = nlp.add_pipe("seismic_ruler", config={"scenario": "seismic"})
    component.initialize(list, nlp=nlp)
    return component


def places_in(lang, text):
    mentions = ruler(lang).match(text)["mentions"]
    fills = [next(iter(m["fills"].values())) for m in mentions if m["label"] == "LOCATION"]
    return {fill["value"]: fill for fill in fills}


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("es", "Rescatan a Diana tras el terremoto", {}),
        ("es", "La ministra de Salud visita a los heridos del sismo", {}),
        ("es", "El Departamento de Bomberos revisa los daños del sismo", {}),
        ("es", "Una figura del Tour de Francia vivió el sismo", {"Francia": "FR"}),
        ("en", "Clinton: quake aid is on its way", {}),
        ("en", "Quake aid pledged by Clinton and Bush", {}),
        ("en", "The quake killed two, Fars reported. The toll given to Fars may rise.", {}),
        ("en", '"The quake was short," Vaughan said.', {}),
        ("en", "Earthquake in Fars kills two", {"Fars": "IR"}),
        ("en", "Strong Quake Hits Van", {"Van": "TR"}),
        ("fr", "Séisme dans le Var", {"Var": "FR"}),
        ("fr", "Nice : un séisme ressenti", {"Nice": "FR"}),
        ("es", "El terremoto de Lorca dejó heridos", {"Lorca": "ES"}),
    ],
)
def test_people_bodies_and_words_are_not_places(lang, text, expected):
    assert {name: fill.get("country") for name, fill in places_in(lang, text).items()} == expected


@pytest.mark.parametrize(
    ("lang", "text", "name", "region"),
    [
        ("es", "Un sismo deja daños en Armenia y en Pereira", "Armenia", "Quindío"),
        ("es", "Un sismo sacude el Valle de Cauca", "Valle de Cauca", "Valle del Cauca"),
        ("es", "Un sismo se sintió en Sayula Alemán", "Sayula Alemán", "Veracruz"),
        ("es", "Temblor con epicentro en Los Santos #Santander", "Los Santos", "Santander"),
        ("es", "El sismo en Guerrero causó daños en Cocula", "Cocula", "Guerrero"),
        ("fr", "Un séisme a frappé le village de Qotour, en Iran", "Qotour", "West Azerbaijan"),
        ("en", "A quake in Italy damaged houses in Ussita", "Ussita", "Marche"),
        ("en", "A quake struck Pidie Jaya district", "Pidie Jaya", "Aceh"),
        ("en", "Crews from Fairfax, Virginia, reached California", "Fairfax", "Virginia"),
    ],
)
def test_the_right_namesake(lang, text, name, region):
    assert places_in(lang, text)[name]["region"] == region


def test_a_country_among_its_own_towns_stays_the_country():
    assert places_in("es", "Sismo en Armenia: daños en Ereván")["Armenia"]["country"] == "AM"


def test_a_name_is_not_cut_at_de():
    found = places_in("es", "Sismo en San Pedro de Quilcayo, Perú")
    assert found["San Pedro de Quilcayo"].get("country") in (None, "PE")


def test_a_village_is_not_placed_far_from_the_story():
    assert "lat" not in places_in("en", "A quake in Japan hit the village of Ussita")["Ussita"]


def test_a_wide_place_is_narrowed_to_the_side_that_is_named():
    north = places_in("es", "Un sismo sacudió el norte de Chile")["Chile"]
    south = places_in("fr", "Un séisme a secoué le sud du Chili")["Chili"]
    assert north["lat"] > -26 and south["lat"] < -42
    assert north["geonames_id"] == south["geonames_id"] == 3895114


def test_a_verb_is_not_a_side():
    whole = places_in("fr", "Un séisme a frappé le Népal.")["Népal"]
    assert places_in("fr", "Le plus touché par le séisme est le Népal.")["Népal"] == whole


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "A quake hit Khoy, Fars news agency says. Officials spoke to Fars.", ["Khoy"]),
        ("es", "Un sismo sacudió Irán, según la agencia iraní Fars.", ["Irán"]),
        ("en", "A quake struck Fars, the Fars news agency said.", ["Fars"]),
        ("en", "Tremors hit Kathmandu daily.", ["Kathmandu"]),
    ],
)
def test_an_agency_is_told_from_its_namesake(lang, text, expected):
    assert list(places_in(lang, text)) == expected


def test_the_town_is_told_from_the_region_of_its_name():
    found = places_in("fr", "Un séisme a frappé la ville de Sagaing.")
    assert found["Sagaing"]["kind"] == "city"
