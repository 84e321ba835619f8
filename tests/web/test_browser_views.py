"""What the table, the map and an event's page show, in Chromium."""

from threading import Event

import pytest
from flask import request

from spacy_seismic.events.store.sources import Sources
from spacy_seismic.monitor.health import Health
from spacy_seismic.web.dashboard import create_dashboard
from tests.events.records import report
from tests.waiting import PATIENCE_SECONDS
from tests.web.news import id_of, padang, story
from tests.web.pages import ALL, button, expect, poll, shows, value


def van(published, **slots):
    return report("Van", published, **{"date": "2026-05-01", "magnitude": 6.9} | slots)


def at(name, lat, lon, country, day, **slots):
    place = {"value": name, "lat": lat, "lon": lon, "country": country, "kind": "city"}
    return report(None, day, date=day, location=place, country=country, **slots)


def test_only_a_rise_is_marked_as_one(page, address, store):
    page.goto(address)
    shows(page, ALL)
    marks = page.locator(".events .novelty")
    store.add([van("2026-05-01T08:00:00Z", deaths=12)])
    poll(page)
    expect(marks).to_have_text(["new"])
    store.add([van("2026-05-01T12:00:00Z", deaths=85)])
    poll(page)
    expect(marks).to_have_text(["new", "toll up"])

    page.locator(".events .open").first.click()
    expect(value(page, "deaths")).to_have_text("85")
    page.keyboard.press("Escape")
    expect(page.locator(".events .open")).to_have_count(5)
    store.add([van("2026-05-01T13:00:00Z", deaths=90)])
    store.add([van("2026-05-02T08:00:00Z", deaths={"value": 61, "revised": True})])
    store.add([report("Ambon", "2026-03-01", date="2026-03-01", deaths=0)])
    poll(page)
    expect(marks).to_have_text(["changed", "changed"])


def test_later_events_do_not_bury_the_month_s_most_reported(page, address, store):
    store.add([padang("2026-03-12T08:00:00Z", 140, f"Day {n} of the search.") for n in range(30)])
    store.add([van(f"2026-05-01T08:{minute:02}:00Z", deaths=85) for minute in range(20)])
    store.add([report("Rieti", "2026-05-20", date="2026-05-20", magnitude=3.1)])
    page.goto(address)
    expect(page.locator(".leading a")).to_have_text("M6.9 Van, Türkiye, 85 dead")
    page.goto(f"{address}?until=2026-03-31")
    expect(page.locator(".leading a")).to_contain_text("Padang")


def test_aftershocks_can_be_hidden(page, address, store):
    store.add([report("Padang", "2026-03-20", date="2026-03-20", magnitude=5.2)])
    page.goto(address)
    expect(page.locator(".events .tag", has_text="aftershock")).to_have_count(1)
    page.get_by_label("Show").select_option("No aftershocks")
    shows(page, ALL)
    page.get_by_label("Show").select_option("All events")
    expect(page.locator(".events .open")).to_have_count(5)


def test_search_and_numbers_as_people_type_them(page, address, store):
    store.add([at("Athènes", 37.98, 23.73, "GR", "2026-06-01"), van("2026-05-01", magnitude=7.8)])
    page.goto(address)
    for typed, name in [("Turkey", "Van, Türkiye"), ("Athens", "Athènes, Greece")]:
        page.get_by_label("Search").fill(typed)
        shows(page, [name])
    page.get_by_label("Search").fill("M7.8")
    shows(page, ["Van, Türkiye"])
    button(page, "Clear").click()
    page.get_by_label("Least magnitude").press_sequentially("6,95")
    expect(page).to_have_url(f"{address}?min_magnitude=6.95")
    page.get_by_label("Least magnitude").fill("six")
    expect(page.locator(".filters .error")).to_have_text("Give a magnitude, such as 6.5")
    expect(page.locator(".events .open")).to_have_count(6)


def test_the_deadliest_dot_takes_the_click_and_the_map_crosses_180(page, address, store):
    store.add([report("Padang", "2026-03-20", date="2026-03-20", magnitude=5.2)])
    store.add([at("Napier", -39.5, 176.9, "NZ", "2026-07-01")])
    store.add([at("Raoul Island", -29.3, -177.9, "NZ", "2026-08-01")])
    page.goto(f"{address}?country=NZ")
    expect(page.locator(".names .place")).to_have_text(["Raoul Island", "Napier"])
    button(page, "Clear").click()
    box = page.locator(f".dots a[href$={id_of(store, 'Padang')}] circle").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(value(page, "deaths")).to_have_text("140")


@pytest.mark.parametrize("width", [390, 1280, 1440])
def test_the_layout_holds_real_names(page, address, store, width):
    name, big = "San Cristóbal de las Casas y Mindanao", {"value": 1234567, "bound": "at_least"}
    slots = {"magnitude": 7.8, "deaths": 51234, "injured": big, "missing": big}
    store.add([at(name, 16.7, -92.6, "MX", "2026-09-01", damage=True, **slots)])
    store.add(report("Van", f"{year}-01-01", date=f"{year}-01-01") for year in range(1970, 2020))
    page.set_viewport_size({"width": width, "height": 760})
    page.goto(address)
    expect(button(page, "Next")).to_be_in_viewport()
    expect(page.locator(".map > svg")).to_be_in_viewport(ratio=1)
    assert page.locator(".map").bounding_box()["width"] >= min(430, width - 30)
    clipped = """[...document.querySelectorAll("html, .scroller, .what > div")]
        .filter((node) => node.scrollWidth > node.clientWidth).length"""
    assert page.evaluate(clipped) == 0
    page.get_by_role("link", name=name).first.click()
    expect(page.locator(".map > svg")).to_be_in_viewport()
    assert page.evaluate(clipped) == 0


def test_rows_show_what_the_store_knows(page, address, store):
    def share(count, name, code):
        place = {"value": name, "kind": "country", "country": code}
        return {"value": count, "share": True, "place": place}

    impact = {
        "deaths": {"value": 330, "parts": [share(300, "Turquie", "TR"), share(30, "Iran", "IR")]},
        "injured": {"value": 200, "low": 200, "high": 300},
        "homeless": {"value": 3000, "unit": "families"},
        "missing": share(8, "Iran", "IR"),
        "loss": {"value": 8.6e9, "currency": "USD"},
        "buildings_destroyed": 21500,
    }
    store.add([van("2026-05-01", magnitude=7.4, **impact)])
    store.add([at("Lima", -12, -77, "PE", "XXXX-05-12", magnitude=5) | {"published": None}])
    store.dismiss(id_of(store, "Ambon"))
    store.add([report("Ambon", "2026-03-01", date="2026-03-01", deaths=3)])
    page.goto(address)

    def row(name):
        return page.locator(".events tr", has_text=name)

    expect(row("Padang").locator("[data-title='Mag.']")).to_have_text("6.9press 6.8")
    expect(row("Ambon")).to_contain_text("came back")
    expect(row("Lima").locator(".when")).to_have_text("12 May, year unknown")
    expect(row("Van").locator("[data-title=Missing]")).to_have_text("≥ 8in Iran")
    page.get_by_label("Show").select_option("Doubtful")
    expect(row("Padang")).to_have_count(0)
    row("Van").locator(".open").click()
    expect(page.locator(".warning")).to_contain_text("only one source reports so great a quake")
    expect(page.locator("[data-slot=deaths] .parts")).to_have_text("Türkiye 300 · Iran 30")
    shown = {"injured": "200–300", "homeless": "3,000 families", "loss": "8.6 billion USD"}
    for slot, text in (shown | {"buildings_destroyed": "21,500"}).items():
        expect(value(page, slot)).to_have_text(text)


def test_a_great_event_is_paged(page, address, store):
    store.add(padang(f"2026-03-12T{n // 60:02}:{n % 60:02}:00Z", 140, f"{n}.") for n in range(285))
    event = store.event(id_of(store, "Padang"))
    page.goto(f"{address}events/{event['id']}")
    expect(page.locator(".reader h2")).to_contain_text(f"{event['texts']} texts")
    texts, more = page.locator(".texts > li"), button(page, "Show earlier texts")
    assert texts.count() < 200
    more.click()
    expect(texts.nth(199)).to_be_attached()
    more.click()
    expect(texts).to_have_count(event["texts"])
    expect(more).to_be_hidden()


def test_versions_withdrawn_texts_and_silent_sources(page, address, store):
    text = "A strong quake shook the old town on Friday morning, and officials said {} people died."
    first = story("Van", "2026-05-01T08:00:00Z", text.format(2))
    second = story("Van", "2026-05-01T09:00:00Z", text.format(5))
    store.add([first, second | {"id": first["id"], "source": first["source"]}])
    page.goto(f"{address}events/{id_of(store, 'Van')}")
    page.get_by_text("1 other version").click()
    expect(page.locator(".versions p")).to_have_text(text.format(2))

    store.add([second | {"id": first["id"], "withdrawn": True, "relevant": False, "events": []}])
    Health("https://news.example/feed", status="silent", skipped={"de": 4}).save(Sources(store.db))
    page.goto(f"{address}filtered")
    expect(page.locator(".texts > li").first).to_contain_text("withdrawn")
    page.get_by_role("link", name="Sources 1 silent").click()
    expect(page.locator(".sources")).to_contain_text("Not read: 4 in German")


def test_a_link_may_be_followed_before_the_server_has_first_answered(page, store, served):
    app, clicked = create_dashboard(store.name), Event()

    @app.before_request
    def hold_status():
        if request.path == "/api/status":
            clicked.wait(PATIENCE_SECONDS)

    page.goto(served(app))
    page.get_by_role("link", name="Unplaced").click()
    clicked.set()
    expect(page.locator("h1")).to_have_text("0 texts unplaced")


def test_the_map_is_dragged_zoomed_and_fitted_again(page, address):
    page.goto(f"{address}?country=IR")
    dot = page.locator(".dots circle")
    expect(dot).to_have_count(1)
    centre = float(dot.get_attribute("cx"))
    box = page.locator(".map > svg").bounding_box()
    page.mouse.move(box["x"] + 50, box["y"] + 50)
    page.mouse.down()
    page.mouse.move(box["x"] + 80, box["y"] + 50)
    page.mouse.up()
    button(page, "Zoom in").click()
    assert float(dot.get_attribute("cx")) == pytest.approx(centre + 60)
    button(page, "Fit the events").click()
    assert float(dot.get_attribute("cx")) == pytest.approx(centre)
