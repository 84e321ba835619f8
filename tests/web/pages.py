"""What the tests in Chromium share."""

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect
expect.set_options(timeout=30_000)
ALL = ["Rieti, Italy", "Khoy, Iran", "Padang, Indonesia", "Ambon, Indonesia"]


def shows(page, names):
    expect(page.locator(".events .open")).to_have_text(names)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def value(page, slot):
    return page.locator(f"[data-slot={slot}] b")


def poll(page):
    page.clock.run_for(6000)


def correct(page, label, typed):
    expect(page.locator("dialog")).to_have_count(0)
    button(page, f"Correct {label}").press("Enter")
    if typed is not None:
        page.get_by_role("textbox").fill(typed)
    page.keyboard.press("Enter")


def double_click(page, target, told):
    """250 ms apart by the page's clock, and only once it has changed under the pointer."""
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    box = target.bounding_box()
    point = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.click(*point)
    expect(page.locator("#toast")).to_contain_text(told)
    page.clock.run_for(250)
    page.mouse.click(*point)
    page.clock.resume()
