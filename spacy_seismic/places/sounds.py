"""One key for the many ways of writing a name from another script: Khoy, Khvoy and Khoï."""

import re

SHORTEST = 3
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


def sound_key(key: str) -> str:
    """Takes a name as `folding.name_key` spells it. Empty if too little is left to go by."""
    for pattern, replacement in _REWRITES:
        key = pattern.sub(replacement, key)
    return key if len(key) >= SHORTEST else ""
