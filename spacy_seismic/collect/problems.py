"""Messages about inputs: notices, and a summary where faults are too many to list."""

import logging
import re
from collections import Counter

from spacy_seismic.document import InputError

NOTICES = logging.getLogger("spacy_seismic.inputs")
"""For what the user should know of an input that was read all the same."""

SUMMARY_LINES = 10
_POSITION = re.compile(r"(?:[:#]\d+)+$")
_PARTICULARS = re.compile(r'".*"|\d+')


class Faults:
    """Counts faults. Past the first few, it keeps only one of each kind for each input."""

    def __init__(self, listed: int) -> None:
        self.count, self._listed = 0, listed
        self._kinds: Counter[tuple[str, str]] = Counter()
        self._examples: dict[tuple[str, str], InputError] = {}

    def add(self, error: InputError) -> bool:
        """Whether it is among the first, which the caller shows."""
        self.count += 1
        if self.count <= self._listed:
            return True
        kind = (_POSITION.sub("", error.place), _PARTICULARS.sub("", error.cause))
        self._kinds[kind] += 1
        self._examples.setdefault(kind, error)
        return False

    def summary(self) -> list[InputError]:
        """What was not shown, the commonest first."""
        lines, rest = [], self._kinds.total()
        for kind, count in self._kinds.most_common(SUMMARY_LINES):
            error = self._examples[kind]
            more = f" (and {count - 1:,} more like it)" if count > 1 else ""
            lines.append(InputError(error.place, error.cause + more))
            rest -= count
        if rest:
            lines.append(InputError("other inputs", f"{rest:,} more faults"))
        return lines


def shortened(errors: list[InputError], listed: int) -> list[InputError]:
    faults = Faults(listed)
    return [error for error in errors if faults.add(error)] + faults.summary()
