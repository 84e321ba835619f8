"""Feeds MUC-4's official key and responses to our scorer, under MUC-4's rules for fills.

The rules are those that its scoring program applied without asking a judge (scoring guidelines,
version 7, section 3).
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from experiments.doc_tables import Rows
from spacy_seismic.document import Fill
from spacy_seismic.evaluate.alignment import (
    FULL,
    HALF,
    NONE,
    Answer,
    Found,
    Rules,
    Verdict,
    Wanted,
    align,
)
from spacy_seismic.tally import Tally, harmonic, total

# Slots go by their numbers in the files.
MESSAGE, TEMPLATE, LOCATION, INCIDENT_TYPE = "0", "1", "3", "4"
PARTICIPANTS = frozenset(("9", "10", "12", "13", "18", "19", "20"))
EMPTY = ("-", "*", "")
NONESSENTIAL = re.compile(
    r"^(?:(?:AN?|THE|THIS|THAT|THESE|THOSE|ONE|TWO|THREE|FOUR|FIVE|SIX|SEVEN|EIGHT|NINE|TEN|[1-9]"
    r"|10|MORE|MOST|MANY|SEVERAL|SOME|ALL|FEW|ANY|ANOTHER|OTHER|CERTAIN|OF) )+"
)
_BOMBS = ("VEHICLE BOMB", "DYNAMITE", "MINE", "AERIAL BOMB")
# A response that earns half credit against these values of the key.
NEAR_MISSES = {
    "GUN": ("MACHINE GUN", "MORTAR", "HANDGUN", "RIFLE"),
    "EXPLOSIVE": ("BOMB", *_BOMBS, "GRENADE", "MOLOTOV COCKTAIL"),
    "BOMB": _BOMBS,
    "PROJECTILE": ("MISSILE", "ROCKET"),
    "SUSPECTED OR ACCUSED": ("SUSPECTED OR ACCUSED BY AUTHORITIES",),
    "POLITICAL FIGURE OFFICE OR RESIDENCE": ("GOVERNMENT OFFICE OR RESIDENCE",),
    "DESTROYED": ("SOME DAMAGE",),
    "GOVERNMENT OFFICIAL": ("FORMER GOVERNMENT OFFICIAL",),
    "ACTIVE MILITARY": ("FORMER ACTIVE MILITARY",),
    "POLITICAL FIGURE": ("GOVERNMENT OFFICIAL",),
    "NO INJURY": ("NO INJURY OR DEATH",),
    "NO DEATH": ("NO INJURY OR DEATH",),
}
_SLOT_LINE = re.compile(r"(\d+)\.\s+[A-Z ]+: [A-Z]+(?: [A-Z]+)*(?:\s+(.*))?")
_OUTSIDE_QUOTES = r'(?=(?:[^"]*"[^"]*")*[^"]*$)'
Template = dict[str, list[str]]


class Value(NamedTuple):
    """`DEATH: "JESUITS"` is the value DEATH, tied to the fill "JESUITS" of another slot."""

    value: str
    tied_to: frozenset[str]


def read_templates(path: Path) -> dict[str, list[Template]]:
    """Each message's templates, with each slot's fills as written."""
    templates: list[Template] = []
    fills: list[str] = []
    for line in path.read_text("latin-1").splitlines():
        if slot := _SLOT_LINE.fullmatch(line.rstrip()):
            if slot[1] == MESSAGE:
                templates.append({})
            fills = templates[-1].setdefault(slot[1], [])
            line = slot[2] or ""
        if (fill := " ".join(line.split())) not in EMPTY and not fill.startswith(";"):
            fills.append(fill)
    messages = defaultdict(list)
    for template in templates:
        if template[TEMPLATE]:
            messages[template.pop(MESSAGE)[0]].append(template)
    return messages


def _values(slot: str, written: str) -> tuple[Value, ...]:
    written, tied = written.removeprefix("? ").replace('\\"', "'"), ""
    if slot != LOCATION:
        written, tied, *_ = (*re.split(rf": ?{_OUTSIDE_QUOTES}", written, maxsplit=1), "")
    return tuple(Value(value, frozenset(_alternatives(tied))) for value in _alternatives(written))


def _alternatives(written: str) -> Iterator[str]:
    for item in re.split(rf" / {_OUTSIDE_QUOTES}", written):
        if item.startswith('"'):
            yield NONESSENTIAL.sub("", item.strip('" '))
        else:
            yield item[1:-1] if item.startswith("(") else item or "-"


def _wanted(template: Template) -> Wanted:
    slots = {
        slot: [Answer(_values(slot, fill), fill.startswith("?")) for fill in fills]
        for slot, fills in template.items()
        if slot != TEMPLATE
    }
    return Wanted(slots, optional="OPTIONAL" in template[TEMPLATE][0])


def _found(template: Template) -> Found:
    return {
        slot: [{"value": _values(slot, fill)[0]} for fill in fills]
        for slot, fills in template.items()
        if slot != TEMPLATE
    }


def _credit(slot: str, answer: Answer, fill: Fill) -> float:
    return max(_value_credit(slot, wanted, fill["value"]) for wanted in answer.values)


def _value_credit(slot: str, wanted: Value, given: Value) -> float:
    if wanted.value == given.value:
        return FULL if wanted.tied_to & given.tied_to else HALF
    near = (
        wanted.value in NEAR_MISSES.get(given.value, ())
        or (slot == INCIDENT_TYPE and given.value == "ATTACK")
        or (slot == LOCATION and given.value == wanted.value.split(":")[0])
    )
    return HALF if near else NONE


def _may_pair(verdicts: list[Verdict]) -> bool:
    matched = {v.slot for v in verdicts if v.outcome in ("correct", "partial")}
    return INCIDENT_TYPE in matched and bool(matched & PARTICIPANTS)


RULES = Rules(_credit, _may_pair, partial_weight=HALF)


def score(key: Path, response: Path) -> Tally:
    wanted, found = read_templates(key), read_templates(response)
    return total(
        Tally.of(verdict.outcome for verdict in verdicts)
        for message in wanted.keys() | found.keys()
        for verdicts in align(
            [*map(_wanted, wanted[message])], [*map(_found, found[message])], RULES
        )
    )


def official_f(report: Path) -> tuple[float, float]:
    """From the report's counts: F as judged, and F without the credit that the judges granted."""
    totals = re.findall(r"^ALL TEMPLATES(.*)", report.read_text("latin-1"), re.MULTILINE)[-1]
    possible, actual, correct, partial, _, judged_correct, judged_partial = map(
        int, re.findall(r"\d+", totals)[:7]
    )
    credit = correct + partial / 2
    automatic = credit - judged_correct - judged_partial / 2
    judged, unjudged = (harmonic(100 * c / actual, 100 * c / possible) for c in (credit, automatic))
    return judged, unjudged


def systems(folder: Path) -> Rows:
    """`folder` has `key-tst3.v2`, and for each system a folder with its response and report."""
    rows: list[list[object]] = [
        ["", "official F", "without the judges' credit", "our scorer", "gap"]
    ]
    if not (responses := sorted(folder.glob("*/response.tst3"))):
        raise SystemExit(f"{folder} has no SYSTEM/response.tst3.")
    for response in responses:
        judged, unjudged = official_f(next(response.parent.glob("scores.tst3*")))
        ours = score(folder / "key-tst3.v2", response).prf(partial_credit=HALF)[2]
        rows.append([response.parent.name, judged, unjudged, ours, f"{ours - unjudged:+.1f}"])
    return [rows[0], *sorted(rows[1:], key=lambda row: -float(str(row[1])))]
