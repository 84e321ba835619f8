"""Spotting place names by their capitals, their context and the gazetteer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from spacy_seismic import places
from spacy_seismic.folding import name_key
from spacy_seismic.matching.reading import Match, Reading

LONGEST_NAME = 7  # words
WELL_KNOWN = 100_000  # inhabitants; a smaller town needs a preposition to be taken for one
_CAPITAL = re.compile("[AU]")


@dataclass(slots=True)
class Name:
    first: int
    last: int
    key: str
    found: tuple[places.Place, ...]
    sure: bool = False  # else it counts only if the text is sure of it elsewhere
    introduced: bool = False  # as in "the village of X", which is enough for an unknown name


class Spotter:
    def __init__(self, reading: Reading, cues: list[Match], taken: bytearray) -> None:
        self.reading = reading
        self.blocked = bytearray(taken)
        self.edges: dict[str, set[int]] = {
            name: set() for name in ("place_follows", "person_follows", "place_precedes")
        }
        for cue in cues:
            name = cue.rule["cue"]
            if name in self.edges:
                self.edges[name].add(cue.first if name == "place_precedes" else cue.last)
            elif name == "agency" or (
                name == "organisation" and reading.cases[cue.last - 1] != "a"
            ):
                self.blocked[cue.first : cue.last] = b"\1" * (cue.last - cue.first)
        members = reading.grammar.members
        self.locative = members("locative")
        self.links, self.joints = members("name_link"), members("name_joint")
        self.nouns, self.plain = members("place_noun"), members("not_a_name")
        self.prepositions, self.articles = members("place_preposition"), members("article")
        self.naming, self.endings = members("naming_noun"), self.nouns | members("name_ending")

    def names(self) -> Iterator[Name]:
        cases = self.reading.cases
        for start, end in self.reading.sentences:
            capitals = [found.start() for found in _CAPITAL.finditer(cases, start, end)]
            shouting = len(capitals) > 2 and self._is_shouting(start, end, len(capitals))
            done = start
            for at in capitals:
                if at < done or self.blocked[at]:
                    continue
                name = self._known(at, end)
                if not shouting and (run := self._run(at, start, end)):
                    name = name if name and not self._is_part_of(name, run) else run
                if name:
                    self._judge(name, start, end, shouting)
                    if at == start and not name.found and self._ends_in_a_country(name):
                        continue  # the first word owes its capital to the sentence
                    name = self._with_noun(name, done, end)
                    done = name.last
                    yield name

    def _is_shouting(self, start: int, end: int, capitals: int) -> bool:
        """In a headline in title case, or a wire in capitals, a capital says nothing."""
        cases, keys = self.reading.cases, self.reading.keys
        if cases.count("a", start, end) * 2 >= capitals:
            return False
        return all(len(keys[at]) < 6 for at in range(start, end) if cases[at] == "a")

    def _name(self, first: int, last: int) -> Name:
        keys = self.reading.keys
        key = keys[first] if last == first + 1 else name_key(" ".join(keys[first:last]))
        return Name(first, last, key, places.lookup(key, self.reading.lang))

    def _known(self, at: int, end: int) -> Name | None:
        """The longest name in the gazetteer from here, or from the noun before: "île du Nord"."""
        symbols, cases = self.reading.symbols, self.reading.cases
        lasts = [at + 1]
        for last in range(at + 1, min(end, at + LONGEST_NAME)):
            if self.blocked[last]:
                break
            if cases[last] in "AU" or symbols[last] in self.endings:
                lasts.append(last + 1)
            elif symbols[last] not in self.links and not self._after_hyphen(last):
                break
        noun = self._noun_before(at)
        for last in reversed(lasts):
            bare = last == at + 1 and (symbols[at] in self.plain or symbols[at] in self.nouns)
            short = None if bare else self._name(at, last)
            if noun is not None and (long := self._name(noun, last)).found:
                return short if short and short.found[:1] == long.found[:1] else long
            if short and short.found:
                return short
        return None

    def _after_hyphen(self, at: int) -> bool:
        return self.reading.text[self.reading.starts[at] - 1] == "-"

    def _is_located(self, name: Name, end: int) -> bool:
        """As in "at Ouirgane, Morocco" or "à Ijoukak (Maroc)"."""
        reading, after = self.reading, name.last + 1
        if after >= end or reading.keys[name.last] not in ",(" or reading.cases[after] != "A":
            return False
        around = (
            self._known(after, end) if reading.symbols[name.first - 1] in self.locative else None
        )
        return around is not None and around.found[0].kind != "city"

    def _noun_before(self, at: int) -> int | None:
        symbols, noun = self.reading.symbols, at - 1
        while (
            noun > max(0, at - 3) and symbols[noun] in self.links and self.reading.keys[noun] != "."
        ):
            noun -= 1
        return (
            noun if noun >= 0 and symbols[noun] in self.nouns and not self.blocked[noun] else None
        )

    def _run(self, at: int, start: int, end: int) -> Name | None:
        """The capitalised words from here, with what binds them: "Pescara del Tronto"."""
        reading, symbols, last = self.reading, self.reading.symbols, at + 1
        article = at > start and symbols[at] in self.articles and reading.cases[at] == "A"
        if not article and (symbols[at] in self.plain or symbols[at] in self.nouns):
            return None
        if places.nationality(reading.keys[at], reading.lang):
            return None
        for following in range(at + 1, min(end, at + LONGEST_NAME)):
            hyphen, symbol = self._after_hyphen(following), symbols[following]
            elided = reading.keys[following][-1] == "'"  # "Imi N'Tala"
            common = not elided and (symbol in self.plain or symbol in self.nouns)
            if self.blocked[following]:
                break
            if reading.cases[following] == "A" and (hyphen or not common):
                last = following + 1
            elif not (symbol in self.joints or (hyphen and symbol in self.links)):
                break
        return None if article and last == at + 1 else self._name(at, last)

    def _is_part_of(self, name: Name, run: Name) -> bool:
        """Whether a known name is just the start of a longer one: "Victoria Hamilton"."""
        if run.last <= name.last:
            return False
        rest = self._name(name.last, run.last).found
        if rest and self.reading.text[self.reading.starts[name.last] - 1] == "-":
            return False  # the two ends of a route: "Madrid-Ferrol"
        return not any(found and found[0].kind == "country" for found in (name.found, rest))

    def _ends_in_a_country(self, name: Name) -> bool:
        rest = self._name(name.first + 1, name.last).found if name.last > name.first + 1 else ()
        return bool(rest) and rest[0].kind == "country"

    def _with_noun(self, name: Name, start: int, end: int) -> Name:
        """ "Mer Égée" and "Kathmandu Valley" keep their noun; "île de Java" needs none."""
        if not name.found or name.found[0].kind not in ("island", "country"):
            noun = self._noun_before(name.first)
            if noun is not None and noun >= start and self.reading.symbols[noun] in self.naming:
                name.first = noun
        capital = name.last < end and self.reading.cases[name.last] == "A"
        if (
            capital
            and self.reading.symbols[name.last] in self.nouns
            and not self.blocked[name.last]
        ):
            name.last += 1
        return name

    def _judge(self, name: Name, start: int, end: int, shouting: bool) -> None:
        reading, first, single = self.reading, name.first, name.last == name.first + 1
        if first in self.edges["person_follows"]:
            return
        introduced = (
            first in self.edges["place_follows"] or name.last in self.edges["place_precedes"]
        )
        introduced = introduced or (first > start and self._is_located(name, end))
        if not name.found:
            adjective = places.nationality(name.key, reading.lang)
            joined = not self.joints.isdisjoint(reading.symbols[first + 1 : name.last])
            introduced = introduced or (joined and bool(self._name(first, first + 1).found))
            plausible = reading.cases[name.last - 1] == "A" and len(name.key) > 2 and not adjective
            name.sure = name.introduced = introduced and plausible and not shouting
            return
        place, before = name.found[0], reading.symbols[first - 1] if first > start else ""
        town = place.kind == "city"
        major = not town or place.population >= WELL_KNOWN
        governed = before in self.prepositions or (before in self.articles and not town)
        listed = first > start and reading.keys[first - 1] in ",("
        name.introduced = introduced and (not shouting or major)
        if name.introduced or (
            place.kind == "country" and (len(name.key) > 3 or (not shouting and first > start))
        ):
            name.sure = True
        elif places.is_ordinary_word(name.key, reading.lang):
            headline = first == start and name.last < end and reading.keys[name.last] == ":"
            inside = first > start and ((listed and major) or (not town and len(name.key) > 4))
            name.sure = not shouting and (governed or inside or headline)
        else:
            name.sure = major or governed or listed or not single
