import shutil
import threading

import pytest

from spacy_seismic.events import Store, read_catalogue
from spacy_seismic.web.dashboard import create_dashboard
from spacy_seismic.web.local import listen
from tests.web.news import CATALOGUE, news


@pytest.fixture
def empty_store(tmp_path):
    with Store(tmp_path / "events.db") as store:
        store.alerts_since = "2000-01-01"
        yield store


@pytest.fixture
def store(empty_store, tmp_path):
    (catalogue := tmp_path / "catalogue.csv").write_text(CATALOGUE)
    empty_store.add_catalogue("list", list(read_catalogue(catalogue)))
    empty_store.add(news())
    return empty_store


@pytest.fixture
def client(store):
    return create_dashboard(store.name).test_client()


@pytest.fixture
def served():
    """Serves an app on a loopback port until the test ends, and gives its address."""
    running = []

    def start(app):
        server, address = listen(app, "127.0.0.1", 0)
        running.append((server, threading.Thread(target=server.run, daemon=True)))
        running[-1][1].start()
        return address

    yield start
    for server, thread in running:
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(lambda server=server: server.asyncore.close_all(server._map))
        thread.join(5)


@pytest.fixture
def address(store, served):
    return served(create_dashboard(store.name))


def pytest_collection_modifyitems(items):
    """On a busy machine, a key press can come before the page is ready for it."""
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture(scope="session")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    if not (path := next(found, None)):
        pytest.skip("no Chromium on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    """A page whose clock can be wound on. An error in a script fails the test."""
    context = browser.new_context(viewport={"width": 1440, "height": 900})
    context.set_default_timeout(30_000)
    context.clock.install()
    errors = []
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
    yield context.new_page()
    context.close()
    assert not errors
