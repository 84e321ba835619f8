import io

import pypdf
import pytest
from lxml import html
from typer.testing import CliRunner

from spacy_seismic.cli import app
from spacy_seismic.events import Store
from spacy_seismic.scenario import Scenario, Slot
from spacy_seismic.web.report import situation_report
from tests.events.records import report
from tests.web.news import MARKUP, id_of, padang, story


def read(store, name):
    return html.fromstring(situation_report(store, name))


def words(element):
    return " ".join(element.text_content().split())


def test_what_it_holds(store):
    share = {"value": 90, "share": True, "place": {"value": "Pariaman", "country": "ID"}}
    time = {"value": "10:00", "utc": "2026-03-13T03:00:00Z"}
    store.add(
        [
            story(
                "Padang",
                "2026-03-11",
                "90 died there.",
                deaths=(share, "90 died"),
                date=("2026-03-10", "there"),
            ),
            padang("2026-03-12T08:00:00Z", 100),
            report("Padang", "2026-03-13", date="2026-03-13", time=time, magnitude=5.1),
        ]
    )
    page = read(store, "us1")
    text = words(page)
    assert "us1 Off Padang" in text and "6.9 mww" in text and "depth of 30 km" in text
    assert "Deaths 140 A magnitude 6.8 quake struck on Tuesday, leaving 140 dead. paper" in text
    assert "2026-03-11 08:00 UTC" in text and "Pariaman Deaths: 90" in text
    assert "Rival figures Deaths 100" in text and "Aftershocks M5.1 Padang" in text
    assert page.xpath("//svg[@class='map']/path[@class='land']")
    assert len(page.xpath("//svg[@class='chart']/circle[@class='taken']")) == 2
    assert not page.xpath("//script | //link | //*[@src]")


def test_markup_stays_text_and_a_correction_is_named(store):
    store.correct(id_of(store, "Rieti"), "injured", "7")
    page = read(store, id_of(store, "Rieti"))
    assert MARKUP in words(page) and not page.xpath("//script | //img")
    assert "Injured 7 Corrected by an analyst" in words(page)


@pytest.mark.parametrize("scenario", [None, Scenario("fires", {"size": Slot("number", "SIZE")})])
def test_an_event_of_which_little_is_known(scenario):
    with Store(None, scenario) as store:
        store.add([report(None, None, magnitude=4.0, size=3, about={"url": "javascript:f()"})])
        page = read(store, store.events().items[0]["id"])
    assert "no map" in words(page) and not page.xpath("//a")


@pytest.mark.parametrize("command", [["report"], ["export", "--catalog-id"]])
def test_an_unknown_id_is_an_error(store, command):
    known, unknown = (
        CliRunner().invoke(app, [*command, name, "--db", store.name]) for name in ("us1", "us2")
    )
    assert (known.exit_code, unknown.exit_code, unknown.stdout) == (0, 1, "")
    assert "Padang" in known.stdout and "us2" in unknown.stderr


def test_the_fullest_report_prints_on_two_sheets(store, page):
    filler = "and many more words about the quake " * 10
    counts = [name for name, slot in store.scenario.slots.items() if slot.type == "count"]
    values = dict.fromkeys(counts, 900) | dict.fromkeys(("damage", "landslide", "fire"), True)
    values |= {"date": "2026-03-10", "time": "11:00", "depth_km": 30, "loss": 10**9}
    values |= {"duration_s": 9, "intensity": "IX", "tsunami_alert": "issued", "magnitude": 6.8}
    towns = [{"value": 9, "place": {"value": f"Town {number}"}} for number in range(20)]
    for number in range(5):
        values["deaths"] = {"value": 900 - number, "parts": towns}
        values["magnitude"] = 6.8 + number / 10
        slots = {name: (value, "THE FIGURE IN WORDS") for name, value in values.items()}
        text = f"{filler} THE FIGURE IN WORDS {filler}"
        record = story("Padang", f"2026-03-12T0{number}:00:00Z", text, **slots)
        store.add([record | {"source": f"Paper {number} {filler}"}])
    page.set_content(situation_report(store, "us1"))
    for paper in ("A4", "Letter"):
        assert len(pypdf.PdfReader(io.BytesIO(page.pdf(format=paper))).pages) == 2
