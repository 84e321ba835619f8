"""Logins, alerts, the history and the report, in Chromium."""

import pytest

from spacy_seismic.events.store.users import Users
from tests.web.news import id_of, padang
from tests.web.pages import ALL, button, correct, expect, poll, shows, value

PASSWORD = "a long pass phrase"


@pytest.fixture
def log_in(page, store):
    def run(name, address, read_only=False):
        with store.transaction():
            Users(store.db).save(name, PASSWORD, read_only)
        page.goto(address)
        page.get_by_label("Name").fill(name)
        page.get_by_label("Password").fill(PASSWORD)
        button(page, "Log in").click()

    return run


def test_a_decision_is_signed_and_a_lost_login_leads_back(page, address, store, log_in):
    event = f"events/{id_of(store, 'Padang')}"
    log_in("duty", address + event)
    expect(page.locator("#user")).to_have_text("duty")
    correct(page, "Deaths", "≥ 150")
    expect(page.locator(".history li")).to_contain_text(["duty corrected deaths to"])
    page.context.clear_cookies()
    poll(page)
    expect(button(page, "Log in")).to_be_visible()
    assert page.url.endswith(f"next=%2F{event.replace('/', '%2F')}")


def test_a_read_only_user_has_no_controls_and_can_log_out(page, address, store, log_in):
    log_in("guest", address, read_only=True)
    shows(page, ALL)
    expect(page.locator("#user")).to_have_text("guest (read-only)")
    expect(page.locator(".decides:visible")).to_have_count(0)
    page.get_by_label("Country").select_option("IT")
    shows(page, ALL[:1])
    page.get_by_text("Export", exact=True).click()
    feed = page.get_by_role("link", name="Atom feed of alerts").get_attribute("href")
    assert feed.startswith("/feed.atom?country=IT&token=")
    page.goto(f"{address}events/{id_of(store, 'Padang')}")
    expect(value(page, "deaths")).to_have_text("140")
    page.keyboard.press("x")
    expect(page.locator("main :is(button, [type=checkbox]):visible")).to_have_text(["+", "−", "⤢"])
    expect(page.locator("#toast")).to_be_empty()
    button(page, "Log out").click()
    expect(button(page, "Log in")).to_be_visible()
    assert page.request.get(f"{address}api/events").status == 401


def test_an_alert_leads_to_its_sentence_and_the_event_to_its_report(page, address, store):
    page.goto(f"{address}?min_magnitude=6")
    alerts = page.locator(".alerts li")
    expect(alerts).to_have_count(1)
    store.add([padang("2026-03-12T08:00:00Z", 150)])
    store.add([padang("2026-03-13T08:00:00Z", 200)])
    poll(page)
    expect(alerts.locator(".tag")).to_have_text(["toll up", "new"])
    expect(alerts.first).to_contain_text("leaving 200 dead")
    alerts.first.get_by_role("link").click()
    expect(page.locator(".sought")).to_have_text("200 dead")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Report", exact=True).click()
    expect(opened.value.locator("h1")).to_contain_text("Padang")
