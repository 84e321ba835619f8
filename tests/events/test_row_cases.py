"""Each case takes texts, feeds and catalogues into a new store, and names the rows that result."""

import json
from itertools import permutations
from pathlib import Path

import pytest

from spacy_seismic.extraction.parallel import extractor
from spacy_seismic.monitor import Monitor, Source, files

FOLDER = Path(__file__).parent.parent / "cases"
CASES = [json.loads(line) for line in (FOLDER / "rows.jsonl").read_text("utf-8").splitlines()]


def saved(given, name, folder):
    """Under the same name at every step, as a feed would be."""
    if isinstance(given, str):
        path = folder / (name + Path(given).suffix)
        path.write_bytes((FOLDER / "files" / given).read_bytes())
    else:
        path = folder / f"{name}.jsonl"
        path.write_text("".join(json.dumps(document) + "\n" for document in given))
    return Source(str(path), name)


def cells(row):
    found = {name: fill.get("value") for name, fill in row["slots"].items() if "value" in fill}
    found["deaths_bound"] = row["slots"].get("deaths", {}).get("bound")
    found |= {f"catalog_{name}": value for name, value in (row["catalog"] or {}).items()}
    return found | {name: value for name, value in row.items() if value is not None}


def fits(row, wanted):
    accepted = {name: each if isinstance(each, list) else [each] for name, each in wanted.items()}
    return all(row.get(name) in values for name, values in accepted.items())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_rows(case, store, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "QUIET_SECONDS", 0.0)
    for step in case["steps"]:
        sources = [saved(given, name, tmp_path) for name, given in step.items()]
        Monitor(store, extractor("seismic"), sources, print, follow=False).once()
    rows, wanted = list(map(cells, store.all_events())), case["rows"]
    shown = [{name: row.get(name) for each in wanted for name in each} for row in rows]
    assert len(rows) == len(wanted), shown
    assert any(all(map(fits, order, wanted)) for order in permutations(rows)), shown
