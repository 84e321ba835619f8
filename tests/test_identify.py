import pytest

from spacy_seismic.collect.locales import language_code, puts_day_first
from spacy_seismic.identify import identify_language


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("Terremoto a Napoli, magnitudo 4.4", "it"),
        ("Terremoto em Nápoles, magnitude 4.4", "pt"),
        ("Terremoto en Nápoles, magnitud 4.4", "es"),
        ("Sismo de magnitude 5,3 sentido em Lisboa", "pt"),
        ("Sismo en Lima", "es"),
        ("Séisme au Japon", "fr"),
        ("M 6.4 - 15 km S of Hualien City, Taiwan", "en"),
        ("Gempa M 5,2 Guncang Cianjur", "id"),
        ("İZMİR'DE KORKUTAN DEPREM", "tr"),
        ("Tote nach Erdbeben in Japan", "de"),
    ],
)
def test_a_headline_is_not_taken_for_a_related_language(text, lang):
    assert identify_language(text) == lang


@pytest.mark.parametrize(
    ("written", "code"),
    [
        *[(name, "fr") for name in ("fr-CA", "FR", "Français", "french", "fre", "fra", "francés")],
        *[(name, "es") for name in ("spa", "Español", "castellano", "es-419")],
        *[(name, "tr") for name in ("Türkçe", "turkish", "tur")],
        *[(name, "id") for name in ("Indonesia", "indonesian", "ind")],
        ("Italiano", "it"),
        ("German", "german"),
        ("", None),
    ],
)
def test_a_declared_language_is_read_under_any_of_its_names(written, code):
    assert language_code(written) == code


def test_only_english_leaves_the_order_of_a_date_open():
    assert all(map(puts_day_first, ["fr", "es", "it", "tr", "id"]))
    assert not puts_day_first("en")
