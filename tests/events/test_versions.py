import pytest

from tests.events.records import mention, only_event, padang, report

PAGE = {"id": "https://paper.example/quake", "source": "paper"}


def toll(store):
    return only_event(store)["slots"]["deaths"]["value"]


@pytest.mark.parametrize("order", [1, -1])
def test_every_version_is_kept_and_the_latest_counts(store, order):
    versions = [padang(deaths=12, about=PAGE), padang("2026-03-11", deaths=9, about=PAGE)]
    store.add(versions[::order])
    assert (toll(store), store.text_count()) == (9, 1)
    assert [each["text"] for each in store.versions(1)] == [versions[0]["text"]]


@pytest.mark.parametrize(
    "other",
    [
        report("Rieti", date="2026-03-10", magnitude=6.8, about=PAGE),
        padang(magnitude=4.9, about=PAGE),
        padang("2026-05-02", date="2026-05-02", about=PAGE),
    ],
)
def test_a_rolling_page_replaces_no_other_quake(store, other):
    store.add([padang(deaths=12, about=PAGE), other])
    assert store.count() == store.text_count() == 2


@pytest.mark.parametrize(
    "notice",
    [
        {"relevant": False, "events": [], "text": "Subscribe to read on. " * 40},
        {"text": "A quake hit Padang. Subscribe to read on."},
    ],
)
def test_a_paywall_or_a_stub_supersedes_nothing(store, notice):
    store.add([padang(deaths=12, about=PAGE), padang("2026-03-11", about=PAGE | notice)])
    assert toll(store) == 12


@pytest.mark.parametrize("order", [1, -1])
def test_a_cancelled_dispatch_is_withdrawn_and_its_text_kept(store, order):
    story = padang(deaths=12, about={"id": "urn:wire:1"})
    notice = mention(None, "2026-03-11") | {"id": "urn:wire:1", "withdrawn": True, "text": ""}
    for record in [story, notice][::order]:
        store.add([record])
    assert store.count() == 0
    kept = [text for text in store.filtered_texts().items if text["text"] == story["text"]]
    assert [text["withdrawn"] for text in kept] == [True]
