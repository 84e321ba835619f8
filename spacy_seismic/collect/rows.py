"""Documents from a table's rows or from JSON objects, whatever their columns are called."""

import pickle
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain
from tempfile import SpooledTemporaryFile
from typing import Any, TypeVar

from spacy_seismic.collect import limits
from spacy_seismic.collect.dates import is_ambiguous, orders_shown
from spacy_seismic.collect.fields import Fields, Item, writes_day_first, written_document
from spacy_seismic.collect.options import DEFAULTS, Options
from spacy_seismic.document import InputError
from spacy_seismic.folding import name_key

T = TypeVar("T")
Row = tuple[str, Mapping[str, Any]]
"""A place, and what is there by column or key."""

# The names that a column or key may have, in order of preference. Compare them by `column_key`.
_NAMES = {
    "text": """text texte texto body content contenu contenido article fulltext maintext bodytext
        articletext articlebody plaintext rawtext story testo metin icerik teks isi cuerpo corps
        description descripcion summary resume resumen abstract snippet""",
    "id": "id",
    "title": "title titre titulo headline titular titolo baslik judul webtitle",
    "lang": "lang language langue idioma lingua dil bahasa",
    "published": """published publishedat datepublished publicationdate pubdate datedepublication
        fechadepublicacion date fecha publisheddate publishdate datepublish publishedon publishtime
        publishedtime publishedutc webpublicationdate datepublication datedeparution fechahora
        fechapublicacion publiele publicado dateheure datetime createdat created datecreated
        postedat postdate releasedate articledate seendate timestamp data tarih tanggal""",
    "source": """source fuente publisher sourcename newspaper outlet journal periodico medio fonte
        kaynak sumber sourcedomain domain""",
    "url": "url link lien enlace weburl permalink sourceurl articleurl",
}
FIELD_NAMES = {field: names.split() for field, names in _NAMES.items()}
_NO_VALUE = frozenset(("", "-", "na", "n/a", "#n/a", "nan", "nat", "null", "none", "und", "\\n"))


def column_key(name: str) -> str:
    """One spelling for "pub_date", "pubDate" and "Pub. date"."""
    return name_key(name).replace(" ", "")


def known_columns(options: Options = DEFAULTS) -> list[str]:
    named = [column_key(column) for _, column in options.columns]
    return [*named, *chain.from_iterable(FIELD_NAMES.values())]


@lru_cache(maxsize=256)
def keys_by_field(keys: tuple[str, ...], options: Options = DEFAULTS) -> dict[str, list[str]]:
    """For each field that these columns or keys can fill, those that can, the best first."""
    written = {column_key(key): key for key in keys}
    named = {field: column_key(column) for field, column in options.columns}
    found = {}
    for field, names in FIELD_NAMES.items():
        if named.get(field) in written:
            found[field] = [written[named[field]]]
        elif usable := [n for n in names if n in written and n not in named.values()]:
            found[field] = [written[name] for name in usable]
    return found


def from_mapping(place: str, mapping: Mapping[str, Any]) -> Item:
    """A JSON object or a table's row, on its own."""
    return next(row_documents([(place, mapping)]))


def row_documents(rows: Iterable[Row | T], options: Options = DEFAULTS) -> Iterator[Item | T]:
    """The rows of one input, whose dates settle each other's order. All else passes as it is."""
    found = (_fields(row[0], row[1], options) if isinstance(row, tuple) else row for row in rows)
    for row, shown in with_date_order(found, _date_of):
        if not isinstance(row, Fields):
            yield row
            continue
        day_first = options.day_first
        if day_first is None and len(shown) == 1:
            day_first = True in shown
        elif day_first is None and not shown:
            day_first = writes_day_first(row, options.lang)
        yield written_document(row, day_first)


def with_date_order(
    rows: Iterable[T], date_of: Callable[[T], str]
) -> Iterator[tuple[T, set[bool]]]:
    """Each row, with the `orders_shown` by all the rows wherever its own date is ambiguous."""
    shown: set[bool] = set()
    waiting = 0
    with SpooledTemporaryFile(limits.MAX_LINE_BYTES) as held:
        for row in rows:
            written = date_of(row)
            shown |= orders_shown([written])
            if waiting or is_ambiguous(written):
                pickle.dump(row, held)
                waiting += 1
            else:
                yield row, shown
        held.seek(0)
        for _ in range(waiting):
            yield pickle.load(held), shown


def _date_of(row: object) -> str:
    return row.published or "" if isinstance(row, Fields) else ""


def _fields(place: str, mapping: Mapping[str, Any], options: Options) -> Fields | InputError:
    found = keys_by_field(tuple(mapping), options)
    if "text" not in found and "title" not in found:
        return InputError(place, 'no "text" field; name the key that holds it: --field text=KEY')
    fields = Fields(place)
    for field, keys in found.items():
        for key in keys:
            value = mapping[key]
            if not isinstance(value, str):
                value = _as_text(field, value)
            if value is None:
                if key == keys[0] and column_key(key) != "data":
                    return InputError(place, f'"{key}" must be a string')
            elif field == "text":
                if value and not value.isspace():
                    setattr(fields, field, value)
                    break
            elif (value := value.strip()) and (field == "id" or value.lower() not in _NO_VALUE):
                setattr(fields, field, value)
                break
    return fields


def _as_text(field: str, value: object) -> str | None:
    """None for a value of the wrong type."""
    if isinstance(value, dict) and field == "source":
        value = value.get("name")
    if value is None or isinstance(value, str):
        return value or ""
    return str(value) if type(value) in (int, float) and field != "text" else None
