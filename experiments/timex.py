"""The date normaliser on TIMEX3 corpora: the expressions whose value names a calendar day."""

import re
from pathlib import Path
from typing import Any

from experiments.doc_tables import Rows
from experiments.news import read_entries
from spacy_seismic.extraction import Extractor
from spacy_seismic.pipeline.gold import overlaps
from spacy_seismic.tally import percent

_DAY = re.compile(r"\d{4}-\d\d-\d\d")


def calendar_days(folder: Path, extractor: Extractor) -> Rows:
    """Each file is `LANG_NAME.jsonl`, with `text`, `published` and `timexes` on each line."""
    rows: list[list[object]] = [["", "expressions", "found", "right", "share right"]]
    for path in sorted(folder.glob("??_*.jsonl")):
        ruler: Any = extractor.pipeline(path.name[:2]).get_pipe("seismic_ruler")
        results: dict[str, list[tuple[bool, bool]]] = {"DATE": [], "TIME": []}
        for entry in read_entries(path).values():
            mentions = ruler.match(entry["text"], entry["published"])["mentions"]
            dates = [mention for mention in mentions if "date" in mention["fills"]]
            for timex in entry["timexes"]:
                if timex["type"] in results and (day := _DAY.match(timex["value"])):
                    values = [m["fills"]["date"]["value"] for m in dates if overlaps(m, timex)]
                    results[timex["type"]].append((bool(values), values[:1] == [day[0]]))
        for kind, pairs in results.items():
            found, right = sum(f for f, _ in pairs), sum(r for _, r in pairs)
            rows.append(
                [f"{path.stem}, {kind}", len(pairs), found, right, percent(right, len(pairs))]
            )
    return rows
