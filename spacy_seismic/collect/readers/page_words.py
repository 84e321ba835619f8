"""Every word that a page's title or article could hold, got without parsing the page."""

import html
import re

from spacy_seismic.folding import MARKUP

MOST_ESCAPINGS = 3  # "&amp;eacute;": the parser undoes one, and the cleaner more

# The first form is the usual one, and is quicker to match.
_ATTRIBUTES = (
    r"""[^>=]*+(?:="[^"]*+"[^>=]*+)*+"""
    r"""(?:(?=>)|(?:=\s*+(?:"[^"]*+"|'[^']*+')?+[^>=]*+)*+)"""
)
# Most tags, told by their first letter from <meta>, <script>, <style>, <textarea> and <title>.
_PLAIN_TAG = rf"(?:/[a-z0-9]++>|[a-ln-ru-z]{_ATTRIBUTES}>)\s*+"


def _element(name: str) -> str:
    """One whose content is not markup. Like the parser, take one that is left open to the end."""
    return rf"{name}(?=[\s>]){_ATTRIBUTES}(?<!/)>[^<]*+(?:<(?!/{name})[^<]*+)*+"


# The group holds what is no text to a browser, but may give the cleaner a title or an article.
_NOT_TEXT = re.compile(
    rf"""<(?: {_PLAIN_TAG} | (?i:
        ( (?=script[^<>]*?\+json){_element("script")} | {_element("title")} | {_element("textarea")}
        | meta(?=[^<>]*?(?:title|headline)){_ATTRIBUTES} )>?
        | {_element("script")} | {_element("style")}
        | !(?=--).*?(?:--!?>|\Z)
        | [a-z/!?]{_ATTRIBUTES}>?
    )\s*+ ) (?:<{_PLAIN_TAG})*+""",
    re.ASCII | re.DOTALL | re.VERBOSE,
)
_FORUM_POSTS = re.compile(r"""data-preloaded\s*=\s*("[^"]*|'[^']*)""", re.IGNORECASE)
_JSON_ESCAPE = re.compile(r"\\++(?:u([0-9a-fA-F]{4})|[bfnrt])?")
_DELIMITERS = re.compile(r"""["'=<>]""")


def page_words(markup: str) -> str:
    """With `MARKUP` for each tag, and wherever else a title or a paragraph could start."""
    parts = _NOT_TEXT.split(markup)
    posts = _FORUM_POSTS.findall(markup) if "data-preloaded" in markup else []
    embedded = MARKUP.join([*filter(None, parts[1::2]), *posts])
    embedded = _JSON_ESCAPE.sub(_character, _unescaped(embedded))
    embedded = _DELIMITERS.sub(MARKUP, _unescaped(embedded))
    shown = _unescaped(MARKUP.join(filter(None, parts[::2])))
    return f"{shown}{MARKUP}{embedded}".replace("\n", MARKUP)


def _unescaped(text: str) -> str:
    for _ in range(MOST_ESCAPINGS):
        text = html.unescape(text)
    return text


def _character(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else MARKUP
