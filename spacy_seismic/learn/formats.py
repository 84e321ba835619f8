"""Reading examples: inline marks, JSON Lines with offsets, or a DocBin."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pydantic import AliasChoices, BaseModel, Field, ValidationError
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from spacy_seismic.collect.options import DEFAULTS, Options
from spacy_seismic.collect.readers.jsonlines import json_lines
from spacy_seismic.collect.rows import from_mapping, row_documents
from spacy_seismic.document import Document, InputError
from spacy_seismic.learn.inline import Article, Mark, make_mark, read_inline
from spacy_seismic.pipeline.analysis import PUBLISHED
from spacy_seismic.pipeline.gold import GOLD, gold_of
from spacy_seismic.scenario import Scenario

JSON_SUFFIXES = (".jsonl", ".json", ".ndjson")
SUFFIXES = (".txt", ".spacy", *JSON_SUFFIXES)
_INSIDE_WORD = re.compile(r"[^\W\d_][a-zà-öø-ÿ]")
Examples = Iterator[Article | InputError]


class _Span(BaseModel):
    """Not strict, since data frames write 12 as 12.0, and forms as "12"."""

    label: str = Field(validation_alias=AliasChoices("label", "slot"))
    start: int
    end: int
    text: str | None = None
    event: int | None = None
    value: Any = None


def read_examples(
    paths: Iterable[Path], scenario: Scenario | None = None, options: Options = DEFAULTS
) -> Examples:
    """The articles of these files and folders, and an error in place of each faulty one."""
    for path in paths:
        try:
            yield from _read_path(path, scenario, options)
        except OSError as error:
            yield InputError(str(path), error.strerror or str(error))
        except InputError as error:
            yield error


def _read_path(path: Path, scenario: Scenario | None, options: Options) -> Examples:
    if path.is_dir():
        files = sorted(file for file in path.rglob("[!.]*") if file.suffix.lower() in SUFFIXES)
        yield from read_examples(files, scenario, options)
    elif path.suffix.lower() == ".spacy":
        yield from _read_docbin(path, scenario)
    elif any(suffix.lower() in JSON_SUFFIXES for suffix in path.suffixes):
        yield from _read_json_lines(path, scenario, options)
    else:
        yield from read_inline(path, scenario, options.day_first)


def _read_json_lines(path: Path, scenario: Scenario | None, options: Options) -> Examples:
    """All the lines at once, so that their dates settle each other's order."""
    rows = [
        line if isinstance(line, InputError) else (f"{path}:{line[0]}", line[1])
        for line in json_lines(path)
    ]
    for row, document in zip(rows, row_documents(rows, options), strict=True):
        yield row if isinstance(row, InputError) else _article(*row, document, scenario)


def cut_words(articles: Iterable[Article]) -> Iterator[InputError]:
    """Marks that start or end inside a word, which is what shifted offsets look like."""
    for article in articles:
        text = article.text
        for mark in article.marks:
            if any(at and _INSIDE_WORD.match(text, at - 1) for at in (mark.start, mark.end)):
                words = text[mark.start : mark.end]
                cause = (
                    f"offsets {mark.start} to {mark.end} cut a word ({words!r}); it is taken whole"
                )
                yield InputError(article.place, cause)


def _read_docbin(path: Path, scenario: Scenario | None) -> Examples:
    data = path.read_bytes()
    try:
        docs = list(DocBin(store_user_data=True).from_bytes(data).get_docs(Vocab()))
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(str(path), "not a DocBin") from error
    for number, doc in enumerate(docs, 1):
        place, fields = f"{path}:{number}", _fields(doc)
        article = _article(place, fields, from_mapping(place, fields), scenario)
        if isinstance(article, Article):
            article.segments = [(start, segment) for start, segment in gold_of(doc)["segments"]]
        yield article


def _fields(doc: Doc) -> dict[str, Any]:
    """A Doc from `annotated_doc` gives its own marks, whatever a pipeline has since found in it."""
    fields = {"text": doc.text, "published": doc.user_data.get(PUBLISHED)}
    if GOLD in doc.user_data:
        gold = gold_of(doc)
        marks = [Mark(**mark) for mark in gold["marks"]]
        return fields | {"relevant": gold["relevant"], "spans": marks}
    spans = [*doc.ents, *(span for group in doc.spans.values() for span in group)]
    return fields | {
        "relevant": doc.cats.get("RELEVANT", 1) >= 0.5,
        "spans": [[span.start_char, span.end_char, span.label_] for span in spans],
    }


def _article(
    place: str, fields: dict[str, Any], document: Document | InputError, scenario: Scenario | None
) -> Article | InputError:
    fields = {key.strip().lower(): value for key, value in fields.items()}
    if isinstance(document, InputError):
        return document
    relevant = str(fields.get("relevant")).lower()
    if relevant not in ("none", "true", "yes", "1", "false", "no", "0"):
        return InputError(place, '"relevant" is true or false')
    event = fields.get("event")
    article = Article(document, relevant not in ("false", "no", "0"), str(event) if event else None)
    article.place = place
    spans = next((fields[key] for key in ("spans", "entities", "label") if key in fields), None)
    if not isinstance(spans, list) and (spans or article.relevant):
        return InputError(place, 'no list of "spans"; a text with no event has "relevant": false')
    try:
        article.marks = list(
            dict.fromkeys(_mark(span, article.text, scenario) for span in spans or [])
        )
    except ValueError as error:
        return InputError(place, str(error))
    return article


def _mark(written: Any, text: str, scenario: Scenario | None) -> Mark:
    if isinstance(written, Mark):
        if scenario and written.slot and written.slot not in scenario.slots:
            raise ValueError(f"undeclared slot or label '{written.slot}'")
        return written
    span = _checked_span(written, text)
    name = re.sub(r"^[^=@]+", lambda found: _slot_name(found[0], scenario), span.label)
    if span.event is not None:
        name += f"@{span.event}"
    if span.value is not None:
        name += f"={str(span.value).lower() if isinstance(span.value, bool) else span.value}"
    words = text[span.start : span.end]
    start, end = span.end - len(words.lstrip()), span.start + len(words.rstrip())
    return make_mark(start, end, name, scenario)


def _checked_span(written: Any, text: str) -> _Span:
    if isinstance(written, list) and len(written) == 3:
        written = dict(zip(("start", "end", "label"), written, strict=True))
    try:
        span = _Span.model_validate(written)
    except ValidationError as error:
        key = next(iter(error.errors()[0]["loc"]), "label")
        if key in ("start", "end"):
            raise ValueError(f"bad offsets in {written}: they are whole numbers") from None
        if key in ("text", "event"):
            raise ValueError(f'in {written}, "text" is words and "event" a number') from None
        raise ValueError(f"a span has a start, an end and a label; {written} does not") from None
    offsets = f"bad offsets {span.start} to {span.end} for {span.label}"
    if not 0 <= span.start < span.end <= len(text):
        raise ValueError(f"{offsets}, in a text of {len(text)} characters")
    words = text[span.start : span.end]
    if not words.strip() or span.text not in (None, words):
        raise ValueError(f"{offsets}: they hold {words!r}")
    return span


def _slot_name(label: str, scenario: Scenario | None) -> str:
    """Other tools write labels in capitals, and with spaces."""
    name = re.sub(r"[ -]", "_", label.strip())
    return name.lower() if not scenario or name.lower() in scenario.slots else name
