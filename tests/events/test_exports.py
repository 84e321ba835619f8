import csv
import io
import json
from datetime import date

import pytest
from pyarrow import parquet

from spacy_seismic.events import Filter, Store, export, read_catalogue
from spacy_seismic.scenario import Scenario, Slot
from tests.events.records import padang, report
from tests.web.news import CATALOGUE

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


def table(store, **options):
    data = b"".join(export(store, "csv", **options))
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


@pytest.fixture
def linked(store, tmp_path):
    (path := tmp_path / "catalogue.csv").write_text(CATALOGUE)
    store.add_catalogue("list", list(read_catalogue(path)))
    part = {"value": 90, "place": {"value": "Pariaman"}}
    slots = {
        "deaths": {"value": 1200, "bound": "at_least", "parts": [part]},
        "homeless": {"value": 200, "low": 200, "high": 300, "unit": "families"},
        "loss": {"value": 8.6e9, "currency": "USD"},
    }
    store.add([padang(deaths=5), padang("2026-03-12", **slots)])
    store.add([report("Van", "2026-03-01", date="2026-03-01", deaths=30)])
    return store


def test_csv_has_the_row_s_values_and_each_count_s_details(linked):
    row, other = table(linked, sort="deaths")
    expected = {
        "magnitude": "6.9",
        "press_magnitude": "6.8",
        "catalog_depth_km": "30",
        "deaths": "1200",
        "deaths_bound": "at_least",
        "deaths_shares": "Pariaman: 90",
        "homeless_high": "300",
        "homeless_unit": "families",
        "loss": "8600000000",
        "loss_currency": "USD",
    }
    assert expected.items() <= row.items()
    assert other["doubtful"] == "true" and "no magnitude" in other["doubts"]
    with pytest.raises(ValueError, match="cannot sort"):
        export(linked, "csv", sort="dead")


def test_claims_keep_every_stated_value(linked):
    claims = table(linked, claims=True, where=Filter(country="ID"))
    deaths = [(c["number"], c["share_of"], c["preferred"]) for c in claims if c["slot"] == "deaths"]
    assert deaths == [("5", "", "false"), ("1200", "", "true"), ("90", "Pariaman", "false")]


@pytest.mark.parametrize("claims", [False, True])
def test_parquet_has_the_csv_s_columns_and_rows(linked, claims):
    read = parquet.read_table(io.BytesIO(b"".join(export(linked, "parquet", claims=claims))))
    rows = table(linked, claims=claims)
    assert (read.column_names, len(read)) == (list(rows[0]), len(rows))
    assert read["day"][0].as_py() == date(2026, 3, 1)
    assert 1200 in read["number" if claims else "deaths"].to_pylist()


def test_quakeml_has_the_row_s_values_and_bounds(linked):
    import obspy

    (event,) = obspy.read_events(io.BytesIO(exported(linked, "quakeml", Filter(country="ID"))))
    origin, magnitude = event.preferred_origin(), event.preferred_magnitude()
    assert (origin.depth, origin.longitude) == (30000, 100.0)
    assert (magnitude.mag, magnitude.magnitude_type) == (6.9, "mww")
    remarks = {comment.text for comment in event.comments}
    assert {"deaths: at least 1200", "homeless: 200 to 300 families"} <= remarks
