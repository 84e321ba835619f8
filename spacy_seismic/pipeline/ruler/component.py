"""`seismic_ruler`: entities by patterns, each normalised by a registered callback."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from spacy.attrs import IDX, SENT_START
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example

from spacy_seismic.document import Rule
from spacy_seismic.matching.grammar import Grammar, as_list
from spacy_seismic.matching.offers import (
    Offer,
)
from spacy_seismic.matching.reading import Candidate, Match, Reading
from spacy_seismic.normalize.whole_text import settle
from spacy_seismic.pipeline.analysis import KEY, PUBLISHED, Analysis, Mention, Sentence
from spacy_seismic.pipeline.component import Component
from spacy_seismic.pipeline.ruler import mentions
from spacy_seismic.pipeline.ruler.rulebook import Rulebook, extended, language_file, read_rulebook
from spacy_seismic.pipeline.traits import (
    SentenceTraits,
)


class Ruler(Component):
    """Starts from the patterns of its scenario and language; saves them with any that are added."""

    def __init__(self, nlp: Language, name: str, scenario: str | None) -> None:
        super().__init__(name, scenario)
        self.lang = nlp.lang or "xx"
        self.stop_words = nlp.Defaults.stop_words

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(sorted({rule["label"] for rule in self.rulebook["rules"] if "label" in rule}))

    @property
    def rulebook(self) -> Rulebook:
        if not self.data:
            self.data = self._read_assets()
        return self.data

    @cached_property
    def grammar(self) -> Grammar:
        return Grammar(self.rulebook["words"], self.rulebook["rules"], self.stop_words)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        files: list[str] | None = None,
    ) -> None:
        """Add the rules and words of these pattern files."""
        more = read_rulebook(map(Path, files or []))
        self.add_patterns(more["rules"], more["words"])

    def add_patterns(self, rules: Iterable[Rule], words: dict[str, Any] | None = None) -> None:
        book = extended(self.rulebook, rules, words or {})
        self.grammar = Grammar(book["words"], book["rules"], self.stop_words)
        self.data = book

    def restore(self, data: Rulebook) -> None:
        self.data = data
        self.__dict__.pop("grammar", None)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        self.data = self.rulebook
        return super().to_bytes()

    def could_name_event(self, text: str) -> bool:
        """False only if no pattern for the event's name can match; far quicker than matching."""
        if self.scenario.anchor is None:
            return True
        return self.grammar.could_match(self.scenario.slots[self.scenario.anchor].label, text)

    def annotate(self, doc: Doc) -> None:
        self.set_annotations(doc, self.match(doc.text, doc.user_data.get(PUBLISHED)))

    def match(self, text: str, published: str | None = None) -> Analysis:
        return self.analysis_of(*self.read(text, published))

    def read(
        self, text: str, published: str | None
    ) -> tuple[Reading, list[Candidate], list[Match]]:
        """The words, the entities and the cues."""
        today = date.fromisoformat(published[:10]) if published else None
        reading = Reading(text, self.grammar, self.lang, today)
        entities, cues = mentions.find(reading, self.grammar.finders)
        mentions.apply_cues(entities, cues)
        settle(entities, cues, published, has_happened=self.scenario.toll is not None)
        return reading, entities, cues

    def analysis_of(
        self, reading: Reading, entities: list[Candidate], cues: list[Match]
    ) -> Analysis:
        found = [self._mention(reading, entity) for entity in entities]
        anchor = self.scenario.anchor
        return {
            "text": reading.text,
            "mentions": found,
            "sentences": _sentences(reading, cues),
            "anchors": [i for i, mention in enumerate(found) if anchor in mention["fills"]],
            "notes": reading.notes,
        }

    def set_annotations(self, doc: Doc, found: Analysis) -> None:
        """Entities and sentences that the Doc already has are left as they are."""
        doc.user_data[KEY] = found
        offsets = doc.to_array(IDX).tolist()
        spans = [
            Span(
                doc,
                bisect_right(offsets, m["start"]) - 1,
                bisect_left(offsets, m["end"]),
                m["label"],
            )
            for m in found["mentions"]
        ]
        doc.spans[KEY] = spans
        used = {token for ent in doc.ents for token in range(ent.start, ent.end)}
        free, done = [], 0
        for span in spans:
            if span.start >= done and used.isdisjoint(range(span.start, span.end)):
                free.append(span)
                done = span.end
        doc.set_ents(free, default="unmodified")
        if len(doc) and not doc.has_annotation("SENT_START"):
            starts = np.full(len(doc), -1, dtype="int64")
            starts[
                [0, *(bisect_right(offsets, s["start"]) - 1 for s in found["sentences"][1:])]
            ] = 1
            doc.from_array([SENT_START], starts.astype("uint64"))

    def _read_assets(self) -> Rulebook:
        files = [
            language_file(self.lang),
            *([self.folder / f"{self.lang}.yml"] if self.folder else []),
        ]
        if missing := [str(file) for file in files if not file.is_file()]:
            raise ValueError(f"No patterns for language '{self.lang}': {missing[0]} is missing.")
        general = read_rulebook(files[:1])
        wanted = {None, *self.scenario.labels}
        general["rules"] = [rule for rule in general["rules"] if rule.get("label") in wanted]
        own = read_rulebook(files[1:])
        return extended(general, own["rules"], own["words"])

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
