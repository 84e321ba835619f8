import pytest

from spacy_seismic.paths import ASSETS
from spacy_seismic.scenario import Scenario


def scenario_of(name="floods", **slots):
    return Scenario.from_dict({"name": name, "slots": slots})


def test_the_earthquake_scenario_declares_its_roles():
    quakes = Scenario.read(ASSETS / "seismic" / "scenario.yml")
    roles = quakes.site, quakes.toll, quakes.size, quakes.depth
    assert roles == ("location", "deaths", "magnitude", "depth_km")
    assert quakes.earthquakes
    assert Scenario.from_dict(quakes.to_dict()) == quakes


def test_roles_that_are_not_declared_follow_from_names_and_types():
    count, place = {"type": "count"}, {"type": "place"}
    floods = scenario_of(origin=place, crash_site=place, hurt=count, people_killed=count)
    assert (floods.site, floods.toll, floods.size) == ("crash_site", "people_killed", None)
    assert scenario_of(towns=place | {"many": True}, river=place).site == "river"
    assert not floods.earthquakes
    assert scenario_of("seismic", deaths=count).earthquakes


def test_a_declared_role_outranks_a_name():
    floods = scenario_of(deaths={"type": "count"}, drowned={"type": "count", "role": "toll"})
    assert floods.toll == "drowned"
    assert floods.slots["deaths"].role is None


def test_a_role_needs_a_slot_of_its_type():
    with pytest.raises(ValueError, match="toll for a count"):
        scenario_of(river={"type": "place", "role": "toll"})
