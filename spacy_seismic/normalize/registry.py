"""Where callbacks are registered, by decorator or by entry point."""

from collections.abc import Callable
from typing import Any

import catalogue

normalizers = catalogue.create("spacy_seismic", "normalizers", entry_points=True)
finders = catalogue.create("spacy_seismic", "finders", entry_points=True)


class Callbacks(dict[str, Callable[..., Any]]):
    """Those of a registry, which would search the installed packages at each request."""

    def __init__(self, registry: catalogue.Registry) -> None:
        self._registry = registry

    def has(self, name: str) -> bool:
        if name not in self:
            self.update(self._registry.get_all())
        return name in self

    def __missing__(self, name: str) -> Callable[..., Any]:
        if not self.has(name):
            raise ValueError(f"no callback is registered as '{name}'")
        return self[name]


NORMALIZERS, FINDERS = Callbacks(normalizers), Callbacks(finders)


def forget_callbacks() -> None:
    NORMALIZERS.clear()
    FINDERS.clear()
