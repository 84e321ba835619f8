"""A situation report: one event, on a page that needs nothing else and prints on two sheets."""

from functools import cache
from typing import Any, cast

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from spacy_seismic.document import Fill, fill_of, fills_of, size_of
from spacy_seismic.events import Filter, NotFound, Store
from spacy_seismic.events.instants import now
from spacy_seismic.events.slots import is_toll
from spacy_seismic.events.store.catalogues import Catalogue
from spacy_seismic.events.store.reading import FullRow
from spacy_seismic.events.values import wording
from spacy_seismic.events.values.claims import SourcedFill
from spacy_seismic.scenario import Scenario
from spacy_seismic.web.report.chart import toll_chart
from spacy_seismic.web.report.map import event_map

POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"
READ = 300  # of the latest reports, beside those that the row rests on
MOST_SHARES, MOST_RIVALS, MOST_AFTERSHOCKS, MOST_LISTED, MOST_HEADLINES = 12, 6, 6, 12, 5
RIVALS_OF_A_SLOT = 3
QUOTED = 3400  # characters around all the figures, which is what two sheets hold
Figures = list[tuple[str, Fill]]


def situation_report(store: Store, name: str) -> str:
    """By an event's id, or a catalogue's. Raises `NotFound`."""
    with store.transaction(write=False):
        row, scenario = _event(store, name), store.scenario
        figures = _figures(row, scenario)
        others = [other for other in row["sequence"] if other["id"] != row["id"]]
        greatest = sorted(others, key=lambda other: -(other["magnitude"] or 0))[:MOST_AFTERSHOCKS]
        rivals = _rivals(row, scenario)[:MOST_RIVALS]
        record = cache(store.text)
        return _template().render(
            row=row,
            scenario=scenario,
            name=wording.name_of(row, scenario),
            invented=store.is_sample,
            made=now(),
            map=event_map(row, scenario),
            chart=toll_chart(row, scenario),
            headline=[(s, f) for s, f in figures if is_toll(s, scenario)][:MOST_HEADLINES],
            figures=figures,
            lists=_lists(row, scenario),
            shares=_shares(figures)[:MOST_SHARES],
            rivals=rivals,
            context=min(wording.CONTEXT, QUOTED // (2 * len(figures + rivals) or 1)),
            sequence=[other for other in others if other in greatest],
            shocks=len(others),
            record_of=lambda fill: record(fill["text_id"]) if fill.get("text_id") else {},
        )


def _event(store: Store, name: str) -> FullRow:
    try:
        return store.event(name, READ)
    except NotFound:
        if (entry := Catalogue(store.db).find(name)) is None:
            raise NotFound("no event or catalogue entry has this id") from None
    for row in store.all_events(Filter(catalog_id=entry.id, dismissed=None)):
        return store.event(row["id"], READ)
    raise NotFound("the catalogue lists this quake, but no text reports it")


def _figures(row: FullRow, scenario: Scenario) -> Figures:
    """The tolls first. The heading and the map already give the country and the point."""
    figures = []
    for name, slot in scenario.slots.items():
        is_told = slot.type in ("country", "point") or (scenario.earthquakes and name == "type")
        if not (slot.many or is_told) and (fill := fill_of(row["slots"], name)):
            figures.append((name, fill))
    return sorted(figures, key=lambda figure: not is_toll(figure[0], scenario))


def _lists(row: FullRow, scenario: Scenario) -> dict[str, list[Fill]]:
    names = [name for name in row["slots"] if scenario.slots[name].many]
    return {name: fills_of(row["slots"], name)[:MOST_LISTED] for name in names}


def _shares(figures: Figures) -> Figures:
    """A share that names no text of its own is in the text of its toll."""
    shares = []
    for slot, fill in figures:
        whole = cast(dict[str, Any], fill)
        origin = {key: whole.get(key) for key in ("text_id", "source", "published")}
        for part in sorted(fill.get("parts", ()), key=lambda part: -(size_of(part) or 0)):
            shares.append((slot, cast(Fill, {**origin, **part})))
    return shares


def _rivals(row: FullRow, scenario: Scenario) -> Figures:
    """The deaths first, then the magnitude, then the other tolls."""
    tolls = [slot for slot in row["claims"] if is_toll(slot, scenario)]
    rivals: Figures = []
    for slot in dict.fromkeys([scenario.toll, scenario.size, *tolls]):
        if slot and slot in row["claims"]:
            others = _other_figures(row, slot, can_rise=slot != scenario.size)
            rivals += [(slot, fill) for fill in others[:RIVALS_OF_A_SLOT]]
    return rivals


def _other_figures(row: FullRow, slot: str, can_rise: bool) -> list[Fill]:
    """The latest claim of each. A toll that has simply been passed is no rival."""
    chosen = cast(SourcedFill, fill_of(row["slots"], slot))
    chosen_size, chosen_day = size_of(chosen), (chosen.get("published") or "")[:10]
    found: dict[float, Fill] = {}
    for claim in reversed(cast(list[SourcedFill], row["tolls"].get(slot) or row["claims"][slot])):
        size = size_of(claim)
        if size is None or size == chosen_size or claim.get("share"):
            continue
        is_earlier = (claim["published"] or "")[:10] <= chosen_day
        is_passed = size < (chosen_size or 0) and (is_earlier or claim["value"] is None)
        if not (can_rise and is_passed):
            found.setdefault(size, claim)
    return list(found.values())


@cache
def _template() -> Template:
    loader = PackageLoader("spacy_seismic.web", "report")
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    for word in (wording.in_words, wording.label, wording.when, wording.place_of_share):
        environment.filters[word.__name__] = word
    environment.globals.update(
        policy=POLICY, sentence_of=wording.sentence_of, name_of=wording.name_of
    )
    return environment.get_template("report.html")
