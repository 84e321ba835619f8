import pytest


def event(analyse, text):
    return analyse("en", text, "2021-01-13")._.event


@pytest.mark.parametrize(
    ("place", "clock", "utc"),
    [
        ("Davao", "8:00 a.m. PST", "2021-01-12T00:00:00Z"),
        ("Los Angeles", "8:00 a.m. PST", "2021-01-12T16:00:00Z"),
        ("Kashgar", "8:00 a.m. Beijing time", "2021-01-12T00:00:00Z"),
        ("Sylhet", "8:00 a.m. BST", None),
    ],
)
def test_the_instant(analyse, place, clock, utc):
    text = f"A magnitude 5.8 earthquake struck {place} at {clock} on Tuesday."
    assert event(analyse, text)["time"].get("utc") == utc


@pytest.mark.parametrize("town", ["Prague, Okla.,", "Lebanon, N.J.,"])
def test_a_state_binds_its_town(analyse, town):
    found = event(analyse, f"A magnitude 4.8 earthquake struck near {town} on Tuesday.")
    assert found["country"]["value"] == "US" and found["epicentre"]["value"][1] < -70


def test_a_dateline_is_not_the_location(analyse):
    found = event(analyse, "HONG KONG, Jan 13 (Reuters) - A 5.8-magnitude quake hit Padang today.")
    assert (found["location"]["value"], found["country"]["value"]) == ("Padang", "ID")


def test_an_offset_moves_the_epicentre(analyse):
    found = event(analyse, "A magnitude 6 quake struck 111 km south of Acapulco on Tuesday.")
    assert found["epicentre"]["value"][0] == pytest.approx(found["location"]["lat"] - 1, abs=0.01)


def test_an_unknown_village_is_placed_by_its_region(analyse):
    found = event(analyse, "A quake killed 12 in the village of Zhakowu, in Sichuan, on Tuesday.")
    villages = [found["location"], *found["location"].get("alternatives", [])]
    assert "Zhakowu" in [fill["value"] for fill in villages]
    assert found["location"]["country"] == "CN"
