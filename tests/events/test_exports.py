import csv
import io
import json

import pytest

from spacy_seismic.events import Filter, Store, export
from spacy_seismic.scenario import Scenario, Slot
from tests.events.records import padang, report

TITLE = '=HYPERLINK("x") <b>&\x0b;+1'


@pytest.fixture
def filled(store):
    time = {"value": "06:15", "utc": "2026-03-09T23:15:00Z"}
    hundreds = {"value": None, "order": 100, "bound": "vague", "text": "des centaines"}
    store.add(
        [
            padang(time=time, depth_km=31.5, deaths=0, injured=hundreds, about={"title": TITLE}),
            report("Rieti", "2026-05-04", date="2026-05-04"),
            report(None, None, magnitude=4.0),
        ]
    )
    return store


def exported(store, format, *where):
    return b"".join(export(store, format, *where))


def test_csv_tells_zero_from_vague_from_unknown_and_holds_no_formula(filled):
    first, *others = csv.DictReader(io.StringIO(exported(filled, "csv").decode("utf-8-sig")))
    assert [first[key] for key in ("deaths", "injured", "missing")] == ["0", "100", ""]
    assert first["injured_bound"] == "vague"
    assert (first["title"], first["lat"]) == ("'=HYPERLINK(\"x\") <b>& ;'+1", "-0.95")
    assert len(others) == 2


def test_jsonl_takes_filters_and_names_each_value_s_document(filled):
    row = json.loads(exported(filled, "jsonl", Filter(country="ID")))
    assert row["slots"]["deaths"]["text_id"] == row["documents"][0]["text_id"]


def test_geojson_keeps_unlocated_events(filled):
    geometries = [f["geometry"] for f in json.loads(exported(filled, "geojson"))["features"]]
    assert [g and g["coordinates"] for g in geometries] == [[100.35, -0.95], [12.86, 42.4], None]


def test_quakeml_is_valid_and_obspy_reads_it_back(filled):
    import obspy
    from obspy.io.quakeml.core import _validate

    data = exported(filled, "quakeml")
    assert _validate(io.BytesIO(data))
    timed, untimed, unlocated = obspy.read_events(io.BytesIO(data))
    origin = timed.preferred_origin()
    assert (str(origin.time), origin.depth) == ("2026-03-09T23:15:00.000000Z", 31500)
    assert (origin.evaluation_mode, timed.preferred_magnitude().mag) == ("automatic", 6.8)
    assert untimed.preferred_origin().time_errors.uncertainty == 12 * 3600
    assert unlocated.origins == []


def test_an_empty_store(store):
    assert json.loads(exported(store, "geojson"))["features"] == []
    assert exported(store, "csv").count(b"\n") == 1


def test_another_scenario_with_lists_and_several_events_a_text():
    slots = {"id": Slot("text", "ID"), "person": Slot("text", "PERSON", many=True)}
    events = [{"id": {"value": n}, "person": [{"value": "A"}, {"value": n}]} for n in ("x", "y")]
    with Store(None, Scenario("management", slots)) as store:
        store.add([report(about={"events": events})])
        rows = list(csv.DictReader(io.StringIO(exported(store, "csv").decode("utf-8-sig"))))
        assert sorted(row["id"] for row in rows) == ["x", "y"]
        assert {frozenset(row["person"].split("; ")) for row in rows} == {
            frozenset("Ax"),
            frozenset("Ay"),
        }
        assert all(row["event_id"].startswith("ev") for row in rows)
        with pytest.raises(ValueError, match="csv, jsonl, geojson"):
            export(store, "quakeml")
