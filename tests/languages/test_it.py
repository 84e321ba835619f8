"""Italian, through the installed package, on invented texts that are not in its corpus."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

PUBLISHED = "2026-03-11"  # a Wednesday
LEAD = "Un terremoto di magnitudo 6.1 ha colpito martedì Sulmona, in Abruzzo. "
UNITS = ["", "uno", "due", "tre", "quattro", "cinque", "sei", "sette", "otto", "nove"]
TEENS = "dieci undici dodici tredici quattordici quindici sedici diciassette diciotto diciannove"
TENS = "venti trenta quaranta cinquanta sessanta settanta ottanta novanta"


@pytest.fixture
def check(analyse):
    def run(text, **expected):
        doc = analyse("it", text, PUBLISHED)
        assert doc._.relevant
        assert {slot: doc._.event.get(slot, {}).get("value") for slot in expected} == expected
        return doc._.event

    return run


def in_words(number):
    thousands, hundreds, rest = number // 1000, number // 100 % 10, number % 100
    words = "mille" if thousands == 1 else f"{in_words(thousands)}mila" if thousands else ""
    words += "cento" if hundreds == 1 else f"{UNITS[hundreds]}cento" if hundreds else ""
    if rest < 20:
        return words + [*UNITS, *TEENS.split()][rest]
    tens, unit = TENS.split()[rest // 10 - 2], UNITS[rest % 10]
    return words + (tens[:-1] if unit in ("uno", "otto") else tens) + unit


def test_a_bulletin_in_prose(check):
    event = check(
        "Un terremoto di magnitudo ML 3.4 è avvenuto nella zona: 5 km NE Cascia (PG), il "
        "10-03-2026 08:15:02 (UTC) con coordinate geografiche (lat, lon) 42.7480, 13.0590 ad una "
        "profondità di 10 km.",
        date="2026-03-10",
        time="08:15",
        location="Cascia",
        country="IT",
        magnitude=3.4,
        epicentre=[42.748, 13.059],
        depth_km=10,
    )
    assert event["time"]["zone"] == "UTC"


def test_a_bulletin_in_short(check):
    event = check(
        "[DATI #RIVISTI] #terremoto ML 3.1 ore 22:40 IT del 10-03-2026 a 4 km W Sarnano (MC) "
        "Prof=12Km #INGV_1",
        date="2026-03-10",
        time="22:40",
        location="Sarnano",
        magnitude=3.1,
        depth_km=12,
    )
    assert event["time"]["utc"] == "2026-03-10T21:40:00Z"


@pytest.mark.parametrize(
    "words, name, region",
    [
        ("a Norcia (PG)", "Norcia", "Umbria"),
        ("a Castro (LE)", "Castro", "Apulia"),
        ("a Castro (BG)", "Castro", "Lombardia"),
        ("all'Aquila", "Aquila", "Abruzzo"),
        ("a L’Aquila", "L’Aquila", "Abruzzo"),
        ("nell'Avellinese", "Avellinese", "Campania"),
        ("sull’Etna", "Etna", "Sicily"),
        ("in provincia d'Isernia", "Isernia", "Molise"),
        ("ai Campi Flegrei", "Campi Flegrei", "Campania"),
    ],
)
def test_elisions_province_codes_and_adjectives(check, words, name, region):
    event = check(f"Scossa di magnitudo 3.8 oggi {words}.", location=name, country="IT")
    assert event["location"]["region"] == region


@pytest.mark.parametrize(
    "text, location, country",
    [
        ("Terremoto a Napoli, magnitudo 4.4", "Napoli", "IT"),
        ("Tolentino, forte scossa di magnitudo 4.4 nella notte", "Tolentino", "IT"),
        ("Sciame sismico a Pozzuoli, la scossa più forte di magnitudo 4.4", "Pozzuoli", "IT"),
        ("TERREMOTO DI MAGNITUDO 4.4 A SALONICCO, IN GRECIA", "Salonicco", "GR"),
        ("Boato e scossa di magnitudo 4.4 a Bacoli", "Bacoli", "IT"),
        ("ML 4.4 - 3 km SE Muccia (MC)", "Muccia", "IT"),
        ("Sisma di magnitudo 4.4 a Tabriz, riferisce l'agenzia Fars", "Tabriz", "IR"),
    ],
)
def test_headlines(check, text, location, country):
    check(text, location=location, country=country, magnitude=4.4)


@pytest.mark.parametrize(
    "words, expected",
    [
        ("Ci sono 1.250 feriti e 45 morti.", {"injured": 1250, "deaths": 45}),
        ("Gli sfollati sono oltre 12mila.", {"homeless": 12000, "deaths": None}),
        ("Sono duemilatrecento gli sfollati.", {"homeless": 2300}),
        ("Sale a 31 il numero dei morti, a 90 quello dei feriti.", {"deaths": 31, "injured": 90}),
        ("Le vittime del sisma sono salite a ventotto.", {"deaths": 28}),
        ("Una donna e due bambini sono morti.", {"deaths": 3}),
        ("Una trentina di persone risultano disperse.", {"missing": 30}),
        ("Un sessantenne ferito è stato soccorso.", {"deaths": None}),
        ("Ci sono decine di morti.", {"deaths": None, "missing": None}),
        ("Non si registrano danni a persone o cose.", {"deaths": 0, "injured": 0, "damage": False}),
        ("Nessun danno a persone, ma sono crollate alcune case.", {"deaths": 0, "damage": True}),
        ("Né feriti né danni.", {"injured": 0, "damage": False, "missing": None}),
        ("Sono in corso verifiche su eventuali danni.", {"damage": None}),
        ("Distrutte 40 case, 300 quelle inagibili.", {"buildings_destroyed": 40}),
        ("Gli edifici inagibili sono 300.", {"buildings_damaged": 300, "damage": True}),
        ("Sono state evacuate 800 persone.", {"evacuated": 800}),
        ("I danni ammontano a 1,2 miliardi di euro.", {"loss": 1_200_000_000}),
        ("La scossa ha provocato una frana e un incendio.", {"landslide": True, "fire": True}),
        ("Nessuna allerta tsunami è stata emessa.", {"tsunami_alert": "none"}),
        ("L'allerta tsunami è stata revocata.", {"tsunami_alert": "lifted"}),
    ],
)
def test_tolls_and_impact(check, words, expected):
    check(LEAD + words, **expected)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.integers(2, 999_999))
def test_a_number_in_one_word_is_read_whole(shipped, number):
    ruler = shipped("it").get_pipe("seismic_ruler")
    _, entities, _ = ruler.read(f"Ci sono {in_words(number)} sfollati.", None)
    assert [fill["value"] for entity in entities for fill in entity.fills] == [number]


@pytest.mark.parametrize(
    "words, date, time",
    [
        ("ieri sera alle 23.40", "2026-03-10", "23:40"),
        ("oggi all'1.05", "2026-03-11", "01:05"),
        ("alle 6,52 di stamani", "2026-03-11", "06:52"),
        ("lunedì alle tre del pomeriggio", "2026-03-09", "15:00"),
        ("nel pomeriggio di oggi (le 7:20 locali)", "2026-03-11", "07:20"),
        ("il 07/03/2026", "2026-03-07", None),
    ],
)
def test_dates_and_times(check, words, date, time):
    check(f"Un sisma di magnitudo 5,2 ha colpito Oaxaca {words}.", date=date, time=time)


def test_the_stamp_of_a_page_is_not_the_time_of_the_quake(check):
    check("11 Marzo 2026 - 16:08 - Forte terremoto di magnitudo 6.2 a Creta", time=None)


def test_an_intensity_is_no_magnitude(check):
    text = "Una scossa del quinto grado della scala Mercalli ha colpito oggi Foligno."
    check(text, magnitude=None, intensity="quinto")


def test_a_denied_magnitude(check):
    check("Il terremoto di ieri a Cosenza non era di magnitudo 5.0 ma di 4.6.", magnitude=4.6)


def test_an_aftershock_is_the_news(check):
    check(
        "Una replica di magnitudo 5.2 ha ucciso due persone lunedì a Pokhara. Nove giorni prima "
        "un terremoto di magnitudo 7.8 aveva causato 7.000 morti in Nepal.",
        magnitude=5.2,
        deaths=2,
    )


def test_the_tolls_of_other_disasters(check):
    check(
        LEAD + "I morti sono 14. Nel 1915 un sisma aveva fatto 30mila vittime nella Marsica. "
        "Un'ondata di gelo ha ucciso 100 persone.",
        deaths=14,
    )


@pytest.mark.parametrize(
    "text",
    [
        "Terremoto al Comune di Pescara: mercoledì si sono dimessi quattro assessori.",
        "Un elettricista di Terni è morto ieri per una scossa elettrica.",
        "Un terremoto di magnitudo 7 in Calabria potrebbe causare 10mila morti, dice uno studio.",
        "Esercitazione a Catania: simulato oggi un sisma di magnitudo 6 con 50 feriti.",
        "La replica del sindaco di Norcia è arrivata oggi alle 12.30.",
        "Sismabonus, prorogata la detrazione per chi ricostruisce dopo il terremoto.",
        "Falso allarme ieri a Rimini: l'avviso di terremoto è partito per errore.",
    ],
)
def test_what_is_no_report(analyse, text):
    assert not analyse("it", text, PUBLISHED)._.relevant
