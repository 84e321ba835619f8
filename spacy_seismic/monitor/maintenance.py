"""Tells a source's news from the page that a site shows in their place when it is down."""

import re
from urllib.parse import urlsplit

from spacy_seismic.document import Document, analysed_text
from spacy_seismic.folding import fold

SINGLE_TEXTS = ("page", "text")
NOTICE_CHARACTERS = 1000
_FEED_PATH = re.compile(
    r"(?:[/.](?:rss|atom|feeds?)2?(?:\.php|\.aspx?)?|\.(?:xml|rdf|jsonl?|ndjson|csv))/?$", re.I
)
_FEED_QUERY = re.compile(r"(?:^|&)(?:format|output|feed|type)=(?:rss|atom|json)", re.IGNORECASE)
_NOTICE = re.compile(
    r"maintenance|mantenimiento|manutenzione|pemeliharaan|bakim|unavailable|indisponible"
    r"|no (?:esta )?disponible|be (?:right )?back|back soon|try again|reessay"
    r"|access denied|too many requests|limit requests|just a moment|enable javascript|not found"
    r"|bad gateway|server error|intent\w+ (?:de nuevo|mas tarde)"
)


def expects_list(address: str, earlier_kind: str | None) -> bool:
    """Whether the source is a feed or a file of texts, by what it gave before or by its address."""
    if earlier_kind:
        return earlier_kind not in SINGLE_TEXTS
    parts = urlsplit(address)
    return bool(_FEED_PATH.search(parts.path) or _FEED_QUERY.search(parts.query))


def reads_like_notice(document: Document) -> bool:
    text = analysed_text(document.title, document.text)
    return len(text) < NOTICE_CHARACTERS and bool(_NOTICE.search(fold(text)))
