"""Refit the filter of each language package in pipelines/, on the shipped models."""

from pathlib import Path

from spacy_seismic.cli.language import build
from spacy_seismic.languages import is_package

ROOT = Path(__file__).parent.parent


def package_folders() -> list[Path]:
    return [data for data in sorted(ROOT.glob("pipelines/*/seismic_*")) if is_package(data)]


if __name__ == "__main__":
    for data in package_folders():
        build(data, ROOT / "corpus" / "seismic" / data.parent.name)
