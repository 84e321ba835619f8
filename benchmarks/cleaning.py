"""Scores page cleaning beside plain trafilatura.

    python benchmarks/cleaning.py LABELS.jsonl...

Each line of a labels file names a saved page (`file`, relative to the labels). With `body`, the
text is scored by shingles of four words, as scrapinghub/article-extraction-benchmark does. With
`with` and `without`, by the strings that it must and must not hold, as trafilatura's own
evaluation does; `date` is then compared too.
"""

import re
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from statistics import harmonic_mean, mean
from typing import Any

import trafilatura

from spacy_seismic.collect import read
from spacy_seismic.collect.readers.jsonlines import json_lines
from spacy_seismic.collect.streams import opened
from spacy_seismic.document import Document, InputError

Label = dict[str, Any]
Cleaner = Callable[[Path], Document]


def ours(path: Path) -> Document:
    item = next(read(path))
    return item if isinstance(item, Document) else Document(str(path), "")


def plain(path: Path) -> Document:
    with opened(path) as stream:
        page = stream.whole()
    text = trafilatura.extract(page, include_comments=False) or ""
    return Document(str(path), text, published=trafilatura.extract_metadata(page).date)


def shingles(text: str) -> Counter[tuple[str, ...]]:
    words = re.findall(r"\w+", text)
    return Counter(tuple(words[i : i + 4]) for i in range(max(len(words) - 3, bool(words))))


def score_bodies(pairs: list[tuple[Label, Document]]) -> str:
    counts = [(shingles(label["body"]), shingles(page.text)) for label, page in pairs]
    precision = mean((key & found).total() / found.total() for key, found in counts if found)
    recall = mean((key & found).total() / key.total() for key, found in counts if key)
    return f"F1 {100 * harmonic_mean([precision, recall]):.1f}"


def score_strings(pairs: list[tuple[Label, Document]]) -> str:
    held: Counter[tuple[str, bool]] = Counter()
    for label, page in pairs:
        # A title that is given apart from the body is neither lost nor let in.
        for kind, kept in (("with", f"{page.title} {page.text}"), ("without", page.text)):
            text = " ".join(kept.split())
            held.update((kind, " ".join(string.split()) in text) for string in label[kind])
    right, wrong = held["with", True], held["with", False] + held["without", True]
    dates = [label["date"] == (page.published or "")[:10] for label, page in pairs if label["date"]]
    return f"F1 {200 * right / (2 * right + wrong):.1f}, same date {sum(dates)} of {len(dates)}"


def main(paths: list[Path]) -> None:
    cleaners: dict[str, Cleaner] = {"spacy-seismic": ours, "trafilatura": plain}
    for path in paths:
        labels = []
        for entry in json_lines(path):
            if isinstance(entry, InputError):
                sys.exit(str(entry))
            labels.append(entry[1])
        score = score_bodies if "body" in labels[0] else score_strings
        for name, clean in cleaners.items():
            start = time.process_time()
            pairs = [(label, clean(path.parent / label["file"])) for label in labels]
            each = 1000 * (time.process_time() - start) / len(labels)
            print(f"{path.name:16} {name:14} {score(pairs)}, {each:.0f} ms a page")


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
