"""Judges each record against its key, end to end: a filtered-out report loses its slots."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from spacy_seismic.answers import MarkedWords, is_number
from spacy_seismic.document import Event, Record, fills_of
from spacy_seismic.evaluate.alignment import Answer, Found, Verdict, Wanted, align, judge_template
from spacy_seismic.evaluate.answers import RULES
from spacy_seismic.evaluate.clusters import Labels
from spacy_seismic.evaluate.keys import POINT, Key, scored_slots, wanted_of
from spacy_seismic.places.geodesy import distance_km
from spacy_seismic.scenario import Scenario
from spacy_seismic.tally import Outcome, Tally

NEAR_KM = 161  # a hundred miles, the custom in geocoding


@dataclass(slots=True)
class Judged:
    """One text. Its record is empty if the run has none."""

    key: Key
    record: Record
    templates: list[list[Verdict]] = field(default_factory=list)
    point: Verdict | None = None

    @property
    def kept(self) -> bool:
        return bool(self.record.get("relevant"))

    @property
    def verdicts(self) -> list[Verdict]:
        return [verdict for template in self.templates for verdict in template]

    @property
    def relevance(self) -> Tally:
        return Tally.of_choice(self.key["relevant"], self.kept)

    @property
    def slots(self) -> Tally:
        return Tally.of(verdict.outcome for verdict in self.verdicts)

    @property
    def whole_templates(self) -> Tally:
        return Tally.of(_template_outcome(verdicts) for verdicts in self.templates if verdicts)


def judge(
    keys: Sequence[Key], records: Mapping[str, Record], scenario: Scenario | None = None
) -> list[Judged]:
    """Each text whose relevance the keys settle. `records` are by id."""
    slots = scored_slots(keys)
    list_slots = {name for name, slot in scenario.slots.items() if slot.many} if scenario else set()
    for event in events_in(records.values()):
        list_slots.update(name for name, fills in event.items() if isinstance(fills, list))
    return [
        _judge_text(key, records.get(key["id"], {}), slots, list_slots)
        for key in keys
        if key["relevant"] is not None
    ]


def events_in(records: Iterable[Record]) -> Iterator[Event]:
    return (event for record in records for event in record.get("events") or [])


def by_slot(verdicts: Iterable[Verdict]) -> dict[str, Tally]:
    outcomes = defaultdict(list)
    for verdict in verdicts:
        outcomes[verdict.slot].append(verdict.outcome)
    return {slot: Tally.of(found) for slot, found in outcomes.items()}


def cluster_labels(texts: Iterable[Judged]) -> Labels:
    """Of the reports whose event the keys name. One with no cluster stands alone."""
    return [
        (text.key["event"], (text.key["id"],) if cluster is None else cluster)
        for text in texts
        if text.key["relevant"] and text.key.get("event")
        for cluster in [text.record.get("cluster")]
    ]


def _judge_text(key: Key, record: Record, slots: list[str], list_slots: Collection[str]) -> Judged:
    text = Judged(key, record)
    if not key["relevant"]:
        return text
    events = (text.kept and record.get("events")) or []
    if "events" in key:
        wanted = [wanted_of(event, list_slots) for event in key["events"]]
        text.templates = align(wanted, [_found(e, slots, wanted) for e in events], RULES)
    elif "slots" in key:
        main = events[0] if events else {}
        answers = wanted_of(key["slots"], list_slots)
        text.templates = [judge_template(answers, _found(main, slots, [answers]), RULES)]
        if isinstance(point := key["slots"].get(POINT), list):
            text.point = _judge_point((point[0], point[1]), main)
    return text


def _found(event: Event, slots: list[str], wanted: Sequence[Wanted] = ()) -> Found:
    """A fill with no value ("dozens") is no answer, unless words alone may be the answer."""
    in_words = {"date"}
    for template in wanted:
        for slot, answers in template.slots.items():
            if any(isinstance(answer.values[0], MarkedWords) for answer in answers):
                in_words.add(slot)
    found = {}
    for slot in slots:
        fills = fills_of(event, slot)
        found[slot] = [fill for fill in fills if slot in in_words or fill.get("value") is not None]
    return found


def is_point(value: object) -> bool:
    return isinstance(value, list | tuple) and len(value) == 2 and all(map(is_number, value))


def _judge_point(wanted: tuple[float, float], event: Event) -> Verdict:
    fill = next(iter(_found(event, [POINT])[POINT]), None)
    outcome: Outcome = "missing"
    if fill and is_point(fill["value"]):
        outcome = "correct" if distance_km(wanted, fill["value"]) <= NEAR_KM else "incorrect"
    return Verdict(POINT, outcome, Answer((list(wanted),)), fill)


def _template_outcome(verdicts: list[Verdict]) -> Outcome:
    outcomes = {verdict.outcome for verdict in verdicts}
    if len(outcomes) == 1:
        return outcomes.pop()
    return "partial" if outcomes & {"correct", "partial"} else "incorrect"
