import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_seismic.places import destination, distance_km


def test_paris_to_london():
    assert distance_km((48.857, 2.352), (51.507, -0.128)) == pytest.approx(344, abs=1)


def test_bearings_run_clockwise_from_north_and_cross_the_date_line():
    assert destination((0, 0), 0, 111.2) == pytest.approx((1, 0), abs=0.001)
    assert destination((0, 179.5), 90, 111.2) == pytest.approx((0, -179.5), abs=0.001)


@settings(derandomize=True, deadline=None)
@given(st.floats(-89, 89), st.floats(-180, 180), st.floats(0, 360), st.floats(0, 5000))
def test_a_destination_is_as_far_as_asked(lat, lon, bearing, km):
    end = destination((lat, lon), bearing, km)
    assert distance_km((lat, lon), end) == pytest.approx(km, abs=0.01)
    assert -180 <= end[1] <= 180
