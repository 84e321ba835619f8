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
    button(page, f"Correct {label}").press("Enter")
    if typed is not None:
        page.get_by_role("textbox").fill(typed)
    page.keyboard.press("Enter")


def double_click(page, target):
    """Slowly enough for the page to have changed under the pointer."""
    box = target.bounding_box()
    point = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.click(*point)
    page.wait_for_timeout(250)
    page.mouse.click(*point)
