"""Where each possible place name starts and ends, by its capitals and the gazetteer."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from spacy_seismic import places
from spacy_seismic.folding import name_key
from spacy_seismic.matching.reading import Match, Reading
from spacy_seismic.places.sounds import without_links

LONGEST_NAME = 7  # words
SHORTEST_STEM = 4  # letters, before a case ending
WELL_KNOWN = 100_000  # inhabitants; a smaller town needs a preposition to be taken for one
METROPOLIS = 1_000_000
TOWN_NAME_LINKS = ("de", "del")  # in the names of towns, whatever the language of the text
BREAKS = (".", "y", "et", "and")  # "Valle y Roma" is no valley
_CAPITAL = re.compile("[AU]")
_key_of = lru_cache(maxsize=4096)(name_key)


@dataclass(slots=True)
class Sentence:
    start: int
    end: int
    shouting: bool  # In a headline in title case, or a wire in capitals, a capital says nothing.


@dataclass(slots=True)
class Name:
    first: int
    last: int
    key: str
    found: tuple[places.Place, ...]
    is_longer: bool = False  # than the town that was found: "San Pedro" for "San Pedro de Xyz"
    suffix: str = ""  # a case ending that is joined to it: "da" in "Malatyada"


def is_major(name: Name) -> bool:
    place = name.found[0]
    return not place.is_town or place.population >= WELL_KNOWN


class Spotter:
    def __init__(self, reading: Reading, cues: list[Match], taken: bytearray) -> None:
        self.reading = reading
        self.blocked = bytearray(taken)
        for cue in cues:
            kind = cue.rule["cue"]
            if kind == "agency" or (kind == "organisation" and reading.cases[cue.last - 1] != "a"):
                self.blocked[cue.first : cue.last] = b"\1" * (cue.last - cue.first)
        members = reading.grammar.members
        self.links, self.joints = members("name_link"), members("name_joint")
        self.nouns, self.articles = members("place_noun"), members("article")
        self.naming, self.endings = members("naming_noun"), members("place_noun", "name_ending")
        self.common = members("place_noun", "not_a_name")
        self.suffixes = members("name_suffix")

    def names(self) -> Iterator[tuple[Name, Sentence]]:
        all_capitals = list(map(re.Match.start, _CAPITAL.finditer(self.reading.cases)))
        for start, end in self.reading.sentences:
            low, high = bisect_left(all_capitals, start), bisect_left(all_capitals, end)
            capitals = all_capitals[low:high]
            shouting = len(capitals) > 2 and self._is_shouting(start, end, len(capitals))
            sentence = Sentence(start, end, shouting)
            done = start
            for at in capitals:
                if at < done or self.blocked[at] or (self.suffixes and self._is_case_ending(at)):
                    continue
                if name := self._name_at(at, sentence):
                    done = name.last
                    yield name, sentence

    def name(self, first: int, last: int) -> Name:
        keys, lang = self.reading.keys, self.reading.lang
        if last == first + 1:
            return Name(first, last, keys[first], places.lookup(keys[first], lang))
        key = _key_of(" ".join(keys[first:last]))
        found = places.lookup(key, lang)
        if not found and last > first + 2 and self._owns_its_capital(first):
            bare = without_links(key)
            if found := places.lookup(bare, lang):
                key = bare
        return Name(first, last, key, found)

    def known(self, at: int, end: int) -> Name | None:
        """The longest name in the gazetteer from here, or from the noun before: "île du Nord"."""
        noun = self._noun_before(at)
        for last in reversed(self._possible_ends(at, end)):
            is_bare_word = last == at + 1 and self.reading.symbols[at] in self.common
            short = None if is_bare_word else self.name(at, last)
            if noun is not None and (long := self.name(noun, last)).found:
                return short if short and short.found[:1] == long.found[:1] else long
            if short and short.found:
                return short
        return None

    def add_noun(self, name: Name, earliest: int, end: int) -> None:
        """ "Mer Égée" and "Kathmandu Valley" keep their noun; "île de Java" needs none."""
        symbols = self.reading.symbols
        if not name.found or name.found[0].kind not in ("island", "country"):
            noun = self._noun_before(name.first)
            if noun is not None and noun >= earliest and symbols[noun] in self.naming:
                name.first = noun
        if self._is_capitalised(name.last, end) and symbols[name.last] in self.nouns:
            name.last += 1

    def _name_at(self, at: int, sentence: Sentence) -> Name | None:
        name = self.known(at, sentence.end)
        if not name and self.suffixes and (inflected := self._with_a_suffix(at)):
            return inflected
        if sentence.shouting:
            return name and self._with_the_rest(name, sentence)
        run = self._run(at, sentence)
        if name and not (run and self._is_part_of(name, run)):
            return self._with_the_rest(name, sentence)
        if run and at == sentence.start and not run.found and self._ends_in_a_country(run):
            return None  # The first word owes its capital to the sentence.
        return run

    def _with_a_suffix(self, at: int) -> Name | None:
        """Only a well-known place, since many words are some village's name and an ending."""
        if self.reading.symbols[at] in self.common:
            return None
        key, lang = self.reading.keys[at], self.reading.lang
        symbol_of = self.reading.grammar.alphabet.symbol.get
        for cut in reversed(range(SHORTEST_STEM, len(key))):
            stem, suffix = key[:cut], key[cut:]
            if symbol_of(suffix) in self.suffixes and (found := places.lookup(stem, lang)):
                name = Name(at, at + 1, stem, found, suffix=suffix)
                if is_major(name) and not places.is_ordinary_word(stem, lang):
                    return name
        return None

    def _is_case_ending(self, at: int) -> bool:
        """As in "MALATYA'DA"."""
        reading = self.reading
        return reading.symbols[at] in self.suffixes and at > 0 and reading.keys[at - 1] == "'"

    def _is_shouting(self, start: int, end: int, capitals: int) -> bool:
        cases, keys = self.reading.cases, self.reading.keys
        if cases.count("a", start, end) * 2 >= capitals:
            return False
        return all(len(keys[at]) < 6 for at in range(start, end) if cases[at] == "a")

    def _is_capitalised(self, at: int, end: int) -> bool:
        return at < end and self.reading.cases[at] == "A" and not self.blocked[at]

    def _owns_its_capital(self, at: int) -> bool:
        """An article may owe its own to the sentence."""
        cases = self.reading.cases
        if self.reading.symbols[at] in self.articles:
            return cases[at] == "A" and at > 0 and cases[at - 1] == "a"
        return cases[at] != "a"

    def _after_hyphen(self, at: int) -> bool:
        return self.reading.text[self.reading.starts[at] - 1] == "-"

    def _possible_ends(self, at: int, end: int) -> list[int]:
        symbols, cases = self.reading.symbols, self.reading.cases
        lasts = [at + 1]
        for last in range(at + 1, min(end, at + LONGEST_NAME)):
            if self.blocked[last]:
                break
            if cases[last] in "AU" or symbols[last] in self.endings:
                lasts.append(last + 1)
            elif symbols[last] not in self.links and not self._after_hyphen(last):
                break
        return lasts

    def _noun_before(self, at: int) -> int | None:
        symbols, keys, noun = self.reading.symbols, self.reading.keys, at - 1
        while noun > max(0, at - 3) and symbols[noun] in self.links and keys[noun] not in BREAKS:
            noun -= 1
        if noun >= 0 and symbols[noun] in self.nouns and not self.blocked[noun]:
            return noun
        return None

    def _run(self, at: int, sentence: Sentence) -> Name | None:
        """The capitalised words from here, with what binds them: "Pescara del Tronto"."""
        reading, symbol = self.reading, self.reading.symbols[at]
        is_article = at > sentence.start and symbol in self.articles and reading.cases[at] == "A"
        if symbol in self.common and not is_article:
            return None
        if places.nationality(reading.keys[at], reading.lang):
            return None
        last = self._end_of_run(at, sentence.end)
        return None if is_article and last == at + 1 else self.name(at, last)

    def _end_of_run(self, at: int, end: int) -> int:
        reading, last = self.reading, at + 1
        for following in range(at + 1, min(end, at + LONGEST_NAME)):
            if self.blocked[following] or reading.text[reading.starts[following] - 1] == "#":
                break
            hyphen, symbol = self._after_hyphen(following), reading.symbols[following]
            is_elided = reading.keys[following][-1] == "'"  # "Imi N'Tala"
            could_be_a_name = hyphen or is_elided or symbol not in self.common
            if reading.cases[following] == "A" and could_be_a_name:
                last = following + 1
            elif not (symbol in self.joints or (hyphen and symbol in self.links)):
                break
        return last

    def _with_the_rest(self, name: Name, sentence: Sentence) -> Name:
        """A town's name goes on after "de", unless another place follows."""
        town, at = name.found[0], name.last + 1
        if town.kind != "city" or town.population >= METROPOLIS or at >= sentence.end:
            return name
        if self.reading.keys[name.last] not in TOWN_NAME_LINKS:
            return name
        at += self.reading.symbols[at] in self.articles
        if not self._is_capitalised(at, sentence.end) or not (rest := self._run(at, sentence)):
            return name
        whole = self.name(name.first, rest.last)
        if places.villages(whole.key):
            return whole
        other = self.known(at, sentence.end)
        if other and not places.is_ordinary_word(other.key, self.reading.lang):
            return name
        return Name(name.first, rest.last, name.key, name.found, is_longer=True)

    def _is_part_of(self, name: Name, run: Name) -> bool:
        """Whether a known name is just the start of a longer one: "Victoria Hamilton"."""
        if run.last <= name.last:
            return False
        rest = self.name(name.last, run.last).found
        if rest and self._after_hyphen(name.last):
            return False  # the two ends of a route: "Madrid-Ferrol"
        regions = [place for place in name.found if place.kind == "region"]
        if self.suffixes and any(town.is_within(region) for region in regions for town in rest):
            return False  # a province and its district share one case ending: "Hatay Defne'de"
        return not any(found and found[0].kind == "country" for found in (name.found, rest))

    def _ends_in_a_country(self, name: Name) -> bool:
        rest = self.name(name.first + 1, name.last).found if name.last > name.first + 1 else ()
        return bool(rest) and rest[0].kind == "country"
