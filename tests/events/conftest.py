import pytest

from spacy_seismic.events import Store


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "events.db") as opened:
        yield opened
