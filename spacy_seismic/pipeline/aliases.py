"""Telling when two wordings name the same thing."""

from functools import lru_cache

from spacy_seismic.folding import name_key

SUFFIXES = ("jr", "sr", "ii", "iii")  # left off when a name is repeated


@lru_cache(maxsize=2**14)
def words_of(value: str) -> tuple[str, ...]:
    return tuple(name_key(value).split())


def is_shortened(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Whether either is the other, its start ("chief exec") or its initials ("CEO")."""
    short, long = sorted((one, other), key=lambda words: len("".join(words)))
    if not short or not all(map(str.isalpha, short)):
        return short == long
    initials = "".join(word[0] for word in long)
    if len(short) == 1 and len(long) > 1 and initials in (short[0], short[0][:-1]):
        return True
    return len(short) <= len(long) and all(
        word == whole or (len(word) > 3 and whole.startswith(word))
        for word, whole in zip(short, long, strict=False)
    )


def is_same_name(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Also takes a name's end for the name: "Lee" for "Ann B. Lee"."""
    bare = [name[:-1] if name[1:] and name[-1] in SUFFIXES else name for name in (one, other)]
    if one != other and bare[0] == bare[1] and len(one) == len(other):  # father and son
        return False
    short, long = sorted(bare, key=len)
    spelt_out = tuple(word for word in long if word in short or len(word) > 1)
    ends_alike = bool(short) and spelt_out[-len(short) :] == short
    return ends_alike or is_shortened(one, other)
