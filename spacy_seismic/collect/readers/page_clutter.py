"""Removes what trafilatura takes for the article when the article is only a few lines long."""

import re
from functools import lru_cache
from itertools import islice

from lxml import etree

from spacy_seismic.collect.markup import Element, is_caption

_CONSENT_BOX = re.compile(r"cookie|consent|gdpr|rgpd|didomi|onetrust|^dialog", re.IGNORECASE)
_CONSENT_WORDS = re.compile(
    r"\b(?:accept|acept|consent|navig|naveg|brows|publici|advertis|personnalis|personali[sz]"
    r"|notre site|nuestro sitio|our (?:web)?site|traceurs|utilis|utiliz|we use)",
    re.IGNORECASE,
)
_OTHER_STORIES = re.compile(
    r"\W*(?:(?:[àa] )?(?:lire|voir) (?:aussi|également)|sur le même (?:sujet|thème)|articles liés"
    r"|read (?:more|also)|see also|related(?: stories| articles| news)?|more on this story"
    r"|(?:lee|lea|leer|ver) (?:también|más)|(?:también )?te puede interesar|noticias relacionadas)"
    r"\s*(?::|$)",
    re.IGNORECASE,
)
_HEADINGS = ("h2", "h3", "h4", "h5")


def drop_clutter(tree: Element) -> None:
    """Cookie notices, captions, and the links and teasers of other stories."""
    holders = {
        holder
        for core in tree.xpath("//h1 | //main | //*[@itemprop='articleBody']")
        for holder in (core, *core.iterancestors())
    }
    clutter = []
    for body in tree.iterfind("body"):
        walk = etree.iterwalk(body, events=("start",))
        for _, element in islice(walk, 1, None):
            if element not in holders and _is_clutter(element):
                clutter.append(element)
                walk.skip_subtree()
    for element in clutter:
        element.drop_tree()


def _is_clutter(element: Element) -> bool:
    if element.tag in ("nav", "aside", "dialog", "button", "figcaption") or is_caption(element):
        return True
    # The name alone is not enough: an article's wrapper may be called "consent-given".
    if any(map(_names_consent, map(element.get, ("id", "class", "role")))) and _CONSENT_BOX.search(
        element.text_content()
    ):
        return True
    if element.tag in ("p", "div"):
        text = element.text_content() if element.tag == "p" else element.text or ""
        if "cookies" in text.lower() and _CONSENT_WORDS.search(text):
            return True
    if element.tag in ("div", "section") and len(element) and element[0].tag in _HEADINGS:
        return bool(_OTHER_STORIES.match(element[0].text_content().strip()))
    if element.tag in ("p", "div", "li", *_HEADINGS) and element.find("a[@href]") is not None:
        unlinked = "".join(element.xpath("text() | *[not(self::a)]//text()")).strip()
        return not unlinked or bool(_OTHER_STORIES.fullmatch(unlinked))
    return False


@lru_cache(maxsize=1024)
def _names_consent(attribute: str | None) -> bool:
    return bool(_CONSENT_BOX.search(attribute or ""))
