"""How far the words around a name show that it is a place, and not a person, a body or a word."""

from collections import defaultdict
from enum import IntEnum

from spacy_seismic import places
from spacy_seismic.matching.reading import Match
from spacy_seismic.normalize.place_spotter import BREAKS, Name, Sentence, Spotter, is_major

FAMOUS_CITY = 1_500_000
FAMOUS_AREA = 10_000_000
_CUES = {"place_follows", "place_precedes", "person_follows", "person_precedes", "speech"}


class Evidence(IntEnum):
    AGAINST = 0  # Here it names a person or a body.
    NONE = 1  # It counts only if the text is sure of it elsewhere.
    WEAK = 2  # It counts if it lies where the text is set.
    SURE = 3
    INTRODUCED = 4  # As in "the village of X", which is enough for an unknown name.


class Judge:
    def __init__(self, spotter: Spotter, cues: list[Match]) -> None:
        self.spotter, self.reading = spotter, spotter.reading
        self.starts: dict[str, set[int]] = defaultdict(set)
        self.ends: dict[str, set[int]] = defaultdict(set)
        for cue in cues:
            if (kind := cue.rule["cue"]) in _CUES:
                self.starts[kind].add(cue.first)
                self.ends[kind].add(cue.last)
        members = self.reading.grammar.members
        self.locatives, self.prepositions = members("locative"), members("place_preposition")
        self.of = members("of", "of_the")
        self.bearings = members("bearing")
        self.locative_suffixes = members("locative_suffix")

    def evidence(self, name: Name, sentence: Sentence) -> Evidence:
        if not name.found:
            return self._of_unknown(name, sentence)
        if name.found[0].kind == "country":
            return self._of_country(name, sentence)
        is_ordinary = places.is_ordinary_word(name.key, self.reading.lang)
        if self._is_person(name, sentence):
            return Evidence.AGAINST
        if (is_ordinary or name.is_longer) and self._ends_a_title(name, sentence):
            return Evidence.NONE if sentence.shouting else Evidence.WEAK
        is_introduced = self._is_introduced(name, sentence)
        if is_introduced and (is_major(name) or not sentence.shouting):
            return Evidence.INTRODUCED
        if is_ordinary:
            return self._of_ordinary_word(name, sentence)
        if name.is_longer:
            return Evidence.WEAK
        is_sure = is_major(name) or name.last > name.first + 1 or self._is_listed(name, sentence)
        if is_sure or is_introduced or self._is_governed(name, sentence):
            return Evidence.SURE
        return Evidence.WEAK if self._is_a_heading(name, sentence) else Evidence.NONE

    def is_plainly_a_place(self, name: Name, sentence: Sentence) -> bool:
        """Even if the text also uses the name for a person or a body."""
        if name.found and _is_famous(name):
            return True
        is_governed = self._is_located(name, sentence) or self._follows_a_verb(name, sentence)
        return is_governed or self._is_introduced(name, sentence)

    def _is_located(self, name: Name, sentence: Sentence) -> bool:
        """After "in" or "at"."""
        before = self._symbol_before(name, sentence)
        if before in self.locatives and before not in self.of:
            return True
        return self._suffix(name, sentence) in self.locative_suffixes

    def _suffix(self, name: Name, sentence: Sentence) -> str:
        """The symbol of its case ending, joined to it or after an apostrophe, if it has one."""
        if name.suffix:
            return self.reading.grammar.alphabet.symbol[name.suffix]
        if name.last + 1 < sentence.end and self.reading.keys[name.last] == "'":
            symbol = self.reading.symbols[name.last + 1]
            return symbol if symbol in self.spotter.suffixes else ""
        return ""

    def _of_unknown(self, name: Name, sentence: Sentence) -> Evidence:
        reading = self.reading
        if self._follows_a_title(name):
            return Evidence.AGAINST
        if reading.cases[name.last - 1] != "A" or len(name.key) <= 2 or sentence.shouting:
            return Evidence.NONE
        is_town = self._starts_with_a_place(name) and not self._follows_a_quotation(name, sentence)
        if is_town or self._is_introduced(name, sentence):
            if places.nationality(name.key, reading.lang):
                return Evidence.NONE
            return Evidence.WEAK if self._ends_a_title(name, sentence) else Evidence.INTRODUCED
        return Evidence.WEAK if self._is_located(name, sentence) else Evidence.NONE

    def _of_country(self, name: Name, sentence: Sentence) -> Evidence:
        if name.first in self.ends["person_follows"]:
            return Evidence.NONE
        if self._is_introduced(name, sentence):
            return Evidence.INTRODUCED
        could_be_a_word = len(name.key) <= 3 and (sentence.shouting or name.first == sentence.start)
        if could_be_a_word and places.is_ordinary_word(name.key, self.reading.lang):
            return Evidence.NONE
        return Evidence.SURE

    def _of_ordinary_word(self, name: Name, sentence: Sentence) -> Evidence:
        # Only a name takes an apostrophe, but a person's does too.
        if self._suffix(name, sentence):
            is_sure = is_major(name) or self._is_located(name, sentence)
            return Evidence.SURE if is_sure else Evidence.WEAK
        if sentence.shouting:
            is_struck = self._follows_an_entity(name, sentence) and is_major(name)
            return Evidence.SURE if is_struck else Evidence.NONE
        if self._starts_a_title(name, sentence):
            return Evidence.NONE
        if name.first == sentence.start:
            if name.last == sentence.end or self.reading.keys[name.last] != ":":
                return Evidence.NONE
            return Evidence.SURE if is_major(name) else Evidence.WEAK  # "Nice : un séisme"
        if self._symbol_before(name, sentence) in self.prepositions:
            return Evidence.WEAK if self._could_be_anything(name, sentence) else Evidence.SURE
        is_area = not name.found[0].is_town
        if is_area and (len(name.key) > 4 or self._is_governed(name, sentence)):
            return Evidence.WEAK
        if is_major(name) and self._is_listed(name, sentence):
            return Evidence.WEAK
        return Evidence.NONE

    def _could_be_anything(self, name: Name, sentence: Sentence) -> bool:
        """After "of" or "and", or the Spanish "a". Not so in "terremoto de Lorca"."""
        reading, before = self.reading, name.first - 1
        if self._is_located(name, sentence):
            return False
        key = reading.keys[before]
        if reading.symbols[before] not in self.of and key not in BREAKS and len(key) > 1:
            return False
        if before == sentence.start or reading.cases[before - 1] == "0":
            return True
        after_a_verb = reading.symbols[before - 1] in self.prepositions
        return not after_a_verb and not self._follows_an_entity(name, sentence)

    def _follows_an_entity(self, name: Name, sentence: Sentence) -> bool:
        """As in "Quake Hits Van"."""
        if name.first < sentence.start + 2 or self.reading.keys[name.first - 1] in BREAKS:
            return False
        is_governed = self._symbol_before(name, sentence) in self.prepositions
        return is_governed and bool(self.spotter.blocked[name.first - 2])

    def _is_person(self, name: Name, sentence: Sentence) -> bool:
        """After a title, before "news agency", or speaking: "Vaughan said"."""
        if self._follows_a_title(name):
            return True
        if name.last in self.starts["person_precedes"]:
            return not _is_famous(name) and not self._follows_a_verb(name, sentence)
        if name.last not in self.starts["speech"] or name.last > name.first + 1:
            return False
        stands_alone = name.first == sentence.start or self.reading.cases[name.first - 1] != "a"
        return stands_alone and not _is_famous(name) and not self._follows_a_place(name, sentence)

    def _follows_a_title(self, name: Name) -> bool:
        """A nationality may come between: "la agencia iraní Fars"."""
        reading, ends = self.reading, self.ends["person_follows"]
        if name.first - 1 in ends and reading.cases[name.first - 1] == "a":
            return places.nationality(reading.keys[name.first - 1], reading.lang) is not None
        return name.first in ends

    def _follows_a_verb(self, name: Name, sentence: Sentence) -> bool:
        """Such as "struck", which the patterns list among the short prepositions."""
        if self._symbol_before(name, sentence) not in self.prepositions:
            return False
        key = self.reading.keys[name.first - 1]
        return len(key) > 2 and key not in BREAKS and not self._is_after_of(name)

    def _is_after_of(self, name: Name) -> bool:
        return self.reading.symbols[name.first - 1] in self.of

    def _follows_a_place(self, name: Name, sentence: Sentence) -> bool:
        """As in "officials in Napa, California said"."""
        first = name.first
        return first > sentence.start + 1 and self.reading.cases[first - 2] == "A"

    def _is_introduced(self, name: Name, sentence: Sentence) -> bool:
        if name.first in self.ends["place_follows"] or name.last in self.starts["place_precedes"]:
            return True
        # "at Ouirgane, Morocco", "à Ijoukak (Maroc)"
        after = name.last + 1
        if after >= sentence.end or self.reading.keys[name.last] not in (",", "("):
            return False
        if self.reading.cases[after] != "A":
            return False
        if self._symbol_before(name, sentence) not in self.locatives:
            return False
        around = self.spotter.known(after, sentence.end)
        return around is not None and around.found[0].kind != "city"

    def _starts_with_a_place(self, name: Name) -> bool:
        """As "Pescara del Tronto" does."""
        inner = self.reading.symbols[name.first + 1 : name.last]
        if self.spotter.joints.isdisjoint(inner):
            return False
        return bool(self.spotter.name(name.first, name.first + 1).found)

    def _starts_a_title(self, name: Name, sentence: Sentence) -> bool:
        """As in "Tour de Francia"."""
        reading, after = self.reading, name.last + 1
        if after >= sentence.end or self._is_located(name, sentence):
            return False
        return reading.symbols[name.last] in self.of and reading.cases[after] == "A"

    def _ends_a_title(self, name: Name, sentence: Sentence) -> bool:
        """As in "Secretaria de Salud" and "Department of Defense"."""
        head = name.first - 2
        if head <= sentence.start or self.reading.symbols[head + 1] not in self.of:
            return False
        return self.reading.cases[head] == "A" and self.reading.symbols[head] not in self.bearings

    def _is_governed(self, name: Name, sentence: Sentence) -> bool:
        if self._suffix(name, sentence):
            return True
        before = self._symbol_before(name, sentence)
        takes_an_article = not name.found[0].is_town
        return before in self.prepositions or (takes_an_article and before in self.spotter.articles)

    def _follows_a_quotation(self, name: Name, sentence: Sentence) -> bool:
        """As its speaker does."""
        return name.first > sentence.start and self.reading.keys[name.first - 1] in ('"', "”", "»")

    def _is_a_heading(self, name: Name, sentence: Sentence) -> bool:
        """As in "Amatrice, nuova scossa"."""
        if name.first > sentence.start or name.last == sentence.end:
            return False
        return self.reading.keys[name.last] in (",", ":")

    def _is_listed(self, name: Name, sentence: Sentence) -> bool:
        return name.first > sentence.start and self.reading.keys[name.first - 1] in (",", "(")

    def _symbol_before(self, name: Name, sentence: Sentence) -> str:
        return self.reading.symbols[name.first - 1] if name.first > sentence.start else ""


def _is_famous(name: Name) -> bool:
    place = name.found[0]
    least = FAMOUS_CITY if place.kind == "city" else FAMOUS_AREA
    return place.kind == "country" or place.population >= least
