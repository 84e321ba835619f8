"""The language of a text that does not declare one."""

import re
from functools import cache

from spacy_seismic import languages

SAMPLE_CHARACTERS = 600
# How far another language must lead ours, in log-probability. On a headline, a relative with little
# press (Aragonese, Occitan) often scores just higher; a national language is likelier to be right.
LEAD_OF_A_NATIONAL_LANGUAGE = 4
LEAD_OF_ANY_OTHER = 10
_FIGURES = re.compile(r"[\d_]+")


def identify_language(text: str) -> str:
    import py3langid  # its model is slow to load, and most sources declare their language

    # Figures and a headline's capitals only mislead the model. "İ" leaves its dot in lower case.
    words = _FIGURES.sub(" ", text[:SAMPLE_CHARACTERS]).lower().replace("\u0307", "")
    ours, national = languages.known(), _national_languages()
    scores = {}
    for lang, score in py3langid.rank(f" {words} "):
        lead = LEAD_OF_A_NATIONAL_LANGUAGE if lang in national else LEAD_OF_ANY_OTHER
        scores[lang] = score if lang in ours else score - lead
    return max(scores, key=scores.__getitem__)


@cache
def _national_languages() -> set[str]:
    from babel.core import get_global

    national = set()
    for spoken in get_global("territory_languages").values():
        for lang, facts in spoken.items():
            if facts.get("official_status") in ("official", "de_facto_official"):
                national.add(lang)
    return national
