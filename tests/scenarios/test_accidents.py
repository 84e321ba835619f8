"""The shipped aviation and rail pipelines, on texts that are not in their corpus."""

from functools import cache

import pytest
import spacy

from spacy_seismic.paths import TRAINED

REPORTS = {
    "aviation_en": (
        "An Air Canada jet crashed near Thunder Bay on Tuesday after an engine failure, killing "
        "four people and injuring 12. Flight 318, an Airbus A320, was bound for Winnipeg from "
        "Toronto with 96 passengers and five crew. In 1983, 23 people died in a crash in Ohio.",
        {
            "accident_type": "crashed",
            "date": "2031-03-04",
            "place": "Thunder Bay",
            "origin": "Toronto",
            "destination": "Winnipeg",
            "airline": "Air Canada",
            "flight_number": "318",
            "aircraft": "Airbus A320",
            "cause": "engine failure",
            "deaths": 4,
            "injured": 12,
            "passengers": 96,
            "crew": 5,
        },
    ),
    "aviation_es": (
        "Bogotá, 5 mar (EFE).- Un ATR-42 de Satena se estrelló ayer cerca de Ibagué por el mal "
        "tiempo, con 30 pasajeros y cuatro tripulantes. Hay 25 muertos y nueve supervivientes. "
        "El avión cubría la ruta Medellín-Neiva. EFE",
        {
            "accident_type": "se estrelló",
            "date": "2031-03-04",
            "place": "Ibagué",
            "origin": "Medellín",
            "destination": "Neiva",
            "airline": "Satena",
            "aircraft": "ATR-42",
            "cause": "mal tiempo",
            "deaths": 25,
            "survivors": 9,
            "passengers": 30,
            "crew": 4,
        },
    ),
    "rail_en": (
        "An Amtrak passenger train derailed near Tucson on Tuesday, injuring 18 people. The Sunset "
        "Limited was traveling from Los Angeles to Houston with 140 passengers and nine crew "
        "members. Officials blamed a broken rail. The injured were taken to hospitals in Phoenix.",
        {
            "accident_type": "derailed",
            "date": "2031-03-04",
            "place": "Tucson",
            "origin": "Los Angeles",
            "destination": "Houston",
            "operator": "Amtrak",
            "train_type": "passenger train",
            "line": "Sunset Limited",
            "cause": "broken rail",
            "injured": 18,
            "passengers": 140,
            "crew": 9,
        },
    ),
    "rail_es": (
        "Madrid, 5 mar (EFE).- Dos personas murieron y once resultaron heridas al descarrilar hoy "
        "un tren regional de Renfe cerca de Ronda. El convoy hacía el trayecto Granada-Algeciras "
        "con 85 viajeros. Los técnicos lo atribuyen a un exceso de velocidad. EFE",
        {
            "accident_type": "descarrilar",
            "date": "2031-03-05",
            "place": "Ronda",
            "origin": "Granada",
            "destination": "Algeciras",
            "operator": "Renfe",
            "train_type": "tren regional",
            "cause": "exceso de velocidad",
            "deaths": 2,
            "injured": 11,
            "passengers": 85,
        },
    ),
}
ANNIVERSARIES = {
    "en": "Relatives laid flowers at a memorial on Tuesday, the tenth anniversary of the crash in "
    "which 64 people were killed in 2021. A court later sentenced two managers to prison.",
    "es": "Los familiares rindieron homenaje ayer a los 64 muertos en el décimo aniversario del "
    "choque, ocurrido en 2021. Un tribunal condenó después a dos directivos.",
}


@cache
def pipeline(name):
    return spacy.load(TRAINED / name)


def read(name, text):
    doc = pipeline(name).make_doc(text)
    doc._.published = "2031-03-05"
    return pipeline(name)(doc)


@pytest.mark.parametrize("name", REPORTS)
def test_a_report_fills_its_slots_and_no_others(name):
    text, slots = REPORTS[name]
    doc = read(name, text)
    assert doc._.relevant
    assert {slot: fill["value"] for slot, fill in doc._.event.items()} == slots
    assert all(text[f["start"] : f["end"]] == f["text"] for f in doc._.event.values())


@pytest.mark.parametrize("name", REPORTS)
def test_another_vehicles_accident_is_not_relevant(name):
    scenario, lang = name.split("_")
    other = "rail" if scenario == "aviation" else "aviation"
    assert not read(name, REPORTS[f"{other}_{lang}"][0])._.relevant


@pytest.mark.parametrize("name", REPORTS)
def test_an_anniversary_is_not_relevant(name):
    assert not read(name, ANNIVERSARIES[name[-2:]])._.relevant


def test_a_person_struck_by_a_train_is_one_death():
    text = "A man was struck and killed by a commuter train in Stamford on Tuesday, police said."
    event = read("rail_en", text)._.event
    assert (event["accident_type"]["value"], event["deaths"]["value"]) == ("struck", 1)
