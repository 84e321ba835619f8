"""Build the wheels, then install them in an empty folder and use them from there."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import typer

ROOT = Path(__file__).parent.parent
TRIAL = """
import os, sys, spacy
for name in sys.argv[1:]:
    nlp = spacy.load(name)
    assert nlp.path.is_relative_to(os.getcwd()), nlp.path
    print(name, "loads:", ", ".join(nlp.pipe_names))
"""


def build_wheels(out: Path) -> list[Path]:
    out.mkdir(parents=True, exist_ok=True)
    for stale in out.glob("*.whl"):
        stale.unlink()
    for source in [ROOT, *sorted((ROOT / "pipelines").iterdir())]:
        command = [
            sys.executable,
            "-m",
            "hatchling",
            "build",
            "-t",
            "wheel",
            "-d",
            str(out.resolve()),
        ]
        subprocess.run(command, cwd=source, check=True)
    return sorted(out.glob("*.whl"))


def try_wheels(wheels: list[Path]) -> None:
    """The dependencies come from this environment; the project comes from the wheels alone."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        install = [
            sys.executable,
            "-m",
            "pip",
            "install",
            "-q",
            "--no-deps",
            "--target",
            str(folder),
        ]
        subprocess.run([*install, *map(str, wheels)], check=True)
        names = [wheel.name.split("-")[0] for wheel in wheels if wheel.name.startswith("seismic_")]
        environment = os.environ | {"PYTHONPATH": str(folder)}
        subprocess.run(
            [sys.executable, "-c", TRIAL, *names], cwd=folder, env=environment, check=True
        )


def main(out: Path) -> None:
    try_wheels(build_wheels(out))


if __name__ == "__main__":
    typer.run(main)
