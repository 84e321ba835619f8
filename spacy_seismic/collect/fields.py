"""Builds a checked `Document` from the fields that a reader found."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import urljoin

from spacy_seismic.collect.dates import parse_published
from spacy_seismic.document import LANGUAGES, MAX_CHARACTERS, Document, InputError
from spacy_seismic.folding import name_key
from spacy_seismic.identify import identify_language

Item = Document | InputError

TELLING_CHARACTERS = 200  # of text, to overrule the language that its source declares

# The names that a column or key may have, in the form that `name_key` gives; the first found wins.
FIELD_NAMES = {
    "text": ("text", "texte", "texto", "body", "content", "contenu", "contenido", "article"),
    "id": ("id",),
    "title": ("title", "titre", "titulo", "headline"),
    "lang": ("lang", "language", "langue", "idioma"),
    "published": (
        *("published", "published at", "publishedat", "date published", "publication date"),
        *("pubdate", "date de publication", "fecha de publicacion", "date", "fecha"),
    ),
    "source": ("source", "fuente"),
    "url": ("url", "link", "lien", "enlace"),
}
COLUMNS = [name for names in FIELD_NAMES.values() for name in names]

_LANGUAGE_NAMES = {
    "fr": "fra fre french francais frances",
    "en": "eng english anglais ingles",
    "es": "spa esp spanish espagnol espanol castellano",
}
_CODES = {name: code for code, names in _LANGUAGE_NAMES.items() for name in names.split()}
_NO_VALUE = frozenset(("", "-", "na", "n/a", "#n/a", "nan", "nat", "null", "none", "und", "\\n"))


@lru_cache(maxsize=256)
def language_code(written: str | None) -> str | None:
    """The two letters for "fr-CA", "FR" or "Français". Another language keeps its own name."""
    first = name_key(written or "").partition(" ")[0]
    return _CODES.get(first, first) or None


def checked_language(declared: str | None, text: str) -> str | None:
    """A publisher's template often states its house language, whatever the story's."""
    if declared and len(text) >= TELLING_CHARACTERS:
        found = identify_language(text)
        return found if found in LANGUAGES else declared
    return declared


def document(place: str, text: str, id: str | None = None, **fields: str | None) -> Item:
    """The fields are those of `Document`, as the source spells them."""
    title, published = fields.get("title"), fields.get("published")
    if (size := len(text) + len(title or "")) > MAX_CHARACTERS:
        return InputError(place, f"{size:,} characters, past the limit of {MAX_CHARACTERS:,}")
    try:
        published = parse_published(published) if published else None
    except ValueError as error:
        return InputError(place, str(error))
    lang, source, url = language_code(fields.get("lang")), fields.get("source"), fields.get("url")
    return Document(id or place, text, title or None, lang, published, source or None, url or None)


def written_document(place: str, text: str, **fields: str | None) -> Item:
    """A text that the user brought, and so would want to hear is empty."""
    if not fields.get("title") and (not text or text.isspace()):
        return InputError(place, "the text is empty")
    return document(place, text, **fields)


def syndicated(place: str, text: str, **fields: str | None) -> Iterator[Item]:
    """A publisher's item. Its reader cannot mend a bad date, so that costs only the date."""
    fields["lang"] = checked_language(fields.get("lang"), text)
    item = document(place, text, **fields)
    if isinstance(item, InputError) and fields.get("published"):
        undated = document(place, text, **fields | {"published": None})
        if isinstance(undated, Document):
            yield item
            item = undated
    yield item


def from_mapping(place: str, mapping: Mapping[str, Any]) -> Item:
    """A JSON object or a table's row."""
    fields: dict[str, Any] = {}
    for field, key in _keys_by_field(tuple(mapping)):
        value = mapping[key]
        if isinstance(value, dict) and field == "source":
            value = value.get("name")
        if value is None:
            continue
        if not isinstance(value, str):
            if field == "text" or isinstance(value, bool | list | dict):
                return InputError(place, f'"{key}" must be a string')
            value = str(value)
        value = value if field == "text" else value.strip()
        if field in ("text", "id") or value.lower() not in _NO_VALUE:
            fields[field] = value
    if "text" not in fields:
        return InputError(place, 'no "text" field')
    return written_document(place, **fields)


@lru_cache(maxsize=256)
def _keys_by_field(keys: tuple[str, ...]) -> list[tuple[str, str]]:
    written = {name_key(key): key for key in keys}
    found = {
        field: next((written[name] for name in names if name in written), None)
        for field, names in FIELD_NAMES.items()
    }
    return [(field, key) for field, key in found.items() if key]


def link_from(base: str | None, link: str | None) -> str | None:
    """An item's link as a full HTTP address, or None: no other kind may be shown or followed."""
    try:
        url = urljoin(base or "", link.strip()) if link else ""
    except ValueError:
        return None
    return url if is_url(url) else None


def is_url(target: str) -> bool:
    return target[:8].lower().startswith(("http://", "https://"))
