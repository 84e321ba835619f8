from spacy_seismic.collect.http.fetch import Fetcher
from spacy_seismic.events import Store
from spacy_seismic.extraction import Extractor
from spacy_seismic.monitor import Monitor, Source
from tests.monitor.test_polling import LEAD, feed


def test_only_promising_pages_are_fetched(site, tmp_path, faults):
    items = [
        ("Plane crashes in Nepal", "/plane"),
        ("Coffee prices ease", "/coffee"),
        (LEAD, "/quake"),
    ]
    site.pages = {"/feed": feed(*items)}
    extractor = Extractor("aviation")
    with Store(tmp_path / "events.db", extractor.scenario) as store:
        sources = [Source(f"{site.url}/feed")]
        Monitor(store, extractor, sources, faults.append, fetcher=Fetcher(pause=0)).once()
    assert [path for path, _ in site.asked] == ["/feed", "/robots.txt", "/plane"]
