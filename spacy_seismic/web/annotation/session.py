"""Chooses each next text, and teaches the model again in the background."""

import logging
import random
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, islice
from typing import Any

from spacy.language import Language

from spacy_seismic.learn.active import Chooser, doubt
from spacy_seismic.learn.inline import Article
from spacy_seismic.learn.scores import Performance
from spacy_seismic.learn.teaching import LEAST_TEXTS, Trainer
from spacy_seismic.web.annotation.example_file import ExampleFile, Span, key_of, version_of
from spacy_seismic.web.annotation.spans import guessed_spans, saved_spans

# The model reads the whole shortlist after each teaching, so its size bounds the wait.
SHORTLIST_TEXTS = 300
SHORTLIST_CHARACTERS = 1_000_000
OPENING_CHARACTERS = 80


@dataclass
class Shortlist:
    keys: list[str]
    chooser: Chooser


class MarkingSession:
    """Only its own thread uses the trainer, so no request waits for a model."""

    def __init__(self, texts: Iterable[Article], examples: ExampleFile, trainer: Trainer) -> None:
        pool = list(texts)
        random.Random(0).shuffle(pool)  # so that a shortlist is a fair sample
        self.pool = {key_of(article.text): article for article in pool}
        self.examples, self.trainer = examples, trainer
        self.skipped: set[str] = set()
        self._slot_names: list[str] = []  # only ever added to, since the order gives the keys
        self.shortlist: Shortlist | None = None
        self.guesses: dict[str, list[Span]] = {}
        self._shown: str | None = None
        self.f_by_slot: dict[str, float] = {}
        self.curve: dict[int, float] = {}  # the cross-validated F, by the number of texts
        self.failure: str | None = None
        self._lock = threading.Lock()
        self._stale = self.learning = False
        with self._lock:
            self._note_slots()
            self._learn_soon()

    def next_key(self) -> str | None:
        with self._lock:
            done = self.examples.articles.keys() | self.skipped
            if not self.shortlist or done.issuperset(self.shortlist.keys):
                self.shortlist = self._shortlisted(done)
            if not self.shortlist:
                return None
            keys, chooser = self.shortlist.keys, self.shortlist.chooser
            for n in (n for n, key in enumerate(keys) if key in done):
                chooser.mark(n)
            return keys[chooser.best(n for n, key in enumerate(keys) if key not in done)]

    def text(self, key: str) -> dict[str, Any]:
        """The text with its saved marks, or else the guesses. Raises `KeyError`."""
        saved, self._shown = self.examples.articles.get(key), key
        article = saved or self.pool[key]
        guesses = None if saved else self.guesses.get(key)
        return {
            "key": key,
            "id": article.document.id,
            "published": article.document.published,
            "text": article.text,
            "saved": bool(saved),
            "version": version_of(saved),
            "guessed": guesses is not None,
            "relevant": article.relevant,
            "spans": saved_spans(saved) if saved else guesses or [],
        }

    def save(
        self, key: str, relevant: bool, spans: list[Span], replaces: str | None = None
    ) -> None:
        with self._lock:
            article = self.examples.articles.get(key) or self.pool[key]
            for span in spans:
                span["text"] = article.text[span["start"] : span["end"]]
            self.examples.save(article.document, relevant, spans, replaces)
            self._note_slots()
            self._learn_soon()

    def add_slot(self, name: str) -> None:
        with self._lock:
            self._slot_names = list(dict.fromkeys([*self._slot_names, name]))

    def skip(self, key: str) -> None:
        with self._lock:
            self.skipped = self.skipped | {key}

    def unskip(self) -> None:
        with self._lock:
            self.skipped, self.shortlist = set(), None
            self._learn_soon()

    def progress(self) -> dict[str, Any]:
        articles, scenario = self.examples.articles, self.trainer.scenario
        types = {name: slot.type for name, slot in scenario.slots.items()} if scenario else {}
        unmarked = self.pool.keys() - articles.keys()
        return {
            "file": self.examples.name,
            "declared": bool(scenario),
            "slots": [
                {"name": name, "type": types.get(name), "f": self.f_by_slot.get(name)}
                for name in types or self._slot_names
            ],
            "saved": [
                {"key": key, "opening": a.text[:OPENING_CHARACTERS], "relevant": a.relevant}
                for key, a in articles.items()
            ],
            "left": len(unmarked),
            "skipped": len(unmarked & self.skipped),
            "learning": self.learning,
            "curve": sorted(self.curve.items()),
            "failure": self.failure,
        }

    def _note_slots(self) -> None:
        marks = (mark for article in self.examples.articles.values() for mark in article.marks)
        marked = [mark.slot for mark in marks if mark.slot]
        self._slot_names = list(dict.fromkeys(self._slot_names + marked))

    def _shortlisted(self, done: set[str]) -> Shortlist | None:
        keys = list(islice((key for key in self.pool if key not in done), SHORTLIST_TEXTS))
        texts = [self.pool[key].text for key in keys]
        before = accumulate(map(len, texts), initial=0)
        count = min(sum(size < SHORTLIST_CHARACTERS for size in before), len(keys))
        marked = [article.text for article in self.examples.articles.values()]
        return Shortlist(keys[:count], Chooser(texts[:count], marked)) if keys else None

    def _learn_soon(self) -> None:
        """Saves that come during a teaching share the next one. The lock is held."""
        self._stale = True
        if not self.learning:
            self.learning = True
            threading.Thread(target=self._keep_learning, daemon=True).start()

    def _keep_learning(self) -> None:
        while True:
            with self._lock:
                self.learning, self._stale = self._stale, False
                if not self.learning:
                    return
            try:
                self._learn()
                self.failure = None
            except Exception as error:  # marking and saving go on without the model
                logging.getLogger(__name__).exception("The model could not learn")
                self.failure = str(error) or type(error).__name__

    def _learn(self) -> None:
        saved = self.examples.articles
        articles = [a for a in saved.values() if a.document.lang in (None, self.trainer.lang)]
        if sum(a.relevant and any(m.slot for m in a.marks) for a in articles) < LEAST_TEXTS:
            self.f_by_slot, self.curve, self.guesses = {}, {}, {}
            return
        nlp = self.trainer.train(articles)
        scores: Performance = nlp.meta["performance"]
        self.f_by_slot = {slot: own["f"] for slot, own in scores["slots_per_type"].items()}
        texts = scores["texts"]  # fewer than before, if a report was rejected
        earlier = {count: f for count, f in self.curve.items() if count < texts}
        self.curve = earlier | {texts: scores["slots_f"]}
        if shortlist := self._shortlisted(saved.keys() | self.skipped):
            for n, key in enumerate(shortlist.keys):
                if (shown := self._shown) and shown in self.pool and shown not in self.guesses:
                    self._guess(nlp, shown)  # someone is waiting for this one
                shortlist.chooser.doubts[n] = self._guess(nlp, key)
        with self._lock:
            self.shortlist = shortlist

    def _guess(self, nlp: Language, key: str) -> float:
        """Keep the model's guesses at a text, and give its doubt."""
        article = self.pool[key]
        doc = self.trainer.guess(nlp, article.text, article.document.published)
        self.guesses[key] = guessed_spans(doc)
        return doubt(doc)
