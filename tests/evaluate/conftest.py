import json

import pytest
from typer.testing import CliRunner

from spacy_seismic.cli import app
from spacy_seismic.document import Document
from spacy_seismic.extraction import Extractor

TEXT = (
    "A magnitude 6.1 earthquake struck near Padang, Indonesia, on Monday, killing 12 people, "
    "officials said. Dozens of houses collapsed.\n\n"
    "In 2009, a magnitude 7.6 earthquake killed 1,100 people in the same region."
)


@pytest.fixture(scope="session")
def extractor():
    return Extractor()


@pytest.fixture(scope="session")
def record(extractor):
    return next(extractor.records([Document("a", TEXT, lang="en", published="2031-03-04")]))


@pytest.fixture
def key():
    slots = {"date": ["2031-03-03"], "location": ["Padang"], "country": ["ID"]}
    slots |= {"magnitude": [6.1], "deaths": [12], "damage": [True, None]}
    return {"id": "a", "relevant": True, "slots": slots}


@pytest.fixture
def score(tmp_path, monkeypatch):
    """Runs `seismic score` on files of these lines, each named after its argument."""
    monkeypatch.chdir(tmp_path)

    def run(*options, **files):
        arguments = []
        for name, lines in files.items():
            written = (line if isinstance(line, str) else json.dumps(line) for line in lines)
            (tmp_path / name).write_text("\n".join(written), "utf-8")
            arguments += [name] if name in ("keys", "records") else [f"--{name}", name]
        return CliRunner().invoke(app, ["score", *arguments, *options])

    return run
