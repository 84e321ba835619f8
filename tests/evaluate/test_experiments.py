import json

import numpy as np
import pytest

from experiments import clustering, extraction, muc4
from experiments.doc_tables import rewrite
from experiments.news import News
from experiments.timex import calendar_days
from spacy_seismic.tally import Tally

MUC_KEY = """\
0.  MESSAGE: ID                    M-1
1.  MESSAGE: TEMPLATE              1
3.  INCIDENT: LOCATION             (PERU: ICA (CITY)) / (PERU: PISCO (CITY))
4.  INCIDENT: TYPE                 BOMBING
9.  PERP: INDIVIDUAL ID            ? "REBELS"
19. HUM TGT: DESCRIPTION           "GUARDS" / "WATCHMEN"
                                   "DRIVER"
23. HUM TGT: EFFECT OF INCIDENT    DEATH: "GUARDS" / "WATCHMEN"

0.  MESSAGE: ID                    M-1
1.  MESSAGE: TEMPLATE              2 (OPTIONAL)
4.  INCIDENT: TYPE                 ARSON
"""
MUC_RESPONSE = """\
0.  MESSAGE: ID                    M-1
1.  MESSAGE: TEMPLATE              1
3.  INCIDENT: LOCATION             PERU
4.  INCIDENT: TYPE                 ATTACK
9.  PERP: INDIVIDUAL ID            -
19. HUM TGT: DESCRIPTION           "THE TWO WATCHMEN"
23. HUM TGT: EFFECT OF INCIDENT    DEATH: "COOKS"
"""


@pytest.mark.parametrize(
    ("victims", "tally"),
    [("WATCHMEN", Tally(correct=1, partial=3, missing=1)), ("COOKS", Tally(missing=5, spurious=4))],
)
def test_muc4_templates_pair_only_through_a_participant(tmp_path, victims, tally):
    (tmp_path / "key").write_text(MUC_KEY)
    (tmp_path / "response").write_text(MUC_RESPONSE.replace("WATCHMEN", victims))
    assert muc4.score(tmp_path / "key", tmp_path / "response") == tally


def test_only_the_table_between_its_markers_is_rewritten(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("Before\n<!-- t -->\nold\n<!-- /t -->\nAfter\n")
    rewrite(page, "t", [["", "F"], ["a", 12.34]])
    table = "|  | F |\n| --- | ---: |\n| a | 12.3 |"
    assert page.read_text() == f"Before\n<!-- t -->\n{table}\n<!-- /t -->\nAfter\n"


def test_markov_clustering_cuts_a_weak_bridge():
    similarities = np.kron(np.eye(2), np.ones((3, 3)))
    similarities[2, 3] = similarities[3, 2] = 0.3
    assert clustering.markov_clusters(similarities, 0.1) == [0, 0, 0, 1, 1, 1]


def test_variants_run_on_a_folder_and_leave_the_pipeline_as_it_was(
    tmp_path, extractor, key, record
):
    folder = tmp_path / "en"
    (folder / "pages").mkdir(parents=True)
    (folder / "pages" / "a.html").write_text(f"<html><body><p>{record['text']}</p></body></html>")
    document = {name: record[name] for name in ("id", "lang", "text", "published")}
    spans = {"id": "a", "sentences": [[0, len(record["text"]), "background"]]}
    for name, line in (("docs", document), ("keys", key), ("spans", spans)):
        (folder / f"{name}.jsonl").write_text(json.dumps(line))
    news = News(folder, extractor)
    by_position = {row[0]: row[2] for row in extraction.slots_by_reference([news])}
    assert by_position["crf"] > by_position["reference"]
    assert extraction.cleaning([news])[-1][2:4] == [100, 100]
    assert len(extraction.strategies([news])) > 4
    assert next(extractor.records(news.documents)) == record


def test_calendar_days(tmp_path, extractor):
    timexes = [
        {"start": 8, "end": 14, "type": "DATE", "value": "2031-03-03"},
        {"start": 24, "end": 28, "type": "DATE", "value": "2031-03-03"},
        {"start": 0, "end": 2, "type": "DATE", "value": "2031"},
    ]
    entry = {"id": "a", "published": "2031-03-04", "text": "It fell Monday, and was then gone."}
    (tmp_path / "en_own.jsonl").write_text(json.dumps(entry | {"timexes": timexes}))
    assert calendar_days(tmp_path, extractor)[1] == ["en_own, DATE", 2, 1, 1, 50]
