"""What `seismic monitor` is asked to poll."""

from pathlib import Path

from spacy_seismic.cli.console import Problems, say
from spacy_seismic.events import Store
from spacy_seismic.extraction import Extractor
from spacy_seismic.monitor import LIVE_SOURCES, SAMPLE, Source, lists_sources, read_sources


def named_sources(
    catalogues: list[str], addresses: list[str], lists: list[Path], problems: Problems
) -> list[Source]:
    """A sources file may also stand in the place of a source."""
    found = [Source(address, "catalog") for address in catalogues]
    for address in addresses:
        if lists_sources(address):
            lists = [*lists, Path(address)]
        else:
            found.append(Source(address))
    for path in lists:
        found += problems.sift(read_sources(path))
    return found


def live_sources(extractor: Extractor) -> list[Source]:
    """Without the searches in languages that are not installed."""
    listed = [entry for entry in read_sources(LIVE_SOURCES) if isinstance(entry, Source)]
    return [source for source in listed if source.lang in (None, *extractor.folders)]


def sample_sources(store: Store) -> list[Source]:
    store.mark_as_sample()
    store.alerts_since = "1970-01-01"  # so that it shows some, whatever the date
    say("No source given: this is the bundled sample, whose quakes and papers are all invented.")
    return list(SAMPLE)
