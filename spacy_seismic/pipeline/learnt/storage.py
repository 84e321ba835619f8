"""Saving a learnt component: its settings as JSON and its weights as plain arrays."""

import io
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

import numpy as np
import srsly

from spacy_seismic.pipeline.component import STATE_FILE, Component
from spacy_seismic.pipeline.learnt.kernels import Machine
from spacy_seismic.pipeline.learnt.weights import Linear

# Stored weights name their features, so add features and never change one: an old model then
# works as it did. Any other change needs a new format, and a migration in `restore_files`.
LEARNT_FORMAT = 1
SETTINGS_FILE = "learnt.json"
MODELS = {"linear": Linear, "machine": Machine}


class Learnt(Component):
    settings: dict[str, Any]
    models: dict[str, Any]

    def files(self) -> dict[str, bytes]:
        settings = {"format": LEARNT_FORMAT} | self.settings
        files = {
            STATE_FILE: super().to_bytes(),
            SETTINGS_FILE: srsly.json_dumps(settings, 1).encode(),
        }
        for name, model in self.models.items():
            np.savez_compressed(packed := io.BytesIO(), **asdict(model))
            files[f"{name}.{type(model).__name__.lower()}.npz"] = packed.getvalue()
        return files

    def restore_files(self, files: dict[str, bytes]) -> None:
        self.settings = srsly.json_loads(files[SETTINGS_FILE])
        if (version := self.settings.pop("format", None)) != LEARNT_FORMAT:
            raise ValueError(
                f"This scenario was learnt in format {version}, and this release of spacy-seismic "
                f"reads format {LEARNT_FORMAT}. Upgrade spacy-seismic."
            )
        super().from_bytes(files[STATE_FILE])
        self.models = {}
        for file, data in files.items():
            if file.endswith(".npz"):
                name, kind, _ = file.split(".")
                self.models[name] = MODELS[kind](**np.load(io.BytesIO(data), allow_pickle=False))

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return srsly.msgpack_dumps(self.files())

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        self.restore_files(srsly.msgpack_loads(data))
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(exist_ok=True)
        for name, data in self.files().items():
            Path(path, name).write_bytes(data)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        self.restore_files(
            {f.name: f.read_bytes() for f in sorted(Path(path).iterdir()) if f.is_file()}
        )
        self._refuse_another_scenario(Path(path))
        return self
