"""What is known of a word before any example: its Brown cluster, and how it is usually written.

Words of one cluster are used alike ("named", "elected"; "John", "Mario"), so an example teaches
about more than its own words. `python -m scripts.word_classes` rebuilds the tables.
"""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from marisa_trie import RecordTrie

FOLDER = Path(__file__).parent / "clusters"
ENTRY = ">HB"  # the cluster's path from the root, lowest bit first; minus the log probability
UNKNOWN = (0, 22)


class WordClass(NamedTuple):
    fine: str
    coarse: str
    usage: str  # `name` or `word`, by its commoner spelling, or `unknown`; and `rare` if it is


@cache
def _table(lang: str) -> RecordTrie:
    file = FOLDER / f"{lang}.marisa"
    return RecordTrie(ENTRY).mmap(str(file)) if file.is_file() else RecordTrie(ENTRY)


@lru_cache(maxsize=2**16)
def word_class(word: str, lang: str, telling: bool) -> WordClass:
    """Unless its capitals are `telling`, the word is taken in its commonest spelling."""
    if not word.isalpha():
        return WordClass("-", "-", "-")
    written, lower, title, upper = (
        _table(lang).get(form, [UNKNOWN])[0]
        for form in (word, word.lower(), word.capitalize(), word.upper())
    )
    usual = min(lower, title, upper, key=lambda entry: entry[1])
    cluster = written[0] if telling and written[0] else usual[0]
    usage = "unknown" if not usual[0] else "word" if lower[1] <= usual[1] else "name"
    return WordClass(str(cluster), str(cluster & 0xFF), usage + " rare" * (usual[1] > 13))
