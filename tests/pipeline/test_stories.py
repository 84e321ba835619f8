"""What the shipped pipelines make of each kind of story."""

import json

import pytest
from typer.testing import CliRunner

from spacy_seismic.cli import app
from spacy_seismic.document import Document
from spacy_seismic.extraction import Extractor

DAY = "2024-03-19"  # a Tuesday
HISTORY = "The Spitak earthquake struck Armenia on 7 December 1988, killing at least 25,000 people."


@pytest.fixture(scope="module")
def record():
    extractor = Extractor()
    return lambda lang, text: next(extractor.records([Document("a", text, None, lang, DAY)]))


def values(event, *slots):
    return tuple(event[slot]["value"] if slot in event else None for slot in slots)


@pytest.mark.parametrize(
    ("lang", "text", "role"),
    [
        ("en", "Magnitude 5.4 earthquake shakes Arica", "announcement"),
        ("en", "Rescuers dig for survivors five days after the earthquake in Peru", "follow_up"),
        ("en", "Schools in Lima hold an earthquake drill", "mention"),
        ("fr", "Un séisme de magnitude 4,2 ressenti à Pau ce matin", "announcement"),
        ("fr", "Séisme au Pérou : le bilan s'alourdit à 320 morts", "follow_up"),
        ("fr", "Il y a trente ans, un séisme détruisait Kobe", "mention"),
        ("es", "Temblor hoy en Chile: sismo de magnitud 4,6 en Ovalle", "announcement"),
        ("es", "Abren centros de acopio para los damnificados del terremoto", "follow_up"),
        ("es", "Terremoto político en el Congreso", "mention"),
    ],
)
def test_the_role_of_a_bare_headline(record, analyse, lang, text, role):
    found = record(lang, text)
    assert found["role"] == analyse(lang, text, DAY)._.role == role
    assert (found["announces"] > 0.5) == (role == "announcement")


def test_a_short_headline_is_no_dateline(record):
    found = record("en", "Quake hits Patras\n\nA magnitude 5.5 quake killed two people on Monday.")
    assert values(found["events"][0], "location") == ("Patras",)


def test_two_fresh_quakes_keep_their_own_slots(record):
    text = (
        "A magnitude 5.9 earthquake hit Tabriz, Iran, on Monday, injuring 40 people. "
        "On Tuesday, a magnitude 6.3 earthquake struck Davao, Philippines, killing seven people."
    )
    first, second = record("en", text)["events"]
    slots = ("country", "magnitude", "injured", "deaths")
    assert (values(first, *slots), values(second, *slots)) == (
        ("IR", 5.9, 40, None),
        ("PH", 6.3, None, 7),
    )
    assert second["type"]["fresh"] and "fresh" not in first["type"]


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        (
            "en",
            "A magnitude 5.1 quake shook Athens on Tuesday. Elsewhere, a quake killed 45 in Peru.",
        ),
        ("es", "Un sismo de 4,9 sacudió Atenas el martes. En Perú, un terremoto dejó 45 muertos."),
        ("fr", "Un séisme a secoué Athènes mardi. Au Pérou, un séisme de 6,3 a fait 45 morts."),
    ],
)
def test_a_distant_quake_with_no_day_of_its_own_is_fresh(record, lang, text):
    first, second = record(lang, text)["events"]
    assert values(first, "country", "deaths") == ("GR", None)
    assert values(second, "country", "deaths") == ("PE", 45) and second["type"]["fresh"]


def test_a_great_quake_with_no_day_is_a_comparison(record):
    text = "A magnitude 7.0 quake struck Chile on Tuesday. A 9.0 quake in Japan killed 15,000."
    main, other = record("en", text)["events"]
    assert "deaths" not in main and "fresh" not in other["type"]


def test_an_earlier_quake_is_not_fresh(record):
    text = (
        "A magnitude 4.9 earthquake shook Bam on Monday.\n\n"
        "In 2003, a magnitude 6.6 earthquake killed 26,000 people there."
    )
    main, earlier = record("en", text)["events"]
    assert "deaths" not in main
    assert "fresh" not in earlier["type"] and "scope" not in earlier["deaths"]


def test_an_aftershock_leaves_the_toll_to_its_sequence(record):
    text = "A new magnitude 5.7 aftershock hit Ica on Monday. In all, 2,300 people have died."
    main, sequence = record("en", text)["events"]
    assert values(main, "magnitude", "deaths") == (5.7, None)
    assert (sequence["deaths"]["value"], sequence["deaths"]["scope"]) == (2300, "sequence")


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "Peru revised the death toll from Friday's earthquake down to 337."),
        ("fr", "Le Pérou a revu à la baisse le bilan du séisme, ramené à 337 morts."),
        ("es", "Perú revisó a la baja el balance del terremoto, a 337 muertos."),
    ],
)
def test_a_revised_toll_says_so(record, lang, text):
    deaths = record(lang, text)["events"][0]["deaths"]
    assert (deaths["value"], deaths["revised"]) == (337, True)


def test_the_helping_country_is_not_the_quakes(record):
    found = record("en", "Canada pledges $3 million in aid after the earthquake in Nepal")
    event = found["events"][0] if found["events"] else found["mentioned"]
    assert (found["role"], values(event, "country", "loss")) == ("follow_up", ("NP", None))


def test_the_impact(record):
    text = (
        "A magnitude 6.4 earthquake struck Yunnan on Monday, destroyed 21,500 houses and set off "
        "landslides. Some 8,000 people were evacuated, and losses are put at $300 million."
    )
    slots = ("buildings_destroyed", "landslide", "evacuated", "loss", "fire")
    assert values(record("en", text)["events"][0], *slots) == (21500, True, 8000, 3e8, None)


def test_an_archive_keeps_old_reports_and_no_forecasts(record, tmp_path):
    assert not record("en", HISTORY)["relevant"]
    texts = [HISTORY, "A magnitude 8 earthquake in Lima could kill 90,000 people, a study says."]
    lines = [json.dumps({"text": text, "lang": "en", "published": DAY}) for text in texts]
    (tmp_path / "a.jsonl").write_text("\n".join(lines))
    result = CliRunner().invoke(app, ["extract", str(tmp_path / "a.jsonl"), "--archive"])
    old, forecast = map(json.loads, result.stdout.splitlines())
    assert values(old["events"][0], "date", "deaths") == ("1988-12-07", 25000)
    assert (old["role"], forecast["relevant"]) == ("announcement", False)
