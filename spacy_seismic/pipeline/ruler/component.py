"""`seismic_ruler`: entities by patterns, each normalised by a registered callback."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any, cast

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from spacy_seismic.document import Rule
from spacy_seismic.matching.grammar import Grammar, as_list
from spacy_seismic.matching.offers import Offer
from spacy_seismic.matching.reading import DAYS_AHEAD, Candidate, Match, Reading
from spacy_seismic.matching.screen import WordScreen
from spacy_seismic.normalize.registry import forget_callbacks
from spacy_seismic.normalize.whole_text import settle
from spacy_seismic.pipeline.analysis import KEY, Analysis, Mention, Sentence
from spacy_seismic.pipeline.component import ADD_A_SLOT, Component
from spacy_seismic.pipeline.extensions import published_of, warn_of_taken_names
from spacy_seismic.pipeline.ruler import mentions
from spacy_seismic.pipeline.ruler.given import (
    EntityPattern,
    EntityPatterns,
    GivenSpan,
    slots_asked_for,
    with_given,
)
from spacy_seismic.pipeline.ruler.rulebook import (
    Rulebook,
    blaming_pattern_files,
    event_patterns,
    extended,
    read_rulebook,
    shipped_rulebook,
)
from spacy_seismic.pipeline.ruler.spans import set_spans
from spacy_seismic.pipeline.tokenizer import text_of
from spacy_seismic.pipeline.traits import SentenceTraits

HALF_A_YEAR = 182  # days


class Ruler(Component):
    """Starts from the patterns of its scenario and language; saves them with any that are added."""

    def __init__(self, nlp: Language, name: str, scenario: str | None) -> None:
        super().__init__(name, scenario)
        self.lang = nlp.lang or "xx"
        self.vocab = nlp.vocab
        self.stop_words = nlp.Defaults.stop_words
        warn_of_taken_names()

    @property
    def labels(self) -> tuple[str, ...]:
        rules = [*self.rulebook["rules"], *self.spacy_patterns]
        return tuple(sorted({rule["label"] for rule in rules if "label" in rule}))

    @property
    def spacy_patterns(self) -> list[EntityPattern]:
        """Those that were added in the entity ruler's form."""
        return self.rulebook.get("spacy_patterns", [])

    @cached_property
    def entity_patterns(self) -> EntityPatterns:
        return EntityPatterns(self.vocab, self.spacy_patterns)

    @property
    def date_settings(self) -> tuple[int, bool]:
        """How many days ahead a date with no year may lie, and whether events are always past."""
        if self._scenario is None and self.folder is None:  # it is still to be learnt
            return DAYS_AHEAD, False
        ahead = any(slot.ahead for slot in self.scenario.slots.values())
        return HALF_A_YEAR if ahead else DAYS_AHEAD, self.scenario.toll is not None

    @property
    def rulebook(self) -> Rulebook:
        if not self.data:
            self.data = shipped_rulebook(self.lang, self.scenario_setting, self.scenario)
        return self.data

    @cached_property
    def grammar(self) -> Grammar:
        return self._compiled(self.rulebook)

    def _compiled(self, book: Rulebook) -> Grammar:
        with blaming_pattern_files(self.lang, self.scenario_setting):
            return Grammar(book["words"], book["rules"], self.stop_words)

    @cached_property
    def word_screen(self) -> WordScreen:
        _ = self.grammar  # a fault in any pattern is told at the first text, whatever it holds
        return WordScreen([event_patterns(self.rulebook, self.scenario)])

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        files: list[str] | None = None,
        patterns: Sequence[Any] | None = None,
    ) -> None:
        """Add the rules and words of these pattern files, and these patterns."""
        more = read_rulebook(map(Path, files or []))
        self.add_patterns([*more["rules"], *(patterns or [])], more["words"])

    def add_patterns(
        self, rules: Iterable[Rule | EntityPattern], words: dict[str, Any] | None = None
    ) -> None:
        """Takes our rules, and the entity ruler's phrases and token patterns."""
        forget_callbacks()  # a notebook's cell may have registered one anew
        own: list[Rule] = []
        spacy_patterns, known = list(self.spacy_patterns), len(self.spacy_patterns)
        for rule in rules:
            if "pattern" in rule:
                spacy_patterns.append(cast(EntityPattern, rule))
            else:
                own.append(cast(Rule, rule))
        # All is compiled before anything is kept, so a bad pattern changes nothing.
        book = extended(self.rulebook, own, words or {})
        entity_patterns = EntityPatterns(self.vocab, spacy_patterns)
        self.grammar = self._compiled(book)
        self.entity_patterns = entity_patterns
        self.data = book | {"spacy_patterns": spacy_patterns}
        self.__dict__.pop("word_screen", None)
        for rule in [*own, *slots_asked_for(spacy_patterns[known:], self.scenario)]:
            self._warn_if_no_slot(rule)

    def restore(self, data: Rulebook) -> None:
        self.data = data
        for compiled in ("grammar", "word_screen", "entity_patterns"):
            self.__dict__.pop(compiled, None)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        self.data = self.rulebook
        return super().to_bytes()

    def could_name_event(self, text: str) -> bool:
        """False only if no pattern for the event's name can match; far quicker than matching."""
        return self.word_screen.passes(text)

    def annotate(self, doc: Doc) -> None:
        self.set_annotations(
            doc, self.match(text_of(doc), published_of(doc), self._given_spans(doc))
        )

    def _given_spans(self, doc: Doc) -> list[GivenSpan]:
        """Entities that an earlier component has marked with our labels, and spaCy's patterns'."""
        spans = [
            GivenSpan(ent.start_char, ent.end_char, ent.label_, ent.id_, from_pattern=False)
            for ent in doc.ents
            if ent.label_ in self.scenario.labels
        ]
        return [*spans, *self.entity_patterns.spans(doc)]

    def match(
        self, text: str, published: str | None = None, given: Sequence[GivenSpan] = ()
    ) -> Analysis:
        return self.analysis_of(*self.read(text, published, given))

    def read(
        self, text: str, published: str | None, given: Sequence[GivenSpan] = ()
    ) -> tuple[Reading, list[Candidate], list[Match]]:
        """The words, the entities and the cues."""
        today = date.fromisoformat(published[:10]) if published else None
        days_ahead, has_happened = self.date_settings
        reading = Reading(text, self.grammar, self.lang, today, days_ahead)
        entities, cues = mentions.find(reading, self.grammar.finders)
        if given:
            entities = with_given(entities, given, reading, self.scenario)
        mentions.apply_cues(entities, cues)
        settle(entities, cues, published, has_happened=has_happened)
        return reading, entities, cues

    def analysis_of(
        self, reading: Reading, entities: list[Candidate], cues: list[Match]
    ) -> Analysis:
        described = [self._mention(reading, entity) for entity in entities]
        anchor = self.scenario.anchor
        return {
            "text": reading.text,
            "mentions": described,
            "sentences": _sentences(reading, cues),
            "anchors": [i for i, mention in enumerate(described) if anchor in mention["fills"]],
            "notes": reading.notes,
        }

    def set_annotations(self, doc: Doc, analysed: Analysis) -> None:
        doc.user_data[KEY] = analysed
        set_spans(doc, analysed)

    def _warn_if_no_slot(self, rule: Rule) -> None:
        named = as_list(rule.get("slot", []))
        lacking = [f"slot '{slot}'" for slot in named if slot not in self.scenario.slots]
        if not named and rule.get("label") not in (None, *self.scenario.labels):
            lacking = [f"slot with the label {rule['label']}"]
        if lacking:
            warnings.warn(
                f"{self.scenario.name} has no {lacking[0]}, so this pattern gives entities but "
                f"fills no event: {rule}. {ADD_A_SLOT}",
                stacklevel=3,
            )

    def _mention(self, reading: Reading, entity: Candidate) -> Mention:
        label, first, last = entity.rule["label"], entity.first, entity.last
        fills: dict[str, Offer] = {}
        for fill in entity.fills:
            slots = fill.pop("slot", None) or entity.rule.get("slot")
            for slot in as_list(slots or self.scenario.slots_for(label, fill) or label.lower()):
                fills[slot] = fill
        low, high = reading.sentences[entity.sentence]
        before = reading.keys[max(low, first - 2) : first] or ("^",)
        after = reading.keys[last] if last < high else "$"
        return {
            "label": label,
            "start": reading.starts[first],
            "end": reading.ends[last - 1],
            "sentence": entity.sentence,
            "first": first,
            "last": last,
            "fills": fills,
            "traits": {
                "kind": list(entity.traits),
                "cues": list(entity.cues),
                "context": list(entity.context),
                "capitals": ["capitalised"] if _is_capitalised(reading, entity) else [],
                "previous": [f"word-1={before[-1]}"],
                "nearby": [f"word-2={before[0]}", f"word+1={after}"],
            },
        }


def _is_capitalised(reading: Reading, entity: Candidate) -> bool:
    """As the team is in "The Earthquakes won", unless the whole sentence is in title case."""
    cases, first = reading.cases, entity.first
    low, high = reading.sentences[entity.sentence]
    if cases[first] != "A" or first == low or cases[first - 1] not in "aA":
        return False
    return cases.count("a", low, high) > cases.count("A", low, high)


def _sentences(reading: Reading, cues: list[Match]) -> list[Sentence]:
    sentences: list[Sentence] = []
    for first, last in reading.sentences:
        shape = [f"opens={reading.keys[first]}", f"length={min((last - first).bit_length(), 6)}"]
        traits: SentenceTraits = {"shape": shape, "layout": [], "cues": []}
        if first == 0 or reading.cases[first - 1] == "\n":
            traits["layout"].append("new_paragraph")
        if "." not in reading.cases[max(first, last - 2) : last]:
            traits["layout"].append("heading")
        start, end = reading.starts[first], reading.ends[last - 1]
        sentences.append({"start": start, "end": end, "traits": traits})
    for sentence, name in dict.fromkeys((cue.sentence, cue.rule["cue"]) for cue in cues):
        sentences[sentence]["traits"]["cues"].append(f"has={name}")
    return sentences
