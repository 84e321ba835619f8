"""The analyst's decisions, in Chromium."""

from threading import Event

import pytest

from tests.events.records import mention, report
from tests.web.news import id_of, padang
from tests.web.pages import ALL, button, correct, double_click, expect, poll, shows, value


@pytest.fixture
def event(page, address, store):
    """Padang's id, with its page open."""
    event_id = id_of(store, "Padang")
    page.goto(f"{address}events/{event_id}")
    return event_id


def test_a_place_is_chosen_among_its_namesakes(page, address, store):
    event = id_of(store, "Khoy")
    page.goto(f"{address}events/{event}")
    options = page.locator("dialog label")
    button(page, "Correct Location").click()
    page.get_by_role("textbox").fill("Xqzzvw")
    expect(page.locator("dialog")).to_contain_text("“Xqzzvw” was not found")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert").last).to_contain_text("Choose a place")
    page.get_by_role("textbox").fill("Visso, Italy")
    expect(options.first).to_contain_text("Visso, Marche, Italy")
    page.get_by_role("textbox").fill("Qotur")
    expect(options.first).to_contain_text("West Azerbaijan, Iran")
    options.filter(has_text="Egypt").click()
    button(page, "Save").click()
    expect(page.locator("h1")).to_contain_text("Egypt")

    correct(page, "Location", "Khoy")
    expect(page.get_by_role("alert").last).to_contain_text("Check the match")
    options.filter(has_text="West Azerbaijan").click()
    button(page, "Save").press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    assert round(store.event(event)["lon"]) == 45
    page.keyboard.press("u")
    expect(page.locator("h1")).to_contain_text("Egypt")


def test_corrections_are_checked_and_keep_their_bounds(page, event, store):
    for label, typed, cause in [("Magnitude", "45", "and 10"), ("Date", "2202-03-10", "after")]:
        correct(page, label, typed)
        expect(page.locator("dialog .error")).to_contain_text(cause)
        page.keyboard.press("Escape")
    for typed in ("≥ 281", None):
        correct(page, "Deaths", typed)
        expect(page.locator("dialog")).to_have_count(0)
        expect(value(page, "deaths")).to_have_text("≥ 281")
    expect(page.locator(".chart text.correction")).to_have_text("corrected: ≥ 281")
    correct(page, "Time", "11:05")
    expect(page.locator(".compared")).to_contain_text("2026-03-10 04:05 UTC")
    correct(page, "Date", "2026-03-09")
    expect(page.locator(".compared")).to_contain_text("2026-03-09 04:05 UTC")

    store.add([padang("2026-03-12T08:00:00Z", 400)])
    poll(page)
    expect(page.locator(".later")).to_have_text("A later text says 400")
    expect(page.locator(".warning")).to_contain_text("a later toll is well above")


def test_a_merge_says_what_becomes_of_corrections_and_is_undone(page, address, event, store):
    other = id_of(store, "Ambon")
    store.correct(other, "injured", "≥ 7")
    button(page, "Merge…").click()
    page.locator("dialog label", has_text="Ambon").click()
    expect(page.get_by_label("Apply its corrections here (Injured: ≥ 7)")).to_be_checked()
    button(page, "Merge").click()
    expect(value(page, "injured")).to_have_text("≥ 7")
    button(page, "Undo").click()
    expect(value(page, "injured")).to_have_count(0)
    page.goto(f"{address}events/{other}")
    expect(page.locator("h1")).to_contain_text("Ambon")
    expect(value(page, "injured")).to_have_text("≥ 7")


def test_a_split_asks_where_corrections_go(page, event, store):
    store.correct(event, "injured", "7")
    page.reload()
    page.get_by_role("checkbox").last.check()
    button(page, "Split off ticked texts").click()
    expect(page.locator("dialog")).to_contain_text("has corrections (Injured: 7)")
    page.get_by_label("They move to the new event").check()
    button(page, "Split").click()
    expect(value(page, "deaths")).to_have_text("12")
    expect(value(page, "injured")).to_have_text("7")
    assert store.event(event)["corrected"] == []


def test_a_mention_is_detached(page, event, store):
    store.add([mention("Padang", "2026-03-13T08:00:00Z", deaths=150)])
    page.reload()
    page.locator(".texts > li", has_text="mention").get_by_role("checkbox").check()
    button(page, "Split off ticked texts").click()
    expect(value(page, "deaths")).to_have_text("140")
    assert store.count() == 4
    button(page, "Undo").click()
    expect(value(page, "deaths")).to_have_text("150")


def test_the_link_is_cleared_and_set(page, event, store):
    button(page, "Change link…").click()
    button(page, "Link to none").click()
    expect(page.locator("h1")).to_contain_text("M6.8")
    button(page, "Link…").press("Enter")
    page.get_by_label("M6.9 · Off Padang").check()
    button(page, "Link").press("Enter")
    expect(page.locator(".catalogue h2")).to_contain_text("us1 · Off Padang · linked by an analyst")
    expect(page.locator("dialog")).to_have_count(0)
    page.keyboard.type("uu")
    expect(page.locator(".catalogue h2")).to_have_text("Catalogue us1 · Off Padang")


def test_a_double_click_is_one_action(page, address, event, store):
    page.get_by_role("checkbox").last.check()
    double_click(page, button(page, "Split off ticked texts"), "Moved 1 text")
    page.goto(address)
    expect(page.locator(".events .open")).to_have_count(5)
    double_click(page, page.locator(".dismiss button").first, "Dismissed M4.1 Rieti")
    page.keyboard.press("u")  # which waits its turn, and would undo a second dismissal
    expect(page.locator("#toast")).to_have_text("Undone: Dismissed M4.1 Rieti, Italy")
    assert store.count() == 5


def test_quick_keys_act_in_order(page, address, store):
    page.goto(address)
    shows(page, ALL)
    page.keyboard.type("jjxuxx")
    shows(page, [ALL[0], ALL[3]])
    page.keyboard.type("uu")
    shows(page, ALL)
    expect(page.locator(".current .open")).to_have_text(ALL[1])


def test_nothing_is_lost_while_the_server_is_down(page, address, store):
    down = Event()  # a route that is added later may miss the next request
    page.route("**/api/**", lambda route: route.abort() if down.is_set() else route.continue_())
    page.goto(address)
    shows(page, ALL)
    page.keyboard.type("jx")
    expect(button(page, "Undo")).to_be_visible()
    down.set()
    page.keyboard.press("u")
    expect(page.locator("#toast")).to_contain_text("Not undone yet: the server does not answer")
    page.get_by_label("Country").select_option("ID")
    expect(page.locator("#offline")).to_contain_text("the server does not answer")
    expect(page.locator("body")).not_to_contain_text("fetch")
    down.clear()
    poll(page)
    shows(page, ALL[2:])
    page.locator("h1").click()
    page.keyboard.press("u")
    expect(page.locator("#toast")).to_contain_text("Undone")
    assert store.count() == 4


def test_a_text_restored_beside_a_dismissed_event_stays_relevant(page, address, store):
    store.add([mention("Ambon", "2026-03-02", date="2026-03-01")])
    store.dismiss(id_of(store, "Ambon"))
    page.goto(f"{address}filtered")
    button(page, "Restore").first.click()
    expect(page.locator("#toast")).to_contain_text("under Ambon")
    assert [text["decision"]["relevant"] for text in store.decided_texts()] == [False, True]


def test_an_unplaced_text_is_given_a_row(page, address, store):
    follow_up = {"title": "Survivors wait for tents", "role": "follow_up", "announces": 0.01}
    store.add([report(None, "2026-09-01", about=follow_up)])
    page.goto(address)
    page.get_by_role("link", name="Unplaced").click()
    expect(page.locator("summary")).to_contain_text("Survivors wait for tents")
    button(page, "Give it a row").click()
    expect(page.locator("h1")).to_have_text("0 texts unplaced")
    assert store.count() == 5
