"""Spotting place names by their capitals, their context and the gazetteer."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from spacy_seismic import places
from spacy_seismic.document import Fill
from spacy_seismic.folding import name_key
from spacy_seismic.matching.grammar import Rule
from spacy_seismic.matching.reading import Candidate, Match, Reading
from spacy_seismic.normalize.registry import finders

LONGEST_NAME = 7  # words
WELL_KNOWN = 100_000  # inhabitants; a smaller town needs a preposition to be taken for one
_CAPITAL = re.compile("[AU]")


@dataclass(slots=True)
class Name:
    first: int
    last: int
    key: str
    sure: bool  # else it counts only if the text is sure of it elsewhere
    introduced: bool = False


@finders.register("places")
def find_places(
    reading: Reading, rule: Rule, cues: list[Match], taken: bytearray
) -> Iterator[Candidate]:
    spotted = list(_Spotter(reading, cues, taken).names())
    sure = {name.key for name in spotted if name.sure}
    names = [name for name in spotted if name.key in sure]
    nationalities = list(_nationalities(reading))
    codes = [fill["value"] for fill in nationalities]
    resolved = places.resolve([name.key for name in names], codes, reading.lang)
    reading.notes["nationalities"] = nationalities
    votes = Counter([*codes, *(place.country for place in resolved if place and place.country)])
    leading = max(votes.values(), default=0)
    introduced = {name.key for name in names if name.introduced}
    sentence_starts = [first for first, _ in reading.sentences]
    for name, place in zip(names, resolved, strict=True):
        if not place and name.key not in introduced:
            continue
        fill: Fill = {"value": " ".join(reading.between(name.first, name.last).split())}
        traits = ["place=unknown"]
        if place:
            fill |= _details(place)
            share = votes[place.country or ""]
            country = "none" if not share else "leading" if share == leading else "other"
            traits = [f"place={place.kind}", f"country={country}"]
            traits.append(f"size={len(str(int(place.population)))}")
        sentence = bisect_right(sentence_starts, name.first) - 1
        yield Candidate(rule, sentence, name.first, name.last, [fill], tuple(traits))


def _details(place: places.Place) -> Fill:
    details = {
        "lat": round(place.lat, 3),
        "lon": round(place.lon, 3),
        "kind": place.kind,
        "city": place.name if place.kind == "city" else None,
        "province": place.province,
        "region": place.region,
        "country": place.country,
        "_radius_km": place.radius_km,
        "_timezone": place.timezone,
    }
    return {name: value for name, value in details.items() if value is not None}


def _nationalities(reading: Reading) -> Iterator[Fill]:
    keys, grammar = reading.keys, reading.grammar
    prefixes = grammar.members("nationality_prefix")
    found = [(at, at + 1) for at, key in enumerate(keys) if len(key) > 3]
    for first, last in found:
        code = None
        if first and reading.symbols[first - 1] in prefixes:
            code = places.nationality(f"{keys[first - 1]} {keys[first]}", reading.lang)
            first -= bool(code)
        if code := code or places.nationality(keys[first], reading.lang):
            yield {"value": code, "start": reading.starts[first], "end": reading.ends[last - 1]}


class _Spotter:
    def __init__(self, reading: Reading, cues: list[Match], taken: bytearray) -> None:
        self.reading = reading
        self.blocked = bytearray(taken)
        self.after: dict[str, set[int]] = {"place_follows": set(), "person_follows": set()}
        self.before_place_noun = set()
        for cue in cues:
            name = cue.rule["cue"]
            if name in self.after:
                self.after[name].add(cue.last)
            elif name == "place_precedes":
                self.before_place_noun.add(cue.first)
            elif name in ("agency", "organisation"):
                self.blocked[cue.first : cue.last] = b"\1" * (cue.last - cue.first)
        self.links, self.nouns, self.prepositions, self.plain = map(
            reading.grammar.members, ("name_link", "place_noun", "place_preposition", "not_a_name")
        )

    def names(self) -> Iterator[Name]:
        reading = self.reading
        for start, end in reading.sentences:
            cases = reading.cases[start:end]
            # In a headline or a wire in capitals, a capital says nothing.
            shouting = len(cases) > 2 and cases.count("a") * 2 < len(_CAPITAL.findall(cases))
            done = start
            for capital in _CAPITAL.finditer(reading.cases, start, end):
                at = capital.start()
                if at < done or self.blocked[at]:
                    continue
                name = self._known(at, done, end)
                if not shouting and (run := self._unknown(at, end)):
                    name = name if name and not self._only_part(name, run) else run
                if name:
                    self._judge(name, start, end, shouting)
                    done = name.last
                    yield name

    def _known(self, at: int, start: int, end: int) -> Name | None:
        """The longest name in the gazetteer from here, or from a noun just before: "mer Égée"."""
        reading, last = self.reading, at + 1
        lasts = [] if reading.symbols[at] in self.plain else [last]
        while last < min(end, at + LONGEST_NAME) and not self.blocked[last]:
            if reading.cases[last] in "AU" or reading.symbols[last] in self.nouns:
                lasts.append(last + 1)
            elif reading.symbols[last] not in self.links:
                break
            last += 1
        noun = at - 1
        while noun > max(start, at - 3) and reading.symbols[noun] in self.links:
            noun -= 1
        firsts = [at, noun] if noun >= start and reading.symbols[noun] in self.nouns else [at]
        for last in reversed(lasts or [at + 1] * (len(firsts) - 1)):
            for first in firsts if last > at + 1 else reversed(firsts):
                if first == at and not lasts:
                    continue
                key = name_key(" ".join(reading.keys[first:last]))
                if found := places.lookup(key, reading.lang):
                    # "île de Java" is Java, but "mer de Java" and "île du Nord" need their noun.
                    short = name_key(" ".join(reading.keys[at:last]))
                    if first < at and found[0] in places.lookup(short, reading.lang)[:1]:
                        return Name(at, last, short, False)
                    return Name(first, last, key, False)
        return None

    def _unknown(self, at: int, end: int) -> Name | None:
        """The run of capitalised words from here."""
        reading, last = self.reading, at + 1
        if reading.symbols[at] in self.plain or reading.symbols[at] in self.nouns:
            return None
        for following in range(at + 1, min(end, at + LONGEST_NAME)):
            hyphen = reading.text[reading.starts[following] - 1] == "-"
            symbol = reading.symbols[following]
            if self.blocked[following]:
                break
            if reading.cases[following] == "A" and (
                hyphen or not (symbol in self.plain or symbol in self.nouns)
            ):
                last = following + 1
            elif not (hyphen and symbol in self.links):
                break
        return Name(at, last, name_key(" ".join(reading.keys[at:last])), False)

    def _only_part(self, name: Name, run: Name) -> bool:
        """Whether a known name is just the start of a longer one: "Victoria Hamilton"."""
        if run.last <= name.last:
            return False
        rest = name_key(" ".join(self.reading.keys[name.last : run.last]))
        both = [places.lookup(key, self.reading.lang) for key in (name.key, rest)]
        return not any(found and found[0].kind == "country" for found in both)

    def _judge(self, name: Name, start: int, end: int, shouting: bool) -> None:
        reading, first = self.reading, name.first
        if first in self.after["person_follows"]:
            return
        name.introduced = not shouting and (
            first in self.after["place_follows"] or name.last in self.before_place_noun
        )
        found = places.lookup(name.key, reading.lang)
        if places.nationality(name.key, reading.lang) and not found:
            name.introduced = False
        if not found:
            name.sure = name.introduced = name.introduced and len(name.key) > 2
            return
        prepositional = first > start and reading.symbols[first - 1] in self.prepositions
        major = found[0].kind != "city" or found[0].population >= WELL_KNOWN
        ordinary = name.last == first + 1 and places.is_ordinary_word(name.key, reading.lang)
        if name.introduced or (found[0].kind == "country" and (not ordinary or len(name.key) > 3)):
            name.sure = True
        elif ordinary:
            labelled = first == start and name.last < end and reading.keys[name.last] == ":"
            name.sure = not shouting and (prepositional or (major and (labelled or first > start)))
        else:
            listed = first > start and reading.keys[first - 1] in ",("
            name.sure = major or prepositional or listed or name.last > first + 1
