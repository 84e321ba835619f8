"""Builds a checked `Document` from the fields that a reader found."""

import re
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import urljoin

from spacy_seismic import languages
from spacy_seismic.collect.dates import is_ambiguous, parse_published
from spacy_seismic.collect.locales import language_code, puts_day_first
from spacy_seismic.document import MAX_CHARACTERS, Document, InputError, analysed_text
from spacy_seismic.identify import identify_language

Item = Document | InputError

TELLING_CHARACTERS = 200  # of text, to overrule the language that its source declares
IDENTIFIABLE_CHARACTERS = 30


def checked_language(declared: str | None, text: str) -> str | None:
    """A publisher's template often states its house language, whatever the story's."""
    if declared and len(text) >= TELLING_CHARACTERS:
        found = identify_language(text)
        return found if found in languages.known() else declared
    return declared


def writes_day_first(fields: Mapping[str, str | None], lang: str | None = None) -> bool | None:
    """True if the date needs an order and the text's language gives one. English does not."""
    if not is_ambiguous(fields.get("published") or ""):
        return None
    lang = language_code(fields.get("lang")) or lang
    text = analysed_text(fields.get("title"), fields.get("text") or "")
    if not lang and len(text) >= IDENTIFIABLE_CHARACTERS:
        lang = identify_language(text)
    return True if puts_day_first(lang) else None


def document(place: str, text: str, day_first: bool | None = None, **fields: Any) -> Item:
    """The fields are those of `Document`, as the source spells them."""
    title, published = fields.get("title"), fields.get("published")
    if (size := len(text) + len(title or "")) > MAX_CHARACTERS:
        return InputError(place, f"{size:,} characters, past the limit of {MAX_CHARACTERS:,}")
    try:
        published = parse_published(published, day_first) if published else None
    except ValueError as error:
        return InputError(place, str(error))
    return Document(
        id=fields.get("id") or place,
        text=text,
        title=title or None,
        lang=language_code(fields.get("lang")),
        published=published,
        source=fields.get("source") or None,
        url=fields.get("url") or None,
        withdrawn=fields.get("withdrawn", False),
    )


def written_document(place: str, text: str, **fields: Any) -> Item:
    """A text that the user brought, and so would want to hear is empty."""
    if not fields.get("title") and (not text or text.isspace()):
        return InputError(place, "the text is empty")
    return document(place, text, **fields)


def syndicated(place: str, text: str, **fields: Any) -> Iterator[Item]:
    """A publisher's item. Its reader cannot mend a bad date, so that costs only the date."""
    fields["lang"] = checked_language(fields.get("lang"), text)
    item = document(place, text, writes_day_first(fields | {"text": text}), **fields)
    if isinstance(item, InputError) and fields.get("published"):
        undated = document(place, text, **fields | {"published": None})
        if isinstance(undated, Document):
            yield InputError(place, f"{re.split('[;?]', item.cause)[0]}; the item is kept undated")
            item = undated
    yield item


def is_cancelled(status: str) -> bool:
    """Of a dispatch's status, in any IPTC format. A withheld one may not be used either."""
    return status.rpartition(":")[2].strip().lower() in ("canceled", "cancelled", "withheld")


def link_from(base: str | None, link: str | None) -> str | None:
    """An item's link as a full HTTP address, or None: no other kind may be shown or followed."""
    try:
        url = urljoin(base or "", link.strip()) if link else ""
    except ValueError:
        return None
    return url if is_url(url) else None


def is_url(target: str) -> bool:
    return target[:8].lower().startswith(("http://", "https://"))
