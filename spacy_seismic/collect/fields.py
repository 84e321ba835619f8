"""Builds a checked `Document` from the fields that a reader found."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from urllib.parse import urljoin

from spacy_seismic import languages
from spacy_seismic.collect.dates import is_ambiguous, parse_published
from spacy_seismic.collect.locales import language_code, puts_day_first
from spacy_seismic.document import MAX_CHARACTERS, Document, InputError, analysed_text
from spacy_seismic.identify import identify_language

Item = Document | InputError

TELLING_CHARACTERS = 200  # of text, to overrule the language that its source declares
IDENTIFIABLE_CHARACTERS = 30


@dataclass(slots=True)
class Fields:
    """Those of a `Document`, as the source spells them, and the place where they were found."""

    place: str
    text: str = ""
    id: str | None = None
    title: str | None = None
    lang: str | None = None
    published: str | None = None
    source: str | None = None
    url: str | None = None
    withdrawn: bool = False


@dataclass(frozen=True, slots=True)
class Syndicated:
    """A publisher's item, whose language and date are still to be checked."""

    fields: Fields

    def items(self) -> Iterator[Item]:
        """Its reader cannot mend a bad date, so that costs only the date."""
        fields = replace(self.fields, lang=checked_language(self.fields.lang, self.fields.text))
        item = document(fields, writes_day_first(fields))
        if isinstance(item, InputError) and fields.published:
            undated = document(replace(fields, published=None))
            if isinstance(undated, Document):
                cause = re.split("[;?]", item.cause)[0]
                yield InputError(fields.place, f"{cause}; the item is kept undated")
                item = undated
        yield item


def checked_language(declared: str | None, text: str) -> str | None:
    """A publisher's template often states its house language, whatever the story's."""
    if declared and len(text) >= TELLING_CHARACTERS:
        found = identify_language(text)
        return found if found in languages.known() else declared
    return declared


def writes_day_first(fields: Fields, lang: str | None = None) -> bool | None:
    """True if the date needs an order and the text's language gives one. English does not."""
    if not is_ambiguous(fields.published or ""):
        return None
    lang = language_code(fields.lang) or lang
    text = analysed_text(fields.title, fields.text)
    if not lang and len(text) >= IDENTIFIABLE_CHARACTERS:
        lang = identify_language(text)
    return True if puts_day_first(lang) else None


def document(fields: Fields, day_first: bool | None = None) -> Item:
    place = fields.place
    if (size := len(fields.text) + len(fields.title or "")) > MAX_CHARACTERS:
        return InputError(place, f"{size:,} characters, past the limit of {MAX_CHARACTERS:,}")
    try:
        published = parse_published(fields.published, day_first) if fields.published else None
    except ValueError as error:
        return InputError(place, str(error))
    return Document(
        id=fields.id or place,
        text=fields.text,
        title=fields.title or None,
        lang=language_code(fields.lang),
        published=published,
        source=fields.source or None,
        url=fields.url or None,
        withdrawn=fields.withdrawn,
    )


def written_document(fields: Fields, day_first: bool | None = None) -> Item:
    """A text that the user brought, and so would want to hear is empty."""
    if not fields.title and (not fields.text or fields.text.isspace()):
        return InputError(fields.place, "the text is empty")
    return document(fields, day_first)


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
