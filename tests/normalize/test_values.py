from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

WEEKDAYS = ["lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche"]


@pytest.mark.parametrize(
    ("lang", "text", "slot", "expected"),
    [
        ("fr", "quatre-vingt-dix-sept morts", "deaths", {"value": 97, "bound": "exact"}),
        ("fr", "au moins deux mille trois cents blessés", "injured", {"value": 2300}),
        ("fr", "une vingtaine de morts", "deaths", {"value": 20, "bound": "about"}),
        ("fr", "des centaines de morts", "deaths", {"value": None, "order": 100}),
        ("fr", "1,5 million de sans-abri", "homeless", {"value": 1_500_000}),
        ("fr", "une fillette de 9 ans a été tuée", "deaths", {"value": 1}),
        ("fr", "Un séisme a tué trois personnes", "deaths", {"value": 3}),
        ("fr", "On estime à 50 000 le nombre de disparus", "missing", {"value": 50_000}),
        ("fr", "Aucune victime pour l'instant", "deaths", {"value": 0, "bound": "none_yet"}),
        ("fr", "ni victime ni dégât", "damage", {"value": False}),
        ("fr", "Les maisons n'ont pas été endommagées", "damage", {"value": False}),
        (
            "fr",
            "12 morts, selon la protection civile",
            "deaths",
            {"reported_by": "protection civile"},
        ),
        ("en", "two hundred and six people died", "deaths", {"value": 206}),
        ("en", "two dozen injured", "injured", {"value": 24, "bound": "about"}),
        ("en", "The death toll rose from 40 to 1,250.", "deaths", {"value": 1250}),
        ("es", "3 mil 373 muertos", "deaths", {"value": 3373}),
        ("es", "treinta y cuatro heridos", "injured", {"value": 34}),
        ("fr", "magnitude 6, 6", "magnitude", {"value": 6.6}),
        (
            "fr",
            "5,2 sur l'échelle de Richter, selon l'USGS",
            "magnitude",
            {"scale": "Richter", "agency": "USGS"},
        ),
        ("es", "7.1 grados Richter", "magnitude", {"value": 7.1}),
        ("en", "5 miles deep", "depth_km", {"value": 8}),
        ("en", "at 12.5°S 75.25°W", "epicentre", {"value": [-12.5, -75.25]}),
        ("es", "latitud 16.5 y longitud -98.123", "epicentre", {"value": [16.5, -98.123]}),
        ("fr", "à 00H05 GMT", "time", {"value": "00:05", "zone": "UTC"}),
        ("fr", "vers 11 heures du soir", "time", {"value": "23:00"}),
        ("en", "at 12:10 a.m. ET", "time", {"value": "00:10", "zone": "ET"}),
        ("es", "a las once menos cuarto de la noche", "time", {"value": "22:45"}),
        ("es", "a las 7:45 p. m.", "time", {"value": "19:45"}),
        ("es", "a las 12:10 a.m.", "time", {"value": "00:10"}),
        ("en", "at half past four in the afternoon", "time", {"value": "16:30"}),
        ("es", "El número de muertos subió de 23 a 27.", "deaths", {"value": 27}),
        ("fr", "Le nombre de morts est passé de 23 à 27.", "deaths", {"value": 27}),
        ("fr", "un million et demi de sans-abri", "homeless", {"value": 1_500_000}),
        ("es", "un millón y medio de damnificados", "homeless", {"value": 1_500_000}),
        ("fr", "Nous sommes à Imi N’Tala (Maroc)", "location", {"value": "Imi N’Tala"}),
        ("en", "in Port-au-Prince", "location", {"country": "HT"}),
        ("fr", "hier soir", "date", {"value": "2021-06-15"}),
        ("fr", "mercredi dernier", "date", {"value": "2021-06-09"}),
        ("fr", "dans la nuit de lundi à mardi", "date", {"value": "2021-06-15"}),
        ("fr", "dans la nuit de mercredi à jeudi", "date", {"value": "2021-06-17"}),
        ("fr", "le 26 décembre", "date", {"value": "2020-12-26"}),
        ("fr", "le 1er mai 2017", "date", {"value": "2017-05-01"}),
        ("en", "on 06/07/2021", "date", {"value": "2021-06-07"}),
        ("en", "in March last year", "date", {"value": "2020-03-XX"}),
        ("es", "el pasado día 17", "date", {"value": "2021-05-17"}),
        ("fr", "La secousse a duré une vingtaine de secondes", "duration_s", {"value": 20}),
        ("es", "grado cinco en la escala de Mercalli", "intensity", {"scale": "Mercalli"}),
        (
            "en",
            "A tsunami warning was issued and later lifted",
            "tsunami_alert",
            {"value": "lifted"},
        ),
        ("fr", "Aucune alerte au tsunami n'a été émise", "tsunami_alert", {"value": "none"}),
        ("en", "The navy ruled out a tsunami", "tsunami_alert", {"value": "none"}),
        ("fr", "Les avis de tsunami ont été retirés", "tsunami_alert", {"value": "lifted"}),
        ("es", "Descartan tsunami", "tsunami_alert", {"value": "none"}),
        ("es", "Tembló fuerte en Cali", "type", {"value": "earthquake"}),
        ("es", "Volvió a temblar en Cali", "type", {"value": "earthquake"}),
        ("fr", "La terre tremble en Italie", "type", {"value": "earthquake"}),
        ("fr", "en mer Égée", "location", {"value": "mer Égée", "kind": "sea"}),
        ("fr", "le village de Pescara del Tronto", "location", {"value": "Pescara del Tronto"}),
    ],
)
def test_value(fills, lang, text, slot, expected):
    assert fills(lang, text, slot)[-1].items() >= expected.items()


@pytest.mark.parametrize(
    ("lang", "text", "slot"),
    [
        ("fr", "le 31 avril 2020 à", "time"),
        ("fr", "24 heures après, l'après-midi", "time"),
        ("es", "No se descartan víctimas ni daños.", "deaths"),
        ("es", "No le tembló la mano", "type"),
        ("en", "killing 200 sheep", "deaths"),
        ("es", "en el hospital 2 de Mayo", "date"),
        ("fr", "une magnitude de 45", "magnitude"),
        ("fr", "Gilles Nice et le président Lima", "location"),
        ("es", "dentro de las dos horas siguientes", "time"),
        ("en", "Mobile networks failed, Victoria Hamilton said.", "location"),
    ],
)
def test_false_hits(fills, lang, text, slot):
    assert fills(lang, text, slot) == []


def test_no_day_without_a_publication_date(fills):
    found = fills("fr", "lundi, hier ou le 12 mai", "date", None)
    assert [fill["value"] for fill in found] == [None, None, "XXXX-05-12"]


def test_a_dateline_is_today(fills):
    text = "Lima, 8 ene (EFE).- Un sismo sacudió hoy Ica."
    assert fills("es", text, "date", "1994-01-09")[-1]["value"] == "1994-01-08"
    text = "LIMA, 10 avr 2013 - Un séisme a frappé Ica hier."
    assert fills("fr", text, "date", None)[-1]["value"] == "2013-04-09"


@given(st.integers(2, 99_999_999), st.sampled_from([" ", "\u00a0", "\u202f", ".", ",", ""]))
def test_any_count_with_any_separator(fills, number, separator):
    text = f"Il y a eu {number:,} morts".replace(",", separator)
    assert fills("fr", text, "deaths")[0]["value"] == number


@given(st.dates(date(1900, 1, 8), date(2100, 1, 1)), st.integers(0, 6))
def test_a_weekday_lies_in_the_past_week(fills, published, back):
    day = published - timedelta(back)
    assert fills("fr", WEEKDAYS[day.weekday()], "date", str(published))[0]["value"] == str(day)


@pytest.mark.parametrize("lang", ["fr", "en", "es"])
@given(data=st.data())
def test_no_run_of_pattern_words_breaks_the_pipeline(ruler, analyse, lang, data):
    known = ruler(lang).grammar.alphabet.literals
    figures = st.from_regex(r"[0-9]{1,5}([.,:/ -][0-9]{1,4}){0,2}", fullmatch=True)
    pieces = st.one_of(st.sampled_from(known), figures, st.text(max_size=3), st.just("\n\n"))
    text = " ".join(data.draw(st.lists(pieces, max_size=30)))
    doc = analyse(lang, text, data.draw(st.one_of(st.none(), st.dates())))
    assert doc.text == ruler(lang).match(text, doc._.published)["text"] == text
    assert 0 <= doc.cats["RELEVANT"] <= 1
