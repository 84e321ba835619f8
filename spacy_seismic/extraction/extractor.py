"""From documents to records: choosing each one's pipeline, run only where it may help."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacy_seismic import languages
from spacy_seismic.document import Document, InputError, Record, analysed_text
from spacy_seismic.identify import identify_language
from spacy_seismic.paths import SHARED_MODELS, TRAINED
from spacy_seismic.scenario import Scenario

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

    from spacy_seismic.matching.screen import WordScreen

BATCH = 32
# Words met before this many texts stay in the vocabulary; later ones are dropped after each batch.
WARM_UP_TEXTS = 2_000


def pipeline_folders(scenario: str | Path) -> dict[str, Path]:
    """Each language's pipeline, for a shipped scenario's name or a learnt scenario's folder."""
    folder = Path(scenario)
    if not str(scenario).isidentifier() and languages.is_package(folder):
        return {languages.read_meta(folder)["lang"]: folder}
    metas = sorted(TRAINED.glob(f"{scenario}_??/meta.json")) if str(scenario).isidentifier() else []
    metas = metas or [*folder.glob("meta.json")] or sorted(folder.glob("*/meta.json"))
    metas = [meta for meta in metas if (meta.parent / "seismic_template").is_dir()]
    if not metas:
        shipped = ", ".join(sorted({path.name[:-3] for path in TRAINED.glob("*_??")}))
        raise InputError(
            str(scenario),
            f"no such scenario: name one of {shipped}, or a folder from seismic learn",
        )
    folders = {json.loads(meta.read_bytes())["lang"]: meta.parent for meta in metas}
    return folders | languages.packages() if str(scenario) == "seismic" else folders


class Extractor:
    def __init__(self, scenario: str | Path = "seismic", archive: bool = False) -> None:
        """With `archive`, a report of an event of any age is relevant."""
        self.archive = archive
        self.folders = pipeline_folders(scenario)
        first = next(iter(self.folders.values()))
        saved = SHARED_MODELS if languages.is_package(first) else first
        state = saved / "seismic_template" / "state.json"
        self.scenario = Scenario.from_dict(json.loads(state.read_bytes())["scenario"])
        self._pipelines: dict[str, Language] = {}
        self._analysed = 0

    def pipeline(self, lang: str) -> "Language":
        if lang not in self._pipelines:
            from spacy_seismic.loading import load_for_records

            self._pipelines[lang] = load_for_records(self.folders[lang])
            relevance: Any = self._pipelines[lang].get_pipe("seismic_relevance")
            relevance.archive |= self.archive
        return self._pipelines[lang]

    def could_be_relevant(self, document: Document) -> bool:
        """Whether the text holds a word that could name an event, which is quick to tell."""
        return self._screened(document)[1] is not None

    def could_name_event(self, text: str) -> bool:
        """In any language that is read. It identifies none, and loads no pipeline."""
        return self._screen_of_every_language.passes(text)

    @cached_property
    def _screen_of_every_language(self) -> "WordScreen":
        from spacy_seismic.extraction.screening import screen_of

        return screen_of(self.folders, self.scenario)

    def relevant_records(self, documents: Iterable[Document]) -> Iterator[Record]:
        """Those of `records` that are relevant, and those that could not be judged or withdraw one.

        The language of a text with no word for an event is never identified.
        """
        for record in self.records(filter(self._is_worth_identifying, documents)):
            if record["relevant"] is not False or "withdrawn" in record:
                yield record

    def _is_worth_identifying(self, document: Document) -> bool:
        if document.lang or document.withdrawn:
            return True
        return self.could_name_event(analysed_text(document.title, document.text))

    def records(self, documents: Iterable[Document]) -> Iterator[Record]:
        """One record for each document, in order."""
        documents = iter(documents)
        while screened := [self._screened(document) for document in islice(documents, BATCH)]:
            by_language = defaultdict(list)
            for record, text in screened:
                if text is not None:
                    by_language[str(record["lang"])].append((record, text))
            for lang, batch in by_language.items():
                self._fill(self.pipeline(lang), batch)
            yield from (record for record, _ in screened)

    def _screened(self, document: Document) -> tuple[Record, str | None]:
        """The record of a text with no event, and the text if it is worth analysing."""
        text = analysed_text(document.title, document.text)
        lang = document.lang or identify_language(text)
        record: Record = {
            "id": document.id,
            "lang": lang,
            "title": document.title,
            "published": document.published,
            "source": document.source,
            "url": document.url,
            "text": document.text,
            "relevant": False,
            "relevance": 0.0,
            "events": [],
        }
        if document.withdrawn:
            record["withdrawn"] = True
            return record, None
        if lang not in self.folders:
            reason = f"{self.scenario.name} does not read the language '{lang}'"
            if self.scenario.name == "seismic" and (package := languages.package_to_install(lang)):
                reason += f"; install the package {package}"
            return record | {"relevant": None, "relevance": None, "skipped": reason}, None
        ruler: Any = self.pipeline(lang).get_pipe("seismic_ruler")
        return record, text if ruler.could_name_event(text) else None

    def _fill(self, nlp: "Language", batch: list[tuple[Record, str]]) -> None:
        self._analysed += len(batch)
        if self._analysed < WARM_UP_TEXTS:
            _analyse(nlp, batch)
        else:
            with nlp.memory_zone():
                _analyse(nlp, batch)


def _dated_doc(nlp: "Language", text: str, published: str | None) -> "Doc":
    doc = nlp.tokenizer(text)
    doc._.published = published
    return doc


def _analyse(nlp: "Language", batch: list[tuple[Record, str]]) -> None:
    from spacy_seismic.pipeline.analysis import analysis

    docs = (_dated_doc(nlp, text, record["published"]) for record, text in batch)
    for doc, (record, _) in zip(nlp.pipe(docs), batch, strict=True):
        analysed = analysis(doc)
        record |= {"relevant": analysed["relevant"], "relevance": round(doc.cats["RELEVANT"], 3)}
        if "role" in analysed:
            record |= {"role": analysed["role"], "announces": round(analysed["announces"], 3)}
        if analysed["relevant"]:
            record["events"] = analysed["events"]
        elif analysed["events"]:
            record["mentioned"] = analysed["events"][0]
