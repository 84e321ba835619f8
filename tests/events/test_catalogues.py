import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_seismic.collect import Stream
from spacy_seismic.document import InputError
from spacy_seismic.events import Filter, Quake, cluster, read_catalogue
from spacy_seismic.events.instants import seconds
from tests.events.records import only_event, padang, report

MAIN = Quake("q1", seconds("2026-03-09T23:15:20"), -1.2, 99.9, 31.5, 6.9, "mww", "Off Sumatra")
USGS = """time,latitude,longitude,depth,mag,magType,id,place,type
2026-03-09T23:15:20.000Z,-1.2,99.9,31.5,6.9,mww,q1,"Off Sumatra",earthquake
2026-03-09T23:50:00.000Z,35.0,-117.6,0,1.5,ml,q2,Nevada,quarry blast
"""
FDSN = """#EventID | Time | Latitude | Longitude | Depth/km|MagType|Magnitude|EventLocationName
q1|2026-03-09T23:15:20|-1.2|99.9|31.5|mww|6.9|Off Sumatra
"""
EMSC = """Date;Time UTC;Latitude;Longitude;Depth;Magnitude Type;Magnitude;Region Name;Eqid;
2026-03-09;23:15:20;-1.2;99.9;31.5;mww;6.9;Off Sumatra;q1;
"""
SPREADSHEET = """My quakes

TIME;Latitude;Longitude;Depth;Mag;MagType;ID;Place
9 March 2026 23:15:20;-1,2;99,9;31,5;6,9;mww;q1;Off Sumatra
;;;;;;;
"""
FEATURE = {
    "id": "q1",
    "properties": {"mag": 6.9, "magType": "mww", "place": "Off Sumatra", "time": MAIN.time * 1000},
    "geometry": {"type": "Point", "coordinates": [99.9, -1.2, 31.5]},
}
QUAKEML = """<q:quakeml xmlns:q="http://quakeml.org/xmlns/quakeml/1.2"
 xmlns="http://quakeml.org/xmlns/bed/1.2"><eventParameters publicID="smi:a/b">
<event publicID="smi:agency.example/query?eventId=q1">
<description><text>Off Sumatra</text></description>
<preferredOriginID>smi:a/2</preferredOriginID>
<origin publicID="smi:a/1"><latitude><value>0</value></latitude></origin>
<origin publicID="smi:a/2"><time><value>2026-03-09T23:15:20Z</value></time>
<latitude><value>-1.2</value></latitude><longitude><value>99.9</value></longitude>
<depth><value>31500</value></depth></origin>
<magnitude publicID="smi:a/3"><mag><value>6.9</value></mag><type>mww</type></magnitude>
</event></eventParameters></q:quakeml>"""
FORMATS = [USGS, FDSN, EMSC, SPREADSHEET, json.dumps({"features": [FEATURE]}), QUAKEML]


def read(data):
    return list(read_catalogue(Stream("quakes", data)))


@pytest.mark.parametrize("text", [*FORMATS, QUAKEML.replace("31500", "31.5")])
def test_every_format_gives_the_same_quake(text):
    for data in (text.encode(), text.encode("utf-16"), gzip.compress(text.encode("utf-8-sig"))):
        assert read(data) == [MAIN]


@pytest.mark.parametrize("written", ["778444.0", "778\u00a0444", "778,444"])
def test_an_id_that_a_spreadsheet_took_for_a_number(written):
    assert read(EMSC.replace("q1", written).encode())[0].id == "778444"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (USGS.replace("-1.2", "-91"), 'quakes:2: lat "-91"'),
        (USGS.replace("2026-03-09T23:15:20.000Z", "09/03/2026 23:15"), "day or month first"),
        (USGS.replace("2026-03-09T23:15:20.000Z", "15:20.0"), "quakes:2"),
        ("id,place\n1,Lima", "not a catalogue"),
        ('{"items": []}', "not a catalogue"),
        ("<html></html>", "not a catalogue"),
        (QUAKEML[:300], "not valid XML"),
        ('<!DOCTYPE q [<!ENTITY a "b">]>' + QUAKEML, "entities"),
    ],
)
def test_faults_are_named(text, cause):
    (error,) = read(text.encode())
    assert cause in str(error)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(FORMATS), st.integers(0, 700), st.integers(0, 9), st.text(max_size=6))
def test_damaged_files_give_quakes_or_errors(text, at, cut, extra):
    at %= len(text)
    damaged = text[:at] + extra + text[at + cut :]
    assert all(isinstance(entry, Quake | InputError) for entry in read(damaged.encode()))


def world(*quakes):
    """March 2026, from magnitude 4.5, far from the places of these tests."""
    start = seconds("2026-03-01")
    return [
        *(Quake(f"w{n}", start + n * 86400, -60, n * 12 - 179, 10, 4.5) for n in range(30)),
        *quakes,
    ]


def test_the_press_beside_the_instruments(store):
    store.add([padang(time={"value": "06:17", "utc": "2026-03-09T23:17:00Z"})])
    aftershock = MAIN._replace(id="q2", time=MAIN.time + 900, magnitude=5.9)
    store.add_catalogue("world", world(MAIN, aftershock))
    entry = only_event(store)["catalog"]
    gaps = [entry[key] for key in ("id", "distance_km", "minutes_off", "magnitude_off")]
    assert gaps == ["q1", 57, 2, -0.1]
    assert (len(store.reports_on("q1")), store.reports_on("q2")) == (1, [])
    store.add_catalogue("world", world(MAIN._replace(magnitude=6.8)))
    assert only_event(store)["catalog"]["magnitude_off"] == 0


@pytest.mark.parametrize(
    ("day", "magnitude", "status"),
    [("2026-03-10", 6.8, "missing"), ("2026-03-10", 4.6, None), ("2026-04-10", 6.8, None)],
)
def test_missing_only_if_the_catalogue_should_have_it(store, day, magnitude, status):
    store.add_catalogue("world", world())
    store.add([padang(day, date=day, magnitude=magnitude)])
    assert only_event(store)["catalog_status"] == status
    assert store.count(Filter(catalog_status="missing")) == bool(status)


def test_a_misread_day_is_linked_by_the_day_of_publication(store):
    store.add_catalogue("world", world(MAIN))
    store.add([padang(date="2026-03-03")])
    assert only_event(store)["catalog"]["id"] == "q1"


def test_two_like_entries_give_neither_a_link_nor_a_flag(store):
    store.add_catalogue("world", world(MAIN, MAIN._replace(id="q2", time=MAIN.time + 7200)))
    store.add([padang()])
    assert only_event(store)["catalog_status"] is None


def test_another_agency_s_quake_under_the_same_id_replaces_nothing(store):
    store.add([padang()])
    store.add_catalogue("first", [MAIN])
    store.add_catalogue("second", [MAIN._replace(time=0.0, lat=50.0)])
    assert only_event(store)["catalog"]["lat"] == MAIN.lat


def test_a_regional_catalogue_lacks_nothing_abroad(store):
    store.add_catalogue("italy", [quake._replace(lat=42, lon=13) for quake in world()])
    store.add([padang()])
    assert only_event(store)["catalog_status"] is None


def test_the_first_catalogue_names_a_quake_that_two_list():
    twin = MAIN._replace(id="a-twin", time=MAIN.time + 3, magnitude=6.8)
    records = [padang(), report("Padang", "2026-03-13", deaths=140), report("Rieti")]
    linked = cluster(records, {"first": [MAIN], "second": [twin]})
    assert [record.get("catalog_id") for record in linked] == ["q1", "q1", None]


@pytest.mark.parametrize(
    ("stamps", "time"),
    [
        ({"time": MAIN.time}, MAIN.time),
        ({"time": str(int(MAIN.time))}, MAIN.time),
        ({"time": "1601010112000"}, 1601010112),
        ({"time": 86_400_000, "updated": MAIN.time * 1000}, seconds("1970-01-02")),
        ({"time": seconds("1971-02-09") * 1000}, seconds("1971-02-09")),
    ],
)
def test_unix_seconds_are_told_from_milliseconds(stamps, time):
    (quake,) = read(json.dumps({"features": [FEATURE | {"properties": stamps}]}).encode())
    assert quake.time == time


@pytest.mark.parametrize("kind", ["quarry_blast", "quarry", "explosion"])
def test_a_blast_in_quakeml_is_left_out_however_it_is_spelt(kind):
    assert (
        read(QUAKEML.replace("<description>", f"<type>{kind}</type><description>").encode()) == []
    )


def test_empty_fields_are_unknown_and_not_zero():
    (quake,) = read(FDSN.replace("31.5|mww|6.9|Off Sumatra", "|||").encode())
    assert quake == Quake("q1", MAIN.time, -1.2, 99.9, None, None, None, None)
