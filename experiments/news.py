"""The real texts and keys of one language, and runs of its pipeline with parts swapped."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, NoReturn
from unittest.mock import patch

from spacy.language import Language
from spacy.tokens import Doc

from spacy_seismic import collect
from spacy_seismic.document import Document, InputError, Record, analysed_text
from spacy_seismic.evaluate import inputs
from spacy_seismic.evaluate.scorer import Judged, judge
from spacy_seismic.extraction import Extractor
from spacy_seismic.pipeline.analysis import analysis

LANGUAGE_NAMES = {"fr": "French", "en": "English", "es": "Spanish"}
Step = Callable[[Doc], Doc]


def stop(error: InputError) -> NoReturn:
    raise error


def read_entries(path: Path, fault: inputs.Fault = lambda _: None) -> dict[str, dict[str, Any]]:
    return inputs.Entries(str(path), fault, stop).by_id


def read_documents(path: Path) -> list[Document]:
    return [stop(item) if isinstance(item, InputError) else item for item in collect.read(path)]


class News:
    """A folder with `docs.jsonl`, `keys.jsonl` and, if it has them, `spans.jsonl` and `pages/`."""

    def __init__(self, folder: Path, extractor: Extractor) -> None:
        self.folder, self.lang, self.extractor = folder, folder.name, extractor
        self.name = LANGUAGE_NAMES.get(self.lang, self.lang)
        self.documents = read_documents(folder / "docs.jsonl")
        self.keys = read_entries(folder / "keys.jsonl", inputs.key_fault)
        spans = folder / "spans.jsonl"
        self.spans = read_entries(spans, inputs.spans_fault) if spans.exists() else {}
        self.reports = [d for d in self.documents if self.keys.get(d.id, {}).get("relevant")]

    @property
    def nlp(self) -> Language:
        return self.extractor.pipeline(self.lang)

    @cached_property
    def records(self) -> dict[str, Record]:
        """What `seismic extract` gives."""
        return {record["id"]: record for record in self.extractor.records(self.documents)}

    @contextmanager
    def configured(self, method: str | None = None, strategy: str | None = None) -> Iterator[None]:
        """The pipeline with another segmentation method, or another slot strategy."""
        settings = (("segmenter", "method", method), ("template", "strategy", strategy))
        with ExitStack() as stack:
            for component, name, value in settings:
                if value:
                    pipe = self.nlp.get_pipe(f"seismic_{component}")
                    stack.enter_context(patch.object(pipe, name, value))
            yield

    def analyse(self, document: Document, swapped: Mapping[str, Step] | None = None) -> Doc:
        doc = self.nlp.make_doc(analysed_text(document.title, document.text))
        doc._.published = document.published
        for name, step in self.nlp.pipeline:
            doc = (swapped or {}).get(name, step)(doc)
        return doc

    def unfiltered(
        self, documents: Iterable[Document], swapped: Mapping[str, Step] | None = None
    ) -> list[Judged]:
        """These reports judged as the paper judges its own: with no filter to lose any."""
        records = {
            document.id: self.records[document.id]
            | {"relevant": True, "events": analysis(self.analyse(document, swapped))["events"]}
            for document in documents
        }
        return [text for text in self.judged(records) if text.record]

    def judged(self, records: Mapping[str, Record]) -> list[Judged]:
        return judge([*self.keys.values()], records, self.extractor.scenario)
