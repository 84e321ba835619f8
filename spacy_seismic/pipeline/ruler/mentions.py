"""From matches to mentions: normalising, settling overlaps, and applying the cues' scopes."""

from bisect import bisect_left
from collections import defaultdict
from datetime import date
from functools import cache
from itertools import takewhile

from spacy_seismic.document import Rule
from spacy_seismic.matching.grammar import as_list
from spacy_seismic.matching.offers import (
    Offer,
    add_details,
    add_hints,
    as_offer,
    hints_of,
)
from spacy_seismic.matching.reading import Candidate, Match, Reading
from spacy_seismic.normalize import finders, normalizers
from spacy_seismic.normalize.dates import is_day

DATELINE_SENTENCES = 4
NEVER_IN_A_DATELINE = ("EVENT_TYPE", "DAMAGES", "MAGNITUDE")
DATELINE_DAYS = 3  # a dateline further than this from the day of publication is not believed
_normalizer = cache(normalizers.get)
_finder = cache(finders.get)


def find(reading: Reading, finder_rules: list[Rule]) -> tuple[list[Candidate], list[Match]]:
    """The entities, in order and without overlaps, and the cues."""
    cues: list[Match] = []
    matches: list[Match] = []
    for match in reading.matches():
        (cues if "cue" in match.rule else matches).append(match)
    _read_dateline(reading, cues)
    matches.sort(key=lambda m: (-m.rule.get("priority", 0), m.first - m.last, m.first))
    taken = bytearray(len(reading.keys))
    entities: list[Candidate] = []
    for match in matches:
        if 1 in taken[match.first : match.last]:
            continue
        fills = _normalized(match) if "label" in match.rule else []
        if fills or "label" not in match.rule:  # a rule with no label masks a false hit
            traits = tuple(f"kind={kind}" for kind in as_list(match.rule.get("kind", [])))
            entity = Candidate(match.rule, match.sentence, match.first, match.last, fills, traits)
            _claim(entity, taken, entities)
    taken = bytearray(len(reading.keys))  # a mask hides words from the patterns only
    for entity in entities:
        taken[entity.first : entity.last] = b"\1" * (entity.last - entity.first)
    for rule in finder_rules:
        for entity in _finder(rule["find"])(reading, rule, cues, taken):
            _claim(entity, taken, entities)
    firm = {_target(e) for e in entities if not e.rule.get("fallback")}
    entities = [e for e in entities if not (e.rule.get("fallback") and _target(e) in firm)]
    entities.sort(key=lambda entity: entity.first)
    return entities, [cue for cue in cues if not _is_a_false_dateline(cue, entities)]


def _is_a_false_dateline(cue: Match, entities: list[Candidate]) -> bool:
    """A short line such as "Quake hits Izmir" has the shape of one, but says more."""
    if cue.rule["cue"] != "dateline":
        return False
    at = bisect_left(entities, cue.first, key=lambda entity: entity.first)
    inside = takewhile(lambda entity: entity.last <= cue.last, entities[at : at + 9])
    return any(entity.rule["label"] in NEVER_IN_A_DATELINE for entity in inside)


def apply_cues(entities: list[Candidate], cues: list[Match]) -> None:
    """Give each entity the names of the cues whose scope it lies in, and their details."""
    by_sentence: dict[int, list[Candidate]] = defaultdict(list)
    for entity in entities:
        by_sentence[entity.sentence].append(entity)
    stops: dict[int, list[int]] = defaultdict(list)
    for cue in cues:
        if cue.rule["cue"] == "scope_end":
            stops[cue.sentence].append(cue.first)
    for cue in cues:
        rule = cue.rule
        if "scope" not in rule or cue.sentence not in by_sentence:
            continue
        low, high = _scope(cue, [] if rule.get("crosses") else stops.get(cue.sentence, []))
        labels, trait = rule.get("labels"), f"cue={rule['cue']}"
        for entity in by_sentence[cue.sentence]:
            reached = entity.last > low and entity.first < high
            if reached and (not labels or entity.rule["label"] in labels):
                entity.cues += (trait,)
                if "detail" in rule:
                    _add_detail(entity, cue)


def _scope(cue: Match, stops: list[int]) -> tuple[int, int]:
    """The words that a cue reaches, as far as the nearest stop on either side."""
    back, forward = cue.rule["scope"]
    low, high = cue.first - back, cue.last + forward
    for stop in stops:
        if low <= stop < cue.first:
            low = stop
        elif cue.last <= stop < high:
            high = stop
    return low, high


def _target(entity: Candidate) -> tuple[str, str]:
    return entity.rule["label"], str(entity.rule.get("slot"))


def _add_detail(entity: Candidate, cue: Match) -> None:
    """Of two cues that give the same detail, the nearer wins."""
    if not (values := _normalized(cue)):
        return
    detail = cue.rule["detail"]
    distance = max(cue.first - entity.last, entity.first - cue.last)
    for fill in entity.fills:
        slot = fill.get("slot", entity.rule.get("slot"))
        if "slots" in cue.rule and slot not in cue.rule["slots"]:
            continue
        distances = hints_of(fill).get("cue_distances", {})
        if distance < distances.get(detail, distance + 1):
            add_details(fill, {detail: values[0]["value"]})
            add_hints(fill, {"cue_distances": distances | {detail: distance}})


def _claim(entity: Candidate, taken: bytearray, entities: list[Candidate]) -> None:
    if 1 not in taken[entity.first : entity.last]:
        taken[entity.first : entity.last] = b"\1" * (entity.last - entity.first)
        if entity.fills:
            entities.append(entity)


def _normalized(match: Match) -> list[Offer]:
    result = _normalizer(match.rule.get("normalize", "text"))(match)
    return [] if result is None else [as_offer(details) for details in as_list(result)]


def _read_dateline(reading: Reading, cues: list[Match]) -> None:
    """A dateline's day is the text's "today", and stands in for a missing publication date.

    A page's own `stamp` is believed at any age: a scraper's date is often that of its visit.
    """
    for cue in cues:
        if cue.sentence < DATELINE_SENTENCES and cue.rule["cue"] == "dateline" and "day" in cue:
            fill = _normalizer("date")(cue)
            if not fill or not is_day(fill["value"]):
                continue
            is_near = abs(fill["hints"]["date"].get("age", 0)) <= DATELINE_DAYS
            if is_near or ("stamp" in cue and "year" in cue):
                reading.today = date.fromisoformat(fill["value"])
                return
