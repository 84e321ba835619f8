import pytest


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        (
            "en",
            "M 4.2 - 15 km S of Ica, Peru\n2021-06-15 19:54:11 (UTC) 14.2°S 75.7°W 40.0 km depth",
        ),
        ("en", "EQ of M: 4.2, On: 15/06/2021 19:54:11, Lat: 14.2 S, Long: 75.7 W, Depth: 40 Km"),
        ("en", "#Earthquake (Magnitude 4.2M, Depth:40km) 2021-06-15T19:54:11Z lat=-14.2 lon=-75.7"),
        ("fr", "Séisme MLv 4.2 le 15/06/2021 à 19:54:11 Lat : -14.2° Lon : -75.7° Prof. : 40 km"),
        ("es", "SISMO Magnitud 4.2 15/06/21 19:54:11 Lat -14.2 Lon -75.7 Pf 40 km"),
        ("es", "REPORTE SÍSMICO\n15/06/2021 19:54:11\nmag=4.2 prof=40km\nLat: -14.2\nLon: -75.7"),
    ],
)
def test_bulletin(ruler, fills, lang, text):
    assert ruler(lang).could_name_event(text)
    expected = {
        "type": "earthquake",
        "magnitude": 4.2,
        "date": "2021-06-15",
        "time": "19:54",
        "depth_km": 40,
        "epicentre": [-14.2, -75.7],
    }
    for slot, value in expected.items():
        assert [fill["value"] for fill in fills(lang, text, slot)] == [value], slot


@pytest.mark.parametrize(
    ("lang", "text"),
    [("en", "54 km SW of Ica"), ("fr", "54 km SO de Lima"), ("es", "54 km al SO de Ica")],
)
def test_a_bearing_in_letters(fills, lang, text):
    assert fills(lang, text, "location")[0]["offset"] == {"km": 54, "bearing": 225}


# For each cue, a sentence in English, French and Spanish.
CUES = {
    "breaking": ("Just in: a quake", "Alerte info : un séisme", "Última hora: sismo"),
    "known_quake": ("Aid after the quake", "Les rescapés du séisme", "Ayuda tras el terremoto"),
    "search": ("A boy was found alive", "Un garçon sorti vivant", "Hallan a un niño con vida"),
    "donation": ("Fans donate food", "Une cagnotte est ouverte", "Abren centros de acopio"),
    "funeral": ("A town mourns", "Les obsèques ont lieu", "Tres días de luto"),
    "solidarity": ("He sent condolences", "Ses condoléances", "Expresa su solidaridad"),
    "nationals": ("Two Britons are safe", "Deux Français sont saufs", "Buscan a connacionales"),
    "forecast": ("It could kill many", "Il pourrait tuer", "Podría dejar miles de muertos"),
    "false_alarm": ("It was a false alarm", "Une fausse alerte", "Fue una falsa alarma"),
    "whole": ("12 died in all", "12 morts en tout", "12 muertos en total"),
    "alone": ("9 died in Bam alone", "9 morts rien qu'à Bam", "9 muertos solo en Bam"),
    "of_whom": ("9 of whom died", "dont 9 morts", "9 de ellos murieron"),
    "corrected": ("The toll was revised down", "Un bilan revu à la baisse", "Corrigen la cifra"),
    "sequence": ("Both quakes killed 9", "Les deux séismes ont tué", "Ambos sismos dejan 9"),
    "main_shock": ("The main shock", "Le séisme principal", "El sismo principal"),
    "other_cause": ("A cold wave killed 9", "Une vague de froid", "Una ola de frío"),
    "cost": ("Losses of $2m", "2 M€ de dégâts", "Pérdidas de 2 millones de euros"),
    "aid_money": ("It pledged $2m", "Une aide de 2 M€", "Donará 2 millones de euros"),
    "time_stamp": ("14:05 - Ten dead", "14h05 : Dix morts", "14:05 | Diez muertos"),
}


@pytest.mark.parametrize("cue", CUES)
def test_a_cue_is_found_in_every_language(ruler, cue):
    for lang, text in zip(("en", "fr", "es"), CUES[cue], strict=True):
        cues = ruler(lang).read(text, None)[2]
        assert cue in {match.rule["cue"] for match in cues}, lang
