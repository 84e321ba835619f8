"""From matches to mentions: normalising, settling overlaps, and applying the cues' scopes."""

from bisect import bisect_left
from collections import defaultdict
from datetime import date
from itertools import takewhile
from operator import attrgetter

from spacy_seismic.document import Rule
from spacy_seismic.matching.grammar import as_list
from spacy_seismic.matching.offers import Offer, add_details, add_hints, as_offer, hints_of
from spacy_seismic.matching.reading import Candidate, Match, Reading
from spacy_seismic.normalize.dates import is_day
from spacy_seismic.normalize.registry import FINDERS, NORMALIZERS

DATELINE_SENTENCES = 4
DATELINE_ENTITIES = 9
NEVER_IN_A_DATELINE = ("EVENT_TYPE", "DAMAGES", "MAGNITUDE")
DATELINE_DAYS = 3  # a dateline further than this from the day of publication is not believed
_FIRST = attrgetter("first")


def find(reading: Reading, finder_rules: list[Rule]) -> tuple[list[Candidate], list[Match]]:
    """The entities, in order and without overlaps, and the cues."""
    matches = reading.matches()
    cues = [match for match in matches if "cue" in match.rule]
    _read_dateline(reading, cues)
    entities = _matched_entities(reading, [match for match in matches if "cue" not in match.rule])
    taken = bytearray(len(reading.keys))  # anew: a mask hides words from the patterns only
    for entity in entities:
        _take(entity, taken)
    for rule in finder_rules:
        for entity in FINDERS[rule["find"]](reading, rule, cues, taken):
            if 1 not in taken[entity.first : entity.last]:
                _take(entity, taken)
                if entity.fills:
                    entities.append(entity)
    entities = sorted(_without_needless_fallbacks(entities), key=_FIRST)
    cues = [c for c in cues if c.rule["cue"] != "dateline" or not _says_more(c, entities)]
    return entities, cues


def _matched_entities(reading: Reading, matches: list[Match]) -> list[Candidate]:
    """Of overlapping matches, the one of the highest priority wins, and then the longest."""
    matches.sort(key=lambda m: (-m.rule.get("priority", 0), m.first - m.last, m.first))
    taken = bytearray(len(reading.keys))
    entities = []
    for match in matches:
        rule = match.rule
        if 1 in taken[match.first : match.last]:
            continue
        if "label" not in rule:  # it masks a false hit
            _take(match, taken)
        elif fills := _normalized(match):
            _take(match, taken)
            traits = kind_traits(rule)
            entities.append(Candidate(rule, match.sentence, match.first, match.last, fills, traits))
    return entities


def kind_traits(rule: Rule) -> tuple[str, ...]:
    return tuple([f"kind={kind}" for kind in as_list(rule["kind"])]) if "kind" in rule else ()


def _without_needless_fallbacks(entities: list[Candidate]) -> list[Candidate]:
    firm = [entity for entity in entities if not entity.rule.get("fallback")]
    if len(firm) == len(entities):
        return entities
    filled = set(map(_target, firm))
    return firm + [e for e in entities if e.rule.get("fallback") and _target(e) not in filled]


def _says_more(cue: Match, entities: list[Candidate]) -> bool:
    """A short line such as "Quake hits Izmir" only has the shape of a dateline."""
    at = bisect_left(entities, cue.first, key=_FIRST)
    inside = takewhile(
        lambda entity: entity.last <= cue.last, entities[at : at + DATELINE_ENTITIES]
    )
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
        if cue.sentence not in by_sentence or "scope" not in rule:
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


def _take(words: Match | Candidate, taken: bytearray) -> None:
    taken[words.first : words.last] = b"\1" * (words.last - words.first)


def _normalized(match: Match) -> list[Offer]:
    result = NORMALIZERS[match.rule.get("normalize", "text")](match)
    return [] if result is None else list(map(as_offer, as_list(result)))


def _read_dateline(reading: Reading, cues: list[Match]) -> None:
    """A dateline's day is the text's "today", and stands in for a missing publication date.

    A page's own `stamp` is believed at any age: a scraper's date is often that of its visit.
    """
    for cue in cues:
        if cue.sentence >= DATELINE_SENTENCES:
            return
        if cue.rule["cue"] == "dateline" and "day" in cue:
            fill = NORMALIZERS["date"](cue)
            if not fill or not is_day(fill["value"]):
                continue
            is_near = abs(fill["hints"]["date"].get("age", 0)) <= DATELINE_DAYS
            if is_near or ("stamp" in cue and "year" in cue):
                reading.today = date.fromisoformat(fill["value"])
                return
