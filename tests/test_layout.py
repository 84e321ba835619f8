"""Imports go one way: a part of the package imports only from the parts listed before it."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "spacy_seismic"
ORDER = [
    "paths",
    "folding",
    "document",
    "scenario",
    "tally",
    "answers",
    "highlight",
    "languages",
    "identify",
    "loading",
    "places",
    "matching",
    "normalize",
    "pipeline",
    "collect",
    "extraction",
    "events",
    "monitor",
    "evaluate",
    "learn",
    "web",
    "cli",
]


def parts_imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            modules = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            modules = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            continue
        for module in modules:
            if module.startswith("spacy_seismic."):
                yield module.split(".")[1]


def test_every_part_has_its_place():
    parts = {path.relative_to(PACKAGE).parts[0] for path in PACKAGE.rglob("*.py")}
    assert {part.removesuffix(".py") for part in parts} - {"__init__"} == set(ORDER)


@pytest.mark.parametrize("part", ORDER)
def test_a_part_imports_only_from_earlier_parts(part):
    later = set(ORDER[ORDER.index(part) + 1 :])
    for path in [*PACKAGE.glob(f"{part}.py"), *PACKAGE.glob(f"{part}/**/*.py")]:
        wrong = later & set(parts_imported_by(path))
        assert not wrong, f"{path.relative_to(PACKAGE)} imports {sorted(wrong)}"
