"""One spelling for a word, whatever its case, accents and typography."""

import re
import unicodedata

_PLAIN = str.maketrans(
    {"’": "'", "‘": "'", "ʼ": "'", "`": "'", "‐": "-", "‑": "-", "–": "-", "—": "-", "−": "-"}
    | {"œ": "oe", "æ": "ae", "ø": "o", "ı": "i", "ł": "l", "đ": "d", "º": "°", "\u00ad": ""}
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_SEPARATORS = re.compile(r"[\W_]+")


def fold(text: str) -> str:
    """Lower case, without accents, with plain apostrophes and hyphens."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN)))


def name_key(name: str) -> str:
    """A name's folded words, joined by spaces: "L’Aquila" gives "l aquila"."""
    return _SEPARATORS.sub(" ", fold(name)).strip()
