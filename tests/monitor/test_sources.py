from types import SimpleNamespace

import pytest

from spacy_seismic.cli.monitor_sources import live_sources
from spacy_seismic.monitor import LIVE_SOURCES, Source, read_sources


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_a_sources_file(tmp_path, encoding, newline):
    (tmp_path / "boîte aux lettres").mkdir()
    lines = [
        "# feeds",
        "",
        "  https://paper.example/rss?q=a,b#top   # a remark",
        'Catalogue: "https://agency.example/q.csv"\tEvery 1,5 hours',
        "boîte aux lettres every 30s",
        "paper.example/rss",
        "https://paper.example/a https://paper.example/b",
    ]
    path = tmp_path / "sources.txt"
    path.write_text("\n".join(lines), encoding, newline=newline)
    *sources, bare, two = read_sources(path)
    assert sources == [
        Source("https://paper.example/rss?q=a,b#top"),
        Source("https://agency.example/q.csv", "catalog", 5400),
        Source(str(tmp_path / "boîte aux lettres"), every=30),
    ]
    assert (bare.place, two.place) == (f"{path}:6", f"{path}:7")


def test_the_bundled_list_reads_without_fault():
    sources = list(read_sources(LIVE_SOURCES))
    assert [source.kind for source in sources].count("catalog") == 2
    assert [source.lang for source in sources if source.lang] == [
        "fr",
        "en",
        "es",
        "tr",
        "id",
        "it",
    ]
    assert not any("google" in source.address for source in sources)


def test_live_searches_only_in_the_languages_that_are_installed():
    polled = live_sources(SimpleNamespace(folders={"fr": None, "it": None}))
    assert [source.lang for source in polled if source.lang] == ["fr", "it"]
    assert any(source.kind == "catalog" for source in polled)
