"""Paragraphs out of the lines of printed pages."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain, pairwise
from unicodedata import normalize

from spacy_seismic.collect.markup import paragraphs
from spacy_seismic.identify import identify_language

MARGIN_LINES = 2  # at each end of a page's text, where a header or a footer may be
FULL_LINE = 0.75  # of the column's width: a shorter line ends its paragraph
NARROWEST_COLUMN = 20  # characters
RARER_THAN_ITS_PARTS = 2  # powers of ten: "sudouest" is so, and "survivants" is not

_LIGATURE = re.compile("[\ufb00-\ufb06]")
_PAGE_NUMBER = r"(?:page |página |pagina )?\b{}(?: ?(?:/|of|sur|de|di) ?{})?\b"
_ADDRESS = re.compile(r"\b(?:https?|file)://|\babout:")
_STAMP = r"\d+[-/.]\d+[-/.]\d+,? \d+[:.]\d\d(?:\s[AP]M)?"
_PRINTED_AT = re.compile(f"^{_STAMP}|{_STAMP}$")
_CUT_WORD = re.compile(r"(?<![\w-])([^\W\d_]+)-\n([^\W\d_]+)")
_OTHER_HYPHEN = re.compile(r"(?m) ?[\u00ad\u2010]$")
_OWN_HYPHEN = re.compile(r"(?<=\w)-\n(?=\w)")


def text_of(pages: list[str]) -> str:
    """Without the headers and footers, whose dates and figures would pass for the event's."""
    lines = list(_without_margins([_lines_of(page) for page in pages]))
    text = "\n\n".join("\n".join(paragraph) for paragraph in _paragraphs(lines))
    return paragraphs(_with_whole_words(text).split("\n\n"))


def _lines_of(page: str) -> list[str]:
    page = _LIGATURE.sub(lambda letters: normalize("NFKC", letters[0]), page)
    return [line.strip() for line in _OTHER_HYPHEN.sub("-", page).strip().splitlines()]


def _without_margins(pages: list[list[str]]) -> Iterator[str]:
    margins = [_margin(lines, number, len(pages)) for number, lines in enumerate(pages, 1)]
    uses = Counter(chain.from_iterable(set(margin.values()) for margin in margins))
    for number, (lines, margin) in enumerate(zip(pages, margins, strict=True), 1):
        by_browser = _is_from_a_browser([lines[index] for index in margin], number, len(pages))
        for index, line in enumerate(lines):
            if index in margin:
                opens_the_text = number == 1 and index < MARGIN_LINES  # it may be the title
                if uses[margin[index]] > max(len(pages) // 2, 1) and not opens_the_text:
                    continue
                if by_browser and (_ADDRESS.search(line) or _PRINTED_AT.search(line)):
                    continue
            yield line


def _margin(lines: list[str], number: int, total: int) -> dict[int, str]:
    """The lines at each end, by index, less the page's number."""
    page_number = re.compile(_PAGE_NUMBER.format(number, total), re.IGNORECASE)
    return {
        index: page_number.sub("#", line)
        for index, line in enumerate(lines)
        if line and not MARGIN_LINES <= index < len(lines) - MARGIN_LINES
    }


def _is_from_a_browser(margin: list[str], number: int, total: int) -> bool:
    """It prints the page's address, and "1/2" or "1 of 2"."""
    is_numbered = re.search(rf"(?m)(?:^| ){number}(?:/| \w+ ){total}(?: |$)", "\n".join(margin))
    return bool(is_numbered) and any(map(_ADDRESS.search, margin))


def _paragraphs(lines: list[str]) -> list[list[str]]:
    """Columns differ in width. That of the last line known to be wrapped stands for the next."""
    width = sorted(map(len, lines))[len(lines) * 9 // 10] if lines else 0
    found: list[list[str]] = [[]]
    for line, following in pairwise([*lines, ""]):
        found[-1].append(line)
        if following[:1].islower() or line.endswith("-"):
            width = len(line) if len(line) >= NARROWEST_COLUMN else width
        elif len(line) < FULL_LINE * width:
            found.append([])
    return found


def _with_whole_words(text: str) -> str:
    """A hyphen at a line's end may cut a word, as in "sé-isme", or belong to it: "sans-abri"."""
    if _CUT_WORD.search(text):
        lang = identify_language(text)
        text = _CUT_WORD.sub(lambda parts: _rejoined(parts[1], parts[2], lang), text)
    return _OWN_HYPHEN.sub("-", text)


def _rejoined(start: str, end: str, lang: str) -> str:
    import wordfreq  # slow to load

    is_compound = end[0].isupper() and not start.isupper()
    if not is_compound and lang in wordfreq.available_languages("small"):
        frequency = partial(wordfreq.zipf_frequency, lang=lang, wordlist="small")
        parts = min(frequency(start), frequency(end))
        is_compound = frequency(start + end) < parts - RARER_THAN_ITS_PARTS
    return f"{start}-{end}" if is_compound else start + end
