"""Cutting a text into tokens for our tokenizer, and into words for the matcher."""

import re
from functools import lru_cache
from itertools import accumulate, compress
from operator import add, not_
from typing import NamedTuple

PARAGRAPH = "\n"
# 12 000, 12.000 or 12,000, and India's 1,50,000
GROUPED_DIGITS = re.compile(r"[1-9]\d{0,2}([ .,]\d{3})+|[1-9]\d?(,\d\d)+,\d{3}")
_WORD = (
    r"[A-Za-zà-öø-ÿ][a-zà-öø-ÿ]*+(?=[ ,.])|[,.]"  # most words, which halves the time
    r"|[cdjlmnstCDJLMNST]['’]"  # elision: l', jusqu'
    r"|(?<=[#a-zà-ÿ])[^\W\d_][a-zà-ÿ]+(?=[A-Z])"  # each word of #SismoEnLima
    r"|[^\W\d_]+(?:(?<=[qQ][uU])['’]|[\u0300-\u036f\u00ad]+[^\W\d_]*)*"
    r"|\d{1,3}(?:[ \u00a0\u202f\u2009]\d{3})+(?![\d/:])"  # 12 000
    r"|\d{1,4}(?:[/-]\d{1,4}){2}"  # 07/11/2023
    r"|\d+(?:[.,:]\d+)*"
    r"|['’][stST]\b"
)
# A hyphen inside a word parts it like a space, so one pattern serves "sans-abri" and "sans abri".
# So do the mark of a hashtag and the characters that have no width.
_LIKE_A_SPACE = r"(?<=\w)[-‐‑]\w|#[^\W\d_]|[\u200b-\u200f\u202a-\u202e\u2060\ufeff]"
_BLANK_LINE = r"(?:[^\S\n]*+\n){2}\s*+(?=\S)"
# As in spaCy, one space after a token belongs to it, and any other white space is a token.
_TOKEN = re.compile(rf"({_WORD}|{_BLANK_LINE}|(\s+|(?={_LIKE_A_SPACE}).)|.)( ?)")


class Tokens(NamedTuple):
    texts: list[str]
    spaces: list[bool]  # whether one follows
    is_word: list[bool]  # to the matcher


@lru_cache(maxsize=1)  # the ruler asks for the text that the tokenizer has just cut
def cut(text: str) -> Tokens:
    pieces = _TOKEN.split(text)
    return Tokens(pieces[1::4], list(map(bool, pieces[3::4])), list(map(not_, pieces[2::4])))


def split(text: str) -> tuple[list[str], list[int], list[int]]:
    """The words, their starts and their ends. A blank line counts as a word."""
    texts, spaces, is_word = cut(text)
    offsets = accumulate(map(add, map(len, texts), spaces), initial=0)
    words, starts = list(compress(texts, is_word)), list(compress(offsets, is_word))
    return words, starts, list(map(add, starts, map(len, words)))


def shape(key: str) -> str:
    """What kind of word this is, under the name that patterns use."""
    if key[0].isalpha():
        return "word"
    if not key[0].isdecimal():
        return "punctuation"
    if key.isdecimal():
        if len(key) == 4:
            return "year_digits" if "1000" < key < "2100" else "four_digits"
        return "two_digits" if len(key) <= 2 else "long_digits"
    return next((name for name, form in _NUMBER_SHAPES if form.fullmatch(key)), "code")


_NUMBER_SHAPES = [
    ("long_digits", GROUPED_DIGITS),
    ("decimal", re.compile(r"\d+[.,]\d+")),
    ("clock_digits", re.compile(r"\d\d?(:\d\d){1,2}([.,]\d+)?")),
    ("date_digits", re.compile(r"\d+([-/.]\d+){2}")),
]
SHAPES = (
    *("word", "name", "punctuation", "code", "two_digits", "four_digits", "year_digits"),
    *(name for name, _ in _NUMBER_SHAPES),
)
