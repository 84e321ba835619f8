import pytest
from hypothesis import given
from hypothesis import strategies as st


def values(found):
    return [fill["value"] for fill in found]


@pytest.mark.parametrize(
    ("lang", "text", "slot", "expected"),
    [
        ("en", "killed 605 in Chile, 74 in Peru and 3 in Bolivia", "deaths", [605, 74, 3]),
        ("en", "5 dead and 12 injured, nine in Tainan", "injured", [12, 9]),
        ("en", "The toll in Chile rose to 605, while Peru reported 74.", "deaths", [605, 74]),
        ("fr", "679 morts, dont 605 au Chili et 74 au Pérou", "deaths", [679, 605, 74]),
        ("es", "679 muertos: 605 en Chile y 74 en Perú", "deaths", [679, 605, 74]),
        ("en", "It was felt by 20 people in Lima and 30 in Ica", "deaths", []),
        ("en", "The toll rose from 40 to 125 dead.", "deaths", [125]),
        ("en", "The toll rose on May 12 to 33 dead.", "deaths", [33]),
        ("fr", "On est passé de 23 à 27 morts.", "deaths", [27]),
        ("es", "Se pasó de 23 a 27 muertos.", "deaths", [27]),
        ("en", "A woman and two children were killed.", "deaths", [3]),
        ("en", "It injured two women and three men died.", "deaths", [3]),
        ("fr", "Deux touristes et leur guide ont été tués.", "deaths", [3]),
        ("es", "Dos turistas y un guía murieron.", "deaths", [3]),
        ("en", "12 people, mostly women and children, were killed", "deaths", [12]),
        ("fr", "12 personnes, dont trois enfants, ont été tuées", "deaths", [12]),
        ("es", "12 personas, entre ellas tres niños, murieron", "deaths", [12]),
        ("en", "Deaths: 12, Injured: 40, Missing: 3", "injured", [40]),
        ("es", "Fallecidos: 12\nHeridos: 40\nDesaparecidos: 3", "injured", [40]),
        ("fr", "Maisons détruites : 187\nMaisons endommagées : 523", "buildings_damaged", [523]),
        ("en", "Seven of the 39 people hurt are in danger", "injured", [39]),
        ("en", "Eleven of the deaths were in Surigao", "deaths", [11]),
        ("en", "It was not a magnitude 6.0 but a 5.6", "magnitude", [5.6]),
        ("fr", "Il n'était pas de magnitude 6 mais de 5,6", "magnitude", [5.6]),
        ("es", "No fue de magnitud 6,0, sino de 5,6", "magnitude", [5.6]),
        ("en", "One is missing", "missing", [1]),
        ("en", "No one was killed or injured", "deaths", [0]),
        ("en", "No buildings were damaged", "damage", [False]),
        ("fr", "Aucun bâtiment endommagé", "damage", [False]),
        ("es", "Ninguna vivienda resultó dañada", "damage", [False]),
        ("fr", "Une trentaine d'habitants manquent à l'appel", "missing", [30]),
        ("fr", "170 habitants sur 300 sont morts", "deaths", [170]),
        ("fr", "Il a tué samedi 23 personnes", "deaths", [23]),
        ("es", "Tres miembros de una familia murieron", "deaths", [3]),
        ("es", "Hay un número de heridos aún no determinado", "injured", []),
        ("es", "De ocho a 21 fallecidos subió la cifra", "deaths", [21]),
        ("en", "3,000 homes and 20 clinics were damaged", "buildings_damaged", [3000]),
        ("fr", "Morts : 12, Blessés : 40", "deaths", [12]),
        ("es", "Muertos ascienden a 94 y desaparecidos son 32", "missing", [32]),
        ("es", "A siete se eleva la cifra de fallecidos", "deaths", [7]),
        ("en", "1,50,000 people homeless", "homeless", [150_000]),
        ("en", "It destroyed 215 houses and damaged 300 more.", "buildings_destroyed", [215]),
        ("en", "It destroyed 215 houses and damaged 300 more.", "buildings_damaged", [300]),
        ("en", "90 homes were destroyed or badly damaged", "buildings_destroyed", []),
        ("en", "90 homes were destroyed or badly damaged", "buildings_damaged", [90]),
        ("en", "It destroyed or damaged 90 homes", "buildings_damaged", [90]),
        ("en", "Hundreds of mud-brick homes collapsed", "buildings_destroyed", [None]),
        ("en", "40 buildings collapsed", "damage", [True]),
        ("fr", "20 maisons détruites et 300 autres endommagées", "buildings_destroyed", [20]),
        ("fr", "20 maisons détruites et 300 autres endommagées", "buildings_damaged", [300]),
        ("es", "20 viviendas destruidas y 300 averiadas", "buildings_destroyed", [20]),
        ("es", "20 viviendas destruidas y 300 averiadas", "buildings_damaged", [300]),
        ("en", "Police ordered 800 residents near the coast to evacuate", "evacuated", [800]),
        ("en", "450 people are staying in shelters", "evacuated", [450]),
        ("fr", "Une centaine de personnes ont été évacuées", "evacuated", [100]),
        ("fr", "Une ville a été évacuée", "evacuated", []),
        ("es", "Ordenaron evacuar a 8 mil personas", "evacuated", [8000]),
        ("en", "It set off landslides and a fire", "landslide", [True]),
        ("en", "It set off landslides and a fire", "fire", [True]),
        ("en", "The fire department is on the Ring of Fire", "fire", []),
        ("fr", "un éboulement et deux incendies", "landslide", [True]),
        ("fr", "la ceinture de feu, un cessez-le-feu, un incendie", "fire", [True]),
        ("es", "Hay derrumbes en la carretera", "landslide", [True]),
        ("es", "el cinturón de fuego y un incendio", "fire", [True]),
    ],
)
def test_candidates(fills, lang, text, slot, expected):
    assert values(fills(lang, text, slot)) == expected


@pytest.mark.parametrize(
    ("lang", "text", "value", "currency"),
    [
        ("en", "$8.6 billion", 8_600_000_000, "USD"),
        ("en", "$1.125 billion", 1_125_000_000, "USD"),
        ("en", "$1,125 million", 1_125_000_000, "USD"),
        ("en", "950 mln dlrs", 950_000_000, "USD"),
        ("en", "$2-3 billion", 2_000_000_000, "USD"),
        ("en", "NZ$40bn", 40_000_000_000, "NZD"),
        ("en", "P4.2 billion", 4_200_000_000, "PHP"),
        ("en", "Rs 500 crore in Nepal", 5_000_000_000, "NPR"),
        ("en", "5 billion pesos", 5_000_000_000, None),
        ("fr", "entre 150 et 200 millions d'euros", 150_000_000, "EUR"),
        ("fr", "16 900 milliards de yens", 16_900_000_000_000, "JPY"),
        ("es", "2 mil 500 millones de pesos en Chile", 2_500_000_000, "CLP"),
        ("es", "$16 mil millones en Colombia", 16_000_000_000, "COP"),
        ("es", "US$ 3.000 millones", 3_000_000_000, "USD"),
    ],
)
def test_money(fills, lang, text, value, currency):
    [fill] = fills(lang, text, "loss")
    assert (fill["value"], fill.get("currency")) == (value, currency)


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "3,000 families were left homeless"),
        ("fr", "3 000 familles sans abri"),
        ("es", "3.000 familias damnificadas"),
    ],
)
def test_families_are_not_people(fills, lang, text):
    assert fills(lang, text, "homeless") == [{"value": 3000, "bound": "exact", "unit": "families"}]


@pytest.mark.parametrize(
    ("lang", "form"),
    [
        ("en", "between {} and {} people died"),
        ("en", "{} to {} dead"),
        ("en", "{}-{} dead"),
        ("fr", "entre {} et {} morts"),
        ("fr", "Il a fait de {} à {} morts"),
        ("es", "entre {} y {} muertos"),
    ],
)
@given(low=st.integers(10, 499), more=st.integers(1, 100))
def test_a_range_has_its_low_end_as_value(fills, lang, form, low, more):
    [fill] = fills(lang, form.format(low, low + more), "deaths")
    assert (fill["value"], fill["low"], fill["high"]) == (low, low, low + more)


def test_a_range_shares_its_scale(fills):
    [fill] = fills("en", "2 to 3 million are homeless", "homeless")
    assert (fill["low"], fill["high"]) == (2_000_000, 3_000_000)
