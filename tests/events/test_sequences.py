"""Model-written texts of the kinds that are hard to cluster, from raw text to events."""

import json
from pathlib import Path

from spacy_seismic.collect import read
from spacy_seismic.events import cluster
from spacy_seismic.extraction.parallel import extractor

CASES = Path(__file__).with_name("sequences.jsonl")


def test_each_cluster_is_one_whole_event():
    events = [json.loads(line)["event"] for line in CASES.read_text("utf-8").splitlines()]
    found = [record["cluster"] for record in cluster(extractor("seismic").records(read(CASES)))]
    assert [found.index(each) for each in found] == [events.index(each) for each in events]
