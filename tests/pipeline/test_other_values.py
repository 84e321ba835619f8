"""Days and figures that stand beside the quake's, and are not its own."""

import pytest

from spacy_seismic.pipeline.analysis import analysis

DAY = "2024-03-19"  # a Tuesday
LEADS = {
    "en": "A magnitude 6.4 earthquake struck Arequipa, Peru. ",
    "fr": "Un séisme de magnitude 6,4 a frappé Arequipa, au Pérou. ",
    "es": "Un sismo de magnitud 6,4 sacudió Arequipa, Perú. ",
    "it": "Un terremoto di magnitudo 6.4 ha colpito Arequipa, in Perù. ",
    "id": "Gempa magnitudo 6,4 mengguncang Arequipa, Peru. ",
}


@pytest.fixture
def fill(analyse):
    def of_the_main_event(lang, text, slot):
        return analysis(analyse(lang, LEADS[lang] + text, DAY))["events"][0].get(slot)

    return of_the_main_event


@pytest.mark.parametrize(
    ("lang", "text", "slot"),
    [
        ("en", "The toll could pass 9,000, a doctor said.", "deaths"),
        ("fr", "Le bilan pourrait dépasser les 9 000 morts.", "deaths"),
        ("es", "La cifra de muertos podría superar los 9.000.", "deaths"),
        ("en", "It is the worst since 1948, when 300 people were killed.", "deaths"),
        ("en", "It was near three earlier quakes that killed more than 800 people.", "deaths"),
        ("en", "The death toll is unknown in the city, with a population of 900,000.", "deaths"),
        ("en", "Floods have killed 12 people in the quake zone.", "deaths"),
        ("fr", "Les inondations ont fait 12 morts dans la région.", "deaths"),
        ("es", "Doce personas murieron por las lluvias.", "deaths"),
        ("es", "El 80 por ciento de las viviendas están dañadas.", "buildings_damaged"),
        ("es", "Hay 100 casas damnificadas.", "homeless"),
        ("en", "A 14-floor building collapsed.", "buildings_destroyed"),
        ("fr", "Une femme est évacuée sur un brancard.", "evacuated"),
        ("en", "Six bodies were pulled from the rubble.", "rescued"),
        ("fr", "Six corps ont été sortis des décombres.", "rescued"),
        ("fr", "Deux rescapés racontent leur nuit.", "rescued"),
        ("en", "Two helicopters rescued tourists.", "rescued"),
        ("en", "Five miners trapped underground have been rescued.", "missing"),
        ("en", "Families huddled around a fire.", "fire"),
        ("en", "It sounded like an avalanche.", "landslide"),
        ("en", "A boy walks in Arequipa on March 18, 2024. (Staff/AFP)", "date"),
        ("es", "Balance oficial de este 19 de marzo: 30 heridos.", "date"),
        ("es", "Día 4 tras el terremoto.", "date"),
    ],
)
def test_what_is_not_the_quakes_fills_nothing(fill, lang, text, slot):
    assert fill(lang, text, slot) is None


@pytest.mark.parametrize(
    ("lang", "text", "slot", "value"),
    [
        ("en", "The quake and the floods killed 12 people.", "deaths", 12),
        ("en", "The toll has crossed the 5,000 mark.", "deaths", 5000),
        ("en", "A map shows the quake of March 18, 2024. (USGS/Screenshot)", "date", "2024-03-18"),
        ("es", "Ocurrió a las 7:34 de la mañana del lunes.", "date", "2024-03-18"),
        ("es", "Ocurrió a las 11 de la noche del 17 de marzo.", "date", "2024-03-17"),
        ("it", "La scossa è avvenuta alle 7 del mattino di lunedì.", "date", "2024-03-18"),
        ("es", "Ocurrió a las 2 de esta madrugada.", "date", DAY),
        ("es", "Ocurrió a las 7 de esta noche.", "time", "19:00"),
        ("es", "El temblor ocurrió anteanoche en la costa.", "date", "2024-03-17"),
        ("fr", "Il a eu lieu lundi à minuit et demi.", "time", "00:30"),
        ("it", "È avvenuto alle 3.36 della notte tra domenica e lunedì.", "date", "2024-03-18"),
        ("id", "Gempa terjadi pukul 05.00 pagi ini.", "date", DAY),
        ("es", "Hay 30 personas no localizadas.", "missing", 30),
        ("en", "No tsunami was expected.", "tsunami_alert", "none"),
        ("fr", "Aucun tsunami n'est attendu.", "tsunami_alert", "none"),
        ("es", "El sismo no genera tsunami.", "tsunami_alert", "none"),
    ],
)
def test_what_is_the_quakes_is_kept(fill, lang, text, slot, value):
    assert fill(lang, text, slot)["value"] == value


def test_a_headlines_round_figure_yields_to_the_storys(analyse):
    text = "Peru quake injures over 100\n\nA magnitude 6.4 quake struck Peru, injuring 114 people."
    assert analyse("en", text, DAY)._.event["injured"]["value"] == 114


def test_one_nationalitys_missing_are_a_share(fill):
    assert fill("fr", "Quarante Français sont portés disparus.", "missing")["share"]


def test_a_coast_at_risk_is_not_the_site(analyse):
    text = "¿Hay riesgo de tsunami en Chile tras el terremoto de magnitud 7,5 en Japón?"
    assert analysis(analyse("es", text, DAY))["events"][0]["country"]["value"] == "JP"


def test_tomorrow_night_has_not_come_even_in_the_east(analyse):
    text = "A quake struck Davao on Wednesday night. Crews were still digging on Sunday morning."
    assert analyse("en", text, DAY).ents[2]._.value == "2024-03-13"


def test_a_page_updated_the_day_after_its_stamp(analyse):
    text = "Crews dug for earthquake survivors in Italy Wednesday. The quake struck early Tuesday."
    assert analyse("en", text, DAY)._.event["date"]["value"] == DAY


def test_a_photographer_is_no_place(analyse):
    doc = analyse("en", "Quake toll rises in Turkey\n\nA ruined street. (Ozan Example/AFP)", DAY)
    assert [ent.text for ent in doc.ents if ent.label_ == "LOCATION"] == ["Turkey"]


def test_the_twenty_fourth_hour_is_in_the_next_day(fill):
    time = fill("es", "El temblor ocurrió el lunes a las 24:30 GMT.", "time")
    assert time["utc"] == "2024-03-19T00:30:00Z"
