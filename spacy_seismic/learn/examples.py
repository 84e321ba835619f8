"""From annotated articles to spaCy Docs and Examples."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.training import Example
from spacy.util import registry

from spacy_seismic.document import InputError
from spacy_seismic.learn.inline import Article, read_inline
from spacy_seismic.pipeline.analysis import KEY, analysis
from spacy_seismic.pipeline.gold import GOLD, Gold
from spacy_seismic.scenario import Scenario


def read_folder(folder: Path, scenario: Scenario) -> Iterator[Article]:
    """The articles of a corpus folder, which must all be well formed."""
    for path in sorted(folder.glob("*.txt")):
        for article in read_inline(path, scenario):
            if isinstance(article, InputError):
                raise article
            yield article


def split_of(article: Article) -> str:
    """`train`, `dev` or `test` (80, 10 and 10 in a hundred), by event."""
    tenth = zlib.crc32((article.event or article.document.id).encode()) % 10
    return {0: "dev", 1: "test"}.get(tenth, "train")


def annotated_doc(nlp: Language, article: Article) -> Doc:
    """The article as a Doc, with its day of publication and its annotations."""
    doc = nlp.make_doc(article.text)
    doc._.published = article.document.published
    marks = [asdict(mark) for mark in article.marks]
    doc.user_data[GOLD] = Gold(
        relevant=article.relevant,
        marks=marks,
        segments=article.segments,
        borderline=article.borderline,
        role=article.role,
        fresh=article.fresh,
    )
    return doc


class _Uncopied(dict[str, Any]):
    """spaCy deep-copies a Doc's data at each training step, which would take most of the time."""

    def __deepcopy__(self, memo: object) -> "_Uncopied":
        return self


def example_of(reference: Doc) -> Example:
    """The predicted Doc keeps `published` and the ruler's work, which spaCy's own reader drops."""
    predicted = Doc(
        reference.vocab, [t.text for t in reference], [bool(t.whitespace_) for t in reference]
    )
    if KEY in reference.user_data:
        analysis(reference)
    predicted.user_data = {key: value for key, value in reference.user_data.items() if key != GOLD}
    return Example(predicted, reference)


@registry.readers("seismic.Corpus.v1")
def corpus_reader(path: str | None) -> Callable[[Language], Iterable[Example]]:
    """Reads a DocBin of annotated Docs, or every such file in a folder."""

    @lru_cache(maxsize=1)  # each component reads the examples again as it is initialised
    def read(nlp: Language) -> list[Example]:
        place, examples = Path(path or ""), []
        for file in sorted(place.glob("*.spacy")) if place.is_dir() else [place]:
            for example in map(example_of, DocBin().from_disk(file).get_docs(nlp.vocab)):
                if KEY in (data := example.predicted.user_data):
                    data[KEY] = _Uncopied(data[KEY])
                examples.append(example)
        return examples

    return read
