import pytest

from spacy_seismic.document import InputError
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


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"slots:\n  maker: {type: text}", "needs `name`"),
        (b"name: x", "needs `slots`"),
        (
            b"name: x\nslots:\n  maker: {many: non}",
            "`many` of the slot maker must be true or false",
        ),
        (b"name: x\nslots:\n  maker: {tpye: text}", "unknown key `tpye`"),
        (b"name: x\nslots:\n  maker: text", "the slot maker must be lines of `key: value`"),
        (b"name: x\nslots: [maker]", "`slots` of the scenario must be lines"),
        (b"name: x\nslots:\n  no: {}", "put it in quotation marks"),
        (b"name: x\nslots:\n\tmaker: {}", "yml:3: not valid YAML"),
        (b"name: s\xe9isme", "UTF-8"),
        (b"- name", "the scenario must be lines"),
        pytest.param(b"name: " + b"[" * 5000, "nested too deeply|nesting depth", id="deep"),
    ],
)
def test_a_bad_file_gets_a_message_that_names_the_fault(tmp_path, content, message):
    (tmp_path / "scenario.yml").write_bytes(content)
    with pytest.raises(InputError, match=message):
        Scenario.read(tmp_path / "scenario.yml")
