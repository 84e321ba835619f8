"""One key for the many ways of writing a name. Both take it as `folding.name_key` spells it."""

import re

SHORTEST = 3
_LINKS = frozenset(["de", "del", "della", "di", "du", "des", "d", "el", "la", "las", "los", "l"])
# In order. Vowels fall into two classes, since Arabic and Persian leave the short ones unwritten.
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"^(al|el) | (e|ye|i)(?= )|(?<=[ae])h\b", ""),
        (" ", ""),
        ("kh[vw]?", "x"),
        ("t?s?ch|sh", "$"),
        ("d?zh|dj", "j"),
        ("gh|q|c", "k"),
        ("ph", "f"),
        ("(?<=[td])h", ""),
        ("ee|y", "i"),
        ("[owv]", "u"),
        ("e", "a"),
        (r"(.)\1+", r"\1"),
    ]
]


def without_links(key: str) -> str:
    """The same for "Valle del Cauca" and "Valle de Cauca". At least two words are kept."""
    words = [word for word in key.split() if word not in _LINKS]
    return " ".join(words) if len(words) > 1 else key


def sound_key(key: str) -> str:
    """The same for Khoy, Khvoy and Khoï. Empty if too little is left to go by."""
    for pattern, replacement in _REWRITES:
        key = pattern.sub(replacement, key)
    return key if len(key) >= SHORTEST else ""
