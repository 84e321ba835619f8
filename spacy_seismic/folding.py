"""One spelling for a word, whatever its case, accents and typography."""

import codecs
import re
import unicodedata

MARKUP = "\0"  # stands for what a reader does not see: a tag, or a character with no width

_PLAIN = {"’": "'", "‘": "'", "ʼ": "'", "`": "'", "‐": "-", "‑": "-", "–": "-", "—": "-", "−": "-"}
_PLAIN |= {"œ": "oe", "æ": "ae", "ø": "o", "ı": "i", "ł": "l", "đ": "d", "º": "°", "\u00ad": ""}
_NOT_PLAIN = re.compile(f"[{''.join(_PLAIN)}]")  # several times as fast as `str.translate`
_ACCENTS = re.compile("[\u0300-\u036f]")
_SEPARATORS = re.compile(r"[\W_]+")
_SPELT_AHEAD = 200  # characters


def fold(text: str) -> str:
    """Lower case, without accents, with plain apostrophes and hyphens."""
    if text.isascii():
        return text.lower()
    plain = _NOT_PLAIN.sub(_plain, text.casefold())
    if plain.isascii():
        return plain
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", plain))


def _plain(found: re.Match[str]) -> str:
    return _PLAIN[found[0]]


def name_key(name: str) -> str:
    """A name's folded words, joined by spaces: "L’Aquila" gives "l aquila"."""
    key = fold(name)
    return key if key.isalnum() else _SEPARATORS.sub(" ", key).strip()


def ascii_spelling(text: str) -> bytes:
    """The text as `fold` spells it, but with its capitals, and much sooner.

    A letter of another script becomes "X", and any other character beyond ASCII "?".
    """
    spelt = text.encode("latin-1", "seismic_ascii")
    for byte, spelling in _RESPELT.items():
        spelt = spelt.replace(byte, spelling)
    return spelt.translate(_BYTE_FOR_BYTE)


def _ascii_character(character: str) -> str:
    folded = fold(character)
    if not folded:
        return ""
    if not character.isprintable() and not character.isspace():
        return MARKUP
    spelt = "".join(c if c.isascii() else "X" if c.isalpha() else "?" for c in folded)
    if not character.isalnum() and spelt.lower().islower():
        return f" {spelt} "  # "™" is no part of the word before it
    return spelt.upper() if character.isupper() else spelt


class _Spellings(dict[int, str]):
    """A table for `str.translate`, filled as characters are met."""

    def __missing__(self, code: int) -> str:
        self[code] = _ascii_character(chr(code))
        return self[code]


def _beyond_latin_1(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    end = error.end
    if end - error.start > 1:  # another script, so spare a call for each of the next words
        end = min(end + _SPELT_AHEAD, len(error.object))
    return error.object[error.start : end].translate(_BY_CODE), end


_BY_CODE = _Spellings()
codecs.register_error("seismic_ascii", _beyond_latin_1)
_SPELLINGS = [_ascii_character(chr(byte)).encode() for byte in range(256)]
_RESPELT = {bytes([byte]): spelt for byte, spelt in enumerate(_SPELLINGS) if len(spelt) != 1}
_BYTE_FOR_BYTE = b"".join(spelt[:1] or b"?" for spelt in _SPELLINGS)
