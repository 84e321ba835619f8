"""Reading examples: inline marks, JSON Lines with offsets, or a DocBin."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from spacy_seismic.collect.readers.jsonlines import json_lines
from spacy_seismic.collect.rows import from_mapping
from spacy_seismic.document import InputError
from spacy_seismic.learn.inline import Article, Mark, make_mark, read_inline
from spacy_seismic.pipeline.analysis import PUBLISHED
from spacy_seismic.pipeline.gold import GOLD, gold_of
from spacy_seismic.scenario import Scenario

JSON_SUFFIXES = (".jsonl", ".json", ".ndjson")
SUFFIXES = (".txt", ".spacy", *JSON_SUFFIXES)
_INSIDE_WORD = re.compile(r"[^\W\d_][a-zà-öø-ÿ]")
Examples = Iterator[Article | InputError]


def read_examples(paths: Iterable[Path], scenario: Scenario | None = None) -> Examples:
    """The articles of these files and folders, and an error in place of each faulty one."""
    for path in paths:
        try:
            if path.is_dir():
                files = sorted(
                    file for file in path.rglob("[!.]*") if file.suffix.lower() in SUFFIXES
                )
                yield from read_examples(files, scenario)
            elif path.suffix.lower() == ".spacy":
                yield from _read_docbin(path, scenario)
            elif {suffix.lower() for suffix in path.suffixes} & {*JSON_SUFFIXES}:
                for line in json_lines(path):
                    yield (
                        line
                        if isinstance(line, InputError)
                        else _article(f"{path}:{line[0]}", line[1], scenario)
                    )
            else:
                yield from read_inline(path, scenario)
        except OSError as error:
            yield InputError(str(path), error.strerror or str(error))
        except InputError as error:
            yield error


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
        article = _article(f"{path}:{number}", _fields(doc), scenario)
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


def _article(place: str, fields: dict[str, Any], scenario: Scenario | None) -> Article | InputError:
    fields = {key.strip().lower(): value for key, value in fields.items()}
    document = from_mapping(place, fields)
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


def _mark(span: Any, text: str, scenario: Scenario | None) -> Mark:
    if isinstance(span, Mark):
        if scenario and span.slot and span.slot not in scenario.slots:
            raise ValueError(f"undeclared slot or label '{span.slot}'")
        return span
    if isinstance(span, list) and len(span) == 3:
        span = dict(zip(("start", "end", "label"), span, strict=True))
    if not isinstance(span, dict) or not isinstance(
        label := span.get("label", span.get("slot")), str
    ):
        raise ValueError(f"a span has a start, an end and a label, and {span} does not")
    start, end = (_whole(span.get(edge)) for edge in ("start", "end"))
    if type(start) is not int or type(end) is not int or not 0 <= start < end <= len(text):
        raise ValueError(
            f"bad offsets {start!r} to {end!r} for {label}, in a text of {len(text)} characters"
        )
    words = text[start:end]
    if not words.strip() or span.get("text", words) != words:
        raise ValueError(f"bad offsets {start} to {end} for {label}: they hold {words!r}")
    name = re.sub(r"^[^=@]+", lambda found: _slot_name(found[0], scenario), label)
    if "event" in span:
        name += f"@{span['event']}"
    if (value := span.get("value")) is not None:
        name += f"={str(value).lower() if isinstance(value, bool) else value}"
    mark = make_mark(start, end, name, scenario)
    return replace(mark, start=end - len(words.lstrip()), end=start + len(words.rstrip()))


def _whole(offset: Any) -> Any:
    """Data frames write 12 as 12.0, and forms as "12"."""
    return int(float(offset)) if re.fullmatch(r"\d{1,9}(\.0)?", str(offset)) else offset


def _slot_name(label: str, scenario: Scenario | None) -> str:
    """Other tools write labels in capitals, and with spaces."""
    name = re.sub(r"[ -]", "_", label.strip())
    return name.lower() if not scenario or name.lower() in scenario.slots else name
