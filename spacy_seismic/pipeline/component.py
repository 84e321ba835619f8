"""What the components share: errors, saving and loading."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

import srsly
from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.util import load_config

from spacy_seismic.paths import ASSETS
from spacy_seismic.scenario import Scenario

FORMAT = 1
STATE_FILE = "state.json"
ADD_A_SLOT = "To add a slot, see spacy_seismic.pipeline.component.add_slot."


def check_format(version: object) -> None:
    if version != FORMAT:
        raise ValueError(
            f"This pipeline was saved in format {version}, and this release of spacy-seismic "
            f"reads format {FORMAT}. Upgrade spacy-seismic."
        )


class Component(Pipe):
    """A component whose whole state is JSON: its scenario, and whatever `data` holds."""

    def __init__(self, name: str, scenario: str | None) -> None:
        self.name = name
        self.scenario_setting = scenario
        self.folder = ASSETS / scenario if scenario else None  # an absolute path stays itself
        self._scenario: Scenario | None = None
        self.data: dict[str, Any] = {}

    @property
    def scenario(self) -> Scenario:
        if self._scenario is None:
            if self.folder is None:
                raise ValueError(f"{self.name} has no scenario: name one in its config.")
            self._scenario = Scenario.read(self.folder / "scenario.yml")
        return self._scenario

    @scenario.setter
    def scenario(self, scenario: Scenario) -> None:
        self._scenario = scenario

    def __call__(self, doc: Doc) -> Doc:
        try:
            self.annotate(doc)
        except Exception as error:
            return self.get_error_handler()(self.name, self, [doc], error)
        return doc

    def annotate(self, doc: Doc) -> None:
        raise NotImplementedError

    def restore(self, data: dict[str, Any]) -> None:
        self.data = data

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        state = {"format": FORMAT, "scenario": self.scenario.to_dict(), "data": self.data}
        return srsly.json_dumps(state, indent=1).encode()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        state = srsly.json_loads(data)
        check_format(state["format"])
        self.scenario = Scenario.from_dict(state["scenario"])
        self.restore(state["data"])
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(exist_ok=True)
        Path(path, STATE_FILE).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        self.from_bytes(Path(path, STATE_FILE).read_bytes())
        self._refuse_another_scenario(Path(path))
        return self

    def _refuse_another_scenario(self, path: Path) -> None:
        """What was saved replaces the setting, so overriding it would silently do nothing."""
        config = path.parent / "config.cfg"
        if self.scenario_setting in (None, self.scenario.name) or not config.is_file():
            return
        saved = load_config(config)["components"].get(path.name, {})
        if saved.get("scenario", self.scenario_setting) != self.scenario_setting:
            raise ValueError(
                f"{self.name} keeps the slots and patterns that it was saved with, so its scenario "
                f"cannot be set to '{self.scenario_setting}' as it loads. {ADD_A_SLOT}"
            )


def add_slot(nlp: Language, name: str, **settings: Any) -> None:
    """Give a loaded pipeline one more slot, with the settings that `scenario.yml` takes.

    Patterns for it are added to the ruler. Both are saved with the pipeline.
    """
    for _, component in nlp.components:
        if isinstance(component, Component):
            described = component.scenario.to_dict()
            if name in described["slots"]:
                raise ValueError(f"{described['name']} already has the slot '{name}'.")
            described["slots"][name] = settings
            component.scenario = Scenario.from_dict(described)
