"""Marking examples as a person does, in Chromium."""

import pytest

from spacy_seismic.learn.formats import read_examples
from spacy_seismic.scenario import Scenario
from spacy_seismic.web.annotation.app import create_annotator
from tests.web.marking import FIRES, coach_for, mark, marks_in, settle

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect
expect.set_options(timeout=10_000)

AWKWARD = (
    "🔥👩‍🚒 <img src=x onerror=alert(1)> &amp;\r\n\r\nOn Monday 🌲 fires hit Faro\r\n"
    "and Se\u0301tubal, after a lightning strike."
)
EDGES = """words => {
  const walker = document.createTreeWalker(document.querySelector("#text"), NodeFilter.SHOW_TEXT);
  while (!walker.nextNode().data.includes(words));
  const range = new Range(), at = walker.currentNode.data.indexOf(words);
  range.setStart(walker.currentNode, at);
  range.setEnd(walker.currentNode, at + words.length);
  const box = range.getBoundingClientRect();
  return [box.left + 1, box.right - 1, box.top + box.height / 2];
}"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "marked.jsonl"


def drag(page, words, keys):
    left, right, y = page.evaluate(EDGES, words)
    page.mouse.move(left, y)
    page.mouse.down()
    page.mouse.move(right, y)
    page.mouse.up()
    for key in keys:
        page.keyboard.press(key)


def visit(page, address):
    page.goto(address)
    expect(page.locator("#about h2")).to_be_visible()


def test_marks_land_on_the_selected_words(page, served, path):
    visit(page, served(create_annotator(coach_for(path, [AWKWARD]))))
    assert page.locator("#text").text_content() == AWKWARD
    expect(page.locator("#text *")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_contain_text("Mark some words first")

    drag(page, " Monday ", "d")
    drag(page, "ar", "p")
    drag(page, "fires", "c")
    page.locator("mark", has_text="fires").click()
    drag(page, "hit", "hz")
    drag(page, "tubal", "2p")
    drag(page, "Monday", "d")
    drag(page, "a lightning strike", "")
    page.get_by_role("button", name="C cause").click()
    expect(page.locator(".fill")).to_have_text(["Se\u0301tubal", "Monday", "a lightning strike"])
    page.keyboard.press("Enter")
    expect(page.locator("#finished")).to_contain_text("Every text is marked")
    assert marks_in(path) == [
        [
            ("Monday", "date", 1),
            ("Monday", "date", 2),
            ("Faro", "place", 1),
            ("Se\u0301tubal", "place", 2),
            ("a lightning strike", "cause", 2),
        ]
    ]


def test_skip_reject_and_go_back(page, served, path):
    address = served(create_annotator(coach_for(path, ["Fire in Faro.", "Rain in Faro."])))
    visit(page, address)
    text = page.locator("#text")
    first = text.text_content()
    drag(page, "Faro", ["p", "ArrowRight"])
    expect(text).not_to_have_text(first)
    page.keyboard.press("x")
    page.get_by_role("button", name="Show the 1 skipped again").click()
    expect(page.locator("mark")).to_have_text("Faro")
    page.keyboard.press("Enter")
    expect(page.locator("#finished")).to_be_visible()
    assert marks_in(path) == [[], [("Faro", "place", 1)]]

    page.reload()
    expect(page.locator("#finished")).to_be_visible()
    page.keyboard.press("ArrowLeft")
    expect(page.locator("mark")).to_have_text("Faro")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#about")).to_contain_text("saved as not relevant")
    drag(page, "Faro", ["c", "Enter"])
    expect(text).to_have_text(first)
    assert marks_in(path) == [[("Faro", "cause", 1)], [("Faro", "place", 1)]]


def test_guesses_arrive_and_are_saved_once_accepted(page, served, path):
    session = coach_for(path)
    visit(page, served(create_annotator(session)))
    shown = page.locator("#text").text_content()
    mark(session, [fire for fire in FIRES if fire.text != shown])
    settle(session)
    expect(page.locator("#model")).to_contain_text("cross-validation on 11 texts")
    expect(page.locator("mark.guess").first).to_be_visible()
    guessed = page.locator("mark").all_text_contents()
    page.keyboard.press("Enter")
    expect(page.locator("#counts")).to_contain_text("12 saved")
    assert sorted(words for words, _, _ in marks_in(path)[-1]) == sorted(guessed)
    settle(session)


def test_slots_can_be_named_in_the_page(page, served, path):
    visit(page, served(create_annotator(coach_for(path, ["Fire in Faro."], None))))
    page.get_by_label("New slot").fill("Nearest town")
    page.keyboard.press("Enter")
    expect(page.locator(".slot")).to_be_visible()
    drag(page, "Faro", ["n", "Enter"])
    expect(page.locator("#finished")).to_be_visible()
    assert marks_in(path, None) == [[("Faro", "nearest_town", 1)]]


def test_a_failed_save_keeps_the_marks(page, served, path):
    scenario = Scenario.from_dict({"name": "fire", "slots": {"damage": {"type": "flag"}}})
    visit(page, served(create_annotator(coach_for(path, ["It did no harm."], scenario))))
    drag(page, "no harm", "d")
    page.get_by_role("button", name="yes").click()
    path.write_text("{broken")
    page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_contain_text("marked.jsonl:1: not valid JSON")
    path.write_text("")
    page.keyboard.press("Enter")
    expect(page.locator("#finished")).to_be_visible()
    [article] = read_examples([path], scenario)
    assert [mark.value for mark in article.marks] == [False]


def open_saved(page, words):
    if page.locator("#saved ol").is_hidden():
        page.get_by_text("Saved texts").click()
    page.locator("#saved button", has_text=words).click()
    expect(page.locator("#text")).to_contain_text(words)


@pytest.fixture
def three_saved(path, served):
    mark(session := coach_for(path, FIRES[:3]), FIRES[:3])
    settle(session)
    yield served(create_annotator(session))
    settle(session)


def test_undo_brings_back_the_marks_that_x_cleared(page, three_saved, path):
    before = marks_in(path)
    page.goto(three_saved)
    open_saved(page, "Some 250 firefighters")
    page.keyboard.press("x")
    expect(page.locator("#saved")).to_contain_text("not relevant")
    expect(page.locator("#model")).to_contain_text("on 2 texts")
    page.keyboard.press("z")
    expect(page.locator("mark")).to_have_text(["Friday", "Marseille", "640", "2,000"])
    expect(page.locator("#model")).to_contain_text("on 3 texts")
    assert marks_in(path) == before


@pytest.mark.parametrize("key", ["x", "Enter"])
def test_a_second_press_does_not_save_the_next_text(page, served, path, key):
    mark(session := coach_for(path), FIRES[:8])
    settle(session)
    visit(page, served(create_annotator(session)))
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    page.keyboard.press(key)
    expect(page.locator("#counts")).to_contain_text("9 saved")
    page.clock.run_for(300)
    page.keyboard.press(key)
    page.wait_for_timeout(300)
    assert len(marks_in(path)) == 9
    page.clock.run_for(600)
    page.keyboard.press(key)
    expect(page.locator("#counts")).to_contain_text("10 saved")
    settle(session)


def test_a_change_that_is_left_behind_is_named(page, three_saved, path):
    page.goto(three_saved)
    open_saved(page, "A bushfire sparked")
    drag(page, "Melbourne", ["p", "ArrowRight"])
    expect(page.locator("#finished h1")).to_have_text("Some changes are not saved")
    expect(page.locator("#counts")).to_contain_text("not saved: fire-03")
    page.get_by_role("button", name="Open fire-03").click()
    expect(page.locator("#about")).to_be_visible()
    expect(page.locator("#about")).to_contain_text("not saved yet")
    page.keyboard.press("Enter")
    expect(page.locator("#finished h1")).to_have_text("Every text is marked")
    assert ("Melbourne", "place", 1) in marks_in(path)[2]


def test_keys_stay_after_a_reload(page, served, path):
    visit(page, served(create_annotator(coach_for(path, ["Arson in Faro."], None))))
    for count, name in enumerate(("city", "cause", "cost"), 1):
        page.get_by_label("New slot").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator(".slot")).to_have_count(count)
    drag(page, "Arson", "a")
    drag(page, "Faro", ["c", "Enter"])
    expect(page.locator("#finished")).to_be_visible()
    page.reload()
    expect(page.locator(".slot > button")).to_have_text(["Ccity", "Acause", "Ocost"])


@pytest.mark.parametrize(
    ("text", "dragged", "marked"),
    [
        ("It burnt 1,300 acres.", "30", "1,300"),
        ("It burnt 12,500,000, or more.", "12", "12,500,000"),
        ("It burnt 2.75 acres.", "7", "2.75"),
        ("Il a brûlé 1\u202f300 hectares.", "30", "1\u202f300"),
        ("In 2031 300 acres burnt.", "30", "300"),
        ("On day 1, 300 acres burnt.", "30", "300"),
    ],
)
def test_a_selection_grows_to_the_whole_number(page, served, path, text, dragged, marked):
    visit(page, served(create_annotator(coach_for(path, [text]))))
    drag(page, dragged, "h")
    assert page.locator("mark").all_text_contents() == [marked]


def test_a_stale_tab_asks_before_it_overwrites(page, served, path):
    session = coach_for(path, ["Fire in Faro."])
    visit(page, served(create_annotator(session)))
    key = session.next_key()
    session.save(key, True, [{"start": 0, "end": 4, "label": "cause"}])
    drag(page, "Faro", ["p", "Enter"])
    page.get_by_role("button", name="Show what is saved").click()
    expect(page.locator("mark")).to_have_text("Fire")
    assert marks_in(path) == [[("Fire", "cause", 1)]]

    session.save(key, False, [])
    drag(page, "Faro", ["p", "Enter"])
    page.get_by_role("button", name="Replace it").click()
    expect(page.locator("#finished")).to_be_visible()
    assert marks_in(path) == [[("Fire", "cause", 1), ("Faro", "place", 1)]]
