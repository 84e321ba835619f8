import json
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st


def figures(result):
    return json.loads(result.stdout)


def test_the_tables_and_the_errors(score, key, record):
    key["slots"]["deaths"] = [1100]
    result = score("--errors", keys=[key], records=[record])
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.startswith("a deaths incorrect [segmenter]: key 1100, got 12 from ")
    assert ["segmenter", "1", "deaths", "1"] in map(str.split, result.stdout.splitlines())


def test_clusters_and_links(score, key, record):
    keys = [key | {"id": name, "event": event} for name, event in ("ax", "bx", "cx", "dy")]
    records = [record | {"id": name, "cluster": 1, "catalog_id": "q"} for name in "abd"]
    links = [{"id": "a", "catalog_id": "q"}, {"id": "d", "catalog_id": None}]
    found = figures(
        score("--json", keys=keys, records=[*records, record | {"id": "c"}], links=links)
    )
    assert (found["clustering"]["f"], found["clustering"]["muc_links"]["f"]) == (33.3, 50.0)
    assert (found["links"]["p"], found["links"]["r"]) == (50.0, 100.0)


def test_two_runs(score, key, record):
    keys, records = ([entry | {"id": n} for n in range(12)] for entry in (key, record))
    worse = [r | {"events": [r["events"][0] | {"deaths": {"value": 1}}]} for r in records]
    compared = figures(score("--json", keys=keys, records=records, against=worse))["comparison"]
    assert compared["slots"]["p_value"] < 0.01
    assert compared["relevance"] == {"f": 100.0, "other_f": 100.0, "p_value": 1.0}


def test_two_labellings_agree_where_one_answer_satisfies_both(score):
    first = {"magnitude": [6, 6.1], "deaths": [3], "injured": [0, None], "missing": [2]}
    second = {"magnitude": [5.9, 6.1], "deaths": [4], "missing": "*", "homeless": [9, None]}
    keys, others = ([{"id": "a", "relevant": True, "slots": slots}] for slots in (first, second))
    for one, other in ((keys, others), (others, keys)):
        found = figures(score("--json", "--errors", keys=one, agreement=other))
        assert found["agreement"]["slots"]["f"] == 50.0
        assert [error["slot"] for error in found["errors"]] == ["deaths"]


def test_spans(score, key, record):
    entities = [[2, 15, "MAGNITUDE"], [88, 97, "MAGNITUDE"]]
    spans = [{"id": "a", "entities": entities, "sentences": [[0, 100, "main"]]}]
    found = figures(score("--json", keys=[key], records=[record], spans=spans))
    assert (found["entities"]["p"], found["entities"]["r"]) == (50.0, 50.0)
    assert found["by_segment"]["main"]["f"] == 100.0


def test_any_scenario_is_scored_without_its_pipeline(score):
    key = {"id": "a", "relevant": True, "slots": {"river": ["Loire"], "time": ["dawn"]}}
    record = {"id": "a", "relevant": True, "events": [{"river": {"value": "la Loire"}}]}
    result = score("--json", keys=[key], records=[record])
    assert (result.exit_code, figures(result)["slots"]["f"]) == (0, 66.7)
    assert "--scenario" in result.stderr


@pytest.mark.parametrize(
    ("file", "line", "message"),
    [
        ("keys", '{"id": "b", ', "not valid JSON"),
        ("keys", {"relevant": True}, '"id"'),
        ("keys", {"id": "b", "relevant": "yes"}, "true, false or null"),
        ("keys", {"id": "b", "relevant": True, "slots": {"deaths": 3}}, "list of right answers"),
        ("keys", {"id": "b", "relevant": True, "slots": {"deaths": ["3"]}}, "must be a number"),
        ("keys", {"id": "b", "relevant": True, "slots": {"time": ["6:28"]}}, "such as 06:28"),
        ("keys", {"id": "b", "relevant": True, "slots": {"date": ["2031-3-4"]}}, "a day such as"),
        ("keys", {"id": "b", "relevant": True, "slots": {"date": ["4 May 2031"]}}, "a day such"),
        ("keys", {"id": "b", "relevant": True, "slots": {"death": [3]}}, 'no slot "death"'),
        ("keys", {"id": "b", "relevant": True, "slots": {"epicentre": [120, 5]}}, "latitude"),
        ("keys", {"id": "b", "relevant": True}, "counts as filtered out"),
        ("records", {"id": "b", "text": "A quake."}, "seismic extract"),
        ("records", {"id": "b", "relevant": True, "events": [{"deaths": 3}]}, '"value"'),
        (
            "records",
            {"id": "b", "relevant": True, "relevance": "high"},
            '"relevance" must be a number',
        ),
    ],
)
def test_a_bad_line_is_named_and_the_rest_is_scored(score, key, record, file, line, message):
    files = {"keys": [key], "records": [record]}
    files[file].append(line)
    result = score("--json", "--no-stages", **files)
    assert any(s.startswith(f"{file}:2: ") and message in s for s in result.stderr.splitlines())
    assert (result.exit_code, figures(result)["by_slot"]["magnitude"]["f"]) == (1, 100.0)


def test_offsets_may_be_written_as_floats(score, key, record):
    events = [{"deaths": {"value": 2, "start": 2.0, "end": 11.0}}]
    result = score("--html", "r.html", keys=[key], records=[record | {"events": events}])
    assert (result.exit_code, ">magnitude</mark>" in Path("r.html").read_text("utf-8")) == (0, True)


def test_a_repeated_id_is_named(score, key, record):
    assert "records:2: replaces line 1" in score(keys=[key], records=[record, record]).stderr


def test_files_that_do_not_go_together_give_no_figure(score, key, record):
    swapped = score(keys=[record], records=[key])
    assert (swapped.stdout, "keys come first" in swapped.stderr) == ("", True)
    others = score(keys=[key], records=[record | {"id": n} for n in range(500)])
    assert (others.stdout, "no id in common" in others.stderr) == ("", True)


anything = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 9) | st.sampled_from(["", "*", "x", 0.5]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("value"), inner),
    max_leaves=4,
)
events = st.dictionaries(st.sampled_from(["date", "epicentre", "felt_in", "deaths"]), anything)


@settings(
    max_examples=60,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(answers=events, found=events)
def test_no_shape_of_slot_crashes(score, answers, found):
    keys = [{"id": "a", "relevant": True, "slots": answers}]
    records = [{"id": "a", "relevant": True, "events": [found]}]
    result = score("--no-stages", "--errors", keys=keys, records=records, agreement=keys)
    assert isinstance(result.exception, SystemExit | None)


def test_the_page_never_replaces_another_file(score, key, record):
    assert score("--html", "keys", keys=[key], records=[record]).exit_code == 2
    assert json.loads(Path("keys").read_text()) == key


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_page_marks_and_filters_errors_and_keeps_text_as_text(score, key, record):
    from playwright.sync_api import sync_playwright

    markup = " </script><b id=planted>Bold</b>"
    key["slots"] |= {"deaths": [1100], "injured": [40]}
    score("--html", "r.html", keys=[key], records=[record | {"text": record["text"] + markup}])
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(Path("r.html").resolve().as_uri())
        shown = page.locator("article:visible")
        assert (shown.count(), page.locator("svg").count()) == (2, 4)
        page.select_option("[name=stage]", "segmenter")
        assert "1,100" in shown.locator("mark[title=key]").inner_text()
        assert "12" in shown.locator("mark[title=answer]").inner_text()
        shown.locator("summary").click()
        shown.locator("details").get_by_text(markup).wait_for()
        page.select_option("[name=slot]", "injured")
        assert (shown.count(), page.locator("#planted").count()) == (0, 0)


def test_keys_for_the_impact_of_some_texts(score, record):
    event = record["events"][0] | {
        "loss": {"value": 3.14e8, "currency": "USD"},
        "buildings_destroyed": {"value": 200, "low": 200, "high": 300},
        "evacuated": {"value": 3000, "unit": "families"},
        "landslide": {"value": True},
    }
    slots = {"loss": [314000000], "buildings_destroyed": [200, 300], "evacuated": "*"}
    keys = [
        {"id": "a", "relevant": True, "slots": slots | {"fire": [True]}},
        {"id": "b", "relevant": True, "slots": {"landslide": [True]}},
    ]
    records = [record | {"id": name, "events": [event]} for name in "ac"]
    result = score("--json", keys=keys, records=[*records, record | {"id": "b"}])
    assert (result.exit_code, result.stderr, figures(result)["unkeyed"]) == (0, "", 1)
    by_slot = {slot: row["f"] for slot, row in figures(result)["by_slot"].items()}
    assert by_slot == {"buildings_destroyed": 100, "fire": 0, "landslide": 0, "loss": 100}


def test_the_table_and_the_list_count_the_same_errors(score, key, record):
    keys = [key, {"id": "b", "relevant": False}]
    records = [record | {"relevant": False, "events": []}, record | {"id": "b"}]
    found = figures(score("--json", "--html", "r.html", keys=keys, records=records))
    assert sum(found["stages"]["filter"].values()) == 7
    assert "filter (7)" in Path("r.html").read_text("utf-8")
