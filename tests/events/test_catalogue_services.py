"""Catalogues as each agency writes and revises them."""

import json
from pathlib import Path

import pytest

from spacy_seismic.collect import Stream
from spacy_seismic.events import Quake, read_catalogue
from spacy_seismic.events.instants import seconds
from spacy_seismic.events.quakes.catalogue_files import read_listing
from spacy_seismic.events.store.catalogues import Catalogue
from tests.collect.test_saved_files import workbook
from tests.events.test_catalogues import MAIN, QUAKEML, world

FILES = Path(__file__).parent.parent / "cases" / "files"
ALWAYS = (0, 4e9)


def read(text, **options):
    data = text if isinstance(text, bytes) else text.encode()
    return list(read_catalogue(Stream("quakes", data), **options))


@pytest.fixture
def catalogue(store):
    return Catalogue(store.db)


def add_files(catalogue, *names):
    for name in names:
        listing = read_listing(FILES / name)
        catalogue.add(name, listing.quakes, listing.removals)


def ids(catalogue):
    return [quake.id for quake in catalogue.between(*ALWAYS)]


@pytest.mark.parametrize(
    ("name", "quake_id", "time", "values"),
    [
        (
            "geonet.geojson",
            "2026p100000",
            "10:00:00.12",
            (-41.3, 174.8, 22, 5.6, None, "5 km south of Wellington"),
        ),
        ("emsc.json", "20260304_0000001", "05:21:13", (38.36, 20.47, 10, 5.1, "mw", "GREECE")),
        ("ign.csv", "es2026aaaaa", "03:04:05", (37.12, -3.65, 10, 4.2, "mbLg", "SW GRANADA.GR")),
        (
            "fdsn-scedc.txt",
            "41000001",
            "01:53:03.65",
            (33.7, -116.81, 15.4, 4.1, "l", "near Hemet, CA"),
        ),
    ],
)
def test_each_agency_s_layout(name, quake_id, time, values, caplog):
    expected = Quake(quake_id, seconds(f"2026-03-04T{time}"), *values)
    assert (list(read_catalogue(FILES / name)), caplog.messages) == ([expected], [])


def test_geonet_s_table_and_a_workbook():
    header = "publicid,eventtype,origintime,longitude,latitude,magnitude,depth,magnitudetype"
    row = "q1,earthquake,2026-03-09T23:15:20.000Z,99.9,-1.2,6.9,31.5,mww"
    for content in (f"{header}\n{row}", workbook([header.split(","), row.split(",")])):
        assert read(content) == [MAIN._replace(place=None)]


def test_what_is_no_earthquake_is_left_out():
    assert list(read_catalogue(FILES / "fdsn-types.txt")) == []
    kinds = ["qb", "km", "not existing", "eq", "ke", "induced or triggered event", "ML", ""]
    rows = "".join(f"2026-03-04T01:00:00,1,1,{kind}\n" for kind in kinds)
    assert len(read(f"time,lat,lon,type\n{rows}")) == 5


def test_a_quakeml_depth_is_metres_unless_the_file_shows_otherwise():
    [quake] = read_catalogue(FILES / "usgs-feed.quakeml")
    assert (quake.id, quake.depth_km) == ("us7000abcd", 0.08)
    event = QUAKEML[QUAKEML.index("<event ") : QUAKEML.index("</eventP")]
    for depths, km in {(80,): [0.08], (80, 9000): [0.08, 9], (29, 600): [29, 600]}.items():
        events = "".join(event.replace("31500", str(depth)) for depth in depths)
        assert [quake.depth_km for quake in read(QUAKEML.replace(event, events))] == km


def test_a_column_that_is_not_read_is_named(caplog):
    [quake] = read("time,lat,lon,Size\n2026-03-04T01:00:00,1,1,5.2")
    assert quake.magnitude is None
    assert "no magnitude is read. If it is in size" in caplog.text
    [quake] = read("time,lat,lon,MD,ML,Mw\n2026-03-04T01:00:00,1,1,-.-,5.2,-.-")
    assert (quake.magnitude, quake.scale) == (5.2, "ml")


def test_units_and_control_characters_in_cells():
    [quake] = read("time,lat,lon,depth,place\n2026-03-04T01:00:00,1.5°,1,10 km,Lima\0")
    assert (quake.lat, quake.depth_km, quake.place) == (1.5, 10, "Lima")


def test_the_order_of_a_date():
    table = "date,time,lat,lon\n03/04/2026,10:00,1,1\n"
    assert read(table + "19/03/2026,10:00,1,1")[0].time == seconds("2026-04-03T10:00")
    assert read(table, day_first=False)[0].time == seconds("2026-03-04T10:00")
    assert "--day-first" in read(table)[0].cause


def test_row_numbers_are_not_ids():
    table = "id,time,lat,lon\n1,2026-03-04T01:00:00,1,1\n2,2026-03-04T01:00:00,9,9"
    assert [quake.id for quake in read(table)] == ["2026-03-04T01:00:00Z", "2026-03-04T01:00:00Z-2"]
    point = {"coordinates": [1, 1]}
    feature = {"id": 0, "geometry": point, "properties": {"id": "q1", "time": 1773076505000}}
    assert read(json.dumps({"features": [feature]}))[0].id == "q1"


def test_a_changed_id_is_followed_and_an_older_list_does_not_undo_that(catalogue):
    add_files(catalogue, "usgs-id-1.geojson", "usgs-id-2.geojson", "usgs-id-1.geojson")
    assert ids(catalogue) == ["us7000abcd"]
    assert catalogue.find("at00t1abcd") == catalogue.find("us7000abcd")
    assert (catalogue.find("at00t1abcd").magnitude, catalogue.find("other")) == (5.6, None)


def test_an_entry_that_is_retyped_or_deleted_is_gone(catalogue):
    add_files(catalogue, "usgs-id-1.geojson", "usgs-retyped.geojson")
    assert (ids(catalogue), catalogue.find("at00t1abcd")) == ([], None)
    catalogue.add("usgs", [MAIN])
    deleted = {"id": "q1", "geometry": None, "properties": {"status": "deleted"}}
    listing = read_listing(Stream("usgs", json.dumps({"features": [deleted]}).encode()))
    assert catalogue.add("usgs", [], listing.removals) == (MAIN.time, MAIN.time)
    assert ids(catalogue) == []


def test_a_feed_deletes_by_leaving_out_but_not_what_has_aged_or_fallen_under_its_cut(catalogue):
    catalogue.add("feed", world(MAIN), whole=True)
    later = [quake for quake in world() if quake.id not in ("w0", "w9")]
    catalogue.add("feed", later, whole=True)
    assert set(ids(catalogue)) == {quake.id for quake in world()}
    assert catalogue.add("feed", later, whole=True) is None


def test_a_quake_that_two_catalogues_list_stands_once(catalogue):
    twin = MAIN._replace(id="twin", time=MAIN.time - 4, lat=-1.4, magnitude=7.0)
    others = [twin._replace(id="far", lat=40), twin._replace(id="next", time=MAIN.time + 15)]
    catalogue.register("first")
    catalogue.add("second", [twin, *others])
    catalogue.add("first", [MAIN])
    assert ids(catalogue) == ["far", "q1", "next"]
    assert catalogue.find("twin").id == "q1"
    assert [quake.id for quake in catalogue.near(-1, 100, 100, 6)] == ["q1", "next"]


def test_a_selective_list_covers_nothing(catalogue):
    add_files(catalogue, "usgs-significant.csv")
    assert catalogue.cut(MAIN.time, MAIN.time, 61, -150) is None
    catalogue.add("world", world())
    assert catalogue.cut(MAIN.time, MAIN.time, 61, -150) == 4.5
