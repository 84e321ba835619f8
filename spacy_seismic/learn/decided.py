"""The analyst's dismissals, corrections and restored texts, as annotated articles."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from spacy_seismic.document import Document, Event, Fill, fills_of
from spacy_seismic.events import Store
from spacy_seismic.events.store.reading import claimed_values
from spacy_seismic.learn.inline import VALUE_FORMS, Article, Mark
from spacy_seismic.learn.inline_writer import written
from spacy_seismic.scenario import Scenario, Slot

YEARS = range(1900, 2100)


def decided_articles(store: Store) -> Iterator[Article]:
    """Each text that a decision bears on. What the analyst left alone keeps the model's marks."""

    @lru_cache(maxsize=256)
    def claimed(event_id: str) -> Event:
        return claimed_values(store.db, store.scenario, event_id)

    record: Any  # with the decision, and the ids that the store gave it
    for record in store.decided_texts():
        decision, event_id = record["decision"], record["event_ids"][0]
        article = Article(_document(record), decision["relevant"], event_id)
        events = record.get("events") or [record.get("mentioned") or {}]
        informative = not (article.relevant and record.get("relevant"))
        if article.relevant:
            for number, event in enumerate(events):
                for name in store.scenario.slots:
                    fills = fills_of(event, name)
                    if number == 0 and name in decision["corrections"]:
                        right = fills_of(decision["corrections"], name)
                        wrong = fills_of(claimed(event_id), name) if right else fills
                        informative |= _correct(article, store.scenario, name, fills, right, wrong)
                    else:
                        _keep(article, store.scenario, name, fills, number)
        if informative:
            yield article


def _document(record: Any) -> Document:
    about = {name: record.get(name) for name in ("title", "lang", "published")}
    return Document(f"{record['event_ids'][0]}-{record['text_id']}", record["text"], **about)


def _keep(article: Article, scenario: Scenario, name: str, fills: list[Fill], event: int) -> None:
    slot = scenario.slots[name]
    for fill in fills:
        if fill.get("start") is not None and not fill.get("derived"):
            value = _statable(fill.get("value"), slot)
            article.marks.append(Mark(fill["start"], fill["end"], slot.label, name, event, value))
        elif slot.type == "country" and event == 0:
            article.answers[name] = [fill["value"]]


def _correct(
    article: Article,
    scenario: Scenario,
    name: str,
    fills: list[Fill],
    right: list[Fill],
    wrong: list[Fill],
) -> bool:
    """Mark the slot as corrected. False if the text has neither the right value nor the wrong.

    A third value stays, since an earlier toll was right when it was printed.
    """
    slot = scenario.slots[name]
    overruled = [fill for fill in fills if _among(fill, wrong) and not _among(fill, right)]
    rivals = [rival for fill in fills for rival in (fill, *fill.get("alternatives", ()))]
    stated, unplaced = [], []
    for answer in right:
        found = next((rival for rival in rivals if _among(rival, [answer])), None)
        spelt = _spellings(article.text, answer, slot) if overruled or not fills else []
        if found or (spelt and _is_unmistakable(spelt)):
            stated.append(found or spelt[0])
        elif (overruled or spelt) and slot.type != "point":
            unplaced.append(written(answer["value"]))
    if not (stated or unplaced or overruled):
        _keep(article, scenario, name, fills, 0)
        return False
    if unplaced:
        article.answers[name] = unplaced
    _keep(article, scenario, name, stated, 0)
    article.marks += [
        Mark(fill["start"], fill["end"], slot.label)
        for fill in overruled
        if fill.get("start") is not None and not fill.get("derived")
        if not any(_overlap(fill, other) for other in stated)
    ]
    return True


def _spellings(text: str, answer: Fill, slot: Slot) -> list[Fill]:
    """Each place where the text spells a name or a number."""
    value = answer["value"]
    if slot.type in ("text", "place"):
        pattern = rf"(?i)(?<!\w){re.escape(value)}(?!\w)"
    elif slot.type in ("count", "number"):
        grouped = f"{value:,f}".rstrip("0").rstrip(".")
        digits = grouped.translate({ord(","): r"[\s,.]?", ord("."): "[.,]"})
        pattern = rf"(?<![\w-])(?<!\d[\s,.:/]){digits}(?![\w-]|[,.:/]\d|\s\d{{3}})"
    else:
        return []
    matches = re.finditer(pattern, text)
    return [{"value": value, "start": match.start(), "end": match.end()} for match in matches]


def _is_unmistakable(spellings: list[Fill]) -> bool:
    """A small or round number, or a year, may be in the text for any other reason."""
    value = spellings[0]["value"]
    if isinstance(value, str):
        return True
    precise = value % 1 or len(written(value).strip("0")) >= 3
    return len(spellings) == 1 and bool(precise) and value not in YEARS


def _among(fill: Fill, others: list[Fill]) -> bool:
    def key(each: Fill) -> tuple[Any, Any]:
        value = each.get("value")
        return value.casefold() if isinstance(value, str) else value, each.get("order")

    return key(fill) in map(key, others)


def _overlap(fill: Fill, other: Fill) -> bool:
    return fill["start"] < other.get("end", 0) and other.get("start", 0) < fill["end"]


def _statable(value: Any, slot: Slot) -> Any:
    """The value, if the format states one for such a slot: it has no partial dates, for one."""
    form = VALUE_FORMS.get(slot.type)
    return value if form and re.fullmatch(form, written(value)) else None
