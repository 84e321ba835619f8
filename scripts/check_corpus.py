"""Name each malformed annotation of the corpus by file and line."""

import sys
from collections import Counter
from pathlib import Path

from spacy_seismic.document import InputError
from spacy_seismic.learn.inline import read_inline
from spacy_seismic.paths import ASSETS
from spacy_seismic.scenario import Scenario


def faults(paths: list[Path], counts: Counter[str]) -> list[str]:
    found, ids = [], set()
    for path in paths:
        name, lang = path.resolve().parts[-3:-1]
        for article in read_inline(path, Scenario.read(ASSETS / name / "scenario.yml")):
            if isinstance(article, InputError):
                found.append(str(article))
                continue
            place = f"{path}: {article.document.id}"
            if (name, article.document.id) in ids:
                found.append(f"{place}: the id is used twice")
            if article.relevant and not any(m.slot and m.event == 0 for m in article.marks):
                found.append(f"{place}: a report fills no slot of its main event")
            if set(article.fresh) - {mark.event for mark in article.marks}:
                found.append(f"{place}: fresh names an event that has no mark")
            ids.add((name, article.document.id))
            kind = "reports" if article.relevant else article.borderline or "negatives"
            counts[f"{name} {lang} {kind}"] += 1
    return found


def main() -> None:
    paths: list[Path] = []
    for place in map(Path, sys.argv[1:] or ["corpus"]):
        paths += sorted(place.rglob("*.txt")) if place.is_dir() else [place]
    counts: Counter[str] = Counter()
    found = faults(paths, counts)
    print(*found, *(f"{count} {kind}" for kind, count in counts.items()), sep="\n")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
