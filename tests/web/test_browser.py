"""The page as an analyst uses it, in Chromium."""

from pathlib import Path

from flask import Flask

from spacy_seismic.events import Store
from spacy_seismic.events.store.sources import Sources
from spacy_seismic.monitor.health import Health
from spacy_seismic.scenario import Scenario
from spacy_seismic.web.dashboard import create_dashboard
from tests.events.records import report
from tests.web.news import MARKUP, id_of, padang, story
from tests.web.pages import ALL, button, expect, shows


def test_table_sorts_filters_and_exports(page, address):
    page.goto(address)
    shows(page, ALL)
    expect(page.locator("[data-title=Deaths]")).to_have_text(["0", "hundreds", "140", "–"])
    expect(page.locator("#sample")).to_be_hidden()
    button(page, "Deaths").click()
    shows(page, [ALL[2], ALL[1], ALL[0], ALL[3]])
    page.get_by_label("Country").select_option("ID")
    page.get_by_label("From").fill("2026-03-05")
    shows(page, [ALL[2]])
    expect(page.locator(".dots circle")).to_have_count(1)

    page.reload()
    expect(page.get_by_label("Country")).to_have_value("ID")
    page.get_by_text("Export", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert len(Path(download.value.path()).read_text().splitlines()) == 2
    button(page, "Clear").click()
    expect(page.locator(".events .open")).to_have_count(4)


def test_keyboard_alone(page, address, store):
    page.goto(address)
    shows(page, ALL)
    for key in "jjx":
        page.keyboard.press(key)
    shows(page, [ALL[0], *ALL[2:]])
    assert store.count() == 3
    page.keyboard.press("u")
    shows(page, ALL)
    page.keyboard.press("j")
    expect(page.get_by_role("link", name=ALL[2], exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("M6.9 Padang")
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name=ALL[2], exact=True)).to_be_focused()
    page.keyboard.type("/iran")
    page.keyboard.press("Escape")
    shows(page, [ALL[1]])


def test_map_and_figures_lead_to_the_evidence(page, address, store):
    page.goto(address)
    page.locator(f".dots a[href$={id_of(store, 'Khoy')}] circle").hover()
    expect(page.locator(".pointed .open")).to_have_text(ALL[1])
    page.get_by_role("link", name="140", exact=True).click()
    expect(page.locator(".sought")).to_have_text("140 dead")
    expect(page.locator(".compared tr", has_text="Magnitude")).to_have_text(
        "Magnitude6.86.9 mww−0.1"
    )
    page.locator(".chart .taken").first.click()
    expect(page.locator(".sought")).to_have_text("12 dead")
    expect(page.locator(".sought")).to_be_in_viewport()


def test_it_refreshes_and_marks_what_changed_since_the_last_visit(page, address, store):
    page.goto(address)
    shows(page, ALL)
    expect(page.locator(".novelty")).to_have_count(0)
    store.add([padang("2026-03-12T08:00:00Z", 200)])
    page.clock.run_for(6000)
    expect(page.locator(".events .novelty")).to_have_text(["toll up"])
    expect(page).to_have_title("(1) Seismic monitor")

    later = page.context.new_page()
    page.close()
    store.add([story("Van", "2026-05-01", "It shook.")])
    later.goto(address)
    expect(later.locator(".events .novelty")).to_have_text(["new"])
    button(later, "1 new or changed").click()
    expect(later.locator(".events .open")).to_have_count(1)
    button(later, "Mark all seen").click()
    expect(later.locator(".events .open")).to_have_count(5)
    expect(later.locator(".novelty")).to_have_count(0)


def test_correct_split_and_merge(page, address, store):
    page.goto(f"{address}events/{id_of(store, 'Padang')}")
    deaths = page.locator("[data-slot=deaths] b")
    button(page, "Correct Deaths").click()
    page.keyboard.type("lots\n")
    expect(page.locator("dialog .error")).to_contain_text("a whole number")
    page.get_by_role("textbox").fill("1,150")
    page.keyboard.press("Enter")
    expect(deaths).to_have_text("1,150")
    button(page, "Undo").click()
    expect(deaths).to_have_text("140")

    page.get_by_role("checkbox").last.check()
    button(page, "Split off ticked texts").click()
    expect(deaths).to_have_text("12")
    assert store.count() == 5
    button(page, "Merge…").click()
    page.get_by_role("radio").first.check()
    button(page, "Merge").click()
    expect(deaths).to_have_text("140")
    assert store.count() == 4
    button(page, "Undo").click()
    expect(deaths).to_have_text("12")


def test_markup_stays_text_and_nothing_comes_from_elsewhere(page, address, store):
    record = story("Van", "2026-05-01", MARKUP, f"Van {MARKUP}", damage=(True, MARKUP))
    store.add([record | {"url": "javascript:window.ran=1", "source": MARKUP}])
    store.mark_as_sample()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(address)
    expect(page.locator("#sample")).to_contain_text("decisions are forgotten")
    expect(page.locator("[data-title=Damage]").first).to_have_text(MARKUP)
    page.locator(".events .open").first.click()
    expect(page.locator("p.evidence")).to_have_text(MARKUP)
    expect(page.locator("main img, main script, [href^=javascript]")).to_have_count(0)
    assert page.evaluate("window.ran") is None
    assert all(url.startswith(address) for url in asked)


def test_another_site_gets_nothing(page, address, store, served):
    other = Flask("other")
    other.add_url_rule("/", "home", lambda: "<p>Another site")
    page.goto(served(other))
    attempt = """([address, id]) => Promise.allSettled([
        fetch(`${address}api/events`).then((answer) => answer.text()),
        fetch(`${address}api/events/${id}/dismiss`, {method: "POST", mode: "no-cors", body: "{}"}),
    ]).then(([read]) => read.status)"""
    assert page.evaluate(attempt, [address, id_of(store, "Khoy")]) == "rejected"
    assert store.count() == 4


def test_filtered_texts_sources_and_a_silent_monitor(page, address, store):
    health = Health("https://news.example/feed", status="failing", error="HTTP 503", failures=3)
    health.save(Sources(store.db))
    page.goto(f"{address}filtered")
    expect(page.locator("summary")).to_contain_text("A political earthquake")
    button(page, "Restore").click()
    expect(page.locator("h1")).to_have_text("0 texts filtered out")
    assert [text["decision"]["relevant"] for text in store.decided_texts()] == [True]
    button(page, "Undo").click()
    expect(page.locator("h1")).to_have_text("1 text filtered out")
    assert (store.count(), list(store.decided_texts())) == (4, [])
    page.get_by_role("link", name="Sources 1 failing").click()
    expect(page.locator(".sources")).to_contain_text("HTTP 503 (3 polls in a row)")
    page.route("**/api/status*", lambda route: route.abort())
    page.clock.run_for(6000)
    expect(page.locator("#offline")).to_contain_text("the server does not answer")


def test_pages_of_a_narrow_screen_fit_it(page, address, store):
    store.add(report("Van", f"{year}-01-01", date=f"{year}-01-01") for year in range(1970, 2020))
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(address)
    button(page, "Next").click()
    expect(page.locator(".events .open")).to_have_count(4)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.goto(f"{address}events/{id_of(store, 'Padang')}")
    expect(page.locator(".chart .taken")).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_another_scenario_has_its_own_columns_and_no_map(page, served, tmp_path):
    slots = {"buyer": None, "price": {"type": "number"}, "banks": {"many": True}}
    deal = {"buyer": {"value": "Acme"}, "banks": [{"value": "North"}, {"value": "South"}]}
    with Store(tmp_path / "deals.db", Scenario.from_dict({"name": "deals", "slots": slots})) as db:
        db.add([report(None, about={"title": "Acme buys", "events": [deal]})])
    page.goto(served(create_dashboard(tmp_path / "deals.db")))
    headings = ["Date", "Event", "Buyer", "Price", "Banks", "Texts", "Dismiss"]
    expect(page.locator(".events th")).to_have_text(headings)
    expect(page.locator("[data-title=Banks] a")).to_have_count(2)
    expect(page.locator(".map, [name=min_magnitude]")).to_have_count(0)
    page.locator(".events .open").click()
    expect(page.locator("[data-slot=buyer]")).to_contain_text("Acme")
    expect(page.locator("main")).not_to_contain_text("Catalogue")
