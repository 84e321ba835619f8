"""The chart of a report: the death toll as it was published."""

import math
from typing import NamedTuple, cast

from spacy_seismic.document import Fill, fill_of, size_of
from spacy_seismic.events.instants import DAY_SECONDS, iso, seconds
from spacy_seismic.events.store.reading import FullRow
from spacy_seismic.scenario import Scenario

LEFT, RIGHT, TOP, BOTTOM = 46, 350, 8, 112


class Chart(NamedTuple):
    line: str  # SVG path data
    dots: list[tuple[float, float, bool]]  # each with whether it became the toll
    levels: list[tuple[float, str]]
    ticks: list[tuple[float, str]]
    corrected: float | None  # the height of an analyst's figure


def toll_chart(row: FullRow, scenario: Scenario) -> Chart | None:
    """None without two dated figures. One that was set aside may be off the scale."""
    points = []
    for claim in row["tolls"].get(scenario.toll or "", ()):
        instant, size = seconds(claim["published"]), size_of(cast(Fill, claim))
        if instant is not None and size is not None and not claim.get("share"):
            points.append((instant, size, claim["credible"]))
    points.sort(key=lambda point: point[0])
    toll = fill_of(row["slots"], scenario.toll)
    taken = [(instant, size) for instant, size, credible in points if credible]
    greatest = max([size for _, size in taken] + [size_of(toll) or 0])
    if not taken or not greatest or points[0][0] == points[-1][0]:
        return None
    start, end, step = points[0][0], points[-1][0], _round_step(greatest / 4)
    top = step * (greatest // step + 1)

    def x(instant: float) -> float:
        return round(LEFT + (instant - start) / (end - start) * (RIGHT - LEFT), 1)

    def y(size: float) -> float:
        return round(BOTTOM - size / top * (BOTTOM - TOP), 1)

    rises = "".join(f"H{x(instant)}V{y(size)}" for instant, size in taken)
    shown = slice(5, 16) if end - start < 4 * DAY_SECONDS else slice(0, 10)
    instants = (start, (start + end) / 2, end)
    return Chart(
        line=f"M{x(taken[0][0])} {y(taken[0][1])}{rises}H{RIGHT}",
        dots=sorted({(x(at), y(size), credible) for at, size, credible in points if size <= top}),
        levels=[(y(level), f"{level:,}") for level in range(0, int(top) + 1, step)],
        ticks=[(x(instant), iso(instant)[shown].replace("T", " ")) for instant in instants],
        corrected=y(size_of(toll) or 0) if toll.get("corrected") else None,
    )


def _round_step(least: float) -> int:
    power = 10 ** max(math.floor(math.log10(least)), 0)
    return next(times * power for times in (1, 2, 5, 10) if times * power >= least)
